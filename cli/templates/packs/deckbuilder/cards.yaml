# The player's cards. Their rules text is generated: see it with `onplay cards`.
cards:
  slash:
    type: attack
    stats: {cost: 1}
    numbers: {damage: 6}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage

  # An upgrade is the card's id with `_plus`, and says only what changes.
  slash_plus: {extends: slash, name: Slash+, numbers: {damage: 9}}

  parry:
    type: skill
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: 5

  venom_dart:
    type: attack
    tags: [exhaust]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: 3
          - apply_status: {status: poison, value: 4}

  # A Power stays in play, so its abilities listen for the rest of the fight.
  keen_eye:
    type: power
    stats: {cost: 1}
    abilities:
      - trigger: OnPlayOther
        trigger_conditions: [it is attack]
        target: PlayerSelf
        effects:
          - add_block: 2
