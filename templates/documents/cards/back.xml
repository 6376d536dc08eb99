{# Set in the middle of every card's back, over the theme's pattern. #}
<ornament name="emblem" width="{{ width * 0.66 }}"/>
<space height="{{ width / 18 }}"/>
<box style="card-plaque">
  <h1 style="card-back-title">{% if pack.title | length > 60 %}{{ pack.title[:50] }}…{% else %}{{ pack.title }}{% endif %}</h1>
  {% if pack.subtitle and pack.subtitle | length <= 80 %}
    <space height="2"/>
    <ornament name="divider" width="{{ width / 2 }}"/>
    <p style="card-back-subtitle">{{ pack.subtitle }}</p>
  {% endif %}
</box>
<space height="{{ width / 14 }}"/>
{% set side = width / 7 %}
<drawing width="{{ side * 2.4 }}" height="{{ side * 1.2 }}">
  <group>{{ pips(5, side, -14) }}</group>
  <group x="{{ side * 1.35 }}" y="{{ side * 0.1 }}">{{ pips(6, side, 11) }}</group>
</drawing>
