tests:
  arcane missiles fires three shots at enemies:
    seeds: 10
    given:
      p1: {mana: 1, hand: [arcane_missiles], board: [wisp]}
      p2: {board: [war_golem]}
    steps:
      - play: arcane_missiles
      - expect: {p2.hp + war_golem.hp: 34, p1.hp: 30, p1.board: [wisp]}

  arcane missiles gains shots from spell damage, each of 1:
    given:
      p1: {mana: 1, hand: [arcane_missiles], board: [kobold_geomancer]}
      p2: {board: [war_golem]}
    steps:
      - rolls: [1, 2, 1, 2]
      - play: arcane_missiles
      - expect: {p2.hp: 28, war_golem.hp: 5}

  arcane missiles wastes no shot on a dying minion:
    seeds: 20
    given:
      p1: {mana: 1, hand: [arcane_missiles]}
      p2: {board: [wisp]}
    steps:
      - play: arcane_missiles
      - expect: {p2.hp + count(p2.board): 28}

  tome of intellect gives a mage spell:
    seeds: 20
    given:
      p1: {mana: 1, hand: [tome_of_intellect]}
    steps:
      - play: tome_of_intellect
      - expect: {count(p1.hand): 1, count(p1.hand where it is spell and it.class == mage and it is not token): 1}
