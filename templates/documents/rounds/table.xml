{# The columns and heading of a round table. Its rows are put in as they are rolled. #}
<table style="rounds">
  <column width="{{ 26 * scale }}" align="centre" style="rounds-number" header="true"/>
  <column width="{{ 23 * scale }}" align="centre"/>
  {% for action in actions %}<column share="{{ action.share }}"/>{% endfor %}
  {% if crowd_loses %}<column width="{{ 34 * scale }}" align="centre"/>{% endif %}
  <head>
    <cell><span style="rounds-cell"><span style="die" colour="paper">Rnd</span></span></cell>
    <cell><span style="die" colour="paper">{{ die }}</span></cell>
    {% for action in actions %}<cell>{{ action.title }}</cell>{% endfor %}
    {% if crowd_loses %}<cell><span style="die" colour="paper">Crowd hp</span></cell>{% endif %}
  </head>
</table>
