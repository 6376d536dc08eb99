tables:
  venue:
    rows:
      - {text: The Event Horizon, look: Nobody has been seen to leave., has: [stairs, balcony, stage, gaming]}
      - {text: The Slow Leak, look: That hiss is nothing to worry about., has: [hearth, back_door]}
      - {text: Docking Bay Nine, look: Freighters still try to land in it., has: [stairs, balcony, back_door]}
      - {text: The Third Moon, look: "Six kinds of air, all of them stale.", has: [stairs, hearth, stage]}
      - {text: Mother Zhu’s, look: "No weapons, no telepathy, no tabs.", has: [stairs, gaming, back_door]}
      - {text: The Heat Sink, look: Wedged between two reactors for the low rent., has: [hearth]}
      - {text: The Red Shift, look: Open whenever the ore crews are off., has: [stairs, hearth, back_door]}
      - {text: The Captain’s Table, look: The ballroom of a liner that never arrived., has: [stairs, balcony, stage, back_door]}
      - {text: The Null Pointer, look: It is on no deck plan., has: [gaming, stage, back_door]}
      - {text: The Gravity Well, look: Drinks are cheaper at the heavy end., has: [stairs, balcony, hearth]}
      - {text: Last Gas, look: Eleven light years to the next drink., has: [gaming, hearth]}
      - {text: The Specimen Jar, look: The thing in the tank is the owner., has: [stairs, stage, gaming]}

  spark:
    rows:
      - A translator rendered “cheers” as “your mother spawns in brine”.
      - Somebody ate another customer’s ambassador.
      - The band struck up the losing side’s anthem.
      - Two clones each called the other the copy.
      - A telepath won eleven hands running.
      - The gravity hiccuped and swapped all the drinks.
      - Marines and miners got the same shore leave.
      - A bounty notice lit up over the wrong head.
      - The company paid its bonus in vouchers.
      - Somebody called a pilot’s ship a barge.
      - A robot was refused service and had friends.
      - Three crews toasted the very same salvage.
      - A handshake turned out to be a marriage.
      - Somebody hung a coat on a senator.
      - The price of air went up mid-breath.
      - A shapeshifter did an unkind impression.
      - The zero-g final cut out in its last second.
      - An arm wrestler was found to have hydraulics.
      - A time traveller hit back first.
      - The last real coffee had two owners.

  names:
    rows:
      - {text: Torque, look: "loader robot, no manners"}
      - {text: Vesna Okoro, look: "ore hauler, chrome jaw"}
      - {text: Brother Null, look: forgives you in binary}
      - {text: Big Oolo, look: raised at three gravities}
      - {text: Jinx Calloway, look: "test pilot, twitches"}
      - {text: Sskarr, look: "reptile, halfway moulted"}
      - {text: Sergeant Imre, look: not told the war is over}
      - {text: Dace Four, look: "clone, hates Dace Three"}
      - {text: The Quorum, look: nine worms in one suit}
      - {text: Mina Sato, look: "welder, visor down"}
      - {text: Old Kelvin, look: "just thawed, still cross"}
      - {text: Lux Adair, look: "gambler, guards her hands"}
      - {text: Thrum, look: "four arms, all elbows"}
      - {text: Doctor Pell, look: names each bone he hits}
      - {text: Rook Navarro, look: "smuggler, running late"}
      - {text: Ix-Ix, look: "insect, bites sideways"}
      - {text: Bosun Greer, look: magnetic boots}
      - {text: Wisp, look: "belter, eight feet tall"}
      - {text: Glub, look: fights from a water tank}
      - {text: Lucky Tycho, look: mostly spare parts}

  onlookers:
    rows:
      - {text: "Bolt, a duct runner", beckons: "Nova, in living silk", faints: "Envoy Tal, short of air"}
      - {text: "Pim, a stowaway", beckons: "Zee, softly glowing", faints: "Consul Ore, incognito"}
      - {text: "Eep, newly hatched", beckons: "Lyra, with three winks", faints: "Legate Suun, all robes"}
      - {text: "Juno, with a robot pup", beckons: "Echo, maybe a hologram", faints: "Attaché Bex, jump-sick"}
      - {text: "Kit, selling fuses", beckons: "Vega, all feathers", faints: "Speaker Ule, an empath"}
      - {text: "Oru, heir to a moon", beckons: "Sabine, drifting", faints: "Nuncio Fay, first day out"}

  plot-device:
    rows:
      - {text: Half a star chart, hook: It shows one planet too many.}
      - {text: A ship’s ignition key, hook: The ship was lost with all hands.}
      - {text: A cracked data crystal, hook: Somebody inside is asking for help.}
      - {text: An admiral’s pass, hook: It has your face on it.}
      - {text: A tracking beacon, hook: It has just begun to blink faster.}
      - {text: A frozen seed, hook: Three governments have banned it.}
      - {text: A cargo manifest, hook: Crate nineteen is listed as a passenger.}
      - {text: A distress call, hook: It is dated next week.}

  lawman:
    change:
      1: "Anders Holt, one shift from retiring"
      2: "Ren Ishikawa, who never shouts"
      3: "Dex Marrow, open to offers"
      4: "Oba Kline, woken early"
      5: "Zara Quell, once a pirate"
      6: "Unit Prime, of the newsfeeds"

  deputies:
    change: {1: Nervous cadets, 2: Customs clerks, 3: Old marines, 4: Riot androids}

  breakage:
    change:
      1: {text: Every flask in the house, amount: 1d4*10}
      2: {text: A row of stools, amount: 2d4*10}
      3: {text: The air scrubber, amount: 2d6*10}
      4: {text: A tank of house blue, amount: 2d6*10}
      5: {text: The translator, amount: 3d6*10}
      6: {text: The drinks printer, amount: 4d6*10}
      7: {text: The waiter, amount: 1d6*50}
      8: {text: The gravity plate, amount: 1d6*100}

  fine:
    change:
      1: {text: The cameras were off., amount: 1d3*10}
      2: {text: The arbiter has a shuttle to catch., amount: 1d4*10}
      3: {text: The arbiter is a vending machine., amount: 2d4*10}
      4: {text: Air used in the cell is extra., amount: 2d6*10}
      5: {text: The port is short of its quota., amount: 3d6*10}
      6: {text: The arbiter owns the cantina., amount: 1d6*50}
