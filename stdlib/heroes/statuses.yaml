statuses:
  charge:
    doc: It can attack on the turn that it arrives.
    text: Can attack on the turn that it arrives.
    keyword: true
  rush:
    doc: It can attack minions on the turn that it arrives.
    text: Can attack minions on the turn that it arrives.
    keyword: true
  windfury:
    doc: It can attack twice a turn. On a weapon, the hero can.
    text: Can attack twice a turn.
    keyword: true
  stealth:
    doc: Enemies cannot attack or pick it, until it attacks or deals damage.
    text: Enemies cannot attack or target this until it deals damage.
    keyword: true
  elusive:
    doc: Spells and hero powers cannot pick it.
    text: Spells and hero powers cannot target this.
    keyword: true
  frozen:
    doc: It cannot attack. It thaws as its owner's turn ends, if it has not attacked and otherwise could have.
    text: Misses its next chance to attack.
    keyword: true
    max: 1
  cant_attack:
    doc: It cannot attack.
    text: Cannot attack.
    keyword: true
    name: Can't Attack
  cant_attack_heroes:
    doc: It can attack only minions.
    text: Can attack only minions.
    keyword: true
    name: Can't Attack Heroes
  immune:
    doc: It takes no damage, and enemies cannot attack or pick it.
    text: Takes no damage, and enemies cannot attack or target it.
    keyword: true
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == self]
        priority: 10
        effects: [cancel_event]
  shield:
    doc: Cancels the next damage to it, and is lost.
    text: Ignores the next damage to it.
    keyword: true
    max: 1
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == self]
        priority: 20
        effects:
          - cancel_event
          - remove_status: shield
  poisonous:
    doc: A minion that it damages is destroyed.
    text: Destroys any minion that it damages.
    keyword: true
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.source == self]
        active_in: all
        target: event.target
        effects: [destroy]
  spell_damage:
    doc: On a minion or a seat, adds to each hit of the owner's spells.
    text: Your spells deal $stacks more damage.
  overload:
    doc: Once the card has taken effect, its owner gets that much less mana in the next turn.
    text: You have $stacks less mana in your next turn.
