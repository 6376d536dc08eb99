<box style="book-figure" split="false" title="The Party">
  <table style="chart-numbers">
    <column style="chart-name" header="true"/>{% for _ in range(6) %}<column align="centre"/>{% endfor %}
    <head><cell>Name</cell><cell>hp</cell><cell>AC</cell><cell>Hit</cell><cell>Damage</cell><cell>Fort.</cell><cell>Ref.</cell></head>
    {% for one in party %}
      <row>
        <cell>{{ one.name }}{% if one.good %} <span style="chart-aside">good</span>{% endif %}{% if one.boxer %} <span style="chart-aside">boxer</span>{% endif %}</cell>
        <cell>{{ one.hp }}</cell><cell>{{ one.ac }}</cell><cell>{{ one.attack|signed }}</cell>
        <cell>{{ one.damage.shown }}</cell><cell>{{ one.fortitude }}</cell><cell>{{ one.reflex }}</cell>
      </row>
    {% endfor %}
  </table>
</box>
