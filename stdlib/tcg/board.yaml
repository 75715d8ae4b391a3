effects:
  arrive:
    doc: Exhausts a card that has just come onto the board, and raises `Summon`.
    text: ""
    applies_to: [card]
    do:
      - do:
          - set: {it.fresh: true, it.spent: false, it.doomed: false}
          - raise: {event: Summon, card: it}
        if: it.zone == board
  summon:
    doc: Puts a new card in a seat's lowest free slot, or in a free slot, exhausted. Gives the card.
    text:
      default: Summon a $card for $target
      you: Summon a $card
      to=slot: Summon a $card in $target
      to=slot many: Summon a $card in each of $target
      result: it
    applies_to: [seat, slot]
    params: {card: card}
    do:
      - create: {card: card, zone: board}
        as: made
      - arrive:
        to: made
    result: made[1]
  take_control:
    doc: Moves a board card, as it is and exhausted, to a seat's lowest free slot.
    text:
      default: Give $seat control of $target
      seat=owner: Take control of $target
    applies_to: [card]
    params:
      seat: {type: entity, default: owner}
    do:
      - move: {zone: board, seat: seat}
        if: it.zone == board
        as: taken
      - set: {it.fresh: true}
        to: taken
        if: it.zone == board
