cards:
  footman:
    # Slip: another game's card type
    type: minion

  troll:
    type: character
    # Slip: a misspelt stat
    stats: {atack: 2, hp: 2}

  guard:
    type: character
    stats: {hp: 2}
    # Slip: a misspelt status
    statuses: [tuant]

  ghoul:
    type: spell
    abilities:
        # Slip: another game's trigger
      - trigger: Deathrattle
        effects: [draw]

  zap:
    type: spell
    abilities:
        # Slip: a misspelt trigger
      - trigger: OnPaly
        effects: [draw]

  sweep:
    type: spell
    abilities:
      - trigger: OnPlay
        # Slip: a misspelt target
        target: AllCardBoard
        effects: [destroy]

  spark:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a misspelt effect
          - damge: 2

  jolt:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: another tool's parameter
          - damage: {amount: 2}

  bounce:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a misspelt zone
          - send: hnad

  call:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a misspelt card
          - summon: pupp

  hunt:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: a misspelt tag
        target_conditions: [it is wolff]
        effects: [destroy]

  smite:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: a misspelt condition
        target_conditions: [is_enemey]
        effects: [destroy]

  heir:
    type: spell
    # Slip: an ability that is not there
    abilities: [last_wrods]

  mourner:
    type: character
    stats: {hp: 1}
    abilities: [last_words]

abilities:
  last_words:
    trigger: OnDeath
    effects: [draw]

effects:
  sap:
    # Slip: a misspelt Lua function
    lua: spells.spa

decks:
  litter:
    # Slip: a card's name for its id
    - {card: Pupp, count: 20}
