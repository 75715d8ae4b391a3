tests:
  strike+:
    given:
      player: {hand: [strike_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: strike_plus, target: hexaghost}
      - expect: {hexaghost.hp: 241, player.energy: 2}

  defend+:
    given:
      player: {hand: [defend_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: defend_plus
      - expect: {player.block: 8, player.energy: 2}

  bash+:
    given:
      player: {hand: [bash_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: bash_plus, target: hexaghost}
      - expect: {hexaghost.hp: 240, hexaghost.vulnerable: 3, player.energy: 1}

  anger+:
    given:
      player: {hand: [anger_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: anger_plus, target: hexaghost}
      - expect: {hexaghost.hp: 242, player.discard: [anger_plus, anger_plus], player.energy: 3}

  armaments+:
    given:
      player: {hand: [armaments_plus, strike, burn, bash_plus, defend]}
      enemy: {board: [hexaghost]}
    steps:
      - play: armaments_plus
      - expect: {player.block: 5, player.hand: [strike_plus, burn, bash_plus, defend_plus]}

  body slam+:
    given:
      player: {hand: [body_slam_plus], block: 11, strength: 2}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: body_slam_plus, target: hexaghost}
      - expect: {hexaghost.hp: 237, player.block: 11, player.energy: 3}

  clash+:
    given:
      player: {hand: [clash_plus, strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: clash_plus, target: hexaghost}
      - expect: {hexaghost.hp: 232, player.energy: 3}

  cleave+:
    given:
      player: {hand: [cleave_plus]}
      enemy: {board: [hexaghost, cultist]}
    steps:
      - play: cleave_plus
      - expect: {hexaghost.hp: 239, cultist.hp: 37}

  clothesline+:
    given:
      player: {hand: [clothesline_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: clothesline_plus, target: hexaghost}
      - expect: {hexaghost.hp: 236, hexaghost.weak: 3}

  flex+:
    given:
      player: {hand: [flex_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: flex_plus
      - expect: {player.strength: 4}
      - end_turn
      - expect: {player.strength: 0}

  havoc+:
    given:
      player: {hand: [havoc_plus], deck: [strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc_plus
      - expect: {hexaghost.hp: 244, player.energy: 3, player.exhaust: [strike]}

  headbutt+:
    given:
      player: {hand: [headbutt_plus], deck: [defend], discard: [strike, bash]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: headbutt_plus, target: hexaghost}
      - options: [strike, bash]
      - choose: bash
      - expect: {hexaghost.hp: 238, player.deck: [bash, defend]}

  heavy blade+:
    given:
      player: {hand: [heavy_blade_plus], strength: 2}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: heavy_blade_plus, target: hexaghost}
      - expect: {hexaghost.hp: 226}

  iron wave+:
    given:
      player: {hand: [iron_wave_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: iron_wave_plus, target: hexaghost}
      - expect: {hexaghost.hp: 243, player.block: 7}

  perfected strike+:
    given:
      player: {hand: [perfected_strike_plus, strike], deck: [twin_strike_plus, bash]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: perfected_strike_plus, target: hexaghost}
      - expect: {hexaghost.hp: 235}

  pommel strike+:
    given:
      player: {hand: [pommel_strike_plus], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: pommel_strike_plus, target: hexaghost}
      - expect: {hexaghost.hp: 240, count(player.hand): 2}

  shrug it off+:
    given:
      player: {hand: [shrug_it_off_plus], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: shrug_it_off_plus
      - expect: {player.block: 11, count(player.hand): 1}

  sword boomerang+:
    given:
      player: {hand: [sword_boomerang_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: sword_boomerang_plus
      - expect: {hexaghost.hp: 238}

  thunderclap+:
    given:
      player: {hand: [thunderclap_plus]}
      enemy: {board: [hexaghost, cultist]}
    steps:
      - play: thunderclap_plus
      - expect: {hexaghost.hp: 243, cultist.hp: 41, cultist.vulnerable: 1}

  true grit+:
    given:
      player: {hand: [true_grit_plus, strike, wound]}
      enemy: {board: [hexaghost]}
    steps:
      - play: true_grit_plus
      - options: [strike, wound]
      - choose: wound
      - expect: {player.block: 9, player.exhaust: [wound]}

  twin strike+:
    given:
      player: {hand: [twin_strike_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: twin_strike_plus, target: hexaghost}
      - expect: {hexaghost.hp: 236}

  warcry+:
    given:
      player: {hand: [warcry_plus], deck: [strike, bash, wound]}
      enemy: {board: [hexaghost]}
    steps:
      - play: warcry_plus
      - options: [strike, bash]
      - choose: bash
      - expect: {player.deck: [bash, wound], player.exhaust: [warcry_plus]}

  wild strike+:
    seeds: 10
    given:
      player: {hand: [wild_strike_plus], deck: [bash]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: wild_strike_plus, target: hexaghost}
      - expect: {hexaghost.hp: 233, player.deck: [bash, wound]}
