{# The opening of one pack, in a book of several. #}
<box style="book-part" keep="true" split="false">
  <p style="book-kicker">Part {{ number }}</p>
  <h1 style="book-part-title">{{ heading }}</h1>
  {% if pack.subtitle %}<p style="book-part-subtitle">{{ pack.subtitle }}</p>{% endif %}
</box>
