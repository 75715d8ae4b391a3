tests:
  barricade+:
    given:
      player: {hand: [barricade_plus], block: 9}
      enemy: {board: [hexaghost]}
    steps:
      - play: barricade_plus
      - expect: {player.energy: 1}
      - end_turn
      - expect: {player.block: 9}

  berserk+:
    given:
      player: {hand: [berserk_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: berserk_plus
      - expect: {player.vulnerable: 1}
      - end_turn
      - expect: {player.vulnerable: 0, player.energy: 4}

  bludgeon+:
    given:
      player: {hand: [bludgeon_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: bludgeon_plus, target: hexaghost}
      - expect: {hexaghost.hp: 208, player.energy: 0}

  brutality+:
    given:
      player: {hand: [brutality_plus], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: brutality_plus
      - expect: {brutality_plus is innate: true}
      - end_turn
      - expect: {count(player.hand): 6, player.hp: 79}

  corruption+:
    given:
      player: {hand: [corruption_plus, impervious]}
      enemy: {board: [hexaghost]}
    steps:
      - play: corruption_plus
      - play: impervious
      - expect: {player.energy: 1, player.exhaust: [impervious]}

  demon form+:
    given:
      player: {hand: [demon_form_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: demon_form_plus
      - expect: {player.strength: 0}
      - end_turn
      - expect: {player.strength: 3}

  double tap+:
    given:
      player: {hand: [double_tap_plus, {card: anger, count: 3}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: double_tap_plus
      - play: {card: anger, target: hexaghost}
      - play: {card: anger, target: hexaghost}
      - play: {card: anger, target: hexaghost}
      - expect: {hexaghost.hp: 220}

  exhume+:
    given:
      player: {hand: [exhume_plus], exhaust: [exhume, wound]}
      enemy: {board: [hexaghost]}
    steps:
      - play: exhume_plus
      - options: [wound]
      - choose: wound
      - expect: {player.energy: 3, player.hand: [wound], player.exhaust: [exhume, exhume_plus]}

  feed+:
    given:
      player: {hand: [feed_plus]}
      enemy: {board: [{card: hexaghost, hp: 12}]}
    steps:
      - play: {card: feed_plus, target: hexaghost}
      - expect: {player.hp: 84, player.max_hp: 84, winner: player}

  fiend fire+:
    given:
      player: {hand: [fiend_fire_plus, wound, strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: fiend_fire_plus, target: hexaghost}
      - expect: {hexaghost.hp: 230, player.exhaust: [wound, strike, fiend_fire_plus]}

  immolate+:
    given:
      player: {hand: [immolate_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: immolate_plus
      - expect: {hexaghost.hp: 222, player.discard: [burn, immolate_plus]}

  impervious+:
    given:
      player: {hand: [impervious_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: impervious_plus
      - expect: {player.block: 40, player.exhaust: [impervious_plus]}

  juggernaut+:
    given:
      player: {hand: [juggernaut_plus, defend]}
      enemy: {board: [hexaghost]}
    steps:
      - play: juggernaut_plus
      - play: defend
      - expect: {hexaghost.hp: 243}

  limit break+:
    given:
      player: {hand: [limit_break_plus], strength: 3}
      enemy: {board: [hexaghost]}
    steps:
      - play: limit_break_plus
      - expect: {player.strength: 6, player.discard: [limit_break_plus]}

  offering+:
    given:
      player: {hand: [offering_plus], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: offering_plus
      - expect: {player.hp: 74, player.energy: 5, count(player.hand): 5}

  reaper+:
    given:
      player: {hand: [reaper_plus], hp: 50}
      enemy: {board: [hexaghost, cultist]}
    steps:
      - play: reaper_plus
      - expect: {hexaghost.hp: 245, player.hp: 60}
