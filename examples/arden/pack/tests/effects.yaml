tests:
  Strength raises the finisher, which reaches only the enemy hero:
    seeds: 20
    given:
      p1: {ap: 2, strength: 3, field: [{card: siege_engine, build: 0}]}
      p2: {field: [smite]}
    steps:
      - refuse: {execute: {card: siege_engine, target: smite}}
      - execute: siege_engine
      - expect: {p2.hp: 73}

  a card reaches only what its targeting rule allows:
    given:
      p1: {ap: 4, field: [wrench_toss, mend, shove]}
    steps:
      - refuse: {execute: {card: wrench_toss, target: mend}}
      - refuse: {execute: {card: wrench_toss, target: p1}}
      - refuse: {execute: shove}
      - execute: {card: wrench_toss, target: p2}
      - expect: {p2.hp: 97}

  field cards are damaged and destroyed:
    given:
      p1: {ap: 2, field: [wrench_toss, wrench_toss]}
      p2: {field: [{card: smite, hp: 5}]}
    steps:
      - execute: {card: wrench_toss, target: smite}
      - expect: {smite.hp: 2}
      - execute: {card: wrench_toss, target: smite}
      - expect: {p2.field: [], p2.discard: [smite], p2.hp: 100}

  healing reaches cards and heroes, up to their maximum:
    given:
      p1: {ap: 1, hp: 98, field: [patch_up, {card: siege_engine, hp: 4}]}
    steps:
      - execute: patch_up
      - expect: {p1.hp: 100, siege_engine.hp: 12, patch_up.hp: 6}

  a shield absorbs damage first:
    given:
      p1: {ap: 3, field: [wrench_toss, smite]}
      p2: {shield: 6}
    steps:
      - execute: {card: wrench_toss, target: p2}
      - expect: {p2.shield: 3, p2.hp: 100}
      - execute: smite
      - expect: {p2.shield: 0, p2.hp: 91}

  shields go on heroes and on cards:
    given:
      p1: {ap: 2, field: [shield_wall, smite]}
    steps:
      - execute: shield_wall
      - expect: {p1.shield: 5, smite.shield: 3}

  recoil ignores shields, and never takes the last HP:
    given:
      p1: {ap: 4, hp: 6, shield: 5, field: [reckless_charge, reckless_charge]}
    steps:
      - execute: reckless_charge
      - expect: {p1.hp: 2, p1.shield: 5, p2.hp: 87}
      - execute: reckless_charge
      - expect: {p1.hp: 1, over: false}

  a buff lasts its rounds:
    given:
      p1: {ap: 1, hand: [battle_rage]}
    steps:
      - play: battle_rage
      - end_turn
      - end_turn
      - expect: {p1.strength: 3}
      - end_turn
      - end_turn
      - expect: {p1.strength: 0}

  a debuff weakens the enemy's strikes:
    given:
      p1: {ap: 1, field: [disarm]}
      p2: {field: [smite]}
    steps:
      - execute: disarm
      - end_turn
      - execute: smite
      - expect: {p1.hp: 90}

  a card goes from the field to its hero's hand, as printed:
    given:
      p1: {ap: 1, field: [shove]}
      p2: {field: [{card: siege_engine, build: 0, hp: 2}]}
    steps:
      - execute: {card: shove, target: siege_engine}
      - expect: {p2.hand: [siege_engine], siege_engine.build: 3, siege_engine.hp: 16}

  cards go from the hand to the field:
    given:
      p1: {ap: 1, hand: [assembly_line, smite, siege_engine, toy_box, magick_cube]}
    steps:
      - play: assembly_line
      - expect: {p1.field: [siege_engine, toy_box], p1.hand: [smite, magick_cube], p1.ap: 0}
