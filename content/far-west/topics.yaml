topics:
  rolls:
    title: Rolls and Ranks
    points:
      - {lead: "Roll {check_die}", text: "+ ability bonus + rank bonus + whatever the {narrator} gives for the situation."}
      - {lead: "To succeed,", text: "meet the Difficulty Class (DC), or beat every opposing roll."}
      - lead: Rank.
        text: >-
          {tables.ranks.novice.text} {tables.ranks.novice.bonus}, {tables.ranks.initiate.text} {tables.ranks.initiate.bonus},
          {tables.ranks.master.text} {tables.ranks.master.bonus}, {tables.ranks.legend.text} {tables.ranks.legend.bonus}.
      - {lead: Count rank again, text: "for an Area of Knowledge (AOK) that fits, and again for a tagged Aspect."}
      - {lead: Ties., ruling: ties}

  stunts:
    title: Stunts and Saves
    points:
      - {lead: A stunt, text: is any action in doubt. Routine ones take no roll.}
      - {lead: A stunt die, text: "({smallest_stunt_die} to {largest_stunt_die}) comes from an Edge, and adds to rolls of one ability. You may try without one, or hold yours back."}
      - {lead: A save, text: "is a stunt made in reaction, with any ability."}
      - {lead: A contest, text: "takes one opposed roll if it is simple, and a bout if it is long."}
      - {lead: Stunt bonus., ruling: stunt-bonus}

  contested-bout:
    title: Contested Bout
    steps: true
    points:
      - {lead: Set it up., text: "The player gives the setting and the goal. The {narrator} names the key ability."}
      - {lead: Take turns, text: "from the initiator on. Each is a stunt, and its DC is the opponent’s full pool."}
      - {lead: A success, text: "takes ability bonus + stunt bonus (at least {least_loss}) off that pool. The DC stays."}
      - {lead: An empty pool, text: loses. Pools refill afterward.}
      - {lead: The winner, text: "picks one of the {tables.endings}. The more accrued, the more they may ask."}

  bout-options:
    title: In a Bout
    points:
      - {lead: Who may contest., text: "Ranked characters with Spirit left, and Gangs: unranked folk who act as one ranked character."}
      - {lead: Key abilities., text: "{shot_ability} for a shootout, {save_ability} for drinking, Charisma for a debate."}
      - {lead: Accrued bonus., ruling: accrued-bonus}
      - {lead: Refilling., text: Some kung fu styles make a pool slow to refill.}
      - {lead: Natural rolls., ruling: naturals}

  tactics:
    title: Bout Tactics
    points:
      - {lead: Change ability, text: "at any point, if the {narrator} agrees. Your bonus and stunt die change; the pool under attack does not.", ruling: changed-ability}
      - {lead: Several stunts, text: "in a turn may go at one opponent or many. Rank and Edges limit them, and they are harder."}
      - {lead: How much harder., ruling: several-stunts}
      - {lead: Three sides or more., ruling: many-sides}

  uncontested-bout:
    title: Uncontested Bout
    points:
      - {lead: Use it, text: "when someone is unranked, or can’t or won’t contest."}
      - {lead: One opposed stunt, text: "settles it, and a win applies at once."}
      - {lead: A shot, text: "is {shot_ability} against {shot_ability}, and then damage."}
      - {lead: Damage., ruling: attack-damage}
      - {lead: Ties., ruling: ties}
      - {lead: Unaware., ruling: unaware}

  damage-save:
    title: The Damage Save
    points:
      - {lead: Save, text: "with {save_ability}. The rule starts the DC at {damage_dc}, and the source of the damage raises it."}
      - {lead: After a contested bout., ruling: bout-damage}
      - {lead: Otherwise., ruling: attack-damage}
      - {lead: Dice., ruling: damage-dice}
      - {lead: "Missed?", text: "Find by how much on the {tables.damage}."}

  showdown:
    title: The Showdown
    steps: true
    points:
      - {lead: The staredown, text: "is a bout of {staredown_ability}, or sometimes of {staredown_ability} against {shot_ability}."}
      - {lead: The winner, text: "fires a single shot, which carries all of the accrued bonus."}
      - {lead: The shot., ruling: showdown-shot}
      - {lead: The loser saves., ruling: bout-damage}
