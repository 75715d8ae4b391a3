statuses:
  stealth:
    doc: Enemies cannot attack it, or pick it with `PlayTarget` or `SelectTarget`. Attacking ends it.
    text: Enemies cannot attack or target this until it attacks.
    keyword: true
  haste:
    doc: Entering play, `transform` and `take_control` do not count as exhausting it.
    text: Can act on the turn that it arrives.
    keyword: true
  paralyzed:
    doc: It cannot attack or activate.
    text: Cannot attack or activate.
    keyword: true
  armor:
    doc: Each damage to it is that many stacks less.
    text: Takes $stacks less damage from each hit.
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == self]
        priority: 10
        effects:
          - set_event: {amount: event.amount - stacks}
  shield:
    doc: Cancels the next damage to it, and loses a stack.
    text: Ignores the next damage to it, and then loses one Shield.
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == self]
        priority: 20
        effects:
          - cancel_event
          - remove_status: {status: shield, value: 1}
  poison:
    doc: It takes its stacks as damage at the start of its owner's turn.
    text: Takes $stacks damage at the start of its owner's turn.
    abilities:
      - trigger: StartOfTurn
        effects:
          - damage: stacks
  deathtouch:
    doc: A card that it damages is destroyed.
    text: Destroys any unit that it damages.
    keyword: true
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.source == self]
        active_in: all
        timing: immediate
        target: event.target
        effects: [destroy]
