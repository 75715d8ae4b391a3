events:
  Damage:
    doc: Something loses `hp`.
    fields: {source: entity, target: entity, amount: int}
    void_when: event.amount < 1
    do:
      - change: {event.target.hp: -event.amount}
    result: event.amount

triggers:
  OnDamaged:
    doc: After it takes damage. The triggerer is the source.
    after: Damage
    when: event.target == self
    triggerer: event.source

effects:
  damage:
    doc: Deals damage. Gives the final amount.
    applies_to: [hp]
    params:
      value: int
      source: {type: entity, default: self}
    do:
      - raise: {event: Damage, source: source, target: it, amount: value}
  destroy:
    doc: On the board, leaves a card dying whatever heals it. Elsewhere, discards it with no `Death`.
    applies_to: [card]
    do:
      - set: {it.doomed: true}
        if: it.zone == board
        else:
          - move: discard
