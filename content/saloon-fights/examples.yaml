# `check` replays each of these with its dice, and fails if it comes out otherwise.
examples:
  light-fingers:
    title: Light fingers, quick fists
    text: A looter fumbles a purse, is swung at and missed, and swings back.
    plays: turn
    given:
      name: Cruz
      action: loot
      hp: 9
      ac: 13
      attack: 1
      damage: 1d2
      fortitude: 15
      reflex: 11
      dexterity: 16
      pick_pockets: 11
    # The round's die, the loot, the check, the attacker, his roll, her roll, her damage.
    dice: [9, 4, 3, 2, 1, 19, 2]
    expect: {code: L, hp: 9, dealt: 2, state: standing}
