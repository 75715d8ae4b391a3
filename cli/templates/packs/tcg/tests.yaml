# `onplay test .` runs these. With `--trace` it shows why each thing happened.
tests:
  the alpha makes other wolves stronger:
    given:
      p1: {mana: 4, hand: [alpha], board: [pup]}
    steps:
      - play: alpha
      - expect: {pup.attack: 2, alpha.attack: 3}
      - attack: {card: pup, target: p2}
      - expect: {p2.hp: 28}

  the leech heals by what it deals:
    given:
      p1: {hp: 20, mana: 2, hand: [leech]}
      p2: {board: [{card: alpha, armor: 1}]}
    steps:
      - refuse:
          play: {card: leech, target: p1}
      - play: {card: leech, target: alpha}
      - expect: {alpha.hp: 3, p1.hp: 21}
