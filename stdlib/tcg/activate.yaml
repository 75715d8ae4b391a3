actions:
  activate:
    text: Activate $card
    params:
      card: listening(Activate) where is_ally and not it has paralyzed
      ability: usable(card, Activate)
      target: aims(card, ability)
    do:
      - use: {ability: ability, target: target}
        to: card

triggers:
  Activate:
    doc: When the owner takes the action `activate` and pays the ability's `cost`.
    manual: true

costs:
  mana:
    doc: Mana from the owner.
    text: $amount mana
    test: owner.mana >= amount
    do:
      - change: {owner.mana: -amount}
  exhaust:
    doc: The card must be ready, and is exhausted.
    type: bool
    test: not (amount and self.exhausted)
    do:
      - exhaust:
        if: amount

effects:
  exhaust:
    doc: It cannot attack, or pay an `exhaust` cost, until its owner's next turn.
    text: Exhaust $target
    applies_to: [card, seat]
    do:
      - set: {it.spent: true}
  ready:
    doc: It is no longer exhausted.
    text: Ready $target
    applies_to: [card, seat]
    do:
      - set: {it.spent: false, it.fresh: false}
