# No set-up runs in a test, so an enemy has no intent until the first pass makes it plan.
tests:
  the Goblin Scribe attacks, blocks and attacks:
    given:
      enemy: {board: [{card: goblin_scribe, as: monster}]}
    steps:
      - pass
      - expect: {monster.intent_damage: 4, monster.hp: 15}
      - pass
      - expect: {player.hp: 26, monster.intent_damage: 0, monster.intent_block: 3, monster.intent: defend}
      - pass
      - expect: {player.hp: 26, monster.block: 3, monster.intent_damage: 6}
      - pass
      - expect: {player.hp: 20, monster.intent_damage: 4}

  the Thesaurus Rat weakens and then attacks twice:
    given:
      enemy: {board: [{card: thesaurus_rat, as: monster}]}
    steps:
      - pass
      - expect: {monster.intent_weakness: 2, monster.intent: debuff, monster.hp: 18}
      - pass
      - expect: {player.hp: 30, player.weakness: 2, monster.intent_damage: 4}
      - pass
      - expect: {player.hp: 26, monster.intent_damage: 4}
      - pass
      - expect: {player.hp: 22, player.weakness: 0, monster.intent_weakness: 2}

  the Etymology Wolf builds up to 10:
    given:
      enemy: {board: [{card: etymology_wolf, as: monster}]}
    steps:
      - pass
      - expect: {monster.intent_damage: 3, monster.hp: 22}
      - pass
      - expect: {player.hp: 27, monster.intent_damage: 3}
      - pass
      - expect: {player.hp: 24, monster.intent_damage: 10}
      - pass
      - expect: {player.hp: 14, monster.intent_damage: 3}

  the Mnemonic Specter leaves 5 tiles, from the first turn on:
    given:
      player: {hand: [c, a, t], deck: [b, d, f, g, h, j, k]}
      enemy: {board: [{card: goblin_scribe, as: monster, hp: 1}], waiting: [mnemonic_specter]}
    steps:
      - play
      - choose: [c, a, t]
      - choose: []
      - expect: {count(player.hand): 5, count(player.discard): 2, mnemonic_specter.hp: 20}
      - pass
      - choose: []
      - expect: {count(player.hand): 5, count(player.discard): 4, player.hp: 26}

  the Punctuation Golem piles up Block:
    given:
      enemy: {board: [{card: punctuation_golem, as: monster}]}
    steps:
      - pass
      - expect: {monster.intent_block: 5, monster.intent_damage: 0, monster.hp: 30}
      - pass
      - expect: {monster.block: 5, monster.intent_block: 5, monster.intent_damage: 6}
      - pass
      - expect: {player.hp: 24, monster.block: 10, monster.intent_damage: 0}

  the Parrot attacks for the score of a word that it knows:
    given:
      enemy: {board: [{card: parrot, as: monster}]}
    steps:
      - rolls: [3, 50]
      - pass
      - expect: {monster.intent_text: will play BIRD for 8, monster.intent: attack}
      - pass
      - expect: {player.hp: 22, monster.intent_text: will play CAGE for 8}

  a word is shown with what it really comes to:
    given:
      enemy: {board: [{card: parrot, as: monster, known_words: bird, strength: 4, weakness: 5}]}
    steps:
      - pass
      - expect: {monster.intent_text: will play BIRD for 9}
      - pass
      - expect: {player.hp: 21}

  a random word is multiplied:
    given:
      enemy: {board: [{card: parrot, as: monster, known_words: QUIZ, multiplier: 0.5}]}
    steps:
      - pass
      - expect: {monster.intent_damage: 11}
      - pass
      - expect: {player.hp: 19}

  the Rival plays its best word of up to 6 letters, at half strength:
    given:
      enemy: {board: [{card: rival, as: monster}], hand: ["n", a, s, t, i, e, r], deck: [q, q, q, q, q, q]}
    steps:
      - pass
      - expect: {enemy.rack: [i, "n", s, e, r, t], monster.intent_text: will play INSERT for 6}
      - pass
      - expect: {player.hp: 24}

  the Rival discards a dead hand:
    given:
      enemy: {board: [{card: rival, as: monster}], hand: [q, q, q, x, x, z, z], deck: [c, a, t, q, q, q, q]}
    steps:
      - pass
      - expect: {monster.intent_text: will pass, monster.intent: unknown, count(enemy.discard): 7}
      - pass
      - expect: {player.hp: 30, enemy.rack: [a, c, t], monster.intent_damage: 2}

  the Rival brings its own 50 tiles:
    given:
      enemy: {board: [{card: rival, as: monster}]}
    steps:
      - pass
      - expect: {count(enemy.deck + enemy.hand + enemy.rack + enemy.discard): 50}
