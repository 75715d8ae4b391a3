tests:
  CAT scores 5:
    given:
      player: {hand: [c, a, t]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {99 - monster.hp: 5}

  DOG scores 5:
    given:
      player: {hand: [d, o, g]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [d, o, g]
      - expect: {99 - monster.hp: 5}

  BIRD scores 8:
    given:
      player: {hand: [b, i, r, d]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [b, i, r, d]
      - expect: {99 - monster.hp: 8}

  FISH scores 11:
    given:
      player: {hand: [f, i, s, h]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [f, i, s, h]
      - expect: {99 - monster.hp: 11}

  TREE scores 5:
    given:
      player: {hand: [t, r, e, e]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [t, r, e, e]
      - expect: {99 - monster.hp: 5}

  WORD scores 9:
    given:
      player: {hand: [w, o, r, d]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [w, o, r, d]
      - expect: {99 - monster.hp: 9}

  QUIZ scores 23:
    given:
      player: {hand: [q, u, i, z]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [q, u, i, z]
      - expect: {99 - monster.hp: 23}

  TABLE scores 11:
    given:
      player: {hand: [t, a, b, l, e]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [t, a, b, l, e]
      - expect: {99 - monster.hp: 11}

  LETTER scores 13:
    given:
      player: {hand: [l, e, t, t, e, r]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [l, e, t, t, e, r]
      - expect: {99 - monster.hp: 13}

  AIRLINE scores 19:
    given:
      player: {hand: [a, i, r, l, i, "n", e]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [a, i, r, l, i, "n", e]
      - expect: {99 - monster.hp: 19}

  LEXICON scores 28:
    given:
      player: {hand: [l, e, x, i, c, o, "n"]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [l, e, x, i, c, o, "n"]
      - expect: {99 - monster.hp: 28}

  ZYMURGY scores 37:
    given:
      player: {hand: [z, "y", m, u, r, g, "y"]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [z, "y", m, u, r, g, "y"]
      - expect: {99 - monster.hp: 37}
