# Numbers, words and lists, as answers and in vars.
game: {format: 1, name: Plain values, max_turns: 6}

seats: {p1: {}, p2: {}}
zones: {hand: {}}
card_types: {unit: {}}
cards: {ant: {type: unit}, bee: {type: unit}}
vars:
  score: int
  pot: {default: 1, applies_to: [game]}
  suit: {type: {one_of: [none_yet, hearts, clubs]}, applies_to: [game]}
  marked: list
  bids: numbers

events:
  Tip:
    fields: {size: int}
    do: [let: {doubled: event.size * 2}, change: {game.pot: doubled}]
    result: doubled

turn: [actions: [tip, bid, name_suit, dare, offer, mark, collatz, add_up, pay_up, pass]]
actions:
  tip:
    do: [{raise: {event: Tip, size: 2}, as: tipped}, change: {owner.score: tipped}]
  pass: {ends_turn: true}
  bid:
    params: {amount: "range(-1, 3)"}
    do: [set: {owner.bids: owner.bids + amount, game.pot: "pow(2, abs(amount))"}]
  name_suit:
    do: [{ask: {one_of: [hearts, clubs]}, as: named}, set: {game.suit: named}]
  dare:
    do:
      - {ask: {seat: opponent, yes_or_no: "Do you dare?"}, as: dares}
      - {change: {opponent.score: 5}, if: dares}
  offer:
    do: [may: [change: {owner.score: 1}]]
  mark:
    params: {card: owner.hand}
    do: [set: {owner.marked: owner.marked + card}]
  collatz:
    do:
      - do:
          - set: {game.pot: if game.pot % 2 == 0 then game.pot / 2 else game.pot * 3 + 1}
          - change: {owner.score: 1}
        while: game.pot > 1
  add_up:
    do: [{do: [change: {owner.score: it}], to: "range(1, 4)"}]
  pay_up:
    do: [{do: [pay: it], to: "range(1, 3)"}]

effects:
  pay: {applies_to: [seat], params: {value: int}, do: [change: {it.score: value}]}

matches:
  duel: {p1: {hand: [ant, bee]}, p2: {hand: [bee]}}

tests:
  a parameter is a number, and a var keeps a list of them:
    steps:
      - bid: 3
      - bid: -1
      - bid: 3
      - refuse: {bid: 4}
      - expect: {count(p1.bids): 3, "sum(p1.bids, it)": 5, "p1.bids[2]": -1, game.pot: 8}
  a question is for a word:
    steps: [name_suit, options: [hearts, clubs], choose: clubs, expect: {game.suit: clubs}]
  or for yes or no:
    steps: [dare, choose: no, dare, options: [yes, no], choose: true, expect: {p2.score: 5}]
  steps may be left out:
    steps: [offer, choose: no, offer, choose: yes, expect: {p1.score: 1}]
  a var keeps a list of cards:
    given: {p1: {hand: [ant, bee]}}
    steps: [mark: bee, mark: ant, expect: {p1.marked: [bee, ant]}]
  a step is repeated while a condition holds:
    given: {game: {pot: 6}}
    steps: [collatz, expect: {game.pot: 1, p1.score: 8}]
  or for each number of a range:
    steps: [add_up, expect: {p1.score: 10}]
  an effect in such a loop still has its recipient as `it`:
    steps: [pay_up, expect: {p1.score: 6}]
  an event's result may use a name that its steps bind:
    steps: [tip, expect: {p1.score: 4, game.pot: 5}]
