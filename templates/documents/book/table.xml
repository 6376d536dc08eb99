{# A table or matrix. `long` ones may run on to the next column. #}
<box style="book-figure" split="{{ 'true' if long else 'false' }}">
  <title>{{ anchors }}{{ title }}{% if ours %}<span style="book-mark">&#160;{{ settings.addition_mark }}</span>{% endif %}</title>
  {% if intro %}<p style="book-intro" keep="true">{{ intro }}</p>{% endif %}
  {% if folds > 1 %}<columns count="{{ folds }}" gap="8">{{ grids }}</columns>{% else %}{{ grids }}{% endif %}
  {% for note in notes %}<p style="book-note">{{ note }}</p>{% endfor %}
  {% if rulings %}<p style="book-note">{% include "book/rests-on.xml" %}</p>{% endif %}
</box>
