{# One subject. Its body goes on to further cards, under the same band, if it doesn't fit. #}
{% import "subject.xml" as common %}
{% set ours = subject.ours or subject.kind in ("rulings", "credits") %}
{% set band = "ours" if ours else "table" if subject.kind in ("table", "matrix") else "rules" %}
{% set long_title = subject.title | length > 60 %}

<part name="number">{{ number }}</part>

<part name="title" band="{{ "card-band-" ~ band }}">
  <h1 style="card-title">
    <span colour="{{ "ink" if ours else "paper" }}">
      {% if long_title %}{{ subject.title[:40] }}…{% else %}{{ common.title(subject) }}{% endif %}
    </span>
  </h1>
</part>

{% if die and scale < 1.25 %}<part name="sign">{{ die }}</part>{% endif %}

<part name="body">
  <anchor name="{{ subject.anchor }}" bookmark="{{ subject.title or subject.kind | capitalised }}"/>
  {% if long_title %}<p style="card"><b>{{ subject.title }}</b></p>{% endif %}
  {% if subject.kind == "credits" %}<ornament name="emblem" width="{{ width / 3 }}"/><space height="5"/>{% endif %}
  {{ common.body(subject, grid, ruled=true) }}
  {% for ruling in subject.rulings if ruling.mark == "changed" %}
    <p style="card-note"><span style="card-lead">{{ ruling.lead }}.</span> {{ ruling.text }}{{ common.mark("changed") }}</p>
  {% endfor %}
</part>

{# The first of these for which there is room is printed after the body. #}
{% if subject.kind != "credits" %}<part name="tail"><ornament name="emblem" width="{{ width * 0.45 }}"/></part>{% endif %}
<part name="tail"><ornament name="flourish" width="{{ width * 0.7 }}"/></part>
