deck_rules:
  size: 30
  copies: 3
  playable:
    each: it is not general and it is not token
    text: $card cannot be in a deck

decks:
  salt:
    - {card: pan_raker, count: 2}
    - {card: dune_picket, count: 2}
    - {card: sling_cadet, count: 2}
    - {card: kite_courier, count: 2}
    - {card: flats_racer, count: 2}
    - {card: pennant_page, count: 2}
    - {card: well_digger, count: 2}
    - {card: glass_pikeman, count: 2}
    - {card: wagon_tortoise, count: 2}
    - {card: noon_ballista, count: 2}
    - {card: mirror_beam, count: 2}
    - {card: salt_hail, count: 2}
    - {card: lobbed_stone, count: 2}
    - {card: water_ration, count: 2}
    - {card: muster_horn, count: 2}
  fen:
    - {card: tussock_hopper, count: 2}
    - {card: puffball, count: 2}
    - {card: reed_piper, count: 2}
    - {card: hermit_pike, count: 2}
    - {card: ditch_eel, count: 2}
    - {card: thorn_spitter, count: 2}
    - {card: grey_bittern, count: 2}
    - {card: peat_crone, count: 2}
    - {card: alder_hulk, count: 2}
    - {card: old_mudjaw, count: 2}
    - {card: frog_tongue, count: 2}
    - {card: false_path, count: 2}
    - {card: evening_hatch, count: 2}
    - {card: clinging_mud, count: 2}
    - {card: willow_bark, count: 2}

matches:
  salt_fen:
    first: random
    p1: {name: Salt March, deck: salt, field: [{card: marshal_ione, column: 1, row: 3}]}
    p2: {name: Fen Court, deck: fen, field: [{card: mother_sedge, column: 9, row: 3}]}
  salt_mirror:
    first: random
    p1: {name: West March, deck: salt, field: [{card: marshal_ione, column: 1, row: 3}]}
    p2: {name: East March, deck: salt, field: [{card: marshal_ione, column: 9, row: 3}]}
  fen_mirror:
    first: random
    p1: {name: West Court, deck: fen, field: [{card: mother_sedge, column: 1, row: 3}]}
    p2: {name: East Court, deck: fen, field: [{card: mother_sedge, column: 9, row: 3}]}
