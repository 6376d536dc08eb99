{# The top of a brawl sheet's opening rounds. #}
<h2 style="rounds-title">The Opening Rounds <blank leader="none"/><span style="sheet-heading" colour="ink">{{ venue }}</span></h2>
<space height="5"/>
