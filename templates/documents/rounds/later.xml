{# The top of each page after the first, of a round table, a handout or a sheet's opening rounds. #}
<p style="rounds-title">{{ title }} <ornament name="star" height="{{ 10 * scale }}"/> <span style="sheet-heading" colour="ink">continued</span></p>
<space height="5"/>
