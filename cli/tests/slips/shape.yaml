cards:
  flat:
    type: spell
    # Slip: a stat outside `stats`
    cost: 3

  loose:
    type: spell
    # Slip: an ability without `abilities`
    trigger: OnPlay

  typo:
    type: spell
    # Slip: a misspelt key
    abilites: []

  described:
    type: spell
    # Slip: another tool's word
    description: Does nothing.

  painted:
    type: spell
    # Slip: the host's data outside `meta`
    art: painted.png

  listed:
    type: spell
    stats:
      # Slip: a dash in a map
      - cost: 1

  twice:
    type: spell
    name: Once
    # Slip: a key twice
    name: Again

  # Slip: a copied card that kept its id
  pup:
    type: spell

  # Slip: no type
  typeless:
    name: Mystery

  # Slip: no health
  frail:
    type: character
    stats: {cost: 1, attack: 1}

  joined:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - damage: 2
        # Slip: a step without its dash
            draw: 1

  beside:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - add_status: poison
        # Slip: a parameter beside its effect
            duration: 2

  repeated:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - damage: 2
        # Slip: a step's key on the ability
        times: 2

  bare:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a parameter left out
          - add_stat: {stat: attack}

  worded:
    type: spell
    # Slip: a word for a number
    stats: {cost: two}

  packed:
    type: character
    # Slip: no space after a colon in braces
    stats: {hp: 1, attack:2}

# Slip: a card at the margin
stray:
  type: spell
  stats: {cost: 1}
