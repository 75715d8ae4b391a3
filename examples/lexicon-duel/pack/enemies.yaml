# An enemy names a strategy of rules/strategies.yaml. Each move of a pattern says what it intends.
# The texts give no numbers, which Strength and difficulty would make wrong.
cards:
  goblin_scribe:
    type: enemy
    text: Attacks, gains $block, and attacks harder.
    stats: {hp: 15}
    pattern: {cycle: [scribble, blot, stab]}
    abilities:
      - fixed_pattern
      - {id: scribble, effects: [intend: {attack: 4}]}
      - {id: blot, effects: [intend: {block: 3}]}
      - {id: stab, effects: [intend: {attack: 6}]}

  thesaurus_rat:
    type: enemy
    text: Gives you $weakness, then attacks for two turns in a row.
    stats: {hp: 18}
    pattern: {cycle: [muddle, gnaw, gnaw]}
    abilities:
      - fixed_pattern
      - {id: muddle, effects: [intend: {weakness: 2}]}
      - {id: gnaw, effects: [intend: {attack: 4}]}

  etymology_wolf:
    type: enemy
    text: Every third attack is a heavy one.
    stats: {hp: 22}
    pattern: {cycle: [nip, nip, uproot]}
    abilities:
      - fixed_pattern
      - {id: nip, effects: [intend: {attack: 3}]}
      - {id: uproot, effects: [intend: {attack: 10}]}

  mnemonic_specter:
    type: enemy
    text: After each draw, it makes you discard 2 random tiles.
    stats: {hp: 20}
    pattern: {cycle: [haunt]}
    abilities:
      - fixed_pattern
      - {id: haunt, effects: [intend: {attack: 4}]}
      - id: forget
        text: You forget 2 tiles.
        trigger: {after: HandDrawn}
        target: opponent.hand
        target_filters: [random: 2]
        effects:
          - move: discard

  punctuation_golem:
    type: enemy
    text: Gains $block every turn, and attacks every second turn.
    stats: {hp: 30}
    pattern: {cycle: [full_stop, exclaim]}
    abilities:
      - fixed_pattern
      - {id: full_stop, effects: [intend: {block: 5}]}
      - {id: exclaim, effects: [intend: {attack: 6, block: 5}]}

  grammar_lich:
    type: enemy
    text: Under half HP it gives $silence; under a quarter it also heals and hits twice.
    stats: {hp: 50}
    pattern: {cycle: [correct, conjugate, sentence]}
    abilities:
      - fixed_pattern
      - {id: correct, effects: [intend: {attack: 5}]}
      - {id: conjugate, effects: [intend: {strength: 2}]}
      - {id: sentence, effects: [intend: {attack: 8}]}
      - id: phases
        text: ""
        trigger: OnPlan
        effects:
          - let:
              reached: if self.hp * 4 < self.max_hp then 3 else if self.hp * 2 < self.max_hp then 2 else 1
          - raise: {event: Phase, enemy: self, phase: reached}
            if: reached > self.phase
          - set:
              self.phase: max(self.phase, reached)
          - intend: {silence: 1}
            if: self.phase >= 2
          - intend: {heal: 3, extra_hits: self.intent_hits}
            if: self.phase == 3

  parrot:
    type: enemy
    text: Plays a random word that it knows.
    stats: {hp: 20}
    abilities: [random_word]

  rival:
    type: enemy
    text: Plays the best word in its own tiles, for half its score.
    stats: {hp: 30, multiplier: 0.5, longest_word: 6}
    abilities: [greedy_word]

events:
  Phase:
    doc: A boss reaches a further phase.
    fields: {enemy: entity, phase: int}
    takes: after
    text: $enemy enters phase $phase!

vars:
  phase: {doc: The furthest phase that a boss has reached., default: 1, applies_to: [enemy]}
