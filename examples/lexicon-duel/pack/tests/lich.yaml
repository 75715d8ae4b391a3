tests:
  down to half its HP, the Lich attacks, grows and attacks:
    given:
      enemy: {board: [{card: grammar_lich, as: monster, hp: 25}]}
    steps:
      - pass
      - expect: {monster.phase: 1, monster.intent_damage: 5, monster.intent_silence: 0, monster.max_hp: 50}
      - pass
      - expect: {player.hp: 25, monster.intent_strength: 2, monster.intent: buff}
      - pass
      - expect: {monster.strength: 2, monster.intent_damage: 10}
      - pass
      - expect: {player.hp: 15, monster.intent_damage: 7}

  below half, each of its moves silences:
    given:
      enemy: {board: [{card: grammar_lich, as: monster, hp: 24}]}
    steps:
      - pass
      - expect: {monster.phase: 2, monster.intent_silence: 1, monster.intent_heal: 0}
      - pass
      - expect: {player.hp: 25, player.silence: 1}
      - pass
      - expect: {monster.strength: 2, player.silence: 1}

  at 13 HP it is still in the second phase:
    given:
      enemy: {board: [{card: grammar_lich, as: monster, hp: 13}]}
    steps:
      - pass
      - expect: {monster.phase: 2, monster.intent_hits: 1}

  below a quarter it hits twice and heals, and never goes back:
    given:
      enemy: {board: [{card: grammar_lich, as: monster, hp: 12}]}
    steps:
      - pass
      - expect: {monster.phase: 3, monster.intent_damage: 5, monster.intent_hits: 2, monster.intent_heal: 3}
      - expect: {monster.intent_text: "will attack for 5 twice, silence you and heal 3"}
      - pass
      - expect: {player.hp: 20, monster.hp: 15, player.silence: 1, monster.intent_hits: 0}
      - pass
      - expect: {player.hp: 20, monster.hp: 18, monster.intent_damage: 10, monster.intent_hits: 2}
      - pass
      - expect: {winner: enemy}

  a phase counts from the next plan, may be skipped, and keeps its place in the pattern:
    given:
      player: {hand: [q, u, i, z]}
      enemy: {board: [{card: grammar_lich, as: monster, hp: 35}]}
    steps:
      - pass
      - choose: []
      - expect: {monster.intent_damage: 5}
      - play
      - choose: [q, u, i, z]
      - expect: {player.hp: 25, player.silence: 0, monster.hp: 12, monster.phase: 3, monster.intent_strength: 2}
