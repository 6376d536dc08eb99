{# One subject under its title: a panel of the screen, or a cropped table. #}
{% import "subject.xml" as common %}
<h2 style="screen-heading" anchor="{{ subject.anchor }}" bookmark="true">
  {{ common.title(subject) }}{% if subject.ours %} {{ common.mark("addition") }}{% endif %}
</h2>
{% if subject.table and not subject.intro %}
  <space height="2"/>
{% else %}
  <rule colour="accent" line="0.75" height="4" keep="true"/>
{% endif %}
{{ common.body(subject, grid) }}
