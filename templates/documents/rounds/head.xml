{# The top of the first page of a GM's round table. #}
<h1 style="rounds-title">
  <anchor bookmark="Round table {{ number }}"/>{{ title }} <ornament name="star" height="{{ 10 * scale }}"/> <span style="sheet-heading" colour="ink">Round table {{ number }}</span>
  <blank leader="none"/><span style="sheet-aside">Crowd hp, if you have counted heads: {{ others }}</span>
</h1>
<box style="rounds-band">
  <p style="sheet">
    {{ crowd.size.text }} of {{ crowd.combatants }}. <b>Crowd {{ crowd.hp }}&#160;hp</b>
    {% if crowd.hp <= 150 %}<ticks count="{{ crowd.hp }}" label="Hit point"/>{% else %}<blank/>{% endif %}
  </p>
</box>
