{# The back of the cover. Its front is the title page. #}
<space stretch="1"/>
<h2 style="cover-heading">{{ book.title }}</h2>
<ornament name="divider" align="centre"/>
{% if blurb %}<p style="cover-text">{{ blurb }}</p>{% endif %}
<space stretch="1" height="6"/>
{% if inside %}
  <p style="book-kicker">Inside</p>
  {% for line in inside %}<p style="cover-list">{{ line }}</p>{% endfor %}
  <space stretch="1" height="6"/>
{% endif %}
<ornament name="flourish" align="centre"/>
<space stretch="1" height="6"/>
{% for notice in book.notices %}<p style="book-notice">{{ notice }}</p>{% endfor %}
