cards:
  wound: {type: status}

  dazed: {type: status, tags: [ethereal]}

  burn:
    type: status
    numbers: {damage: 2}
    abilities:
      - trigger: EndOfTurnInHand
        text: If this is in your hand at the end of your turn, take $damage damage.
        target: PlayerSelf
        effects:
          - damage: damage
          - move: discard
            to: self
  burn_plus: {extends: burn, name: Burn+, numbers: {damage: 4}}
