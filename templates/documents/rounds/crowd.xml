{# Under the heading of a GM's round table: the crowd's hit points. #}
<box style="rounds-band">
  <p style="sheet">
    {{ size }}. <b>Crowd {{ hp }}&#160;hp</b>
    {% if hp <= 150 %}<ticks count="{{ hp }}" label="Hit point"/>{% else %}<blank/>{% endif %}
  </p>
</box>
