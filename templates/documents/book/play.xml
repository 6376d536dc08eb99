{# An example of play, from the resolver's log. #}
{% if party %}{% include "book/party.xml" %}{% endif %}
{% for passage in passages %}
  <p style="book-play-title" keep="{{ 'true' if passage.paragraphs else 'false' }}">{{ passage.heading }}</p>
  {% for name, words in passage.paragraphs %}<p style="book-play"><b>{{ name }}</b>{{ words }}</p>{% endfor %}
{% endfor %}
<p style="book-seed">
  Rolled from seed {{ seed }}, and chosen from several fights for being short and eventful.
</p>
