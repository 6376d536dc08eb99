{# Any tables, rolled ahead of play. #}
<h1 style="rounds-title" bookmark="true">{{ title }}{% if count > 1 %}, set {{ number }}{% endif %}</h1>
<p style="sheet-aside">Rolled ahead of play: tick each result off as you use it. What the dice came to stands in [brackets].</p>
<rule colour="ink" height="10"/>
<columns count="{{ columns }}" gap="14">
  {% for table in tables %}
    <anchor bookmark="{{ table.title }}" level="2"/>
    <table style="rolls" title="{{ table.title }}">
      <column align="right" header="true"/> <column align="centre" style="roll"/> <column share="1"/>
      <head><cell>No.</cell><cell>{{ table.dice }}</cell><cell>{{ table.heading }}</cell></head>
      {{ table.rows }}
    </table>
  {% endfor %}
</columns>
