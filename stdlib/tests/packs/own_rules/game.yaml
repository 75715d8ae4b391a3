# Rules of a pack's own: three seats, two stages of actions, and a grid that they share.
game: {format: 1, name: Own rules, max_turns: 9}

seats: {a: {}, b: {}, c: {}}
zones: {hand: {}, grid: {shared: true, in_play: true, slots: 4}}
card_types: {unit: {}}
vars: {faults: int, falls: int, seen: int}
events: {Ping: {}}

turn:
  - {id: first, actions: [place, spawn, clone, fetch, haunt, blunder, accuse, pass]}
  - {id: second, actions: [pass]}
actions:
  pass: {ends_turn: true}
  place:
    params: {unit: owner.hand, dest: slots where is_empty}
    do: [{move: {zone: grid, seat: dest}, to: unit}]
  spawn:
    params: {dest: slots where is_empty}
    do: [{perform: breed, to: opponent}]
  clone:
    params: {unit: grid, dest: slots where is_empty}
    do: [{duplicate: {zone: grid, seat: dest}, to: unit}]
  fetch:
    params: {unit: grid}
    do: [{move: hand, to: unit}]
  haunt:
    do: [{add_ability: count_hands, to: "slots[1]"}, raise: Ping]
  blunder:
    do: [change: {owner.faults: 1}]
  accuse:
    params: {who: seats}
    do: [change: {who.faults: 1}]
checks:
  disgrace:
    each: seats where it.faults > 0
    together: [lose]
    then: [change: {it.falls: 1}]

abilities:
  breed:
    target: first(slots where is_empty, 1)
    effects: [create: {card: elk, zone: grid}]
  count_hands:
    trigger: {after: Ping}
    effects:
      - set: {active.seen: 1 + count(owner.hand) + count(opponent.hand)}
cards: {elk: {type: unit}, wolf: {type: unit}}

tests:
  a card keeps its owner in a shared slot, and goes back to that hand:
    given: {first: b, b: {hand: [elk]}}
    steps:
      - place: {unit: elk, dest: "slots[3]"}
      - expect: {elk.position: 3, elk.owner: b}
      - fetch: elk
      - expect: {b.hand: [elk]}
  a seat owns what the match lists for it:
    given: {b: {grid: [{card: elk, slot: 3}, wolf]}}
    steps: [expect: {elk.position: 3, elk.owner: b, wolf.owner: b}]
  a shared slot is nobody's:
    steps:
      - expect:
          slots[1].owner: none
          count(slots): 4
          count(b.slots): 4
          count(slots where it.owner == none): 4
          count(slots where it.owner == a): 0
          count(each(slots, it.owner.hand)): 0
  a new card there belongs to the seat whose ability made it:
    steps: [spawn: {dest: "slots[1]"}, expect: {"grid[1].owner": b}]
  a duplicate there belongs to its model's owner:
    given: {c: {grid: [elk]}}
    steps: [clone: {unit: elk, dest: "slots[4]"}, expect: {"grid[2].owner": c}]
  an ability of a shared slot has no owner:
    given: {a: {hand: [elk]}, b: {hand: [wolf]}}
    steps: [haunt, expect: {a.seen: 1}]
  a seat that falls has no later stage of actions:
    steps: [blunder, expect: {a.lost: true, asked: b}]
  it is no parameter, and no check finds it again:
    steps:
      - accuse: b
      - refuse: {accuse: b}
      - accuse: c
      - expect: {winner: a, b.falls: 1}
  what it left in a shared zone can still be picked:
    given: {b: {grid: [elk]}}
    steps: [accuse: b, fetch: elk, expect: {b.hand: [elk]}]
