{# The lines that stand between the rounds. #}
{% from "sheets/macros.xml" import ruled %}
{% set escape = "any " ~ codes.move ~ " gets a character out" if rules.crowd_scatters and "move" in codes else "the feet to the exit still count" %}
{% set force = deputies | counted(words.deputy, words.deputies) %}
{% if not law %}
<part name="warning">
  <p>
    <b>The {{ words.lookout }} shouts a warning: the {{ words.sheriff }} is coming!</b>
    One action is left{{ " (Flee, by default)" if rules.flees_when_warned }}, and {{ escape }}.
  </p>
</part>
<part name="arrives">
  <p>
    <b>The {{ words.sheriff }} walks in with {{ force }}, {{ words.law_arms }} ready.</b>
    All still inside are arrested. (To keep the law late, play on.)
  </p>
</part>
{% else %}
<part name="late">
  <p>
    {% if law.arrives %}
      <b>Still fighting?</b> Start again at row 1, without the plot device.
      The {{ words.sheriff }} and {{ force }} come as round {{ law.arrives }} ends
      {%- if law.warned %} (warning just before it: {{ escape }}).{% else %}, with no warning.{% endif %}
    {% else %}
      <b>Still fighting?</b> Start again at row 1, without the plot device. No law is coming.
    {% endif %}
  </p>
</part>
{% endif %}
