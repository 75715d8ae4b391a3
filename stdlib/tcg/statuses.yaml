statuses:
  taunt:
    doc: Enemies must attack a card with taunt, unless it also has stealth.
    text: Enemies must attack this before anything without Taunt.
    keyword: true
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
  lifesteal:
    doc: Its owner is healed by the damage that it deals.
    text: Its owner regains as much health as it deals damage.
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
    text: Destroys any unit that it damages.
    keyword: true
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.source == self]
        active_in: all
        timing: immediate
        target: event.target
        effects: [destroy]
