tests:
  a hit is rounded once, at the end:
    given:
      player: {hand: [strike], strength: 1, weak: 1}
      enemy: {board: [{card: hexaghost, vulnerable: 1}]}
    steps:
      - play: {card: strike, target: hexaghost}
      - expect: {hexaghost.hp: 243}

  a hit is never below 0:
    given:
      player: {hand: [strike], strength: -9}
      enemy: {board: [{card: hexaghost, block: 2}]}
    steps:
      - play: {card: strike, target: hexaghost}
      - expect: {hexaghost.hp: 250, hexaghost.block: 2}

  hits on a dead enemy are lost, and the other steps go on:
    given:
      player: {hand: [twin_strike, pommel_strike], deck: [{card: defend, count: 12}]}
      enemy: {board: [{card: cultist, hp: 5}, {card: sentry, hp: 1}, hexaghost]}
    steps:
      - play: {card: twin_strike, target: cultist}
      - play: {card: pommel_strike, target: sentry}
      - expect: {hexaghost.hp: 250, enemy.board: [hexaghost], count(player.hand): 1}

  sword boomerang picks a living enemy for each hit:
    seeds: 20
    given:
      player: {hand: [sword_boomerang]}
      enemy: {board: [{card: cultist, hp: 3, count: 3}]}
    steps:
      - play: sword_boomerang
      - expect: {winner: player}

  the last kill ends the fight before a pick:
    given:
      player: {hand: [headbutt], discard: [strike, bash]}
      enemy: {board: [{card: hexaghost, hp: 9}]}
    steps:
      - play: {card: headbutt, target: hexaghost}
      - expect: {over: true, winner: player}

  the last kill ends the fight before a draw:
    given:
      player: {hand: [pommel_strike], deck: [{card: defend, count: 12}]}
      enemy: {board: [{card: hexaghost, hp: 9}]}
    steps:
      - play: {card: pommel_strike, target: hexaghost}
      - expect: {winner: player, player.hand: []}

  hemokinesis can kill the player first:
    given:
      player: {hand: [hemokinesis], hp: 1}
      enemy: {board: [{card: hexaghost, hp: 1}]}
    steps:
      - play: {card: hemokinesis, target: hexaghost}
      - expect: {winner: enemy, player.hp: 0, hexaghost.hp: 1}

  rupture does not add to the hemokinesis that set it off:
    given:
      player: {hand: [hemokinesis], rupture: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: hemokinesis, target: hexaghost}
      - expect: {hexaghost.hp: 235, player.strength: 1}

  rupture counts a burn that gets through, but not an enemy:
    given:
      player: {hand: [burn, burn], block: 2, rupture: 1}
      enemy: {board: [{card: hexaghost, planned: tackle}]}
    steps:
      - end_turn
      - expect: {player.strength: 1, player.hp: 68}

  dropkick pays out even if the enemy dies:
    given:
      player: {hand: [dropkick], deck: [{card: defend, count: 12}]}
      enemy: {board: [{card: cultist, hp: 7, vulnerable: 1}, hexaghost]}
    steps:
      - play: {card: dropkick, target: cultist}
      - expect: {player.energy: 3, count(player.hand): 1}

  feed gives nothing without a kill:
    given:
      player: {hand: [feed]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: feed, target: hexaghost}
      - expect: {hexaghost.hp: 240, player.max_hp: 80}

  reaper heals neither blocked damage nor overkill:
    given:
      player: {hand: [reaper], hp: 50}
      enemy: {board: [{card: cultist, hp: 2}, {card: hexaghost, block: 3}]}
    steps:
      - play: reaper
      - expect: {player.hp: 53}

  reaper heals on the last kill:
    given:
      player: {hand: [reaper], hp: 50}
      enemy: {board: [{card: cultist, hp: 3}, {card: sentry, hp: 4}]}
    steps:
      - play: reaper
      - expect: {player.hp: 57, winner: player}

  flame barrier stops a multi-hit by killing:
    given:
      player: {hand: [flame_barrier], block: 0}
      enemy: {board: [{card: hexaghost, hp: 8, divider: 6, planned: divider}, cultist]}
    steps:
      - play: flame_barrier
      - end_turn
      - expect: {player.hp: 80, enemy.board: [cultist], player.thorns: 0}

  flame barrier does not answer the hit that kills:
    given:
      player: {hp: 5, thorns: 4}
      enemy: {board: [{card: hexaghost, hp: 1, planned: tackle}]}
    steps:
      - end_turn
      - expect: {winner: enemy, hexaghost.hp: 1}

  artifact stops the weak and not the vulnerable:
    given:
      player: {hand: [uppercut]}
      enemy: {board: [sentry]}
    steps:
      - play: {card: uppercut, target: sentry}
      - expect: {sentry.artifact: 0, sentry.weak: 0, sentry.vulnerable: 1}

  artifact stops disarm:
    given:
      player: {hand: [disarm]}
      enemy: {board: [sentry]}
    steps:
      - play: {card: disarm, target: sentry}
      - expect: {sentry.artifact: 0, sentry.strength: 0}

  flex takes back only its own strength:
    given:
      player: {hand: [flex, limit_break]}
      enemy: {board: [hexaghost]}
    steps:
      - play: flex
      - play: limit_break
      - expect: {player.strength: 4}
      - end_turn
      - expect: {player.strength: 2}

  limit break doubles a negative strength:
    given:
      player: {hand: [limit_break], strength: -2}
      enemy: {board: [hexaghost]}
    steps:
      - play: limit_break
      - expect: {player.strength: -4}

  block and strength stop at 999:
    given:
      player: {hand: [limit_break, entrench], strength: 600, block: 600}
      enemy: {board: [hexaghost]}
    steps:
      - play: limit_break
      - play: entrench
      - expect: {player.strength: 999, player.block: 999}

  juggernaut counts each gain, and none of 0:
    given:
      player: {hand: [entrench, second_wind, wound, wound], juggernaut: 5}
      enemy: {board: [hexaghost]}
    steps:
      - play: entrench
      - expect: {hexaghost.hp: 250}
      - play: second_wind
      - expect: {hexaghost.hp: 240}

  spot weakness does nothing against a move with no hit:
    given:
      player: {hand: [spot_weakness]}
      enemy: {board: [{card: hexaghost, planned: activate}]}
    steps:
      - play: {card: spot_weakness, target: hexaghost}
      - expect: {player.strength: 0, player.energy: 2}

  whirlwind is playable for 0:
    given:
      player: {hand: [whirlwind], energy: 0}
      enemy: {board: [hexaghost]}
    steps:
      - play: whirlwind
      - expect: {hexaghost.hp: 250, player.discard: [whirlwind]}

  clash needs a hand of attacks:
    given:
      player: {hand: [clash, wound]}
      enemy: {board: [hexaghost]}
    steps:
      - refuse: {play: {card: clash, target: hexaghost}}
      - refuse: {play: wound}
