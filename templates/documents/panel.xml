{# One subject under its title: a panel of the screen, or a cropped table. #}
{% import "subject.xml" as common %}
<box style="{{ "screen-band-table" if subject.table else "screen-band-rules" }}" keep="true" split="false">
  <h2 style="screen-heading" anchor="{{ subject.anchor }}" bookmark="true">
    {{ common.title(subject) }}{% if subject.ours %} {{ settings.addition_mark }}{% endif %}
  </h2>
</box>
{{ common.body(subject, grid) }}
