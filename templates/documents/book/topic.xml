{% macro words(point) -%}
  {% if point.lead %}<b>{{ point.lead }}</b> {% endif %}{{ point.text }}
  {%- if point.ruling %}<span style="mark">{{ settings.changed_mark if point.ruling in changed else settings.ruling_mark }}</span>{% endif %}
{%- endmacro %}
<box style="book-topic" split="{{ 'true' if topic.points|length > 8 else 'false' }}">
  <title><anchor name="topics.{{ topic.name }}" term="{{ topic.title }}"/>{{ topic.title }}{% if topic.ours %}&#160;{{ settings.addition_mark }}{% endif %}</title>
  {% if topic.steps %}
    <list style="book-inset" start="1">{% for point in topic.points %}<item>{{ words(point) }}</item>{% endfor %}</list>
  {% else %}
    {% for point in topic.points %}<p style="book-inset">{{ words(point) }}</p>{% endfor %}
  {% endif %}
</box>
