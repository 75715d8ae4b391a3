events:
  Damage:
    doc: Something loses `armor`, and then `hp`. The source loses `stealth`.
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
        if: event.target.armor == 0
        else:
          - change: {event.target.hp: "-max(event.amount - event.target.armor, 0)"}
          - change: {event.target.armor: -event.amount}
      - remove_status: stealth
        to: event.source
        if: it has stealth
    result: event.amount

values:
  spell_bonus:
    doc: The `spell_damage` of the owner's hero and minions.
    text: your Spell Damage
    value: owner.spell_damage + sum(owner.board, it.spell_damage)
  spell_strength:
    doc: What a spell's damage comes to, or its number of hits if that is split.
    params: {printed: int}
    value: printed + spell_bonus

effects:
  damage:
    doc: Deals damage, with `spell_bonus` more if the source is a spell. Gives the final amount.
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
      - raise:
          event: Damage
          source: source
          target: it
          amount: if source is spell then spell_strength(value) else value
  split_damage:
    doc: Deals 1 damage so many times, each to a random one of `among` that is not dying. A spell does so `spell_bonus` more times.
    text: Deal $value damage, split at random among $among
    applies_to: [seat]
    params:
      value: int
      among: {type: list, default: enemies}
    comes_to: {value: if self is spell then spell_strength(value) else value}
    do:
      - do:
          - let:
              victim: random(among where is_alive)
          - raise: {event: Damage, source: self, target: victim, amount: 1}
            if: victim != none
        times: if self is spell then spell_strength(value) else value
  destroy:
    doc: Leaves a minion dying whatever heals it, or a weapon broken. Any other card is discarded.
    text: Destroy $target
    applies_to: [card]
    do:
      - set: {it.doomed: true}
        if: it.zone == board or it.zone == weapon
        else:
          - move: discard
  freeze:
    doc: Gives a character `frozen`.
    text: Freeze $target
    applies_to: [hp]
    do:
      - add_status: frozen
