{# The top of the first page of a GM's round table. #}
<h1 style="rounds-title">
  <anchor bookmark="Round table {{ number }}"/>{{ title }} <ornament name="star" height="{{ 10 * scale }}"/> <span style="sheet-heading" colour="ink">Round table {{ number }}</span>
  <blank leader="none"/><span style="sheet-aside">{{ combatants }} combatants. If you have counted heads: {{ others }}</span>
</h1>
