{# Stands under the rounds, where there is room. #}
{% from "sheets/macros.xml" import tracker %}
{{ tracker(party, blanks) }}
