values:
  square:
    doc: How the tests name a square.
    params: {column: int, row: int}
    value: slot_at(owner, field, column, row)

tests:
  both seats replace up to two cards at once, and the second seat has more mana:
    match: salt_fen
    seeds: 5
    steps:
      - as: p2
      - refuse: {choose: ["p2.hand[1]", "p2.hand[2]", "p2.hand[3]"]}
      - choose: ["p2.hand[1]", "p2.hand[2]"]
      - expect: {asked: p1}
      - choose: []
      - expect: {count(p1.hand): 5, count(p2.hand): 5, count(p2.deck): 25, active.mana: 2}
      - end_turn
      - expect: {active.mana: 3, count(hand): 11}
  mana grows up to nine:
    given:
      p1: {max_mana: 8}
    steps:
      - end_turn
      - end_turn
      - expect: {p1.mana: 9}
      - end_turn
      - end_turn
      - expect: {p1.mana: 9}
  a seat draws as its turn ends, and discards what does not fit:
    given:
      p1: {hand: [{card: midge, count: 6}], deck: [pan_raker]}
      p2: {deck: [puffball]}
    steps:
      - end_turn
      - expect: {p1.discard: [pan_raker]}
      - end_turn
      - expect: {p2.hand: [puffball]}
  an empty deck hurts the general:
    given:
      p1: {field: [{card: marshal_ione, column: 1, row: 3}]}
    steps:
      - end_turn
      - expect: {p1.life: 23}
  one card a turn is replaced, and never by itself:
    seeds: 5
    given:
      p1: {hand: [pan_raker], deck: [dune_picket]}
    steps:
      - replace: pan_raker
      - expect: {p1.hand: [dune_picket], p1.deck: [pan_raker]}
      - refuse: {replace: dune_picket}
  and another in the next turn:
    given:
      p1: {hand: [midge], deck: [midge, midge]}
    steps:
      - replace: midge
      - end_turn
      - end_turn
      - replace: midge
      - expect: {count(p1.hand): 2}
  a minion is summoned on an empty square around any ally:
    given:
      p1:
        mana: 2
        hand: [pan_raker, dune_picket]
        field: [{card: marshal_ione, column: 1, row: 3}, {card: sling_cadet, column: 5, row: 4}]
      p2: {field: [{card: puffball, column: 2, row: 3}]}
    steps:
      - refuse: {summon: {card: pan_raker, square: "square(3, 3)"}}
      - refuse: {summon: {card: pan_raker, square: "square(2, 3)"}}
      - refuse: {summon: {card: pan_raker, square: "square(1, 3)"}}
      - summon: {card: pan_raker, square: "square(6, 5)"}
      - expect: {pan_raker.column: 6, pan_raker.row: 5, p1.mana: 1}
      - refuse: {summon: {card: dune_picket, square: "square(1, 2)"}}
  it waits a turn before it acts:
    given:
      p1: {mana: 9, hand: [pan_raker], field: [{card: marshal_ione, column: 1, row: 3}]}
      p2: {field: [{card: mother_sedge, column: 3, row: 3}]}
    steps:
      - summon: {card: pan_raker, square: "square(2, 3)"}
      - refuse: {move: {unit: pan_raker, square: "square(2, 2)"}}
      - refuse: {attack: {unit: pan_raker, target: mother_sedge}}
      - end_turn
      - end_turn
      - attack: {unit: pan_raker, target: mother_sedge}
      - expect: {p1.discard: [pan_raker]}
  a unit moves two squares or one diagonal, once a turn:
    given:
      p1: {field: [{card: marshal_ione, column: 1, row: 3}]}
      p2: {field: [{card: mother_sedge, column: 9, row: 3}]}
    steps:
      - refuse: {move: {unit: marshal_ione, square: "square(4, 3)"}}
      - refuse: {move: {unit: marshal_ione, square: "square(3, 4)"}}
      - refuse: {move: {unit: mother_sedge, square: "square(8, 3)"}}
      - move: {unit: marshal_ione, square: "square(2, 4)"}
      - refuse: {move: {unit: marshal_ione, square: "square(2, 5)"}}
      - end_turn
      - end_turn
      - move: {unit: marshal_ione, square: "square(4, 4)"}
      - expect: {marshal_ione.column: 4}
  other units are in the way:
    given:
      p1: {field: [{card: marshal_ione, column: 1, row: 3}]}
      p2: {field: [{card: puffball, column: 2, row: 3}]}
    steps:
      - refuse: {move: {unit: marshal_ione, square: "square(3, 3)"}}
      - refuse: {move: {unit: marshal_ione, square: "square(2, 3)"}}
      - move: {unit: marshal_ione, square: "square(2, 2)"}
      - expect: {marshal_ione.row: 2}
  a unit moves and then attacks, once:
    given:
      p1: {field: [{card: marshal_ione, column: 1, row: 3}]}
      p2: {field: [{card: mother_sedge, column: 4, row: 4}]}
    steps:
      - refuse: {attack: {unit: marshal_ione, target: mother_sedge}}
      - move: {unit: marshal_ione, square: "square(3, 3)"}
      - attack: {unit: marshal_ione, target: mother_sedge}
      - refuse: {attack: {unit: marshal_ione, target: mother_sedge}}
      - expect: {p1.life: 23, p2.life: 23}
  it cannot move after it attacks, or attack an ally:
    given:
      p1: {field: [{card: marshal_ione, column: 1, row: 3}, {card: pan_raker, column: 1, row: 4}]}
      p2: {field: [{card: mother_sedge, column: 2, row: 3}]}
    steps:
      - refuse: {attack: {unit: marshal_ione, target: pan_raker}}
      - attack: {unit: marshal_ione, target: mother_sedge}
      - refuse: {move: {unit: marshal_ione, square: "square(1, 1)"}}
      - expect: {p2.life: 23}
  a dying defender strikes back:
    given:
      p1: {field: [{card: pan_raker, column: 1, row: 1}]}
      p2: {field: [{card: ditch_eel, column: 2, row: 2}]}
    steps:
      - attack: {unit: pan_raker, target: ditch_eel}
      - expect: {field: [], p1.discard: [pan_raker], p2.discard: [ditch_eel]}
  a general's death loses the game:
    given:
      p1: {field: [{card: pan_raker, column: 1, row: 1}]}
      p2: {field: [{card: mother_sedge, column: 2, row: 2, hp: 2}]}
    steps:
      - attack: {unit: pan_raker, target: mother_sedge}
      - expect: {winner: p1}
  if both die it is a draw:
    given:
      p1: {field: [{card: marshal_ione, column: 1, row: 1, hp: 1}]}
      p2: {field: [{card: mother_sedge, column: 2, row: 2, hp: 1}]}
    steps:
      - attack: {unit: marshal_ione, target: mother_sedge}
      - expect: {winner: none}
  provoke holds the enemies around it, until it dies:
    given:
      p1: {field: [{card: kite_courier, column: 4, row: 2}, {card: sling_cadet, column: 6, row: 3}]}
      p2: {field: [{card: alder_hulk, column: 5, row: 3, hp: 1}, {card: mother_sedge, column: 5, row: 2}]}
    steps:
      - refuse: {move: {unit: kite_courier, square: "square(1, 1)"}}
      - refuse: {attack: {unit: kite_courier, target: mother_sedge}}
      - refuse: {attack: {unit: sling_cadet, target: mother_sedge}}
      - attack: {unit: sling_cadet, target: alder_hulk}
      - move: {unit: kite_courier, square: "square(1, 1)"}
      - expect: {kite_courier.column: 1}
  a unit that walks up to it is provoked:
    given:
      p1: {field: [{card: marshal_ione, column: 1, row: 3}]}
      p2: {field: [{card: alder_hulk, column: 4, row: 3}, {card: mother_sedge, column: 4, row: 4}]}
    steps:
      - move: {unit: marshal_ione, square: "square(3, 3)"}
      - refuse: {attack: {unit: marshal_ione, target: mother_sedge}}
      - attack: {unit: marshal_ione, target: alder_hulk}
      - expect: {alder_hulk.hp: 5, mother_sedge has provoked: false}
  a ranged attack gets no answer from afar:
    given:
      p1: {field: [{card: sling_cadet, column: 1, row: 1}]}
      p2: {field: [{card: mother_sedge, column: 9, row: 5}]}
    steps:
      - attack: {unit: sling_cadet, target: mother_sedge}
      - expect: {p2.life: 24, sling_cadet.hp: 2}
  except from a ranged defender:
    given:
      p1: {field: [{card: sling_cadet, column: 1, row: 1}]}
      p2: {field: [{card: thorn_spitter, column: 9, row: 5}]}
    steps:
      - attack: {unit: sling_cadet, target: thorn_spitter}
      - expect: {field: []}
  a flier goes to any empty square:
    given:
      p1: {field: [{card: kite_courier, column: 1, row: 1}]}
      p2: {field: [{card: midge, column: 2, row: 1}, {card: midge, column: 1, row: 2}]}
    steps:
      - refuse: {move: {unit: kite_courier, square: "square(2, 1)"}}
      - move: {unit: kite_courier, square: "square(9, 5)"}
      - expect: {kite_courier.column: 9}
  a spell needs mana and a target:
    given:
      p1: {mana: 2, hand: [lobbed_stone, salt_hail], field: [{card: marshal_ione, column: 1, row: 3}]}
      p2: {field: [{card: mother_sedge, column: 9, row: 3}]}
    steps:
      - refuse: {cast: {card: lobbed_stone, target: mother_sedge}}
      - refuse: {cast: {card: salt_hail, target: mother_sedge}}
      - expect: {p1.mana: 2}
