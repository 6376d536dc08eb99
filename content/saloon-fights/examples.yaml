# `check` replays each of these with its dice, and fails if it comes out otherwise.
examples:
  light-fingers:
    title: Caught in the act
    text: >-
      A thief declares Loot. The round’s die shows 9, which is Looting, and a 4 there puts a purse in reach.
      She needs 11 to pick the pocket and rolls 3, so she is Attacked. A 2 on that table brings its owner,
      whose punch goes wide. She swings back, rolls 19, and takes 2 off the crowd’s hit points.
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
