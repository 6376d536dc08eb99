Rests on the {{ "rulings" if rulings|length > 1 else "ruling" }}
{% for ruling in rulings -%}
  {{ " and " if loop.last and not loop.first else "" if loop.first else ", " -}}
  <a to="rulings.{{ ruling.name }}">{{ ruling.title }}</a><ref to="rulings.{{ ruling.name }}" before=" (" after=")"/>
{%- endfor %}.
