tests:
  cleave hits the two enemy minions that are rolled:
    given:
      p1: {mana: 2, hand: [cleave]}
      p2: {board: [war_golem, chillwind_yeti, boulderfist_ogre]}
    steps:
      - rolls: [1, 2]
      - play: cleave
      - expect: {war_golem.hp: 5, chillwind_yeti.hp: 5, boulderfist_ogre.hp: 5}

  cleave hits a lone minion once, and needs an enemy minion:
    given:
      p1: {mana: 8, hand: [{card: cleave, count: 4}], board: [wisp]}
      p2: {board: [chillwind_yeti]}
    steps:
      - play: cleave
      - expect: {chillwind_yeti.hp: 3}
      - play: cleave
      - play: cleave
      - refuse: {play: cleave}
      - expect: {p2.board: [], p2.hp: 30, p1.board: [wisp]}

  commanding shout draws, and keeps own minions at 1 health, later ones too:
    given:
      p1: {mana: 10, hand: [commanding_shout, river_crocolisk, hellfire], board: [bloodfen_raptor], deck: [sap]}
      p2: {board: [wisp]}
    steps:
      - play: commanding_shout
      - play: river_crocolisk
      - play: hellfire
      - expect: {p1.hand: [sap], bloodfen_raptor.hp: 1, river_crocolisk.hp: 1, p2.board: [], p1.hp: 27}

  commanding shout lasts one turn:
    given:
      p1: {mana: 2, hand: [commanding_shout], board: [wisp], deck: [sap]}
      p2: {board: [war_golem], deck: [sap]}
    steps:
      - play: commanding_shout
      - attack: {card: wisp, target: war_golem}
      - expect: {wisp.hp: 1, war_golem.hp: 6}
      - end_turn
      - attack: {card: war_golem, target: wisp}
      - expect: {p1.board: []}

  commanding shout saves neither a destroyed minion nor the hero:
    given:
      p1: {hp: 3, mana: 10, hand: [commanding_shout, shadow_word_pain, flame_imp], board: [wisp], deck: [sap]}
    steps:
      - play: commanding_shout
      - play: {card: shadow_word_pain, target: wisp}
      - expect: {p1.board: []}
      - play: flame_imp
      - expect: {winner: p2}

  brawl leaves one minion:
    seeds: 10
    given:
      p1: {mana: 5, hand: [brawl], board: [wisp, argent_squire]}
      p2: {board: [war_golem, faerie_dragon, jungle_panther]}
    steps:
      - play: brawl
      - expect: {count(board): 1}

  brawl spares the minion that is rolled:
    given:
      p1: {mana: 5, hand: [brawl], board: [wisp]}
      p2: {board: [war_golem, harvest_golem]}
    steps:
      - rolls: [2]
      - play: brawl
      - expect: {p1.board: [], p2.board: [war_golem, damaged_golem]}

  brawl needs two minions, of either side:
    given:
      p1: {mana: 5, hand: [brawl, wisp]}
      p2: {board: [war_golem]}
    steps:
      - refuse: {play: brawl}
      - play: wisp
      - play: brawl
      - expect: {count(board): 1}
