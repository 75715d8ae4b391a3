tests:
  the tussock hopper is fierce in a turn in which it moves:
    given:
      p1: {field: [{card: tussock_hopper, column: 1, row: 1}]}
    steps:
      - move: {unit: tussock_hopper, square: "square(2, 1)"}
      - expect: {tussock_hopper.attack: 3}
      - end_turn
      - expect: {tussock_hopper.attack: 1}
  the puffball bursts on the enemies around it:
    given:
      p1: {field: [{card: flats_racer, column: 1, row: 1}, {card: kite_courier, column: 4, row: 2}]}
      p2: {field: [{card: puffball, column: 2, row: 2}, {card: midge, column: 3, row: 3}]}
    steps:
      - attack: {unit: flats_racer, target: puffball}
      - expect: {flats_racer.hp: 1, kite_courier.hp: 3, midge.hp: 1}
  the reed piper brings a midge:
    seeds: 5
    given:
      p1: {mana: 9, hand: [reed_piper], field: [{card: mother_sedge, column: 1, row: 3}]}
    steps:
      - summon: {card: reed_piper, square: "square(2, 3)"}
      - expect: {midge.owner: p1, midge.exhausted: true, "midge in units_around(reed_piper)": true}
  the hermit pike is stronger with no ally around:
    given:
      p1: {field: [{card: hermit_pike, column: 1, row: 1}, {card: midge, column: 5, row: 5}]}
      p2: {field: [{card: pan_raker, column: 1, row: 2}]}
    steps:
      - expect: {hermit_pike.attack: 5}
      - move: {unit: midge, square: "square(2, 2)"}
      - expect: {hermit_pike.attack: 3}
  the ditch eel acts at once:
    given:
      p1: {mana: 9, hand: [ditch_eel], field: [{card: mother_sedge, column: 1, row: 3}]}
      p2: {field: [{card: marshal_ione, column: 5, row: 3}]}
    steps:
      - summon: {card: ditch_eel, square: "square(2, 3)"}
      - move: {unit: ditch_eel, square: "square(4, 3)"}
      - attack: {unit: ditch_eel, target: marshal_ione}
      - expect: {p2.life: 22}
  the grey bittern flies, and the thorn spitter shoots:
    given:
      p1: {field: [{card: grey_bittern, column: 1, row: 1}, {card: thorn_spitter, column: 1, row: 2}]}
      p2: {field: [{card: marshal_ione, column: 9, row: 3}]}
    steps:
      - move: {unit: grey_bittern, square: "square(8, 3)"}
      - attack: {unit: grey_bittern, target: marshal_ione}
      - attack: {unit: thorn_spitter, target: marshal_ione}
      - expect: {p2.life: 19}
  the peat crone weakens the enemies around her:
    given:
      p1: {field: [{card: peat_crone, column: 1, row: 1}, {card: midge, column: 1, row: 2}]}
      p2: {field: [{card: pan_raker, column: 2, row: 2}, {card: flats_racer, column: 3, row: 1}]}
    steps:
      - expect: {pan_raker.attack: 1, flats_racer.attack: 3, midge.attack: 1}
  old mudjaw bites friend and foe:
    given:
      p1: {mana: 9, hand: [old_mudjaw], field: [{card: mother_sedge, column: 1, row: 3}]}
      p2: {field: [{card: flats_racer, column: 3, row: 4}]}
    steps:
      - summon: {card: old_mudjaw, square: "square(2, 3)"}
      - expect: {p1.life: 23, flats_racer.hp: 2, old_mudjaw.hp: 7}
  the frog tongue pulls the first minion of a line:
    given:
      p1: {mana: 9, hand: [frog_tongue], field: [{card: mother_sedge, column: 1, row: 1}]}
      p2:
        field:
          - {card: flats_racer, column: 4, row: 4}
          - {card: pan_raker, column: 5, row: 5}
          - {card: sling_cadet, column: 3, row: 2}
    steps:
      - refuse: {cast: {card: frog_tongue, target: pan_raker}}
      - refuse: {cast: {card: frog_tongue, target: sling_cadet}}
      - cast: {card: frog_tongue, target: flats_racer}
      - expect: {flats_racer.column: 2, flats_racer.row: 2, flats_racer.hp: 2}
  a minion that is next to the general stays there:
    given:
      p1: {mana: 9, hand: [frog_tongue], field: [{card: mother_sedge, column: 1, row: 1}]}
      p2: {field: [{card: flats_racer, column: 2, row: 1}]}
    steps:
      - cast: {card: frog_tongue, target: flats_racer}
      - expect: {flats_racer.column: 2, flats_racer.hp: 2}
  the false path takes a straggler, which counts as a death:
    given:
      p1: {mana: 9, hand: [false_path], field: [{card: mother_sedge, column: 1, row: 1}]}
      p2:
        field:
          - {card: puffball, column: 2, row: 2}
          - {card: pan_raker, column: 5, row: 5}
          - {card: sling_cadet, column: 6, row: 4}
    steps:
      - refuse: {cast: {card: false_path, target: pan_raker}}
      - cast: {card: false_path, target: puffball}
      - expect: {p2.discard: [puffball], p1.life: 23}
  the evening hatch fills the squares beside the general:
    given:
      p1: {mana: 9, hand: [evening_hatch], field: [{card: mother_sedge, column: 1, row: 3}]}
      p2: {field: [{card: pan_raker, column: 2, row: 3}]}
    steps:
      - cast: evening_hatch
      - expect: {count(field where it is midge and it.owner == p1): 2}
  clinging mud holds close enemies through their turn:
    given:
      p1: {mana: 9, hand: [clinging_mud], deck: [midge], field: [{card: mother_sedge, column: 1, row: 3}]}
      p2: {field: [{card: pan_raker, column: 5, row: 3}, {card: sling_cadet, column: 6, row: 3}]}
    steps:
      - cast: clinging_mud
      - expect: {count(p1.hand): 1}
      - end_turn
      - refuse: {move: {unit: pan_raker, square: "square(5, 4)"}}
      - move: {unit: sling_cadet, square: "square(8, 3)"}
      - end_turn
      - expect: {pan_raker.speed: 2}
  willow bark heals the general and draws:
    given:
      p1: {mana: 9, hand: [willow_bark], deck: [midge], field: [{card: mother_sedge, column: 1, row: 3, hp: 10}]}
    steps:
      - cast: willow_bark
      - expect: {p1.life: 14, p1.hand: [midge]}
