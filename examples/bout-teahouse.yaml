# Five sides, with a Gang, a change of ability, a die held back and several stunts a turn.
ability: dexterity
setting: The Jade Spur teahouse, upstairs and down
goal: Leave with the railroad deed
sides:
  - name: Mei
    rank: initiate
    spirit: 2
    damage: 2d8
    lethal: false
    change: {to: strength, round: 2}
    abilities:
      dexterity: {bonus: 2, pool: 18, stunt_die: d4, aspects: 1}
      strength: {bonus: 2, stunt_die: d6, aok: 1}
      constitution: {bonus: 1}
  - name: Harlan
    rank: master
    spirit: 1
    ending: knockout
    stunts: 2
    stunt_limit: 2
    stunt_penalty: 4
    abilities:
      dexterity: {bonus: 2, pool: 17, stunt_die: d4}
      constitution: {bonus: 2}
  - name: Brother Ash
    rank: legend
    spirit: 4
    ending: humiliation
    hold_die: true
    narrator: true
    abilities:
      dexterity: {bonus: 4, pool: 21, stunt_die: d10}
      constitution: {bonus: 3}
  - name: The Copper Crew
    rank: novice
    gang: true
    damage: 2d6
    situation: +2
    narrator: true
    abilities:
      dexterity: {bonus: 2, pool: 19, stunt_die: d8}
      constitution: {bonus: 1}
  - name: Madam Oro
    rank: initiate
    spirit: 2
    ending: gain
    narrator: true
    abilities:
      dexterity: {bonus: 3, pool: 18, stunt_die: d6, aok: 1}
      constitution: {bonus: 0}
