# Playing cards from the hand.

actions:
  summon:
    text: Summon $card
    params:
      card: owner.hand where it is minion and is_affordable
      square: around(field where is_ally) where is_empty
    reasons:
      owner.hand: $it is not in your hand
      it is minion: $it is not a minion
      no card: You have no minion that you can summon
      around(field where is_ally): A minion is summoned next to one of your units
      is_empty: That square is taken
      no square: There is no empty square next to your units
    do:
      - change: {owner.mana: -card.cost}
      - move_to: square
        to: card
      - arrive:
        to: card
  cast:
    text: Cast $card
    params:
      card: owner.hand where it is spell and is_affordable
      target: aims(card, OnCast)
    reasons:
      owner.hand: $it is not in your hand
      it is spell: $it is not a spell
      no card: You have no spell that you can cast
      no target: $card has no legal target
    do:
      - change: {owner.mana: -card.cost}
      - move: discard
        to: card
      - raise: {event: Cast, card: card, target: target}

conditions:
  is_affordable:
    test: it.cost <= owner.mana
    reasons:
      is_affordable: Not enough mana

events:
  Summon:
    text: ${card:minion} (is/are) summoned
    fields: {card: entity}
    takes: after
  Cast:
    text: $card (is/are) cast[ on $target]
    fields: {card: entity, target: entity}
    takes: after

triggers:
  OnSummon:
    after: Summon
    when: event.card == self
  OnCast:
    text: ""
    after: Cast
    when: event.card == self
    aim: target
    active_in: all

targets:
  ChosenMinion:
    text: {default: a minion, noun: minion(s)}
    asks: with_action
    among: field where it is minion
  ChosenUnit:
    text: {default: a unit, noun: unit(s)}
    asks: with_action
    among: field
  ChosenDirection:
    doc: A square that touches the general, for the direction in which it lies.
    text: a direction
    asks: with_action
    among: around(your_general)

effects:
  arrive:
    applies_to: [minion]
    do:
      - set: {it.exhausted: not it has rush}
      - raise: {event: Summon, card: it}
  summon:
    text: {default: Summon a $card on $target, many: Summon a $card on each of $target}
    applies_to: [slot]
    params: {card: card}
    do:
      - create: {card: card, zone: field}
        as: made
      - arrive:
        to: made
