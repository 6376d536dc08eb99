{# A sidebar of rulings. Each has its `text` as it stands now, and the `others` that it could be. #}
<box style="book-rulings" split="{{ 'true' if rulings|length > 5 else 'false' }}">
  <title>{{ "Rulings" if rulings|length > 1 else "Ruling" }}&#160;{{ settings.ruling_mark }}</title>
  {% for ruling in rulings %}
    <p style="book-inset">
      <anchor name="rulings.{{ ruling.name }}"/><anchor name="ruling:{{ ruling.name }}" term="{{ ruling.title }}"/><b>{{ ruling.title }}
      {%- if ruling.changed %}<span style="mark">{{ settings.changed_mark }}</span>{% endif %}.</b>
      {{ ruling.text }}
      {% for other in ruling.others %}<i>Or else:</i> {{ other }} {% endfor %}
    </p>
  {% endfor %}
</box>
