{# Any tables, rolled ahead of play. One that has `folds` stands in so many side by side, and in one piece. #}
{% macro results(table, title) %}
  <table style="rolls" title="{{ title }}">
    <column align="right" style="roll" header="true"/>
    {% for heading in table.headings %}<column share="{{ 1 if loop.length == 1 else 0 }}"/>{% endfor %}
    <head><cell>No.</cell>{% for heading in table.headings %}<cell>{{ heading }}</cell>{% endfor %}</head>
    {{ table.lines }}
  </table>
{% endmacro %}
<h1 style="rounds-title" bookmark="true">{{ title }}{% if count > 1 %}, set {{ number }}{% endif %}</h1>
<p style="sheet-aside">Rolled ahead of play: tick each result off as you use it.</p>
<rule colour="ink" height="10"/>
<columns count="{{ columns }}" gap="14">
  {% for table in tables %}
    <anchor bookmark="{{ table.title }}" level="2"/>
    {% if table.folds %}
      <box style="rolls" split="false" title="{{ table.title }}">
        <columns count="{{ table.folds }}" gap="8">{{ results(table, "") }}</columns>
      </box>
    {% else %}
      {{ results(table, table.title if table.title != title or tables | length > 1 else "") }}
    {% endif %}
  {% endfor %}
</columns>
