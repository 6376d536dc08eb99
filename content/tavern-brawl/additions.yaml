tables:
  venue:
    rows:
      - {text: The Drowned Rat, look: The river comes in twice a day., has: [hearth, back_door]}
      - {text: The Wyvern’s Head, look: The rest of it holds up the roof., has: [stairs, balcony, hearth, gaming]}
      - {text: The Three Bishops, look: None of them has paid his slate., has: [stairs, hearth, stage]}
      - {text: The Crooked Wand, look: The candles light themselves and sulk., has: [stairs, gaming, back_door]}
      - {text: The King’s Ransom, look: Named for the price of its wine., has: [stairs, balcony, stage, gaming]}
      - {text: The Low Beam, look: Built by dwarves and proud of it., has: [hearth, gaming]}
      - {text: The Pilgrim’s Blister, look: "Last beds before the shrine, four to a bed.", has: [stairs, hearth, back_door]}
      - {text: The Goose and Gallows, look: The best view in town on hanging days., has: [stairs, balcony, stage, back_door]}
      - {text: The Endless Stew, look: One pot has simmered here for ninety years., has: [hearth, stage, back_door]}
      - {text: The Sleeping Giant, look: Speak softly. It is not only a name., has: [stairs, balcony, hearth]}
      - {text: Mother Nettle’s, look: "Turf walls, black ale, and a goat on the bar.", has: [hearth]}
      - {text: The Honest Thief, look: The spoons are chained to the tables., has: [stairs, stage, gaming]}

  spark:
    rows:
      - A die came up seven.
      - The bard reached the verse about the duke’s mother.
      - Somebody patted a dwarf on the head.
      - A purse of fairy gold turned back into leaves.
      - Two heroes claimed the same dead dragon.
      - A wizard’s familiar ate a ranger’s companion.
      - A love potion went to the wrong table.
      - Somebody toasted the old king.
      - A talking sword spoke its mind.
      - The tanners’ guild and the perfumers’ booked the same night.
      - A newt turned up in the ale and asked for help.
      - The tax collector’s hood slipped.
      - An elf called the wine amusing.
      - Two pilgrims each owned the saint’s only skull.
      - A hooded stranger found his dark corner taken.
      - The barbarian was asked to put a shirt on.
      - A company of delvers tried to split seven gems five ways.
      - The fortune teller foretold a fight.
      - One of the stools bit somebody.
      - The last pie had two owners.

  names:
    rows:
      - {text: Brunna Keg, look: "dwarf cooper, aims low"}
      - {text: Friar Odo, look: blesses you as he swings}
      - {text: Grue, look: "half-orc, weeps at songs"}
      - {text: Tansy Burr, look: "halfling, on a stool"}
      - {text: Sir Aldous, look: pawned all but the helm}
      - {text: Mad Meg, look: "fishwife, wields an eel"}
      - {text: Wat Tanner, look: you smell him coming}
      - {text: Ilvane, look: "elf, bored for centuries"}
      - {text: Hob Miller, look: puffs flour when hit}
      - {text: Red Sigrun, look: "raider, on holiday"}
      - {text: Old Corbin, look: "hangman, eyes your neck"}
      - {text: Fizwick, look: "apprentice, no eyebrows"}
      - {text: Dame Ursel, look: "abbess, iron knuckles"}
      - {text: Jory Pike, look: "deserter, watches the door"}
      - {text: Black Annis, look: "charcoal burner, bites"}
      - {text: Little Osric, look: one quarter giant}
      - {text: Piers Lark, look: "juggler, guards his hands"}
      - {text: Yeva Thorn, look: "poacher, ferret in sleeve"}
      - {text: Dunstan, look: "bell ringer, stone deaf"}
      - {text: Nan Tallow, look: "chandler, hard to grip"}

  onlookers:
    rows:
      - {text: "Wick, the spit boy", beckons: "Marigold, with a candle", faints: "Lady Isolde, in disguise"}
      - {text: "Tib, come for her da", beckons: "Joan, keys in hand", faints: "Elowen, a novice"}
      - {text: "Col, with a goose", beckons: "Sable, who winks", faints: "Maud, the reeve’s niece"}
      - {text: "Perrin, a lost page", beckons: "Bryony, all ribbons", faints: "Ysanne, a seer"}
      - {text: "Midge, selling charms", beckons: "Nessa, half elven", faints: "Avice, a runaway bride"}
      - {text: "Edda, a changeling", beckons: "Gilly, humming", faints: "Rohese, newly uncursed"}

  plot-device:
    rows:
      - {text: Half a treasure map, hook: It is drawn on somebody’s skin.}
      - {text: A royal signet ring, hook: The prince was buried wearing it.}
      - {text: A key made of bone, hook: It tugs gently to the north.}
      - {text: A warm speckled egg, hook: Its mother is a day’s flight away.}
      - {text: A sealed writ, hook: It names one of the party.}
      - {text: A page from a grimoire, hook: It is reading you back.}
      - {text: A vial of black water, hook: The label gives the date of the royal feast.}
      - {text: A thieves’ guild token, hook: Its bearer is expected at midnight.}

  lawman:
    change:
      1: "Gerold Ash, a week from his pension"
      2: "Hild Ironside, who never shouts"
      3: "Lucan Vane, open to offers"
      4: "Bram Oxley, called from supper"
      5: "Sefa Crow, once a cutpurse"
      6: "Sir Morcant, of the ballads"

  deputies:
    change: {1: Yawning lamplighters, 2: Pressed apprentices, 3: Old pikemen, 4: The duke’s own}

  breakage:
    change:
      1: Every crock in the house
      2: An armful of stools
      3: The long trestle
      4: A tun of ale
      5: The elven wine
      6: The painted sign
      7: The candle wheel
      8: The only glass window

  fine:
    change:
      1: The reeve was in the fight himself.
      2: The reeve wants to go hawking.
      3: The stocks are full already.
      4: The gaol needs new thatch.
      5: The reeve has the gout.
      6: The reeve owns the tavern.
