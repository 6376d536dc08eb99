{# Fills what is left of a page. #}
<p style="sheet-heading">Notes</p>
<write-in lines="1" pitch="{{ 18 * scale }}" stretch="1"/>
