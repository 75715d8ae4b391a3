statuses:
  taunt:
    doc: Enemies must attack a card with taunt, unless it also has stealth.
    keyword: true
  stealth:
    doc: Enemies cannot attack it, or pick it with `PlayTarget` or `SelectTarget`. Attacking ends it.
    keyword: true
  haste:
    doc: Entering play, `transform` and `take_control` do not count as exhausting it.
    keyword: true
  paralyzed:
    doc: It cannot attack or activate.
    keyword: true
  armor:
    doc: Each damage to it is that many stacks less.
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == self]
        priority: 10
        effects:
          - set_event: {amount: event.amount - stacks}
  shield:
    doc: Cancels the next damage to it, and loses a stack.
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == self]
        priority: 20
        effects:
          - cancel_event
          - remove_status: {status: shield, value: 1}
  poison:
    doc: It takes its stacks as damage at the start of its owner's turn.
    abilities:
      - trigger: StartOfTurn
        effects:
          - damage: stacks
  lifesteal:
    doc: Its owner is healed by the damage that it deals.
    keyword: true
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.source == self]
        active_in: all
        timing: immediate
        target: PlayerSelf
        effects:
          - heal: event.amount
  deathtouch:
    doc: A card that it damages is destroyed.
    keyword: true
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.source == self]
        active_in: all
        timing: immediate
        target: event.target
        effects: [destroy]
