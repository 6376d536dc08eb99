# A card for each condition, to lay before whoever has it.
topics:
  bruised:
    title: "{Bruised}"
    points:
      - {lead: "You missed by {tables.damage.light.roll}", text: "on a {save_ability} save against non-lethal damage."}
      - {lead: "Severity {tables.conditions.bruised.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {unharmed} at all."}
      - {lead: One step worse, text: "is {hurt}."}
      - {lead: The same miss, text: "against lethal damage leaves you {hurt}."}

  hurt:
    title: "{Hurt}"
    points:
      - {lead: "You missed by {tables.damage.light.roll}", text: "on a {save_ability} save against lethal damage."}
      - {lead: "Severity {tables.conditions.hurt.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {bruised}."}
      - {lead: One step worse, text: "is {dazed}."}
      - {lead: The same miss, text: "against non-lethal damage leaves you {bruised}."}

  dazed:
    title: "{Dazed}"
    points:
      - {lead: "You missed by {tables.damage.heavy.roll}", text: "on a {save_ability} save against non-lethal damage."}
      - {lead: "Severity {tables.conditions.dazed.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {hurt}."}
      - {lead: One step worse, text: "is {wounded}."}
      - {lead: The same miss, text: "against lethal damage leaves you {wounded}."}

  wounded:
    title: "{Wounded}"
    points:
      - {lead: "You missed by {tables.damage.heavy.roll}", text: "on a {save_ability} save against lethal damage."}
      - {lead: "Severity {tables.conditions.wounded.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {dazed}."}
      - {lead: One step worse, text: "is {staggered}."}
      - {lead: The same miss, text: "against non-lethal damage leaves you {dazed}."}

  staggered:
    title: "{Staggered}"
    points:
      - {lead: "You missed by {tables.damage.grave.roll}", text: "on a {save_ability} save against non-lethal damage."}
      - {lead: "Severity {tables.conditions.staggered.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {wounded}."}
      - {lead: One step worse, text: "is {disabled}."}
      - {lead: The same miss, text: "against lethal damage leaves you {disabled}."}

  disabled:
    title: "{Disabled}"
    points:
      - {lead: "You missed by {tables.damage.grave.roll}", text: "on a {save_ability} save against lethal damage."}
      - {lead: "Severity {tables.conditions.disabled.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {staggered}."}
      - {lead: One step worse, text: "is {unconscious}."}
      - {lead: The same miss, text: "against non-lethal damage leaves you {staggered}."}

  unconscious:
    title: "{Unconscious}"
    points:
      - {lead: "You missed by {tables.damage.worst.roll}", text: "on a {save_ability} save against non-lethal damage."}
      - {lead: "Severity {tables.conditions.unconscious.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {disabled}."}
      - {lead: One step worse, text: "is {dying}."}
      - {lead: The same miss, text: "against lethal damage leaves you {dying}."}

  dying:
    title: "{Dying}"
    points:
      - {lead: "You missed by {tables.damage.worst.roll}", text: "on a {save_ability} save against lethal damage."}
      - {lead: "Severity {tables.conditions.dying.roll} of {tables.conditions.dying.roll}", text: "among the {tables.conditions}."}
      - {lead: One step milder, text: "is {unconscious}."}
      - {lead: Nothing, text: on the ladder is worse.}
      - {lead: The same miss, text: "against non-lethal damage leaves you {unconscious}."}
