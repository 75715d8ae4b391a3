tests:
  metallicize comes before burns:
    given:
      player: {hand: [burn, burn_plus], metallicize: 3}
      enemy: {board: [hexaghost]}
    steps:
      - end_turn
      - expect: {player.hp: 77}

  burns come before combust:
    given:
      player: {hand: [combust, burn], hp: 2}
      enemy: {board: [{card: hexaghost, hp: 1}]}
    steps:
      - play: combust
      - end_turn
      - expect: {winner: enemy}

  two combusts are one loss:
    given:
      player: {hand: [combust, combust_plus], rupture: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: combust
      - play: combust_plus
      - end_turn
      - expect: {player.hp: 78, player.strength: 1, hexaghost.hp: 238}

  two brutalities are one loss, after their draw:
    given:
      player: {deck: [{card: defend, count: 12}], brutality: 2, rupture: 1}
      enemy: {board: [hexaghost]}
    steps:
      - end_turn
      - expect: {player.hp: 78, player.strength: 1, count(player.hand): 7}

  brutality comes before the fire breathing of the same draw:
    given:
      player: {hp: 1, brutality: 1, fire_breathing: 6, deck: [wound]}
      enemy: {board: [{card: hexaghost, hp: 1}]}
    steps:
      - end_turn
      - expect: {winner: enemy}

  cards drawn for ethereal cards stay for the next turn:
    given:
      player: {hand: [dazed, carnage, battle_trance], deck: [{card: strike, count: 3}, burn, dazed, {card: defend, count: 6}], dark_embrace: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: battle_trance
      - end_turn
      - expect: {count(player.hand): 7, player.exhaust: [dazed, carnage], player.hp: 80}

  enemy block goes before what the ethereal cards set off in turn:
    given:
      player: {hand: [dazed], feel_no_pain: 3, juggernaut: 5}
      enemy: {board: [{card: hexaghost, block: 12}]}
    steps:
      - end_turn
      - expect: {hexaghost.hp: 245}

  enemy block still stands against combust:
    given:
      player: {combust: 5, combusts: 1}
      enemy: {board: [{card: hexaghost, block: 12}]}
    steps:
      - end_turn
      - expect: {hexaghost.hp: 250, hexaghost.block: 0}

  dark embrace is queued before feel no pain:
    seeds: 20
    given:
      player: {hand: [intimidate], deck: [wound], feel_no_pain: 3, dark_embrace: 1, fire_breathing: 6, juggernaut: 5}
      enemy: {board: [{card: cultist, hp: 6}, hexaghost]}
    steps:
      - play: intimidate
      - expect: {hexaghost.hp: 239}

  a new vulnerable from an enemy skips its first drop:
    given:
      player: {hp: 80}
      enemy: {board: [{card: gremlin_nob, planned: skull_bash}]}
    steps:
      - end_turn
      - expect: {player.vulnerable: 2, player.hp: 74}

  a vulnerable that an enemy adds to does not:
    given:
      player: {hand: [berserk]}
      enemy: {board: [{card: gremlin_nob, planned: skull_bash}]}
    steps:
      - play: berserk
      - end_turn
      - expect: {player.vulnerable: 3, player.hp: 71}
