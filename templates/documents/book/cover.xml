{# The back of the cover. Its front is the title page. #}
<space stretch="1"/>
<h2 style="cover-heading">{{ book.title }}</h2>
<ornament name="divider" align="centre"/>
{% if blurb %}<p style="cover-text">{{ blurb }}</p>{% endif %}
<space stretch="1" height="6"/>
<p style="book-kicker">Inside</p>
{% for title, note in inside %}
  <p style="{{ 'cover-list' if note else 'cover-chapter' }}">{{ title }}</p>
  {% if note %}<p style="cover-note">{{ note }}</p>{% endif %}
{% endfor %}
<p style="cover-tally">{{ tally }}</p>
<space stretch="1" height="6"/>
<ornament name="flourish" align="centre"/>
<space stretch="1" height="6"/>
{% for notice in book.notices %}<p style="book-notice">{{ notice }}</p>{% endfor %}
