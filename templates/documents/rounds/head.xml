{# The top of a GM's round table: of its first page, and of the others. #}
{% from "sheets/macros.xml" import hit_points %}
<part name="first">
  <h1 style="rounds-title">
    <anchor bookmark="Round table {{ number }}"/>{{ title }}&#160; <span style="sheet-heading" colour="ink">Round table {{ number }}</span>
    <blank leader="none"/><span style="sheet-aside">Crowd hp, if you have counted heads: {{ others }}</span>
  </h1>
  <box style="rounds-band">
    <p style="sheet">{{ crowd.size.text }} of {{ crowd.combatants }}. <b>Crowd {{ crowd.hp }}&#160;hp</b> {{ hit_points(crowd.hp) }}</p>
  </box>
</part>
<part name="later">
  <p style="rounds-title">{{ title }}&#160; <span style="sheet-heading" colour="ink">Round table {{ number }}, continued</span></p>
  <space height="5"/>
</part>
