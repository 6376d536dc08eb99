{# A chart, with its numbers and how they were come by. #}
<box style="book-figure" split="{{ 'true' if long else 'false' }}">
  <title><anchor term="Odds"/>{{ figure.title }}</title>
  {{ figure.blocks }}
  {% if figure.note %}
    <p style="book-note">{{ figure.note }} {% if rulings %}{% include "book/rests-on.xml" %}{% endif %}</p>
  {% endif %}
</box>
