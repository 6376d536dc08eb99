{# How to read a round table. `reader` is gm, sheet or player; a player learns nothing of the law or the crowd. #}
{% from "sheets/macros.xml" import ruled %}
{% set player = reader == "player" %}
{% macro code(does) %}<span style="rounds-code">{{ codes[does] }}</span>{% endmacro %}
<part name="full">
<columns count="{{ [1, (width / scale / 170) | int] | max }}" gap="12">
  <box style="rounds-key" split="false">
    {% if player %}
      <b>Each round,</b> declare your action first, then uncover the next row and read that column.
    {% else %}
      <b>Each round,</b> everyone declares an action, then reads that column of the next row.
      {% if handouts %}
        The party read their handouts; these cells serve anyone else.
      {% elif rules.shared_die %}
        Those who take the same action share a cell, and the plot device goes to the first of them.
      {% else %}
        Each has their own {{ die }}:{{ ruled(rulings["d10"]) }} the second character reads one row further down, the
        third two, and so on. The plot device goes to the first to win it.
      {% endif %}
    {% endif %}
  </box>
  <box style="rounds-key" split="false">
    {% if player %}
      <b>Fort&#160;14</b> is the Fortitude save to reach on {{ rules.save_die.shown }}, with the damage already in it.
    {% else %}
      <b>Hits AC&#160;14</b> hits that AC or lower; the bonus is in it. <b>Damage</b> calls for a Fortitude save:
      {{ rules.save_die.shown }} less the damage.
    {% endif %}
    <i>Italics</i> are what a failed save brings.
  </box>
  <box style="rounds-key" split="false">
    <b><i>stunned&#160;2:</i></b> read {{ hide }} for the next 2 rounds, and help no bystander.
    <b><i>out&#160;2&#160;min:</i></b> unconscious; skip {{ 2 * rules.rounds_a_minute }} rounds
    ({{ rules.rounds_a_minute }} to the minute).{{ ruled(rulings["rounds-a-minute"]) }} The later end stands.
    <b>At&#160;0&#160;hp:</b> out cold, to wake in {{ words.jail }}.
  </box>
  <box style="rounds-key" split="false">
    {{ code("attack") }} <b>Swing back</b> once, at the end, unless stunned, out or thrown.{{ ruled(rulings["swinging-back"]) }}
    {% if player %}
      Tell the GM your damage.
    {% else %}
      The damage comes off the crowd{{ ", as does each round’s own loss" if rules.crowd_damage.high }}.
    {% endif %}
    <b>Thrown</b> lands prone. {{ rulings["street"].text }}{{ ruled(rulings["street"]) }}
  </box>
  {% if "bystander" in codes %}
    <box style="rounds-key" split="false">
      {{ code("bystander") }} <b>Catch:</b> {{ rules.save_die.shown }} at or under Dexterity, once only; the penalty lasts. A rescuer Flees until outside.
      <b>Beckoned:</b> {{ "unless you refuse, you Seek, and" if rules.follows_by_default else "if you choose to Seek," }}{{ ruled(rulings["saloon-girl"]) }}
      the rest of the cell comes with your next {{ codes.reach }}.
    </box>
  {% endif %}
  {% if "debris" in codes %}
    <box style="rounds-key" split="false">
      {{ code("debris") }} <b>Debris</b> always hits, unless a boxer ducks with a Reflex save.
      {% if rules.two_debris_saves %}Its second save has no penalty.{{ ruled(rulings["debris-save"]) }}{% endif %}
      A body is a companion’s, if one was just thrown.
    </box>
  {% endif %}
  <box style="rounds-key" split="false">
    {% if "loot" in codes %}
      {{ code("loot") }} <b>Pick pockets</b> to take the loot and stop there. Fail, and read on.
    {% endif %}
    {% if "move" in codes %}
      {{ code("move") }} <b>Feet</b> add up.
      {% if reader == "sheet" %}The plan gives the feet to each exit.
      {% else %}An exit is {{ rules.exit_feet }} feet off.{{ ruled(rulings["exit-feet"]) }}{% endif %}
    {% endif %}
    {% if "reach" in codes %}{{ code("reach") }} <b>Reach</b> what you sought.{% endif %}
  </box>
  <box style="rounds-key" split="false">
    <b>Draw a {{ words.weapon }}</b> and the {{ words.brawlers }} shun you (debris still lands), but reactions in
    {{ words.town }} are at {{ rules.weapon_reaction | signed }}.
  </box>
  {% if not player %}
    <box style="rounds-key" split="false">
      <b>It ends</b> with the round in which the crowd falls to 0&#160;hp, the party is gone, or the law walks in and arrests all.
      {{ rulings["party-down"].options[rulings["party-down"].value] }}{{ ruled(rulings["party-down"]) }}
    </box>
  {% endif %}
</columns>
</part>
{# For the rare page whose rounds leave no room for more. #}
<part name="brief">
  <p style="rounds-key">
    {% if player %}<b>Fort&#160;14</b> is the save to reach.
    {% else %}<b>Hits AC&#160;14</b> has the bonus in it. Damage calls for a Fortitude save, less the damage.{% endif %}
    <i>Italics</i> are what a failed save brings: <i>stunned</i> for so many rounds (read {{ hide }}), or <i>out</i> cold
    ({{ rules.rounds_a_minute }} rounds to the minute). No swing back if stunned, out or thrown. A boxer ducks debris on a
    Reflex save. {{ rulings["street"].text }}
    {% if reader != "sheet" %}An exit is {{ rules.exit_feet }} feet off.{% endif %}
    {% if not player %}A shared cell’s plot device goes to the first character.{% endif %}
  </p>
</part>
