{# A page that is there to make up the printer's count. #}
<p style="book-h2" align="centre">Notes</p>
<write-in pitch="22" stretch="1"/>
