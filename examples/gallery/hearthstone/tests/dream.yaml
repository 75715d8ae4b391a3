tests:
  ysera gives one of five cards as each of its owner's turns ends:
    given:
      p1: {board: [ysera, ysera, ysera, ysera, ysera], deck: [sap]}
      p2: {deck: [wisp]}
    steps:
      - rolls: [1, 2, 3, 4, 5]
      - end_turn
      - end_turn
      - expect: {p1.hand: [dream, nightmare, ysera_awakens, laughing_sister, emerald_drake, sap], p2.hand: [wisp]}

  ysera gives nothing to a full hand:
    given:
      p1: {board: [ysera], hand: [{card: wisp, count: 10}]}
      p2: {deck: [sap]}
    steps:
      - end_turn
      - expect: {count(p1.hand): 10, count(p1.hand where it is wisp): 10}

  dream bounces a minion of either side:
    given:
      p1: {hand: [dream, dream], board: [wisp]}
      p2: {board: [war_golem]}
    steps:
      - play: {card: dream, target: war_golem}
      - play: {card: dream, target: wisp}
      - expect: {board: [], p1.hand: [wisp], p2.hand: [war_golem]}

  nightmare gives 5 attack and health, and destroys as the caster's next turn starts:
    given:
      p1: {hand: [nightmare, nightmare], board: [wisp], deck: [sap]}
      p2: {board: [war_golem], deck: [sap]}
    steps:
      - play: {card: nightmare, target: wisp}
      - play: {card: nightmare, target: war_golem}
      - end_turn
      - expect: {wisp.attack: 6, wisp.hp: 6, war_golem.attack: 12, war_golem.hp: 12}
      - end_turn
      - expect: {board: []}

  nightmare is undone by silence:
    given:
      p1: {hand: [nightmare, silence], board: [wisp], deck: [sap]}
      p2: {deck: [sap]}
    steps:
      - play: {card: nightmare, target: wisp}
      - play: {card: silence, target: wisp}
      - end_turn
      - end_turn
      - expect: {p1.board: [wisp], wisp.attack: 1, wisp.hp: 1}

  ysera awakens hits every character but each ysera:
    given:
      p1: {mana: 2, hand: [ysera_awakens], board: [{card: ysera, as: mine}, war_golem]}
      p2: {board: [{card: ysera, as: theirs}, malygos]}
    steps:
      - play: ysera_awakens
      - expect: {p1.hp: 25, p2.hp: 25, war_golem.hp: 2, malygos.hp: 7, mine.hp: 12, theirs.hp: 12}

  laughing sister cannot be picked by a spell or a power:
    given:
      p1: {mana: 6, power: [fireblast], hand: [laughing_sister, moonfire, elven_archer]}
    steps:
      - play: laughing_sister
      - refuse: {play: {card: moonfire, target: laughing_sister}}
      - refuse: {use_power: {target: laughing_sister}}
      - play: {card: elven_archer, target: laughing_sister}
      - expect: {laughing_sister.attack: 3, laughing_sister.hp: 4, p1.mana: 2}

  emerald drake is a big dragon for 4:
    given:
      p1: {mana: 4, hand: [emerald_drake]}
    steps:
      - play: emerald_drake
      - expect: {emerald_drake.attack: 7, emerald_drake.hp: 6, emerald_drake is dragon: true, p1.mana: 0}
