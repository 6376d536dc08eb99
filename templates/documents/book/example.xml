{# A worked example. The verifier has replayed it with these dice. #}
<box style="book-example" split="false">
  <title><anchor name="examples.{{ example.name }}"/><anchor term="Examples"/>Example: {{ example.title }}</title>
  {% if example.text %}
    <p style="book-inset">{{ example.text }}</p>
  {% else %}
    <p style="book-inset">
      {% if example.dice %}The dice, in order: {{ example.dice|join(", ") }}.{% endif %}
      The result: {% for name, value in results %}{{ name }} {{ value }}{{ "." if loop.last else ";" }} {% endfor %}
    </p>
  {% endif %}
</box>
