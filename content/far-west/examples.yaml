# `check` replays each of these with its dice and its own rulings, and fails if it comes out otherwise.
examples:
  horseback:
    title: On horseback
    text: >-
      An Initiate in the saddle adds +4 to a Dexterity roll. The riding AOK makes that +8,
      and a tagged Aspect on top of it +12.
    plays: modifiers
    given: {rank: initiate, aok: 1, aspects: 1}
    expect: {rank: 4, with_aok: 8, with_aspects: 12}

  barn:
    title: The fight in the barn
    text: >-
      The winner of a Strength bout has accrued +14, and deals 2d8. The dice show 7, for a DC of 21.
      The loser’s save comes to 16 and misses by 5, which against lethal damage means wounded.
    plays: damage
    given: {damage: 2d8, accrued: 14, save_bonus: 0, lethal: true}
    # The damage dice, then the save. The preview gives only their totals.
    dice: [3, 4, 16]
    rulings: {bout-damage: example, damage-dice: rolled}
    conflicts_with: {bout-damage: rule}
    expect: {damage: 7, dc: 21, save: 16, missed_by: 5, condition: wounded}

  fixed-damage:
    title: The barn, with fixed damage
    text: Readers of the preview proposed leaving damage unrolled. Then 2d8 counts as 9, and the same DC is 23.
    plays: damage
    given: {damage: 2d8, accrued: 14, save_bonus: 0, lethal: true}
    dice: [16]
    rulings: {bout-damage: example, damage-dice: fixed}
    expect: {damage: 9, dc: 23}
