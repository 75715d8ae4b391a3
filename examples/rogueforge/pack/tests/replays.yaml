tests:
  havoc reshuffles without itself:
    given:
      player: {hand: [havoc], discard: [bash]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {hexaghost.hp: 242, player.energy: 2, player.discard: [havoc], player.exhaust: [bash]}

  havoc with no cards does nothing:
    given:
      player: {hand: [havoc]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {player.discard: [havoc], player.exhaust: []}

  havoc is no draw, and exhausts what it cannot play:
    given:
      player: {hand: [havoc], deck: [wound, strike], evolve: 1, feel_no_pain: 3}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {player.hand: [], player.exhaust: [wound], player.block: 3}

  havoc exhausts an illegal clash:
    given:
      player: {hand: [havoc, defend], deck: [clash]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {hexaghost.hp: 250, player.exhaust: [clash]}

  havoc does not exhaust a power:
    given:
      player: {hand: [havoc], deck: [inflame]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {player.strength: 2, player.exhaust: []}

  havoc plays whirlwind for the energy there is, and spends none:
    given:
      player: {hand: [havoc], deck: [whirlwind], double_tap: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {hexaghost.hp: 230, player.energy: 2}

  havoc has left before its card is played:
    given:
      player: {hand: [havoc], deck: [headbutt]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - options: [havoc]
      - choose: havoc

  havoc into havoc:
    given:
      player: {hand: [havoc], deck: [havoc_plus, strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {hexaghost.hp: 244, player.exhaust: [havoc_plus, strike]}

  enrage counts a skill that havoc plays:
    given:
      player: {hand: [havoc], deck: [defend]}
      enemy: {board: [{card: gremlin_nob, enrage: 2}]}
    steps:
      - play: havoc
      - expect: {gremlin_nob.strength: 4}

  perfected strike from havoc does not count itself:
    given:
      player: {hand: [havoc, strike], deck: [perfected_strike], exhaust: [strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {hexaghost.hp: 242}

  a repeated perfected strike counts the original:
    given:
      player: {hand: [perfected_strike], double_tap: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: perfected_strike, target: hexaghost}
      - expect: {hexaghost.hp: 234, player.discard: [perfected_strike]}

  a repeated rampage grows twice:
    given:
      player: {hand: [rampage], double_tap: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: rampage, target: hexaghost}
      - expect: {hexaghost.hp: 229, rampage.momentum: 10}

  a repeat is worked out afresh, uses no charge and sets off rage:
    given:
      player: {hand: [bash], double_tap: 2, rage: 3}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: bash, target: hexaghost}
      - expect: {hexaghost.hp: 230, player.double_tap: 1, player.block: 6}

  a repeat exhausts nothing:
    given:
      player: {hand: [pummel], double_tap: 1, feel_no_pain: 3}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: pummel, target: hexaghost}
      - expect: {hexaghost.hp: 234, player.block: 3, player.exhaust: [pummel]}

  there is no repeat at a dead enemy:
    given:
      player: {hand: [iron_wave], double_tap: 1}
      enemy: {board: [{card: cultist, hp: 5}, hexaghost]}
    steps:
      - play: {card: iron_wave, target: cultist}
      - expect: {player.block: 5, hexaghost.hp: 250}

  there is no repeat of a clash that has become illegal:
    given:
      player: {hand: [havoc], deck: [clash, defend], double_tap: 1, dark_embrace: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: havoc
      - expect: {hexaghost.hp: 236, player.hand: [defend]}

  rage gives its block behind the steps of body slam:
    given:
      player: {hand: [rage, body_slam]}
      enemy: {board: [hexaghost]}
    steps:
      - play: rage
      - play: {card: body_slam, target: hexaghost}
      - expect: {hexaghost.hp: 250, player.block: 3}

  double tap and rage end with the turn:
    given:
      player: {hand: [double_tap, rage]}
      enemy: {board: [hexaghost]}
    steps:
      - play: double_tap
      - play: rage
      - end_turn
      - expect: {player.double_tap: 0, player.rage: 0}

  a repeated feed that kills still feeds:
    given:
      player: {hand: [double_tap, feed]}
      enemy: {board: [{card: cultist, hp: 15}]}
    steps:
      - play: double_tap
      - play: {card: feed, target: cultist}
      - expect: {winner: player, player.hp: 83, player.max_hp: 83}
