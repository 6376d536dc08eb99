{# The columns and heading of a round table. Its rows are put in as they are rolled. #}
<table style="rounds">
  <column width="24" align="centre" style="rounds-number" header="true"/>
  <column width="22" align="centre"/>
  {% set shares = [150, 150, 134, 97] if width > 640 else [129, 101, 88, 63] %}
  {% for action in actions %}
    <column share="{{ shares[0 if action.attacked > 0.35 else 1 if action.attacked > 0.2 else 2 if action.attacked else 3] }}"/>
  {% endfor %}
  {% if crowd_loses %}<column width="34" align="centre"/>{% endif %}
  <head>
    <cell><span style="rounds-cell"><span style="die" colour="paper">Rnd</span></span></cell>
    <cell><span style="die" colour="paper">{{ die }}</span></cell>
    {% for action in actions %}<cell>{{ action.title }}</cell>{% endfor %}
    {% if crowd_loses %}<cell><span style="die" colour="paper">Crowd hp</span></cell>{% endif %}
  </head>
</table>
