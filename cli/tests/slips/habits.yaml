cards:
  spoken:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a step in English
          - deal 3 damage

  keyword:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a status as a step
          - taunt

  pumped:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a stat as a parameter
          - add_stat: {attack: 1}

  aimed:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a recipient as a parameter
          - damage: {value: 2, target: opponent}

  ramped:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a var as a stat
          - add_stat: {stat: mana, value: 1}

  brief:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a trigger as a duration
          - add_status: {status: haste, duration: end_of_turn}

  diced:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: dice notation
          - damage: 1d6

  ranged:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a range
          - damage: 1-3

  sized:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a programmer's count
          - damage: owner.hand.size

  buried:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: another game's zone
          - send: graveyard

  tagged:
    type: spell
    # Slip: a status as a tag
    tags: [haste]

  tribal:
    type: spell
    # Slip: a list without brackets
    tags: beast, bird
