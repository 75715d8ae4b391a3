tests:
  soulfire hits for 4, and discards the card that is rolled:
    given:
      p1: {mana: 1, hand: [soulfire, wisp, sap, hex]}
      p2: {hand: [fireball]}
    steps:
      - rolls: [2]
      - play: {card: soulfire, target: p2}
      - expect: {p2.hp: 26, p1.hand: [wisp, hex], sap.zone: discard, p2.hand: [fireball]}

  soulfire works from an empty hand, with spell damage:
    given:
      p1: {mana: 1, hand: [soulfire], board: [kobold_geomancer]}
      p2: {board: [war_golem]}
    steps:
      - play: {card: soulfire, target: war_golem}
      - expect: {war_golem.hp: 2}

  felstalker discards the card that is rolled, which does not die:
    given:
      p1: {mana: 2, hand: [felstalker, wisp, leper_gnome]}
    steps:
      - rolls: [2]
      - play: felstalker
      - expect: {p1.hand: [wisp], p1.board: [felstalker], p2.hp: 30}

  felstalker can be the last card in hand:
    given:
      p1: {mana: 2, hand: [felstalker]}
    steps:
      - play: felstalker
      - expect: {p1.board: [felstalker]}

  blood imp gives health to another own minion as its owner's turn ends:
    seeds: 10
    given:
      p1: {board: [blood_imp, wisp], deck: [sap]}
      p2: {board: [war_golem], deck: [sap]}
    steps:
      - end_turn
      - expect: {wisp.hp: 2}
      - end_turn
      - expect: {wisp.hp: 2, wisp.attack: 1, blood_imp.hp: 1, blood_imp has stealth: true, war_golem.hp: 7}

  call of the void gives a collectible demon:
    seeds: 20
    given:
      p1: {mana: 1, hand: [call_of_the_void]}
    steps:
      - play: call_of_the_void
      - expect: {count(p1.hand): 1, count(p1.hand where it is demon and it is minion and it is not token): 1}

  sense demons draws two demons of the deck:
    seeds: 10
    given:
      p1: {mana: 3, hand: [sense_demons], deck: [wisp, voidwalker, sap, flame_imp, pit_lord]}
    steps:
      - play: sense_demons
      - expect: {count(p1.hand where it is demon and it is not worthless_imp): 2, count(p1.hand): 2, count(p1.deck): 3}

  sense demons makes up for a missing demon with an imp:
    given:
      p1: {mana: 3, hand: [sense_demons], deck: [wisp, voidwalker]}
    steps:
      - play: sense_demons
      - expect: {p1.hand: [voidwalker, worthless_imp], p1.deck: [wisp]}

  sense demons gives two imps and no fatigue from an empty deck:
    given:
      p1: {mana: 3, hand: [sense_demons]}
    steps:
      - play: sense_demons
      - expect: {p1.hand: [worthless_imp, worthless_imp], p1.hp: 30}

  sense demons loses the demon that does not fit:
    given:
      p1: {mana: 3, hand: [sense_demons, {card: wisp, count: 9}], deck: [voidwalker, voidwalker]}
    steps:
      - play: sense_demons
      - expect:
          count(p1.hand): 10
          p1.hand[10]: voidwalker
          p1.deck: []

  bane of doom summons a demon if it kills:
    seeds: 20
    given:
      p1: {mana: 5, hand: [bane_of_doom], board: [{card: wisp, count: 6}]}
      p2: {board: [bloodfen_raptor]}
    steps:
      - play: {card: bane_of_doom, target: bloodfen_raptor}
      - expect:
          p2.board: []
          p1.board[7] is demon: true
          p1.board[7] is token: false
          p1.hp: 30

  bane of doom summons nothing for a survivor:
    given:
      p1: {mana: 10, hand: [bane_of_doom, bane_of_doom]}
      p2: {board: [river_crocolisk, argent_squire]}
    steps:
      - play: {card: bane_of_doom, target: river_crocolisk}
      - play: {card: bane_of_doom, target: argent_squire}
      - expect: {river_crocolisk.hp: 1, argent_squire.hp: 1, p1.board: []}

  bane of doom counts a kill by spell damage:
    given:
      p1: {mana: 5, hand: [bane_of_doom], board: [kobold_geomancer]}
      p2: {board: [river_crocolisk]}
    steps:
      - play: {card: bane_of_doom, target: river_crocolisk}
      - expect:
          p2.board: []
          p1.board[2] is demon: true

  lord jaraxxus takes the hero's place, with blood fury:
    given:
      p1: {armor: 5, mana: 9, hero: [guldan], power: [life_tap], weapon: [fiery_war_axe], hand: [lord_jaraxxus], board: [flesheating_ghoul]}
    steps:
      - play: lord_jaraxxus
      - expect: {p1.hero: [lord_jaraxxus_hero], p1.power: [inferno], p1.weapon: [blood_fury], p1.board: [flesheating_ghoul]}
      - expect: {p1.hp: 15, p1.max_hp: 15, p1.armor: 0, flesheating_ghoul.attack: 2}
      - attack: {card: p1, target: p2}
      - expect: {p2.hp: 27, blood_fury.durability: 7}

  lord jaraxxus lifts a hurt hero to 15, and no healing goes past that:
    given:
      p1: {hp: 3, mana: 10, hero: [guldan], power: [life_tap], hand: [lord_jaraxxus, radiance]}
    steps:
      - play: lord_jaraxxus
      - expect: {p1.hp: 15}
      - play: radiance
      - expect: {p1.hp: 15}

  lord jaraxxus can use inferno in a turn when the old power was used:
    given:
      p1: {mana: 10, hero: [guldan], power: [life_tap], hand: [the_coin, lord_jaraxxus], board: [summoning_portal], deck: [sap]}
    steps:
      - use_power
      - play: the_coin
      - play: lord_jaraxxus
      - use_power
      - expect: {p1.board: [summoning_portal, infernal], infernal.attack: 6, infernal.hp: 6, p1.mana: 0, p1.hp: 15}

  lord jaraxxus is a plain minion when he is summoned:
    given:
      p1: {mana: 4, hero: [anduin_wrynn], hand: [mindgames]}
      p2: {deck: [lord_jaraxxus]}
    steps:
      - play: mindgames
      - expect:
          p1.board: [lord_jaraxxus]
          p1.board[1].hp: 15
          p1.hero: [anduin_wrynn]
          p1.hp: 30
          p1.weapon: []

  inferno needs a free slot:
    given:
      p1: {mana: 2, power: [inferno], board: [{card: wisp, count: 7}]}
    steps:
      - refuse: use_power
      - expect: {p1.mana: 2}

  sacrificial pact destroys a hero that is a demon:
    given:
      p1: {mana: 9, hero: [guldan], hand: [lord_jaraxxus, sacrificial_pact]}
    steps:
      - refuse: {play: {card: sacrificial_pact, target: p1}}
      - play: lord_jaraxxus
      - play: {card: sacrificial_pact, target: p1}
      - expect: {winner: p2}
