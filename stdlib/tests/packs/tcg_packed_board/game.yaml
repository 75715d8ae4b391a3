game: {format: 1, name: A packed board, extends: tcg}

zones:
  board: {extends: board, override: true, slots: 3, packed: true}
cards:
  ant: {type: character, stats: {hp: 1}}
  bee: {extends: ant}
  cat: {extends: ant}
  dog: {extends: ant}

tests:
  a card is played between two others, while there is room:
    given: {p1: {hand: [cat, dog], board: [ant, bee]}}
    steps:
      - play: {card: cat, slot: "p1.slots[2]"}
      - expect: {p1.board: [ant, cat, bee], board.packed: true, hand.packed: false}
      - refuse: {play: {card: dog, slot: "p1.slots[1]"}}
  one that is played further out closes up:
    given: {p1: {hand: [cat], board: [ant]}}
    steps: [play: {card: cat, slot: "p1.slots[3]"}, expect: {cat.position: 2}]
