{# The top of a player's handout. #}
{% from "sheets/macros.xml" import hit_points %}
<h2 style="rounds-title"><anchor bookmark="{{ who.name }}" level="2"/>{{ who.name }} <ornament name="star" height="{{ 10 * scale }}"/> <span style="sheet-heading" colour="ink">Handout for table&#160;{{ number }}</span></h2>
<box style="rounds-band">
  <p style="sheet"><b>{{ who.hp }}&#160;hp</b> {{ hit_points(who.hp) }}</p>
  <p style="sheet">
    <b>AC</b>&#160;{{ who.ac }} · <b>Swing</b>&#160;{{ attack_die }}{{ who.attack | signed }} for {{ who.damage.shown }}&#160;damage
    {{- " · good" if who.good }}{{ " · boxer" if who.boxer }}{{ " · weapon drawn" if who.armed }} ·
    Stunned&#160;until&#160;<blank width="30"/> Out&#160;until&#160;<blank width="30"/> Feet&#160;moved&#160;<blank width="50"/>
  </p>
</box>
