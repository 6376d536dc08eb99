{# An example of play, from the resolver's log. #}
{% if party %}
  <box style="book-figure" split="false" title="The Party">
    <table style="chart-numbers">
      <column style="chart-name" header="true"/>{% for _ in range(6) %}<column align="centre"/>{% endfor %}
      <head><cell>Name</cell><cell>hp</cell><cell>AC</cell><cell>Hit</cell><cell>Damage</cell><cell>Fort.</cell><cell>Ref.</cell></head>
      {% for one in party %}
        <row>
          <cell>{{ one.name }}{{ ", good" if one.good else "" }}{{ ", boxer" if one.boxer else "" }}</cell>
          <cell>{{ one.hp }}</cell><cell>{{ one.ac }}</cell><cell>{{ one.attack|signed }}</cell>
          <cell>{{ one.damage.shown }}</cell><cell>{{ one.fortitude }}</cell><cell>{{ one.reflex }}</cell>
        </row>
      {% endfor %}
    </table>
  </box>
{% endif %}
{% for passage in played.passages %}
  <p style="book-play-title" keep="{{ 'true' if passage.paragraphs else 'false' }}">{{ passage.heading }}</p>
  {% for paragraph in passage.paragraphs %}<p style="book-play">{{ paragraph }}</p>{% endfor %}
{% endfor %}
<p style="book-seed">
  Rolled from seed {{ played.seed }}{% if played.seed != seed %}: counting on from seed {{ seed }}, the first to give a fight of a length to print{% endif %}.
</p>
