{# The top of each page after the first, of a round table, a handout or a sheet's opening rounds. #}
<p style="rounds-title">{{ title }}&#160; <span style="sheet-heading" colour="ink">continued</span></p>
<space height="5"/>
