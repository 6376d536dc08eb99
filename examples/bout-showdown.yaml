# A staredown of Wits against Dexterity, and then one shot.
kind: showdown
setting: The main street of Drywater, at noon
goal: Make the Magistrate’s gunman back down, or fall
sides:
  - name: Widow Lin
    rank: master
    spirit: 3
    damage: 2d6
    abilities:
      wits: {bonus: 3, pool: 19, stunt_die: d8}
      constitution: {bonus: 1}
  - name: Quiet Tom
    rank: initiate
    spirit: 1
    damage: 2d8
    ability: dexterity
    abilities:
      dexterity: {bonus: 4, pool: 21, stunt_die: d6, aok: 1}
      constitution: {bonus: 2}
