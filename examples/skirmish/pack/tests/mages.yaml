tests:
  lightning weakens as it jumps and stops at a gap:
    given:
      p1: {mana: 4, hand: [arc_lightning]}
      p2:
        board:
          - {card: storm_giant, as: far, slot: 1}
          - {card: storm_giant, as: near, slot: 2}
          - {card: storm_giant, as: struck, slot: 3}
          - {card: storm_giant, as: apart, slot: 5}
    steps:
      - play: {card: arc_lightning, target: struck}
      - expect: {far.hp: 5, near.hp: 4, struck.hp: 3, apart.hp: 7}

  the lens sharpens spells but not blows:
    given:
      p1: {mana: 1, hand: [spark], board: [burning_lens, apprentice]}
    steps:
      - play: {card: spark, target: p2}
      - expect: {p2.hp: 27, apprentice.attack: 2}
      - attack: {card: apprentice, target: p2}
      - expect: {p2.hp: 25}

  spells make the giant cheaper:
    given:
      p1: {hand: [storm_giant, fireball], board: [tutor], discard: [spark, spark, scribe]}
    steps:
      - expect: {storm_giant.cost: 7, fireball.cost: 3}

  the adept fires once a turn:
    given:
      p1: {mana: 4, board: [flame_adept]}
    steps:
      - activate: {card: flame_adept, target: p2}
      - refuse:
          activate: {card: flame_adept, target: p2}
      - expect: {p2.hp: 29, p1.mana: 2}

  the echo weaver takes back the latest spell:
    given:
      p1: {mana: 4, hand: [echo_weaver], discard: [spark, fireball, scribe]}
    steps:
      - play: echo_weaver
      - expect:
          p1.hand: [fireball]

  an ember storm wastes no ember:
    seeds: 20
    given:
      p1: {mana: 2, hand: [ember_storm]}
      p2: {board: [toad]}
    steps:
      - play: ember_storm
      - expect:
          p2.hp - count(p2.discard): 26

  frost lasts through the enemy turn:
    given:
      p1: {mana: 3, hand: [frost_ring], deck: [toad]}
      p2: {board: [old_scar], deck: [cub]}
    steps:
      - play: frost_ring
      - end_turn
      - refuse:
          attack: {card: old_scar, target: p1}
      - end_turn
      - expect: {old_scar.paralyzed: 0}

  a beguiled character goes home:
    given:
      p1: {mana: 3, hand: [beguile]}
      p2: {board: [old_scar], deck: [cub]}
    steps:
      - play: {card: beguile, target: old_scar}
      - attack: {card: old_scar, target: p2}
      - end_turn
      - expect:
          p2.hp: 26
          p2.board: [old_scar]

  blind casting plays the top card for free:
    given:
      p1: {mana: 2, hand: [blind_casting], deck: [storm_giant, toad]}
    steps:
      - play: blind_casting
      - expect:
          p1.board: [storm_giant]

  the last gambit falls due:
    given:
      p1: {hp: 8, hand: [last_gambit], deck: [toad, toad, toad, toad]}
      p2: {deck: [cub]}
    steps:
      - play: last_gambit
      - expect: {p1.mana: 5, count(p1.hand): 3}
      - end_turn
      - end_turn
      - expect: {winner: p2}

  an inferno that clears the board draws a card:
    given:
      p1: {mana: 6, hand: [inferno], deck: [toad]}
      p2: {board: [cub, pouncer]}
    steps:
      - play: inferno
      - expect:
          p1.hand: [toad]

  a veto stops one spell:
    given:
      p1: {mana: 2, hand: [spark, spark]}
      p2: {secrets: [veto]}
    steps:
      - play: {card: spark, target: p2}
      - play: {card: spark, target: p2}
      - expect: {p2.hp: 28}

  the mirror trap copies a newcomer:
    given:
      p1: {mana: 5, hand: [old_scar]}
      p2: {secrets: [mirror_trap]}
    steps:
      - play: old_scar
      - expect:
          p2.board: [old_scar]

  the stargazer buries one of three:
    given:
      p1: {mana: 2, hand: [stargazer], deck: [toad, spark, scribe, tutor]}
    steps:
      - play: stargazer
      - options: [toad, spark, scribe]
      - choose: spark
      - expect: {p1.deck: [toad, scribe, tutor, spark]}

  the archmage doubles an arrival:
    given:
      p1: {mana: 3, hand: [den_mother], board: [archmage]}
    steps:
      - play: den_mother
      - expect: {p1.board: [archmage, den_mother, cub, cub]}

  a crescendo counts the turn's cards:
    given:
      p1: {mana: 2, hand: [toad, crescendo]}
    steps:
      - play: toad
      - play: {card: crescendo, target: p2}
      - expect: {p2.hp: 26}

  recollecting keeps to its budget and its order:
    given:
      p1: {mana: 1, hand: [recollect], discard: [fireball, spark, tutor]}
    steps:
      - play: recollect
      - refuse: {choose: [fireball, tutor]}
      - choose: [fireball, spark]
      - expect: {p1.hand: [spark], p1.deck: [fireball]}
