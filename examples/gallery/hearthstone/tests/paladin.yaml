tests:
  noble sacrifice puts a defender in a minion's way:
    given:
      p1: {board: [chillwind_yeti]}
      p2: {secrets: [noble_sacrifice]}
    steps:
      - attack: {card: chillwind_yeti, target: p2}
      - expect: {p2.hp: 30, chillwind_yeti.hp: 3, defender.zone: discard, p2.secrets: []}

  noble sacrifice also meets a hero's attack on a minion:
    given:
      p1: {weapon: [lights_justice]}
      p2: {secrets: [noble_sacrifice], board: [war_golem]}
    steps:
      - attack: {card: p1, target: war_golem}
      - expect: {p1.hp: 28, war_golem.hp: 7, p2.board: [war_golem], lights_justice.durability: 3, p2.secrets: []}

  noble sacrifice waits while the board is full:
    given:
      p1: {board: [chillwind_yeti]}
      p2: {secrets: [noble_sacrifice], board: [{card: wisp, count: 7}]}
    steps:
      - attack: {card: chillwind_yeti, target: p2}
      - expect: {p2.hp: 26, p2.secrets: [noble_sacrifice]}

  avenging wrath fires eight shots, none at a dying minion:
    seeds: 20
    given:
      p1: {mana: 6, hand: [avenging_wrath], board: [chillwind_yeti]}
      p2: {board: [wisp, wisp]}
    steps:
      - play: avenging_wrath
      - expect: {p2.hp + count(p2.board): 24, p1.hp: 30, chillwind_yeti.hp: 5}

  avenging wrath gains one shot for each spell damage:
    given:
      p1: {mana: 6, hand: [avenging_wrath], board: [malygos]}
    steps:
      - play: avenging_wrath
      - expect: {p2.hp: 17}
