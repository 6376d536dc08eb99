{# The title page, inside its border. #}
<space stretch="3"/>
<h1 style="book-title">{{ book.title }}</h1>
<ornament name="flourish" align="centre"/>
{% for line in book.subtitles %}<p style="book-subtitle">{{ line }}</p>{% endfor %}
<space stretch="2" height="10"/>
{% if art %}{{ art }}{% else %}<ornament name="emblem" width="{{ side }}" align="centre"/>{% endif %}
<space stretch="3" height="10"/>
{% for notice in book.notices %}<p style="book-notice">{{ notice }}</p>{% endfor %}
