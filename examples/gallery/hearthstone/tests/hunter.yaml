tests:
  animal companion can bring misha, who has taunt:
    given:
      p1: {mana: 3, hand: [animal_companion]}
    steps:
      - rolls: [1]
      - play: animal_companion
      - expect: {p1.board: [misha], misha.attack: 4, misha.hp: 4, misha has taunt: true, misha is beast: true}

  animal companion can bring leokk, who strengthens the others:
    given:
      p1: {mana: 3, hand: [animal_companion], board: [wisp]}
      p2: {board: [war_golem]}
    steps:
      - rolls: [2]
      - play: animal_companion
      - expect: {p1.board: [wisp, leokk], leokk.attack: 2, leokk.hp: 4, wisp.attack: 2, war_golem.attack: 7}

  animal companion can bring huffer, who attacks at once:
    given:
      p1: {mana: 3, hand: [animal_companion]}
    steps:
      - rolls: [3]
      - play: animal_companion
      - attack: {card: huffer, target: p2}
      - expect: {p1.board: [huffer], huffer.hp: 2, p2.hp: 26}

  animal companion needs a free slot:
    given:
      p1: {mana: 3, hand: [animal_companion], board: [{card: wisp, count: 7}]}
    steps:
      - refuse: {play: animal_companion}
      - expect: {p1.mana: 3}

  multi shot hits two different enemy minions:
    seeds: 10
    given:
      p1: {mana: 4, hand: [multi_shot], board: [chillwind_yeti]}
      p2: {board: [{card: war_golem, count: 3}]}
    steps:
      - play: multi_shot
      - expect: {count(p2.board where it.hp == 4): 2, count(p2.board where it.hp == 7): 1, p2.hp: 30, chillwind_yeti.hp: 5}

  multi shot hits a lone minion once, through stealth and with spell damage:
    given:
      p1: {mana: 8, hand: [multi_shot], board: [kobold_geomancer]}
      p2: {board: [stranglethorn_tiger]}
    steps:
      - play: multi_shot
      - expect: {stranglethorn_tiger.hp: 1}

  multi shot and deadly shot need an enemy minion:
    given:
      p1: {mana: 10, hand: [multi_shot, deadly_shot], board: [wisp]}
    steps:
      - refuse: {play: multi_shot}
      - refuse: {play: deadly_shot}
      - expect: {p1.mana: 10}

  deadly shot destroys the enemy minion that is rolled, even an elusive one:
    given:
      p1: {mana: 3, hand: [deadly_shot], board: [wisp]}
      p2: {board: [war_golem, faerie_dragon, chillwind_yeti]}
    steps:
      - rolls: [2]
      - play: deadly_shot
      - expect: {p2.board: [war_golem, chillwind_yeti], p1.board: [wisp]}

  misdirection turns an attack on the attacker's own hero:
    seeds: 10
    given:
      p1: {board: [chillwind_yeti]}
      p2: {secrets: [misdirection]}
    steps:
      - attack: {card: chillwind_yeti, target: p2}
      - expect: {p1.hp: 26, p2.hp: 30, chillwind_yeti.hp: 5, p2.secrets: []}

  misdirection turns a hero's attack on a minion, which strikes back:
    seeds: 10
    given:
      p1: {weapon: [fiery_war_axe], board: [chillwind_yeti]}
      p2: {secrets: [misdirection]}
    steps:
      - attack: {card: p1, target: p2}
      - expect: {chillwind_yeti.hp: 2, p1.hp: 26, p2.hp: 30, fiery_war_axe.durability: 1}

  misdirection can pick a minion of its own side:
    given:
      p1: {board: [chillwind_yeti]}
      p2: {secrets: [misdirection], board: [oasis_snapjaw]}
    steps:
      - rolls: [2]
      - attack: {card: chillwind_yeti, target: p2}
      - expect: {oasis_snapjaw.hp: 3, chillwind_yeti.hp: 3, p1.hp: 30, p2.hp: 30}

  misdirection waits if there is no third character:
    given:
      p1: {weapon: [fiery_war_axe]}
      p2: {secrets: [misdirection]}
    steps:
      - attack: {card: p1, target: p2}
      - expect: {p2.hp: 27, p2.secrets: [misdirection]}

  misdirection ignores an attack on a minion:
    given:
      p1: {board: [chillwind_yeti]}
      p2: {secrets: [misdirection], board: [wisp]}
    steps:
      - attack: {card: chillwind_yeti, target: wisp}
      - expect: {p2.board: [], p2.secrets: [misdirection]}
