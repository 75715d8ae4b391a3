tests:
  a win heals 5, clears statuses, and brings on the next enemy:
    given:
      player: {hand: [c, a, t], hp: 20, strength: 3, bleed: 3, discard: [q]}
      enemy: {board: [{card: goblin_scribe, as: monster, hp: 8, intent_attack: 9, intent_hits: 1}], waiting: [etymology_wolf, parrot]}
    steps:
      - play
      - choose: [c, a, t]
      - choose: []
      - expect: {player.hp: 25, player.strength: 0, player.bleed: 0, count(player.hand): 4}
      - expect: {enemy.board: [etymology_wolf], etymology_wolf.intent_damage: 3}

  a match sets the player's HP and recovery, and each enemy's toughness:
    given:
      player: {hand: [c, a, t], max_hp: 60, hp: 20, recovery: 30, weakness: 2}
      enemy: {board: [{card: goblin_scribe, hp: 1}], waiting: [{card: parrot, toughness: 2.5}]}
    steps:
      - play
      - choose: [c, a, t]
      - choose: []
      - expect: {player.hp: 50, player.max_hp: 60, player.weakness: 0, parrot.hp: 50}

  a beaten Rival's tiles are put away until the next one needs them:
    given:
      player: {hand: [c, a, t]}
      enemy:
        board: [{card: rival, hp: 1}]
        waiting: [{card: goblin_scribe, toughness: 0.2}, {card: rival, as: second}]
        rack: [d, o, g]
        deck: [q]
    steps:
      - play
      - choose: [c, a, t]
      - choose: []
      - expect: {count(enemy.bag): 4, count(enemy.deck + enemy.rack): 0}
      - play
      - choose: [c, a, t]
      - choose: []
      - expect: {count(enemy.bag): 0, enemy.hand: [q], second.intent_word: DOG}

  the hardest hit of a run is remembered:
    given:
      player: {hand: [q, u, i, z, c, a, t]}
      enemy: {board: [grammar_lich]}
    steps:
      - play
      - choose: [q, u, i, z]
      - play
      - choose: [c, a, t]
      - expect: {player.top_word: QUIZ, player.top_hit: 23}

  healing stops at the maximum:
    given:
      player: {hand: [c, a, t], hp: 28}
      enemy: {board: [{card: goblin_scribe, as: monster, hp: 1}], waiting: [parrot]}
    steps:
      - play
      - choose: [c, a, t]
      - choose: []
      - expect: {player.hp: 30}

  beating the last enemy wins:
    given:
      player: {hand: [c, a, t]}
      enemy: {board: [{card: goblin_scribe, as: monster, hp: 5}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {winner: player}

  any defeat ends the run:
    given:
      player: {hp: 4}
      enemy: {board: [{card: goblin_scribe, as: monster}], waiting: [parrot]}
    steps:
      - pass
      - pass
      - expect: {over: true, winner: enemy}
