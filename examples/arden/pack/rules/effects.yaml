effects:
  strike:
    doc: Damage that the hero's Strength raises.
    applies_to: [hp]
    params: {value: int}
    text: Deal $value damage to $target.
    comes_to: {value: Damage.amount}
    do:
      - raise: {event: Damage, target: it, amount: value + owner.strength}
  recoil:
    doc: The hero's own loss. It ignores Strength and shields, and never takes the last HP.
    applies_to: [seat]
    params: {value: int}
    text: Take $value recoil.
    do:
      - set:
          owner.hp: max(1, owner.hp - value)
  heal:
    doc: Restores HP, up to the maximum.
    applies_to: [hp]
    params: {value: int}
    text: Restore $value HP to $target.
    do:
      - set:
          it.hp: min(it.max_hp, it.hp + value)
  protect:
    applies_to: [hp]
    params: {value: int}
    text: Give $value shield to $target.
    do:
      - change: {it.shield: value}
  daze:
    doc: The hero starts its next turn with that many AP less.
    applies_to: [seat]
    params: {value: int}
    text: Stun $target for $value AP.
    do:
      - change: {it.stun: value}
  buff:
    doc: A round is one turn of each hero, and the first starts with this turn.
    applies_to: [seat]
    params: &for_rounds {stat: stat, value: int, rounds: int}
    text: Give <+$value $stat> to $target for $rounds round(s).
    do:
      - add_stat: {stat: stat, value: value, duration: 2 * rounds}
  debuff:
    applies_to: [seat]
    params: *for_rounds
    text: Give -$value $stat to $target for $rounds round(s).
    do:
      - add_stat: {stat: stat, value: -value, duration: 2 * rounds}
  hasten:
    doc: Builds stages of a construct without AP.
    applies_to: [card]
    params: {value: int}
    text: Build $value stage(s) of $target.
    do:
      - change: {it.build: -value}
  recall:
    doc: The card is as printed again. With a full hand, it is discarded.
    applies_to: [card]
    text: Return $target to its hero's hand.
    do:
      - move: hand
  deploy:
    doc: Moves a card to a free slot without paying for it.
    applies_to: [card]
    text: Put $target on the field.
    do:
      - move: field
  draw:
    doc: An empty deck is first refilled with the shuffled discard pile.
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    text: Draw $value.
    do:
      - do:
          - do:
              - move: deck
                to: it.discard
              - shuffle: deck
            if: not any(it.deck)
          - move: hand
            to: it.deck[1]
        times: value

events:
  Damage:
    doc: A hero or a field card is struck. Its shield goes first.
    fields: {target: entity, amount: int}
    void_when: event.amount < 1
    text: $target is struck for $amount.
    do:
      - let:
          absorbed: min(event.amount, event.target.shield)
      - change:
          event.target.shield: -absorbed
          event.target.hp: max(absorbed - event.amount, -event.target.hp)
