tests:
  shadowhoof slayer arms the hero for one turn:
    given:
      p1: {mana: 1, hand: [shadowhoof_slayer]}
      p2: {deck: [wisp]}
    steps:
      - play: shadowhoof_slayer
      - expect: {p1.attack: 1, p2.attack: 0, shadowhoof_slayer.attack: 2}
      - attack: {card: p1, target: p2}
      - end_turn
      - expect: {p2.hp: 29, p1.attack: 0}

  sightless watcher puts the picked card on top:
    given:
      p1: {mana: 2, hand: [sightless_watcher], deck: [wisp, fireball, war_golem]}
    steps:
      - play: sightless_watcher
      - options: [wisp, fireball, war_golem]
      - choose: war_golem
      - expect: {p1.deck: [war_golem, wisp, fireball], p1.hand: []}

  sightless watcher shows only three cards:
    given:
      p1: {mana: 2, hand: [sightless_watcher], deck: [wisp, fireball, war_golem, sap, hex]}
    steps:
      - rolls: [5, 4, 3]
      - play: sightless_watcher
      - options: [hex, sap, war_golem]
      - choose: sap
      - expect: {p1.deck: [sap, wisp, fireball, war_golem, hex]}

  sightless watcher shows different cards:
    seeds: 20
    given:
      p1: {mana: 2, hand: [sightless_watcher], deck: [{card: wisp, count: 8}, fireball, war_golem]}
    steps:
      - play: sightless_watcher
      - choose: war_golem
      - expect:
          p1.deck[1]: war_golem
          count(p1.deck): 10

  sightless watcher asks nothing of an empty deck:
    given:
      p1: {mana: 2, hand: [sightless_watcher]}
    steps:
      - play: sightless_watcher
      - expect: {p1.board: [sightless_watcher], p1.hp: 30}

  soul cleave hits two enemy minions and heals for both:
    seeds: 10
    given:
      p1: {hp: 20, mana: 3, hand: [soul_cleave], board: [chillwind_yeti]}
      p2: {board: [{card: war_golem, count: 3}]}
    steps:
      - play: soul_cleave
      - expect:
          count(p2.board where it.hp == 5): 2
          count(p2.board where it.hp == 7): 1
          p1.hp: 24
          p2.hp: 30
          chillwind_yeti.hp: 5

  soul cleave heals for its spell damage, but not for a shield:
    given:
      p1: {hp: 20, mana: 3, hand: [soul_cleave], board: [kobold_geomancer]}
      p2: {board: [war_golem, argent_squire]}
    steps:
      - play: soul_cleave
      - expect: {war_golem.hp: 4, argent_squire.hp: 1, argent_squire has shield: false, p1.hp: 23}

  soul cleave needs an enemy minion:
    given:
      p1: {mana: 3, hand: [soul_cleave], board: [wisp]}
    steps:
      - refuse: {play: soul_cleave}
      - expect: {p1.mana: 3}
