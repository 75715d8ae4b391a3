events:
  Damage:
    doc: Something loses `hp`.
    text:
      default: $target take(s)[ $amount] damage
      source: $source deal(s)[ $amount] damage[ to $target]
      again amount: the damage
      counted: ${target:time} that damage was dealt
    fields: {source: entity, target: entity, amount: int}
    void_when: event.amount < 1
    void_if_moved: [target]
    do:
      - change: {event.target.hp: -event.amount}
    result: event.amount

effects:
  damage:
    doc: Deals damage. Gives the final amount.
    text:
      default: Deal $value damage to $target
      you: Take $value damage
      self: $target take(s) $value damage
      source: $source deal(s) $value damage to $target
      result: the damage dealt
    applies_to: [hp]
    params:
      value: int
      source: {type: entity, default: self}
    comes_to: {value: Damage.amount}
    do:
      - raise: {event: Damage, source: source, target: it, amount: value}
  destroy:
    doc: On the board, leaves a card dying whatever heals it. Elsewhere, discards it with no `Death`.
    text: Destroy $target
    applies_to: [card]
    do:
      - set: {it.doomed: true}
        if: it.zone == board
        else:
          - move: discard
