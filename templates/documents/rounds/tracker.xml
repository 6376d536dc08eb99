{# Stands under the rounds, where there is room. #}
{% from "sheets/macros.xml" import tracker %}
{{ tracker(party, 0 if party else 4) }}
