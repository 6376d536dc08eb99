{# The top of a brawl sheet's opening rounds. #}
<part name="first">
  <h2 style="rounds-title">The Opening Rounds <blank leader="none"/><span style="sheet-heading" colour="ink">{{ venue }}</span></h2>
  <space height="5"/>
</part>
<part name="later">
  <p style="rounds-title">The Opening Rounds <blank leader="none"/><span style="sheet-heading" colour="ink">continued</span></p>
  <space height="5"/>
</part>
