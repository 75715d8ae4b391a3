# An ability with several costs can be used only if all can be paid together.
game: {format: 1, name: Several costs, extends: tcg}

vars: {charge: {min: 0}}
costs:
  offer:
    test: count(owner.board where is_other) >= amount
    do:
      - {ask: {among: owner.board where is_other, min: amount, max: amount}, as: picked}
      - {send: discard, to: picked}
  withdraw:
    test: count(owner.board where it is wolf) >= amount
    do:
      - {ask: {among: owner.board where it is wolf, min: amount, max: amount}, as: picked}
      - {send: hand, to: picked}
  perish:
    type: bool
    do: [{send: discard, to: self}]
  lose_one:
    test: count(owner.board where is_other) >= amount
    do: [{send: discard, to: random(owner.board where is_other)}]
  scripted:
    test: count(owner.board where is_other) >= amount
    do: [give_up]
effects:
  give_up: {lua: costs.give_up, text: Give up a unit}

abilities:
  blast: {trigger: Activate, limit: {per_turn: 2}, target: PlayerOpponent, effects: [damage: 3]}
cards:
  mite: {type: character, stats: {hp: 1}}
  pup: {type: character, tags: [wolf], stats: {hp: 1}}
  altar: {type: artifact, stats: {hp: 4}, abilities: [{extends: blast, cost: {offer: 1, withdraw: 1}}]}
  great_altar: {type: artifact, stats: {hp: 4}, abilities: [{extends: blast, cost: {offer: 2, withdraw: 1}}]}
  dark_altar: {type: artifact, stats: {hp: 4}, abilities: [{extends: blast, cost: {scripted: 1, withdraw: 1}}]}
  wild_altar: {type: artifact, stats: {hp: 4}, abilities: [{extends: blast, cost: {lose_one: 1, withdraw: 1}}]}
  glutton: {type: character, stats: {hp: 4}, abilities: [{extends: blast, cost: {mana: 2, owner.mana: 2}}]}
  bomb: {type: artifact, stats: {hp: 4}, abilities: [{extends: blast, cost: {perish: true, self.charge: 1}}]}

decks:
  all:
    [mite, pup, altar, great_altar, dark_altar, wild_altar, glutton, bomb, mite, pup, altar, great_altar,
     dark_altar, wild_altar, glutton, bomb]
matches:
  mirror: {p1: {deck: all, hp: 12}, p2: {deck: all, hp: 12}}

tests:
  one unit cannot pay two costs:
    given: {p1: {board: [altar, pup]}}
    steps: [refuse: {activate: altar}, expect: {p2.hp: 30}]
  three mana cannot pay four:
    given: {p1: {mana: 3, board: [glutton]}}
    steps: [refuse: {activate: glutton}, expect: {p2.hp: 30}]
  four can:
    given: {p1: {mana: 4, board: [glutton]}}
    steps: [activate: glutton, expect: {p2.hp: 27, p1.mana: 0}]
  a pick that the next cost needs is no option:
    given: {p1: {board: [altar, pup, mite]}}
    steps:
      - activate: altar
      - options: [mite]
      - choose: mite
      - choose: pup
      - expect: {p2.hp: 27, p1.hand: [pup], p1.discard: [mite]}
  several picks must leave enough:
    given: {p1: {board: [great_altar, {card: pup, as: a}, {card: pup, as: b}, mite]}}
    steps:
      - activate: great_altar
      - refuse: {choose: [a, b]}
      - choose: [b, mite]
      - choose: a
      - expect: {p2.hp: 27}
  a script's question is held to the same:
    given: {p1: {board: [dark_altar, pup, mite]}}
    steps: [activate: dark_altar, options: [mite], choose: mite, choose: pup, refuse: {activate: dark_altar}, expect: {p2.hp: 27}]
  costs are paid in another order if the written one fails:
    given: {p1: {board: [{card: bomb, charge: 1}]}}
    steps: [activate: bomb, expect: {p2.hp: 27, bomb.zone: discard}]
  a cost that is rolled comes after those that it might spoil:
    seeds: 12
    given: {p1: {board: [wild_altar, mite, pup]}}
    steps: [activate: wild_altar, choose: pup, expect: {p2.hp: 27, p1.discard: [mite]}]
