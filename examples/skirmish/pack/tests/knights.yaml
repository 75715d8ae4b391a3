tests:
  the standard reaches only its neighbours:
    given:
      p1: {board: [squire, standard_bearer, veteran, shield_bearer]}
    steps:
      - expect: {squire.attack: 2, veteran.attack: 4, shield_bearer.attack: 2}

  the marshal shields the middle of the line:
    given:
      p1: {mana: 6, hand: [marshal], board: [chaplain, veteran]}
    steps:
      - play: marshal
      - expect: {chaplain.shield: 0, veteran.shield: 1, marshal.shield: 0}

  mending the penitent draws a card:
    given:
      p1: {board: [penitent, chaplain], deck: [squire]}
      p2: {board: [gargoyle]}
    steps:
      - attack: {card: penitent, target: gargoyle}
      - activate: {card: chaplain, target: penitent}
      - expect:
          penitent.attack: 2
          penitent.hp: 4
          p1.hand: [squire]

  the sapper builds where it is told:
    given:
      p1: {mana: 3, hand: [sapper]}
    steps:
      - play: sapper
      - choose: p1.slots[5]
      - expect: {palisade.position: 5}

  the jailer's prisoner returns:
    given:
      p1: {mana: 5, hand: [jailer]}
      p2: {max_mana: 4, hand: [fireball], board: [storm_giant], deck: [toad]}
    steps:
      - play: {card: jailer, target: storm_giant}
      - expect:
          p2.board: []
      - end_turn
      - play: {card: fireball, target: jailer}
      - expect:
          p2.board: [storm_giant]

  the censor burns pairs:
    given:
      p1: {mana: 4, hand: [censor]}
      p2: {hand: [spark, fireball, spark]}
    steps:
      - play: censor
      - expect:
          p2.hand: [fireball]

  the quartermaster counts each cost once:
    given:
      p1: {hp: 20, mana: 5, hand: [quartermaster, squire, humble, veteran]}
    steps:
      - play: quartermaster
      - expect: {p1.hp: 22}

  the ballista runs out of bolts:
    given:
      p1:
        deck: [squire]
        board:
          - {card: ballista, charge: 1}
      p2: {board: [gargoyle], deck: [toad]}
    steps:
      - activate: {card: ballista, target: gargoyle}
      - expect: {gargoyle.hp: 2}
      - end_turn
      - end_turn
      - refuse:
          activate: {card: ballista, target: p2}

  the grail wins when it is full:
    given:
      first: p2
      p1:
        board:
          - {card: grail, charge: 5}
    steps:
      - end_turn
      - expect: {winner: p1}

  a levy lets the enemy pick:
    given:
      p1: {mana: 3, hand: [levy]}
      p2: {board: [cub, alpha]}
    steps:
      - play: levy
      - expect: {asked: p2}
      - choose: alpha
      - expect:
          p1.mana: 4
          p2.hand: [alpha]

  a pincer spares the middle:
    given:
      p1: {mana: 3, hand: [pincer]}
      p2: {board: [cub, toad, yearling]}
    steps:
      - play: pincer
      - expect:
          p2.board: [toad]

  an edict takes two:
    given:
      p1: {mana: 8, hand: [edict, edict]}
      p2: {board: [cub, alpha, toad]}
    steps:
      - play: edict
      - refuse: {choose: cub}
      - choose: [cub, toad]
      - expect:
          p2.board: [alpha]
      - refuse: {play: edict}

  a vigil turns might into health:
    given:
      p1: {mana: 1, hand: [vigil], board: [veteran]}
    steps:
      - play: {card: vigil, target: veteran}
      - expect: {veteran.hp: 6, veteran.exhausted: true}

  the reliquary strengthens regrowth:
    given:
      p1: {board: [reliquary, {card: hospitaller, hp: 1}]}
    steps:
      - end_turn
      - expect: {hospitaller.hp: 4}

  the champion rises once:
    given:
      p1: {mana: 2, board: [champion]}
      p2: {board: [toad, phoenix]}
    steps:
      - activate: champion
      - expect: {champion.attack: 9}
      - end_turn
      - end_turn
      - expect: {champion.attack: 4}
      - refuse: {activate: champion}
