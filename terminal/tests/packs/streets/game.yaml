# Three lanes with a place between their sides, into which both seats play at once.
game: {format: 1, name: Streets, max_turns: 3}

seats: {p1: {name: North}, p2: {name: South}}
zones:
  hand: {seen_by: owner}
  side: {in_play: true, lanes: 3, slots: 4, packed: true}
  places: {shared: true, in_play: true, lanes: 3, slots: 1}
stats: {power: {}}
vars: {stake: {default: 2, applies_to: [game]}}
card_types: {unit: {}}
cards:
  back: {type: unit}
  thief: {type: unit, stats: {power: 2}}
  bard: {type: unit, stats: {power: 1}}
  giant: {type: unit, stats: {power: 9}}
  inn: {type: unit, text: Warm beds.}
  mill: {type: unit, text: Flour everywhere.}
  pier: {type: unit, text: Mind the gulls.}

turn: [{sealed: seats, actions: [send, done]}]
actions:
  send:
    text: Send $card to lane $lane
    params: {card: owner.hand, lane: "range(1, 3)"}
    do:
      - {turn_face_down: back, to: card}
      - {move: {zone: side, seat: "slot_at(owner, side, lane, 4)"}, to: card}
  done: {ends_turn: true}

matches:
  night:
    p1: {hand: [thief, bard], side: [{card: bard, lane: 1}], places: [inn, mill, pier]}
    p2: {hand: [giant], side: [{card: bard, lane: 3}]}
