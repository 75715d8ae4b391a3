triggers:
  OnDiscard:
    doc: After it goes from a hand to the discard pile.
    text: When you discard $self
    after: Move
    when: event.card == self and event.from == hand and event.to == discard
    active_in: all

effects:
  get:
    doc: Makes a new card in a seat's hand, and gives it. In a full hand it is lost.
    text:
      default: Add a $card to $target's hand
      result: it
    applies_to: [seat]
    params: {card: card}
    do:
      - create: {card: card, zone: hand}
  fetch:
    doc: Has a card's owner draw it from wherever it lies in the deck. Gives the card.
    text: {default: Draw $target, result: it}
    applies_to: [card]
    do:
      - raise: {event: Draw, seat: it.owner, card: it}
        if: room(it.owner, hand) > 0
        else:
          - move: discard
  discard:
    doc: Moves a card to its owner's discard pile.
    text: Discard $target
    applies_to: [card]
    do:
      - move: discard
