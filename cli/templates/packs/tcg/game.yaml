# `extends: tcg` brings the rules of a duel: mana, a board, attacks.
game:
  format: 1
  name: My Game
  extends: tcg

decks:
  wolves:
    - {card: pup, count: 8}
    - {card: alpha, count: 6}
    - {card: bite, count: 3}
    - {card: leech, count: 3}

# `onplay sim .` has bots play this.
matches:
  mirror:
    first: random
    p1: {deck: wolves}
    p2: {deck: wolves}
