tests:
  Strength is added, Weakness multiplies, and Block is taken off last:
    given:
      player: {hand: [c, a, t], strength: 2, weakness: 1}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99, block: 3}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {monster.hp: 97, monster.block: 0}

  a hit is rounded once:
    given:
      player: {hand: [c, a, t, double], weakness: 1}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [c, a, t, double]
      - expect: {monster.hp: 92}

  Weakness drops as its holder ends a turn:
    given:
      player: {hand: [c, a, t], weakness: 2}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {monster.hp: 96, player.weakness: 1}
      - play
      - choose: [c, a, t]
      - expect: {monster.hp: 93, player.weakness: 0}

  Block shrinks by what it soaks up, and stays:
    given:
      player: {hand: [c, a, t]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99, block: 12}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {monster.hp: 99, monster.block: 7}
      - play
      - choose: [c, a, t]
      - expect: {monster.hp: 99, monster.block: 2}

  Bleed ticks down, and only Block changes it:
    given:
      player: {bleed: 3, block: 1, strength: 5, weakness: 5}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - pass
      - expect: {player.hp: 28, player.bleed: 2, player.block: 0}

  Bleed kills an enemy before it acts:
    given:
      enemy: {board: [{card: goblin_scribe, as: monster, hp: 2, bleed: 2, intent_attack: 9, intent_hits: 1}]}
    steps:
      - pass
      - expect: {winner: player, player.hp: 30}

  Bleed kills the player before the draw:
    given:
      player: {hp: 2, bleed: 2, deck: [a]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - pass
      - expect: {over: true, winner: enemy, player.deck: [a]}

  Silence halves the sum of the vowels for one turn:
    given:
      player: {hand: [a, u, d, i, o], silence: 1}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [a, u, d, i, o]
      - expect: {monster.hp: 91, player.silence: 0}
      - play
      - choose: [a, u, d, i, o]
      - expect: {monster.hp: 81}

  Silence rounds down:
    given:
      player: {hand: [c, a, t], silence: 1}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {monster.hp: 95}

  an intent shows the enemy's Strength and Weakness, but not the player's Block:
    given:
      player: {block: 2}
      enemy: {board: [{card: goblin_scribe, as: monster, strength: 4, weakness: 5}]}
    steps:
      - pass
      - expect: {monster.intent_damage: 6}
      - pass
      - expect: {player.hp: 26}
