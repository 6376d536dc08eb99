tables:
  ranks:
    title: Ranks
    count: 4
    intro: Add the bonus to every roll.
    columns: {text: Rank, bonus: Bonus}
    rulings: [inputs]
    rows:
      - {id: novice,   text: Novice,   bonus: +2}
      - {id: initiate, text: Initiate, bonus: +4}
      - {id: master,   text: Master,   bonus: +6}
      - {id: legend,   text: Legend,   bonus: +8}
    notes:
      - Add it again for an Area of Knowledge (AOK) that fits, and again for a tagged Aspect.

  endings:
    title: Endings
    count: 4
    intro: The winner of a bout picks one.
    columns: {text: Ending, means: The loser…}
    rulings: [accrued-bonus]
    rows:
      - {id: damage,      text: Damage,      means: saves against real harm, does: damage}
      - {id: knockout,    text: Knockout,    means: is laid out cold}
      - {id: humiliation, text: Humiliation, means: is made to look a fool}
      - {id: gain,        text: Gain,        means: gives up the stakes}
    notes:
      - The greater the accrued bonus, the more the winner may ask.

  # The resolver reads the first column as non-lethal, and the second as lethal.
  damage:
    title: Damage Ladder
    roll_heading: Missed by
    covers: 0+
    intro: Subtract the {save_ability} save from the DC. If the save is made, read {tables.damage.made.roll}.
    columns: {non_lethal: Non-lethal, lethal: Lethal}
    rulings: [bout-damage, attack-damage]
    rows:
      - {roll: 0,     id: made,  non_lethal: "{Unharmed}",    lethal: "{Unharmed}"}
      - {roll: 1–4,   id: light, non_lethal: "{Bruised}",     lethal: "{Hurt}"}
      - {roll: 5–9,   id: heavy, non_lethal: "{Dazed}",       lethal: "{Wounded}"}
      - {roll: 10–14, id: grave, non_lethal: "{Staggered}",   lethal: "{Disabled}"}
      - {roll: 15+,   id: worst, non_lethal: "{Unconscious}", lethal: "{Dying}"}

  conditions:
    title: Conditions
    roll_heading: Severity
    covers: 1-8
    intro: From the mildest to the worst.
    columns: {text: Condition, kind: Damage}
    rows:
      - {roll: 1, id: bruised,     text: "{Bruised}",     kind: Non-lethal}
      - {roll: 2, id: hurt,        text: "{Hurt}",        kind: Lethal}
      - {roll: 3, id: dazed,       text: "{Dazed}",       kind: Non-lethal}
      - {roll: 4, id: wounded,     text: "{Wounded}",     kind: Lethal}
      - {roll: 5, id: staggered,   text: "{Staggered}",   kind: Non-lethal}
      - {roll: 6, id: disabled,    text: "{Disabled}",    kind: Lethal}
      - {roll: 7, id: unconscious, text: "{Unconscious}", kind: Non-lethal}
      - {roll: 8, id: dying,       text: "{Dying}",       kind: Lethal}
    notes:
      - The preview names the conditions and puts them in order. What each one does is for the {narrator} to say.
