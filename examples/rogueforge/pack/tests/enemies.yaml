tests:
  the cultist hits for 6, 9, 12:
    given:
      player: {hp: 80}
      enemy: {board: [cultist]}
    steps:
      - end_turn
      - expect: {cultist.intent: buff}
      - end_turn
      - expect: {cultist.intent: attack, cultist.intent_damage: 6}
      - end_turn
      - end_turn
      - end_turn
      - expect: {player.hp: 53}

  the jaw worm opens with chomp, and never repeats it:
    seeds: 20
    given:
      player: {hp: 80}
      enemy: {board: [jaw_worm]}
    steps:
      - end_turn
      - expect: {jaw_worm.intent_damage: 11}
      - end_turn
      - expect: {player.hp: 69, jaw_worm.intent_block > 0: true}

  an intent follows weak, strength and vulnerable:
    given:
      player: {hand: [intimidate], vulnerable: 1}
      enemy: {board: [{card: hexaghost, strength: 2, planned: tackle}]}
    steps:
      - expect: {hexaghost.intent_damage: 10, hexaghost.intent_hits: 2}
      - play: intimidate
      - expect: {hexaghost.intent_damage: 7}
      - end_turn
      - expect: {player.hp: 66}

  the middle sentry opens with beam, and they alternate:
    given:
      player: {hp: 80}
      enemy: {board: [sentry, {card: sentry, as: middle}, sentry]}
    steps:
      - end_turn
      - expect: {middle.intent: attack}
      - end_turn
      - expect: {player.hp: 71, count(player.hand): 4}
      - end_turn
      - expect: {player.hp: 53}

  divider is fixed by the HP at activate:
    given:
      player: {hp: 48, hand: [bloodletting]}
      enemy: {board: [hexaghost]}
    steps:
      - end_turn
      - end_turn
      - play: bloodletting
      - expect: {hexaghost.intent_damage: 5, hexaghost.intent_hits: 6}
      - end_turn
      - expect: {player.hp: 15}

  inferno upgrades burns and adds three:
    given:
      player: {deck: [{card: strike, count: 8}, burn], discard: [burn], exhaust: [burn]}
      enemy: {board: [{card: hexaghost, planned: inferno}]}
    steps:
      - end_turn
      - expect: {player.hp: 68, count((player.deck + player.discard) where it is burn_plus): 5}
      - expect: {player.exhaust: [burn]}

  sear adds an upgraded burn after inferno:
    given:
      player: {deck: [{card: defend, count: 12}]}
      enemy: {board: [{card: hexaghost, planned: sear, ablaze: true}]}
    steps:
      - end_turn
      - expect: {player.discard: [burn_plus]}
