# A board of 9 by 5, whose pieces walk and strike.
game: {format: 1, name: Field, max_turns: 6}

seats: {p1: {name: West}, p2: {name: East}}
zones:
  hand: {seen_by: owner}
  field: {shared: true, in_play: true, grid: {columns: 9, rows: 5}}
stats: {attack: {}, hp: {pool: keeps_loss}}
vars: {tired: {type: bool, resets: each_turn}}
card_types: {unit: {}}
cards:
  king: {type: unit, stats: {attack: 2, hp: 25}}
  scout: {type: unit, stats: {attack: 1, hp: 2}}

turn: [actions: [walk, strike, call, rest]]
actions:
  walk:
    params: {piece: field where it.owner == owner and not it.tired, goal: "reachable(piece, 2)"}
    do: [{move: {zone: field, seat: goal}, to: piece}, set: {piece.tired: true}]
  strike:
    params:
      piece: field where it.owner == owner
      target: field where it.owner != owner and distance(it, piece) == 1
    do: [change: {target.hp: -piece.attack}]
  call:
    params: {card: owner.hand, goal: "slots_in(owner, field) where it.column == 1 and it.card == none"}
    do: [{move: {zone: field, seat: goal}, to: card}]
  rest: {ends_turn: true}

matches:
  clash:
    p1: {hand: [scout], field: [{card: king, column: 1, row: 3}, {card: scout, column: 4, row: 2}]}
    p2: {field: [{card: king, column: 9, row: 3}, {card: scout, column: 5, row: 2}]}
