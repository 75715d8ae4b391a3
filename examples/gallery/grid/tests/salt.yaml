tests:
  the dune picket and the wagon tortoise provoke:
    given:
      p1: {field: [{card: dune_picket, column: 1, row: 1}, {card: wagon_tortoise, column: 9, row: 5}]}
      p2:
        field: [{card: midge, column: 2, row: 2}, {card: midge, column: 8, row: 5}, {card: midge, column: 5, row: 3}]
    steps:
      - expect: {"count(field where it has provoked)": 2}
  the wagon tortoise is slow, and the flats racer fast:
    given:
      p1: {field: [{card: wagon_tortoise, column: 1, row: 1}, {card: flats_racer, column: 1, row: 5}]}
    steps:
      - refuse: {move: {unit: wagon_tortoise, square: "square(3, 1)"}}
      - move: {unit: wagon_tortoise, square: "square(2, 1)"}
      - refuse: {move: {unit: flats_racer, square: "square(6, 5)"}}
      - move: {unit: flats_racer, square: "square(5, 5)"}
      - expect: {flats_racer.column: 5}
  the noon ballista shoots, but cannot move:
    given:
      p1: {field: [{card: noon_ballista, column: 1, row: 1}]}
      p2: {field: [{card: mother_sedge, column: 9, row: 3}]}
    steps:
      - refuse: {move: {unit: noon_ballista, square: "square(1, 2)"}}
      - attack: {unit: noon_ballista, target: mother_sedge}
      - expect: {p2.life: 22}
  the pennant page heartens the allies around it:
    given:
      p1: {field: [{card: pennant_page, column: 1, row: 1}, {card: pan_raker, column: 2, row: 2}]}
      p2: {field: [{card: midge, column: 1, row: 2}]}
    steps:
      - expect: {pan_raker.attack: 3, pennant_page.attack: 2, midge.attack: 1}
      - move: {unit: pan_raker, square: "square(4, 2)"}
      - expect: {pan_raker.attack: 2}
  the well digger heals the allies around it, up to their maximum:
    given:
      p1:
        field:
          - {card: well_digger, column: 1, row: 1}
          - {card: dune_picket, column: 2, row: 2, hp: 1}
          - {card: sling_cadet, column: 1, row: 2}
          - {card: flats_racer, column: 3, row: 1, hp: 1}
    steps:
      - end_turn
      - expect: {dune_picket.hp: 2, sling_cadet.hp: 2, flats_racer.hp: 1}
  the glass pikeman reaches the enemies behind its target:
    given:
      p1: {field: [{card: glass_pikeman, column: 1, row: 1}, {card: pan_raker, column: 3, row: 3}]}
      p2:
        field:
          - {card: peat_crone, column: 2, row: 2}
          - {card: old_mudjaw, column: 5, row: 5}
          - {card: grey_bittern, column: 3, row: 2}
    steps:
      - attack: {unit: glass_pikeman, target: peat_crone}
      - expect: {peat_crone.hp: 2, old_mudjaw.hp: 5, pan_raker.hp: 2, grey_bittern.hp: 4}
  also if the target dies:
    given:
      p1: {field: [{card: glass_pikeman, column: 1, row: 1}]}
      p2: {field: [{card: midge, column: 2, row: 1}, {card: old_mudjaw, column: 9, row: 1}]}
    steps:
      - attack: {unit: glass_pikeman, target: midge}
      - expect: {old_mudjaw.hp: 5}
  the mirror beam burns a whole line:
    given:
      p1:
        mana: 9
        hand: [mirror_beam]
        field: [{card: marshal_ione, column: 1, row: 3}, {card: dune_picket, column: 2, row: 3}]
      p2: {field: [{card: mother_sedge, column: 9, row: 3}, {card: midge, column: 5, row: 2}]}
    steps:
      - refuse: {cast: {card: mirror_beam, target: "square(3, 3)"}}
      - cast: {card: mirror_beam, target: "square(2, 3)"}
      - expect: {p2.life: 22, p1.life: 25, dune_picket.hp: 1, midge.hp: 1, p1.mana: 6}
  salt hail falls on a unit and those around it:
    given:
      p1: {mana: 9, hand: [salt_hail], field: [{card: dune_picket, column: 4, row: 2}]}
      p2:
        field:
          - {card: mother_sedge, column: 5, row: 3}
          - {card: old_mudjaw, column: 6, row: 3}
          - {card: grey_bittern, column: 7, row: 3}
    steps:
      - cast: {card: salt_hail, target: mother_sedge}
      - expect: {p2.life: 22, dune_picket.hp: 3, old_mudjaw.hp: 6, grey_bittern.hp: 4}
  a lobbed stone hurts more from afar:
    given:
      p1: {mana: 9, hand: [lobbed_stone], field: [{card: marshal_ione, column: 1, row: 3}]}
      p2: {field: [{card: old_mudjaw, column: 4, row: 5}]}
    steps:
      - cast: {card: lobbed_stone, target: old_mudjaw}
      - expect: {old_mudjaw.hp: 2}
  a water ration lets a close minion act again:
    given:
      p1:
        mana: 9
        hand: [water_ration]
        field:
          - {card: marshal_ione, column: 1, row: 3}
          - {card: sling_cadet, column: 2, row: 2}
          - {card: pan_raker, column: 4, row: 3}
      p2: {field: [{card: mother_sedge, column: 9, row: 3}]}
    steps:
      - attack: {unit: sling_cadet, target: mother_sedge}
      - refuse: {cast: {card: water_ration, target: pan_raker}}
      - cast: {card: water_ration, target: sling_cadet}
      - attack: {unit: sling_cadet, target: mother_sedge}
      - expect: {p2.life: 23}
  the muster horn is heard three squares away:
    given:
      p1:
        mana: 9
        hand: [muster_horn]
        field:
          - {card: marshal_ione, column: 1, row: 3}
          - {card: pan_raker, column: 4, row: 3}
          - {card: sling_cadet, column: 4, row: 4}
      p2: {field: [{card: midge, column: 2, row: 3}]}
    steps:
      - cast: muster_horn
      - expect: {pan_raker.attack: 3, pan_raker.hp: 4, sling_cadet.hp: 2, marshal_ione.attack: 2, midge.hp: 1}
