cards:
  equal:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: `=` for `==`
        target_conditions: [it.attack = 2]
        effects: [destroy]

  both:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: `&&` for `and`
        target_conditions: [is_card && is_ally]
        effects: [destroy]

  fieldless:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: a stat without its owner
        target_conditions: [attack > 2]
        effects: [destroy]

  english:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: an article
        target_conditions: [it is a wolf]
        effects: [destroy]

  dotted:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: a status tested as a tag
        target_conditions: [it is taunt]
        effects: [destroy]

  numeric:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: a number as a condition
        target_conditions: [it.attack]
        effects: [destroy]

  halved:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a comma inside braces
          - damage: {value: max(1, self.attack)}

  unit:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a unit after a number
          - draw: 2 cards

  dollar:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a template's `$` in an expression
          - damage: $value

  counted:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a list for a number
          - damage: owner.hand

  field:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: a misspelt field
          - damage: self.atack

  lucky:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: a percentage without its sign
        chance: 50
        effects: [destroy]

  selfish:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
        # Slip: a spell that hits itself, for want of a target
          - damage: 3

  aura:
    type: secret
    abilities:
      - trigger: Ongoing
        # Slip: a one-off effect in an aura
        effects: [draw]
