game: {format: 1, name: Boards, max_turns: 6}

seats: {p1: {}, p2: {}}
zones:
  hand: {}
  field: {shared: true, in_play: true, grid: {columns: 5, rows: 4}}
  chess: {shared: true, in_play: true, grid: {columns: 4, rows: 4, shape: diagonal}}
  hive: {shared: true, in_play: true, grid: {columns: 4, rows: 4, shape: hex}}
  front: {in_play: true, lanes: 3, slots: 2, packed: true}
  rank: {in_play: true, slots: 4, packed: true}
card_types: {unit: {}}
cards: {ant: {type: unit}, bee: {type: unit}, cat: {type: unit}, dog: {type: unit}}

turn: [actions: [walk, line_up, deploy, advance, fetch, win_over, pass]]
actions:
  pass: {ends_turn: true}
  walk:
    params: {card: field, dest: "reachable(card, 2)"}
    do: [{move_to: dest, to: card}]
  line_up:
    params: {card: owner.hand, dest: "slots_in(owner, rank)"}
    do: [{move: {zone: rank, seat: dest}, to: card}]
  deploy:
    params: {card: owner.hand, lane: "range(1, 3)"}
    do: [{move: {zone: front, seat: "slot_at(owner, front, lane, 2)"}, to: card}]
  advance:
    params: {card: field}
    do: [{move_to: "slot_at(owner, field, card.column + 1, card.row)", to: card}]
  win_over:
    params: {card: field where it.owner != owner}
    do: [{move: {zone: field, seat: owner}, to: card}]
  fetch:
    params: {card: owner.rank + owner.front}
    do: [{move: hand, to: card}]

tests:
  a square has four neighbours, and eight around it:
    given: {p1: {field: [{card: ant, column: 2, row: 2}, {card: bee, column: 5, row: 4}]}}
    steps:
      - expect:
          ant.column: 2
          ant.row: 2
          count(adjacent(ant)): 4
          count(around(ant)): 8
          count(adjacent(bee)): 2
          distance(ant, bee): 5
          count(within(ant, 2)): 10
          ant.opposite.column: 2
          ant.opposite.row: 3
  the slots near to any of a list come once each, board by board:
    given:
      p1: {field: [{card: ant, column: 1, row: 1}, {card: bee, column: 2, row: 1}], rank: [cat]}
      p2: {rank: [dog]}
    steps:
      - expect:
          count(around(field)): 6
          count(around(field) where is_empty): 4
          count(adjacent(field)): 5
          each(around(field), it.card): [ant, bee]
          count(adjacent(dog + ant + cat + bee)): 7
          count(around(hand)): 0
  there is no slot past an edge:
    steps:
      - expect:
          slot_at(p1, field, 5, 4).position: 20
          slot_at(p2, front, 3, 2).owner: p2
          slot_at(p1, field, 6, 1): none
          slot_at(p1, field, 1, 0): none
          slot_at(p1, field, -1, 1): none
          slot_at(p1, hand, 1, 1): none
  a card stays where it is if its slot is taken, or is none:
    given: {p1: {field: [{card: ant, column: 3, row: 1}, {card: bee, column: 5, row: 1}]}}
    steps: [advance: ant, advance: ant, advance: bee, expect: {ant.column: 4, bee.column: 5}]
  a diagonal step is one step where the shape says so:
    given: {p1: {chess: [{card: ant, column: 1, row: 1}, {card: bee, column: 3, row: 3}]}}
    steps:
      - expect:
          distance(ant, bee): 2
          count(adjacent(bee)): 8
          count(line(ant, bee)): 3
          count(between(ant, bee)): 1
  a hexagon has six:
    given: {p1: {hive: [{card: ant, column: 2, row: 2}, {card: bee, column: 3, row: 3}, {card: cat, column: 1, row: 3}]}}
    steps:
      - expect:
          count(adjacent(ant)): 6
          distance(ant, bee): 1
          distance(ant, cat): 2
          ant.neighbors: [bee]
  cards block the way:
    given: {p1: {field: [{card: ant, column: 1, row: 1}, {card: bee, column: 2, row: 1}]}}
    steps:
      - expect: {"count(reachable(ant, 2))": 3}
      - refuse: {walk: {card: ant, dest: "slot_at(p1, field, 3, 1)"}}
      - walk: {card: ant, dest: "slot_at(p1, field, 2, 2)"}
      - expect: {ant.column: 2, ant.row: 2}
  a card on a shared board changes sides where it stands:
    given: {p2: {field: [{card: ant, column: 3, row: 2}]}}
    steps:
      - win_over: ant
      - expect: {ant.owner: p1, ant.column: 3, ant.row: 2, "slot_at(p1, field, 3, 2).card": ant}
  a packed row makes room, and closes its gaps:
    given: {p1: {hand: [cat, dog], rank: [ant, bee]}}
    steps:
      - line_up: {card: cat, dest: "slots_in(p1, rank)[2]"}
      - expect: {p1.rank: [ant, cat, bee], cat.neighbors: [ant, bee]}
      - fetch: ant
      - expect: {cat.position: 1, bee.position: 2}
      - line_up: {card: dog, dest: "slots_in(p1, rank)[4]"}
      - expect: {dog.position: 3}
  each lane is packed by itself:
    given: {p1: {hand: [ant, bee]}, p2: {front: [{card: cat, lane: 2}]}}
    steps:
      - deploy: {card: ant, lane: 2}
      - deploy: {card: bee, lane: 2}
      - expect: {ant.lane: 2, ant.row: 1, bee.row: 2, ant.opposite.card: cat}
      - fetch: ant
      - expect: {bee.lane: 2, bee.row: 1}

matches:
  duel:
    p1: {hand: [ant, bee, cat], field: [dog]}
    p2: {hand: [ant, bee, cat], field: [dog], hive: [bee], chess: [cat]}
