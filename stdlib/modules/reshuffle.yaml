game:
  format: 1
  name: reshuffle
  doc: Drawing from a deck that is made anew from the discard pile when it runs out.

zones:
  deck: {seen_by: nobody, joins: top}
  hand: {seen_by: owner}
  discard: {name: discard pile}

events:
  Draw:
    doc: A seat has drawn a card.
    fields: {seat: entity, card: entity}
    takes: after
    text: $seat draw(s) $card
  Reshuffle:
    doc: The discard pile has been shuffled into the deck.
    fields: {seat: entity}
    takes: after
    text: $seat reshuffle(s)

effects:
  draw:
    doc: Draws cards, with a reshuffle if the deck runs out. Gives the cards.
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    text:
      default: $target draw(s) $value card(s)
      you: Draw $value card(s)
      result: the cards drawn
      result value=1: the card drawn
    do:
      - restock: value
      - move: hand
        to: first(it.deck, min(value, room(it, hand)))
        as: taken
      - do:
          - raise: {event: Draw, seat: it.owner, card: it}
        to: taken where it.zone == hand
    result: taken where it.zone == hand
  restock:
    doc: If the deck has fewer cards than this, puts the discard pile under it, shuffled.
    applies_to: [seat]
    params: {value: int}
    text: Restock your deck
    do:
      - do:
          - shuffle: discard
          - move: {zone: deck, position: bottom}
            to: it.discard
          - raise: {event: Reshuffle, seat: it}
        if: count(it.deck) < value and any(it.discard)
