triggers:
  OnDamaged:
    doc: After it takes damage. The triggerer is the source.
    text: When $self take(s) damage[ from $source]
    after: Damage
    when: event.target == self
    triggerer: event.source

statuses:
  taunt:
    doc: Enemies must attack a card with taunt, unless it also has stealth.
    text: Enemies must attack this before anything without Taunt.
    keyword: true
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
