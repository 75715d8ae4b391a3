# `onplay test .` runs these. With `--trace` it shows why each thing happened.
tests:
  the toad makes a hailstone hit harder:
    given:
      p1: {mana: 2, hand: [hailstone], board: [toad_familiar]}
      p2: {armor: 1}
    steps:
      - play: {card: hailstone, target: p2}
      - expect: {p2.armor: 0, p2.hp: 27}

  bees appear where their keeper was:
    given:
      p1: {mana: 3, hand: [mallet]}
      p2: {board: [alley_cat, beekeeper, drummer]}
    steps:
      - play: mallet
      - attack: {card: p1, target: beekeeper}
      - expect: {p2.board: [alley_cat, bee, bee, drummer], p1.hp: 26, mallet.durability: 1}
