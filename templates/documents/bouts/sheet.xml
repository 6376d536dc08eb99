{# A bout sheet. `sheet` is 0 for the one to fill in, and counts the pre-rolled ones from 1. #}
{# Many sides are shared evenly among several tables. #}
{% set most = [(5 / scale) | int, 1] | max %}
{% set tables = ((sides | length) + most - 1) // most %}
{% set abreast = ((sides | length) + tables - 1) // tables %}
{% set duel = sides | length == 2 %}
{% set narrator = pack.words.narrator %}

{% macro mark(name) -%}
  {% if name %}<span style="mark">{{ settings.changed_mark if pack.rulings[name].changed else settings.ruling_mark }}</span>{% endif %}
{%- endmacro %}

{# A row of the sides' figures. A sheet that is filled in leaves out those that nobody has. #}
{% macro figures(group, label, key, style="body", always=false) %}
  {% if (always and not filled) or sides | selectattr(key) | list %}
    <row style="{{ style }}" height="{{ 0 if filled else 17 }}">
      <cell><span style="bout-label">{{ label }}</span></cell>
      {% for side in group %}<cell>{{ side[key] or ("–" if filled else "") }}</cell>{% endfor %}
    </row>
  {% endif %}
{% endmacro %}

{# Boxes that count down from a full pool. #}
{% macro track(pool, longest, room) %}
  {% set size = [[room / (longest + 1), 13 * scale] | max, (20 if duel else 17) * scale] | min %}
  {% set across = (room / size + 0.001) | int %}
  <drawing width="{{ room }}" height="{{ (pool // across + 1) * size }}" align="left" alt="Pool track, from {{ pool }} to 0">
    {% for step in range(pool + 1) %}
      {% set x, y = step % across * size, step // across * size %}
      {% set left = pool - step %}
      <rect x="{{ x + 0.5 }}" y="{{ y + 0.5 }}" width="{{ size - 2 }}" height="{{ size - 2 }}" radius="1.5" line="0.6"
        stroke="{{ 'ink' if left else 'accent' }}" fill="{{ ('' if left % 5 else 'tint') if left else 'accent' }}"/>
      <label x="{{ x + size / 2 - 0.5 }}" y="{{ y + size / 2 + 2 * scale }}" align="centre" style="bout-box"
        colour="{{ 'muted' if left else 'paper' }}">{{ left }}</label>
    {% endfor %}
  </drawing>
{% endmacro %}

<beside valign="middle" gap="0">
  <stack width="40">{{ die }}</stack>
  <stack>
    <p style="label" align="centre">{{ pack.title }}{% if sheet %} · For the {{ narrator }}’s eyes{% endif %}</p>
    <h1 style="sheet-title">
      <anchor bookmark="{{ 'Pre-rolled sheet ' ~ sheet if sheet else 'Bout sheet' }}"/>Bout Sheet
    </h1>
    <p style="sheet-subtitle">{{ heading or pack.subtitle }}</p>
  </stack>
  <stack width="40">{{ die }}</stack>
</beside>
<space height="7"/>
<beside gap="12">
  {% for label, words in (("Setting", setting), ("Goal", goal)) %}
    <stack><p><span style="label">{{ label }}</span> {% if words %}{{ words }}{% else %}<blank/>{% endif %}</p></stack>
  {% endfor %}
</beside>

{% for group in sides | batch(abreast) %}
  <table style="bout-sides">
    <column width="88" style="bout-label" header="true"/>
    {% for side in group %}<column share="1" align="centre"/>{% endfor %}
    {% if filled %}
      <head><cell><span style="table">In turn order</span></cell>{% for side in group %}<cell>{{ side.name }}</cell>{% endfor %}</head>
    {% else %}
      <head><cell><span style="table">In turn order</span></cell><cell>Initiator</cell><cell>Opponent</cell></head>
    {% endif %}
    {% if not filled %}{{ figures(group, "Name", "name", always=true) }}{% endif %}
    <row height="{{ 0 if filled else 17 }}">
      <cell>Rank and Spirit</cell>
      {% for side in group %}<cell>{{ side.rank }}{% if side.spirit %}, Spirit {{ side.spirit }}{% endif %}</cell>{% endfor %}
    </row>
    {{ figures(group, "Key ability", "ability", always=true) }}
    {{ figures(group, "Rank bonus", "rank_bonus", always=true) }}
    {{ figures(group, "Again for AOK", "aok", always=true) }}
    {{ figures(group, "Again for Aspects", "aspects", always=true) }}
    {{ figures(group, "Other modifiers", "situation", always=true) }}
    {{ figures(group, "Stunt die", "stunt_die", always=true) }}
    {{ figures(group, "Stunt roll", "roll", "sum", always=true) }}
    {{ figures(group, "Tactics", "tactics") }}
    {{ figures(group, "Succeeds", "succeeds") }}
    {{ figures(group, "A success takes", "takes") }}
    {{ figures(group, "Damage", "damage", always=true) }}
    {{ figures(group, save_ability ~ " save", "save", always=true) }}
    {% if group[0].wins %}
      <row style="sum">
        <cell><span style="bout-label">Chance of winning</span></cell>
        {% for side in group %}<cell style="bout-chance">{{ side.wins }}</cell>{% endfor %}
      </row>
    {% endif %}
  </table>
{% endfor %}
{% if not filled %}
  <space height="3"/>
  <p style="bout-hint" align="right">{% for row in pack.tables.ranks.rows %}{{ row.cells | join(" ") }}{{ " · " if not loop.last }}{% endfor %}</p>
{% endif %}
{% if stalemate or trials %}
  <space height="3"/>
  <p style="note">
    {% if stalemate == "100%" %}<b>Nobody can win this bout: the DCs are out of reach.</b>
    {% elif stalemate %}The chance of a stalemate is {{ stalemate }}.{% endif %}
    {% if trials %}These chances are estimates, from {{ trials | counted("simulated bout") }}.{% endif %}
  </p>
{% endif %}

{% if contested %}
  {% set longest = sides | map(attribute="pool") | max or 30 %}
  {% set name_width, dc_width = (86 if filled and scale == 1 else 56), 42 %}
  <h2 style="bout-heading">Pools <span style="bout-hint">&#160;{{ "Strike" if filled else "Ring the full pool, and strike" }} off each loss. The DC stays as it began.</span></h2>
  <table style="bout-tracks">
    <column width="{{ name_width }}" header="true"/><column width="{{ dc_width }}"/><column share="1"/>
    {% for side in sides %}
      <row>
        <cell><b>{{ side.name or loop.cycle("Initiator", "Opponent") }}</b></cell>
        <cell style="roll">DC {% if filled %}{{ side.pool }}{% else %}<blank width="20"/>{% endif %}</cell>
        {% if side.pool > 80 %}
          <cell>{{ side.pool }} <blank/></cell>
        {% else %}
          <cell>{{ track(side.pool or longest, longest, width - (name_width + dc_width) * scale - 0.1) }}</cell>
        {% endif %}
      </row>
    {% endfor %}
  </table>
{% endif %}

<h2 style="bout-heading">{{ "Rounds" if contested else "Tries" }} <span style="bout-hint">&#160;
  {%- if not contested %}Each line is one opposed stunt.
  {%- elif sheet and not filled %}Add the opponent’s modifiers to the dice, with the stunt die that fits.
  {%- elif sheet and duel %}Rolled figures are final.{% if columns | selectattr("decisive") | list %} The marked round empties the other pool.{% endif %}
  {%- elif sheet %}If a rolled total meets its target’s DC, it takes the loss shown{{ "" if accrues_misses else " and accrues the bonus" }}.
  {%- else %}Sum the stunt bonuses of {{ "all checks" if accrues_misses else "the successes" }}.{% endif %}
  {%- if contested %}{{ mark("accrued-bonus") }}{% endif %}</span></h2>
{% for group in columns | batch(abreast) %}
  <table style="bout-rounds" stretch="1">
    <column width="34" align="centre" style="roll" header="true"/>
    {% for column in group %}
      {% for _ in range(column.dice | length or 3) %}<column share="{{ 1 / (column.dice | length or 3) }}" align="centre"/>{% endfor %}
    {% endfor %}
    <head>
      <cell></cell>
      {% for column in group %}
        <cell span="{{ column.dice | length or 3 }}" align="centre">{{ column.name or loop.cycle("Initiator", "Opponent") }}</cell>
      {% endfor %}
    </head>
    <head style="subhead">
      <cell><span style="bout-subhead">{{ "Round" if contested else "Try" }}</span></cell>
      {% for column in group %}
        {% set last = "Bonus" if column.rounds and not duel else "Accrued" %}
        {% for heading in column.dice or (("Total", "Deals", last) if contested else ("Total", "Damage", "Save")) %}
          <cell>{{ heading }}</cell>
        {% endfor %}
      {% endfor %}
    </head>
    {% for index in range(rounds) %}
      <row height="15">
        <cell>{{ index + 1 }}</cell>
        {% for column in group %}
          {% for text in (column.rounds[index] if column.rounds else ("", "", "")) %}
            {% if column.decisive == index + 1 %}<cell style="bout-rolled" fill="shade"><span style="roll">{{ text }}</span></cell>
            {% elif loop.first and text %}<cell style="bout-rolled"><b>{{ text }}</b></cell>
            {% else %}<cell style="bout-rolled">{{ text }}</cell>{% endif %}
          {% endfor %}
        {% endfor %}
      </row>
    {% endfor %}
    {% if group | rejectattr("save", "none") | list %}
      <row style="sum">
        <cell><span style="bout-subhead">End</span></cell>
        {% for column in group %}
          <cell span="3" style="table" align="centre">
            {% if column.damage is not none %}Damage {{ column.damage }} ·{% endif %}
            {% if column.save is not none %}Save {{ column.save }}{% endif %}
          </cell>
        {% endfor %}
      </row>
    {% endif %}
  </table>
  {% if not loop.last %}<space height="4"/>{% endif %}
{% endfor %}

<space height="9"/>
<box split="false">
  <beside gap="14">
    {% if topic %}
      <stack share="{{ 4 if scale == 1 else 3 }}">
        <h2 style="table-title">{{ topic.title }}</h2>
        <list style="bout-rule" {% if topic.steps %}start="1"{% endif %}>
          {% for point in topic.points %}<item><b>{{ point.lead }}</b> {{ point.text }}{{ mark(point.ruling) }}</item>{% endfor %}
        </list>
      </stack>
    {% endif %}
    <stack share="2">
      <table style="bout-ladder" title="{{ ladder.title }}">
        <column align="centre" style="roll" header="true"/><column/><column/>
        <head><cell>{{ ladder.roll_label }}</cell>{% for heading in ladder.headings %}<cell>{{ heading }}</cell>{% endfor %}</head>
        {% for row in ladder.rows %}
          <row><cell>{{ row.label }}</cell>{% for text in row.cells %}<cell>{{ text }}</cell>{% endfor %}</row>
        {% endfor %}
      </table>
    </stack>
  </beside>
  <space height="8"/>
  <p style="table">
    <span style="label">Winner</span> <blank width="{{ 110 if showdown or scale > 1 else 150 }}"/>
    {% if not showdown %}
      &#160; <span style="label">Ending</span> {% for ending in endings %}&#160; <ticks label="{{ ending }}"/>&#160;{{ ending }} {% endfor %}
    {% endif %}
  </p>
  <space height="9"/>
  <p style="table">
    {% if base_dc %}<b>{{ base_dc }}</b> + {% endif %}<span style="label">Damage</span>&#160;<blank width="28"/>
    {% if contested %}+ <span style="label">Accrued</span>&#160;<blank width="28"/>{% endif %}
    = <span style="label">DC</span>{{ mark("bout-damage" if contested else "") }}&#160;<blank width="28"/>
    &#160; <span style="label">Save</span>&#160;<blank width="28"/>
    &#160; <span style="label">Missed&#160;by</span>&#160;<blank width="28"/>
    &#160; <span style="label">Condition</span>&#160;<blank/>
  </p>
  {% for ruling in changed %}
    {% if loop.first %}<space height="4"/>{% endif %}
    <p style="note">{{ mark(ruling.name) }} {{ ruling.text }}</p>
  {% endfor %}
</box>
