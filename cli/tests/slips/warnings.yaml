cards:
  shouted:
    type: spell
    abilities:
        # Slip: a capital
      - Trigger: OnPlay
        effects: [draw]

  snake:
    type: spell
    abilities:
        # Slip: another spelling
      - trigger: on_play
        effects: [draw]

  titled:
    type: spell
    # Slip: curly quotes around a name
    name: “Old Faithful”

  silent:
    type: spell
    abilities:
        # Slip: no trigger
      - effects: [draw]

  fountain:
    type: artifact
    stats: {hp: 3}
    abilities:
      # Slip: a free activation
      - trigger: Activate
        effects: [draw]

  mirror:
    type: spell
    abilities:
      - trigger: OnPlay
        chain_abilities: [echo]

  last_words:
    type: spell
    abilities:
        # Slip: a trigger for cards in play, on a spell
      - trigger: OnDeath
        effects: [draw]

abilities:
  # Slip: an ability that no card lists
  forgotten:
    trigger: OnPlay
    effects: [draw]
  echo:
    effects: [draw]
    # Slip: a chain without end
    chain_abilities: [echo]
