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
