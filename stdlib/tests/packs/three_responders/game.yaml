# The modules `priority` and `control`, with three players and a seat that takes no turns.
game: {format: 1, name: Three responders, modules: [priority, control], max_turns: 6}

seats: {p1: {}, p2: {}, bank: {passive: true}, p3: {}}
zones: {hand: {seen_by: owner}, table: {in_play: true, limit: 3, resets: [on_leaving]}}
vars: {score: int}

turn: [actions: [cast, resign, pass]]
actions:
  cast:
    params: {card: owner.hand, target: "aims(card, OnResolve)"}
    do: [{put_on_stack: target, to: card}]
  resign: {do: [lose]}
  # These take no passes, to keep the tests of `control` short.
  hold:
    params: {card: owner.table where it is thief, target: table where it != card}
    do: [{use: {ability: steal, target: target}, to: card}]
  take: {params: {card: table}, do: [{gain_control: , to: card}]}
  remove: {params: {card: table}, do: [{move: discard, to: card}]}

triggers: {Activate: {manual: true}}
targets: {Unit: {asks: with_action, among: table}}
abilities: {steal: {trigger: Activate, limit: {per_game: 2}, target: Unit, effects: [borrow]}}
card_types: {spell: {}, unit: {}}
cards:
  point: {type: spell, abilities: [{trigger: OnResolve, effects: [change: {owner.score: 1}]}]}
  ox: {type: unit}
  thief: {type: unit, abilities: [steal]}

matches:
  table: {p1: &kit {hand: [point, point], table: [ox, thief]}, p2: *kit, p3: *kit}

tests:
  every player passes before anything resolves:
    given: {p1: {hand: [point]}}
    steps:
      - cast: point
      - pass
      - pass
      - expect: {asked: p3, p1.score: 0}
      - pass
      - expect: {asked: p1, p1.score: 1}
  after a response the round starts from the responder, and the active seat acts next:
    given: {p3: {hand: [point]}}
    steps:
      - pass
      - pass
      - cast: point
      - pass
      - pass
      - expect: {asked: p2, p3.score: 0}
      - pass
      - expect: {asked: p1, p3.score: 1, turn: 1}
  a seat that has lost is not waited for, and its card does nothing:
    given: {p2: {hand: [point]}}
    steps:
      - pass
      - cast: point
      - resign
      - expect: {asked: p3}
      - pass
      - pass
      - expect: {asked: p1, stack: [], p2.score: 0, turn: 1}
  if the active seat loses, the stack waits for the next turn:
    given: {p2: {hand: [point]}}
    steps:
      - pass
      - cast: point
      - pass
      - pass
      - resign
      - expect: {active: p2, stack: [point]}
      - pass
      - expect: {asked: p3, p2.score: 0}
      - pass
      - expect: {p2.score: 1}

  the latest holder counts, and then the one before it:
    given: &holders
      p1: {table: [{card: thief, as: early}]}
      p2: {table: [{card: thief, as: late}]}
      p3: {table: [ox]}
    steps:
      - hold: {card: early, target: ox}
      - pass
      - hold: {card: late, target: ox}
      - expect: {ox.owner: p2}
      - remove: late
      - expect: {ox.owner: p1}
      - remove: early
      - expect: {ox.owner: p3, ox.held_by: []}
  an earlier holder's leaving changes nothing:
    given: *holders
    steps:
      - hold: {card: early, target: ox}
      - pass
      - hold: {card: late, target: ox}
      - remove: early
      - expect: {ox.owner: p2}
      - remove: late
      - expect: {ox.owner: p3}
  a card follows its holder to another seat:
    given: *holders
    steps: [hold: {card: early, target: ox}, pass, take: early, expect: {ox.owner: p2}]
  control for good outlasts a holder:
    given: *holders
    steps: [hold: {card: early, target: ox}, take: ox, remove: early, expect: {ox.owner: p1}]
  a card goes back when its holder's seat loses:
    given: *holders
    steps: [pass, hold: {card: late, target: ox}, resign, expect: {ox.owner: p3}]
  a card waits for room to go back:
    given:
      p1: {table: [thief, {card: ox, as: spare}]}
      p2: {table: [{card: ox, as: loot}, {card: ox, as: other}, ox]}
    steps:
      - hold: {card: thief, target: loot}
      - pass
      - take: spare
      - remove: thief
      - expect: {loot.owner: p1}
      - remove: other
      - expect: {loot.owner: p2}
