game: {format: 1, name: Lexicon Duel (Hard), extends: ../pack}

values:
  enemy_hp_factor: {override: true, value: 1.15}
  enemy_hit_factor: {override: true, value: 1.25}

tests:
  an enemy arrives with more HP and hits harder:
    given:
      player: {hand: [c, a, t]}
      enemy: {board: [{card: parrot, hp: 1}], waiting: [grammar_lich]}
    steps:
      - play
      - choose: [c, a, t]
      - choose: []
      - expect: {grammar_lich.hp: 57, grammar_lich.intent_damage: 6}
