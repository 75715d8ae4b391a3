# Effects that move and change the player's cards.

vars:
  extra_upgrades:
    doc: How often a card with `endless_upgrades` was upgraded past its last `_plus`.
    applies_to: [attack, skill, power]

events:
  Draw:
    doc: A seat has drawn a card. The cards of one draw all move before it is raised for each.
    fields: {seat: entity, card: entity}
    takes: after
    text: $seat draw(s) $card
  Reshuffle:
    doc: The discard pile has been shuffled into the draw pile.
    fields: {seat: entity}
    takes: after
    text: $seat reshuffle(s)
  Discard:
    doc: The effect `discard` has discarded a card. The end of a turn and playing a card do not raise it.
    fields: {card: entity}
    takes: after
    text: $card is discarded
  Exhaust:
    doc: A card has been exhausted, by the effect, by a tag, or by a `before` ability that sent it there.
    fields: {card: entity}
    takes: after
    text:
      default: $card is exhausted
      counted: $card exhausted

triggers:
  OnDraw:
    doc: After the owner draws. The triggerer is the card.
    after: Draw
    when: event.seat == owner
    triggerer: event.card
    text: Whenever you draw $triggerer
  OnExhaust:
    doc: After this card is exhausted.
    after: Exhaust
    when: event.card == self
    active_in: all
    text: When this is exhausted
  OnExhaustOther:
    doc: After another card is exhausted. The triggerer is that card.
    after: Exhaust
    when: event.card != self
    triggerer: event.card
    text: Whenever $triggerer is exhausted

conditions:
  is_upgradable:
    doc: It is no Status or Curse, and the pack has its id with `_plus` or it has `endless_upgrades`.
    test: >-
      it is not status and it is not curse
      and (variant(it, "_plus") != none or it is endless_upgrades)
    text:
      default: $it can be upgraded
      adjective: upgradable

effects:
  draw:
    doc: >-
      Draws as many of these as the hand has room for, reshuffling if the draw pile runs out. Gives
      the cards.
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    text:
      default: Draw $value card(s)
      result: the cards drawn
      result value=1: the card drawn
    do:
      - let:
          wanted: if it has no_draw then 0 else min(value, room(it, hand))
          owed: wanted - count(it.deck)
      - take_top: wanted
        as: drawn
      - do:
          - reshuffle
          - take_top: owed
        if: owed > 0
        as: rest
    result: drawn + rest
  take_top:
    doc: The part of `draw` that moves cards and raises `Draw`. Gives the cards.
    applies_to: [seat]
    params: {value: int}
    text: Draw $value card(s)
    do:
      - move: hand
        to: first(it.deck, value)
        # A `before` ability may take one card away as another moves.
        if: it.zone == deck
        as: taken
      - do:
          - raise: {event: Draw, seat: it.owner, card: it}
        to: taken where it.zone == hand
    result: taken where it.zone == hand
  reshuffle:
    doc: Shuffles the discard pile, unless it is empty, into the draw pile.
    applies_to: [seat]
    text: Shuffle your discard pile into your draw pile
    do:
      - do:
          - move: deck
            to: it.discard
            if: it.zone == discard
          - shuffle: deck
          - raise: {event: Reshuffle, seat: it}
        if: any(it.discard)
  discard:
    doc: Discards a card, and gives it.
    applies_to: [card]
    text:
      default: Discard $target
      result: the cards discarded
    do:
      - move: discard
        as: moved
      - raise: {event: Discard, card: it}
        if: any(moved) and it.zone == discard
    result: (moved where it.zone == discard)[1]
  exhaust:
    doc: Moves a card to the exhaust pile, and gives it.
    applies_to: [card]
    text:
      default: Exhaust $target
      result: the cards exhausted
    do:
      - move: exhaust
        as: moved
      - raise: {event: Exhaust, card: it}
        if: any(moved) and it.zone == exhaust
    result: (moved where it.zone == exhaust)[1]
  upgrade:
    doc: Makes a card that `is_upgradable` its `_plus`. It keeps discounts, vars and statuses.
    applies_to: [card]
    text: Upgrade $target for this fight
    do:
      - do:
          - become:
              card: variant(it, "_plus")
              keep: true
            if: variant(it, "_plus") != none
            else:
              - change: {it.extra_upgrades: 1}
        if: is_upgradable
