tests:
  pilfer gives a card of another class:
    seeds: 20
    given:
      p1: {mana: 1, hero: [valeera_sanguinar], hand: [pilfer]}
    steps:
      - play: pilfer
      - expect:
          count(p1.hand): 1
          any(p1.hand where it.class == rogue or it.class == neutral or it.class == dream): false
          p1.hand[1].id in collectible: true

  master of disguise hides a minion until its owner's next turn:
    given:
      p1: {mana: 4, hand: [master_of_disguise], board: [wisp], deck: [sap]}
      p2: {board: [war_golem], deck: [sap]}
    steps:
      - refuse: {play: {card: master_of_disguise, target: war_golem}}
      - play: {card: master_of_disguise, target: wisp}
      - end_turn
      - refuse: {attack: {card: war_golem, target: wisp}}
      - expect: {wisp has stealth: true}
      - end_turn
      - expect: {wisp has stealth: false}

  master of disguise does not hide a minion that then attacks:
    given:
      p1: {mana: 4, hand: [master_of_disguise], board: [wisp]}
      p2: {board: [war_golem], deck: [sap]}
    steps:
      - play: {card: master_of_disguise, target: wisp}
      - attack: {card: wisp, target: p2}
      - expect: {wisp has stealth: false}
      - end_turn
      - attack: {card: war_golem, target: wisp}
      - expect: {p1.board: [master_of_disguise]}

  master of disguise leaves a minion its own stealth:
    given:
      p1: {mana: 4, hand: [master_of_disguise], board: [jungle_panther], deck: [sap]}
      p2: {deck: [sap]}
    steps:
      - play: {card: master_of_disguise, target: jungle_panther}
      - end_turn
      - end_turn
      - expect: {jungle_panther has stealth: true}
