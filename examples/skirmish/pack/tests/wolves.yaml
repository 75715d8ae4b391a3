tests:
  the alpha leads only while it lives:
    given:
      p1: {mana: 4, hand: [alpha], board: [cub]}
      p2: {max_mana: 4, hand: [fireball]}
    steps:
      - play: alpha
      - expect: {cub.attack: 2, alpha.attack: 3}
      - end_turn
      - play: {card: fireball, target: alpha}
      - expect: {cub.attack: 1}

  a howl stirs only its own pack:
    given:
      p1:
        mana: 2
        hand: [howler]
        board:
          - {card: moon_runner, as: ours}
      p2:
        board:
          - {card: moon_runner, as: theirs}
    steps:
      - play: howler
      - expect: {ours.attack: 3, ours.hp: 3, theirs.attack: 2}

  the winter king brings two cubs and howls:
    given:
      p1: {mana: 7, hand: [winter_king], board: [moon_runner]}
    steps:
      - play: winter_king
      - expect:
          p1.board: [moon_runner, winter_king, cub, cub]
          moon_runner.attack: 3

  the elder toughens a summoned cub too:
    given:
      p1: {mana: 3, hand: [den_mother], board: [pack_elder]}
    steps:
      - play: den_mother
      - expect: {den_mother.hp: 4, cub.hp: 3}

  the crow feeds once a turn:
    given:
      p1:
        deck: [alpha, alpha]
        board:
          - carrion_crow
          - {card: yearling, count: 2}
      p2: {board: [gargoyle]}
    steps:
      - attack: {card: yearling, target: gargoyle}
      - attack: {card: yearling, target: gargoyle}
      - expect:
          p1.board: [carrion_crow]
          p1.hand: [alpha]

  the lone wolf dislikes company:
    given:
      p1: {mana: 1, hand: [cub], board: [lone_wolf]}
    steps:
      - expect: {lone_wolf.attack: 4}
      - play: cub
      - expect: {lone_wolf.attack: 2}

  the stalker hides again after a kill:
    given:
      p1: {board: [thicket_stalker]}
      p2: {board: [toad]}
    steps:
      - attack: {card: thicket_stalker, target: toad}
      - expect: {thicket_stalker.stealth: 1, thicket_stalker.hp: 2}

  the grove keeper can strike at once:
    given:
      p1: {mana: 4, hand: [grove_keeper]}
    steps:
      - play: grove_keeper
      - options: [wear_fangs, wear_bark]
      - choose: wear_fangs
      - attack: {card: grove_keeper, target: p2}
      - expect: {p2.hp: 26}

  the scent trail finds only wolves:
    given:
      p1: {mana: 1, hand: [scent_trail], deck: [cull, alpha, marsh_adder, cub]}
    steps:
      - play: scent_trail
      - options: [alpha, cub]
      - choose: alpha
      - expect:
          p1.hand: [alpha]

  run down counts the pack:
    given:
      p1: {mana: 2, hand: [run_down], board: [cub, cub, marsh_adder]}
      p2: {board: [storm_giant]}
    steps:
      - play: {card: run_down, target: storm_giant}
      - expect: {storm_giant.hp: 3}

  cull takes the weakest:
    given:
      p1: {mana: 6, hand: [cull, cull]}
      p2: {board: [gargoyle, toad]}
    steps:
      - play: cull
      - expect:
          p2.board: [gargoyle]

  nettles poison the survivors:
    given:
      p1: {mana: 4, hand: [nettle_cloud]}
      p2: {board: [toad, gargoyle]}
    steps:
      - play: nettle_cloud
      - end_turn
      - expect:
          p2.board: [gargoyle]
          gargoyle.hp: 3

  a snare stops the blow:
    given:
      p1: {board: [veteran]}
      p2: {secrets: [snare]}
    steps:
      - attack: {card: veteran, target: p2}
      - expect: {p2.hp: 30, veteran.zone: discard, snare.zone: discard}

  the bone collar feeds its owner:
    given:
      p1: {hp: 20, mana: 3, hand: [bone_collar, second_wind], board: [old_scar]}
    steps:
      - play: {card: bone_collar, target: old_scar}
      - attack: {card: old_scar, target: p2}
      - expect: {p1.hp: 24, old_scar.attack: 5}
      - play: {card: second_wind, target: old_scar}
      - attack: {card: old_scar, target: p2}
      - expect: {p1.hp: 30, p2.hp: 20}

  the ghost wolf goes back to the deck:
    given:
      p1: {board: [ghost_wolf], deck: [cub]}
      p2: {board: [gargoyle]}
    steps:
      - attack: {card: ghost_wolf, target: gargoyle}
      - expect: {p1.deck: [ghost_wolf, cub], p1.discard: []}

  the throat of only a big unit feeds:
    given:
      p1: {mana: 2, hp: 20, hand: [go_for_the_throat]}
      p2: {board: [gargoyle, storm_giant]}
    steps:
      - refuse: {play: {card: go_for_the_throat, target: gargoyle}}
      - play: {card: go_for_the_throat, target: storm_giant}
      - expect: {storm_giant.hp: 2, p1.hp: 25}
