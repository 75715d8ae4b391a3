tests:
  a skill takes a slot and can be executed at once:
    given:
      p1: {ap: 4, hand: [smite]}
    steps:
      - refuse: {execute: smite}
      - play: smite
      - expect: {p1.ap: 3, p1.field: [smite], p2.hp: 100}
      - execute: smite
      - expect: {p1.ap: 1, p2.hp: 88}

  playing and executing need their AP:
    given:
      p1: {ap: 1, hand: [judgment], field: [smite]}
    steps:
      - refuse: {play: judgment}
      - refuse: {execute: smite}

  a full field takes no skill or construct:
    given:
      p1: {ap: 4, hand: [smite, toy_box, oath_of_valor], field: [{card: mend, count: 4}]}
    steps:
      - refuse: {play: smite}
      - refuse: {play: toy_box}
      - play: oath_of_valor

  a cooldown counts the hero's own turns:
    given:
      p1: {ap: 4, field: [smite]}
    steps:
      - execute: smite
      - refuse: {execute: smite}
      - end_turn
      - end_turn
      - refuse: {execute: smite}
      - end_turn
      - end_turn
      - execute: smite
      - expect: {p2.hp: 76}

  a card is discarded with its last charge, and is as printed again:
    given:
      p1: {ap: 2, field: [{card: smite, charges: 1, hp: 3}]}
    steps:
      - execute: smite
      - expect: {p2.hp: 88, p1.discard: [smite], smite.charges: 2, smite.wait: 0, smite.hp: 7}

  a construct is built over turns, for 1 AP a stage:
    given:
      p1: {ap: 4, hand: [siege_engine]}
    steps:
      - play: siege_engine
      - refuse: {execute: siege_engine}
      - end_turn
      - expect: {siege_engine.build: 3}
      - end_turn
      - expect: {siege_engine.build: 2, p1.ap: 3}
      - end_turn
      - end_turn
      - refuse: {execute: siege_engine}
      - end_turn
      - end_turn
      - expect: {siege_engine.build: 0, p1.ap: 3}
      - execute: siege_engine
      - expect: {p2.hp: 76}

  building stops when the AP runs out:
    given:
      p2: {stun: 3, field: [siege_engine, magick_cube]}
    steps:
      - end_turn
      - expect: {p2.ap: 0, siege_engine.build: 2, magick_cube.build: 1}

  an effect can finish a construct:
    given:
      p1: {ap: 3, hand: [overtime], field: [siege_engine]}
    steps:
      - play: overtime
      - execute: siege_engine
      - expect: {p2.hp: 76}

  an enhancement runs at once and is discarded:
    given:
      p1: {ap: 1, hand: [oath_of_valor]}
    steps:
      - play: oath_of_valor
      - expect: {p1.strength: 2, p1.field: [], p1.discard: [oath_of_valor]}

  a special runs at once, and once a match:
    given:
      p1: {ap: 9, hand: [judgment, judgment]}
    steps:
      - play: judgment
      - expect: {p2.hp: 79, p1.spent: [judgment], p1.discard: []}
      - refuse: {play: judgment}

  the hero skill stays at hand, and has a cooldown:
    given:
      p1: {ap: 4, hero: [{card: headbutt, cooldown: 1}]}
    steps:
      - refuse: {execute: headbutt}
      - hero_skill: headbutt
      - expect: {p1.ap: 2, p2.hp: 94, p1.hero: [headbutt]}
      - refuse: {hero_skill: headbutt}
      - end_turn
      - end_turn
      - hero_skill: headbutt
      - expect: {p2.hp: 88}
