actions:
  activate:
    text: Activate $card
    params:
      card: listening(Activate) where it.owner == owner and not it has paralyzed
      ability: usable(card, Activate)
      target: aims(card, ability)
    reasons:
      listening(Activate): $it has nothing to activate
      it.owner == owner: $it is not yours
      not it has paralyzed: $it is paralyzed
      no card: You have nothing to activate
      no ability: $card cannot use any of its abilities now
      aims(card, ability): That ability takes no target
      no target: $card has no legal target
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
    reasons:
      owner.mana >= amount: Not enough mana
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
