{# The top of a balance report. #}
<box style="book-chapter" keep="true" split="false">
  <p style="book-kicker">Balance report</p>
  <h1 style="book-part-title" bookmark="true">{{ title }}</h1>
  <p style="book-part-subtitle">{{ subtitle }}</p>
  <space height="5"/>
  <ornament name="divider" align="centre"/>
</box>
{% if party %}{% include "book/party.xml" %}{% endif %}
{% if verdict %}
  <box style="book-aside" split="false" title="In Short">
    {% for line in verdict %}<p style="book-inset">{{ line }}</p>{% endfor %}
  </box>
{% endif %}
