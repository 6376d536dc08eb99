{# What lies under every sheet, round table and handout. #}
<box style="frame" height="{{ height }}"/>
