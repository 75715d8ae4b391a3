game: {format: 1, name: Sealed choices, modules: [reshuffle], max_turns: 4}

seats: {p1: {}, p2: {}, p3: {}}
zones: {table: {in_play: true}, prize: {shared: true}}
vars: {bid: int, coins: {default: 2, applies_to: [seat]}}
card_types: {unit: {}}
cards: {ant: {type: unit}, bee: {type: unit}, cat: {type: unit}, dog: {type: unit}, gem: {type: unit}}

setup:
  - {shuffle: deck, to: seats}
  - {draw: 2, to: seats}
  - sealed:
      - {ask: {among: owner.hand}, as: gift}
      - {move: discard, to: gift}
    to: seats

turn:
  - sealed: seats
    actions: [play, grab, haggle, cycle, done]
actions:
  done: {ends_turn: true}
  play:
    if: owner.coins > 0
    params: {card: owner.hand}
    do: [change: {owner.coins: -1}, {move: table, to: card}]
  grab:
    params: {card: prize}
    do: [{move: {zone: hand, seat: owner}, to: card}]
  haggle:
    if: owner.bid == 0
    do:
      - {ask: {among: "range(1, 3)"}, as: amount}
      - set: {owner.bid: amount}
  cycle:
    if: owner.coins > 0
    do: [change: {owner.coins: -1}, draw]

matches:
  three:
    p1: {deck: [ant, bee, cat, dog], prize: [gem]}
    p2: {deck: [ant, bee, cat, dog]}
    p3: {deck: [ant, bee, cat, dog]}

tests:
  a test can start from a match, whose set-up asks all seats at once:
    match: three
    seeds: 5
    steps:
      - as: p3
      - choose: p3.hand[1]
      - as: p1
      - expect: {count(p3.hand): 2}
      - choose: p1.hand[1]
      - choose: p2.hand[2]
      - expect: {count(p1.discard): 1, count(p2.discard): 1, count(p3.discard): 1}
  a seat sees its own actions, and not yet those of others:
    given: {p1: {hand: [ant]}, p2: {hand: [bee]}}
    steps:
      - play: ant
      - expect: {p1.table: [ant], p1.coins: 1}
      - as: p2
      - expect: {p1.table: [], p1.coins: 2}
      - play: bee
      - done
      - done
      - done
      - expect: {p1.table: [ant], p2.table: [bee], turn: 2}
  of two seats that take one card, the one listed first gets it:
    given: {p1: {prize: [gem]}}
    steps:
      - as: p2
      - grab: gem
      - done
      - grab: gem
      - done
      - done
      - expect: {p1.hand: [gem], p2.hand: []}
  a question within a sealed stage is sealed too:
    steps:
      - haggle
      - options: [1, 2, 3]
      - as: p2
      - haggle
      - choose: 2
      - done
      - choose: 3
      - done
      - done
      - expect: {p1.bid: 3, p2.bid: 2, p3.bid: 0}
  a draw takes the discard pile when the deck runs out:
    given: {p1: {deck: [ant], discard: [bee]}}
    steps: [cycle, cycle, done, done, done, expect: {p1.hand: [ant, bee], p1.discard: []}]
