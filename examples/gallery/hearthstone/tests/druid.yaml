tests:
  wild growth at ten crystals gives excess mana, which draws:
    given:
      p1: {mana: 3, max_mana: 10, hand: [wild_growth], deck: [wisp, sap]}
    steps:
      - play: wild_growth
      - expect: {p1.hand: [excess_mana], p1.max_mana: 10, p1.mana: 0}
      - play: excess_mana
      - expect: {p1.hand: [wisp], p1.deck: [sap]}

  wild growth at nine crystals gives no excess mana:
    given:
      p1: {mana: 9, max_mana: 9, hand: [wild_growth]}
    steps:
      - play: wild_growth
      - expect: {p1.hand: [], p1.max_mana: 10, p1.mana: 6}
