stats:
  hp:
    doc: Health. It may fall below 0; `add_stat` and `set_stat` change `max_hp`.
    name: health
    pool: caps

conditions:
  is_damaged:
    doc: Its `hp` is below its `max_hp`.
    text:
      adjective: damaged
      not adjective: undamaged
    test: it.hp < it.max_hp

events:
  Heal:
    doc: Proposed in full, and cut to what is missing after the `before` abilities.
    text:
      default: $target (is/are) healed[ for $amount]
      source: $source heal(s) $target[ for $amount]
      again amount: the healing
      counted: $target healed
    fields: {source: entity, target: entity, amount: int}
    void_when: event.amount < 1
    void_if_moved: [target]
    adjust:
      amount: min(event.amount, event.target.max_hp - event.target.hp)
    do:
      - change: {event.target.hp: event.amount}
    result: event.amount

triggers:
  OnHealed:
    doc: After it is healed. The triggerer is the source.
    text:
      default: When $self (is/are) healed[ by $source]
      triggerer: the healer
    after: Heal
    when: event.target == self
    triggerer: event.source

effects:
  heal:
    doc: Restores `hp`, up to the maximum. Gives what was restored.
    text:
      default: Restore $value health to $target
      you: Regain $value health
      result: the health restored
    applies_to: [hp]
    params:
      value: int
      source: {type: entity, default: self}
    comes_to: {value: Heal.amount}
    do:
      - raise: {event: Heal, source: source, target: it, amount: value}

endings:
  no_health:
    loser: it.hp <= 0
    text: $it (has/have) no health left
