# Effects that move, make and change cards.

events:
  Draw:
    doc: A seat draws a card into its hand.
    text:
      default: $seat draw(s) $card
      counted: $card drawn
    fields: {seat: entity, card: entity}
    void_if_moved: [card]
    do:
      - move: {zone: hand, seat: event.seat}
        to: event.card
    done_if: event.card.zone == hand
    result: event.card

triggers:
  OnDraw:
    doc: After the owner draws. The triggerer is the card.
    after: Draw
    when: event.seat == owner
    triggerer: event.card
  OnLeavePlay:
    doc: After it leaves play; heard by the abilities that it last had there.
    text: When $self leave(s) play
    after: Move
    when: event.card == self and event.from.in_play and not event.to.in_play

effects:
  add_stat:
    extends: add_stat
    text:
      stat=cost: $target cost(s) $value more[ $lasting]
      stat=cost value<0: $target cost(s) $-value less[ $lasting]
  draw:
    doc: >-
      Draws cards, and gives them. With a full hand the card is discarded instead; each draw from an
      empty deck adds 1 to `fatigue` and deals that much damage.
    text:
      default: $target draw(s) $value card(s)
      you: Draw $value card(s)
      result: the cards drawn
      result value=1: the card drawn
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    do:
      - do:
          - let:
              top: it.deck[1]
          - raise: {event: Draw, seat: it, card: top}
            if: top != none and room(it, hand) > 0
            else:
              - move: discard
                to: top
              - do:
                  - change: {it.fatigue: 1}
                  - damage: {value: it.fatigue, source: it}
                if: top == none
        times: value
  gain_mana:
    doc: Adds to a seat's `mana`, which may pass `max_mana`.
    text:
      default: $target gain(s) $value mana
      you: Gain $value mana
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    do:
      - change: {it.mana: value}
  send:
    doc: Moves a card to a zone; this is not a death. Onto the board, it is summoned. Gives the card.
    text:
      default: Move $target to $pile
      zone=board: Put $target onto the board[ for $seat]
      zone=discard: Discard $target
      zone=hand seat: Put $target into $pile
      zone=hand from=deck: Put $target into $pile
      zone=hand: Return $target to $pile
      zone=deck: Put $target on top of $pile
      zone=deck position=bottom: Put $target at the bottom of $pile
      zone=deck position=random: Shuffle $target into $pile
      result: it
    applies_to: [card]
    reaches: true
    params:
      zone: zone
      seat: {type: entity, default: none, doc: Whose zone. The default is the card's owner.}
      position:
        one_of: [usual, top, bottom, random]
        default: usual
    do:
      - move: {zone: zone, seat: seat, position: position}
        as: moved
      - arrive:
        to: moved
        if: zone == board
    result: moved[1]
  copy:
    doc: >-
      Makes a new card like a card or a definition, and gives it. From board to board it keeps damage,
      one-off changes and statuses. Onto the board, it is summoned.
    text:
      default: Add a copy of $target to $pile
      to=definition: Add $target to $pile
      zone=board: Summon a copy of $target[ for $seat]
      zone=board to=definition: Summon $target[ for $seat]
      result: the copy
    applies_to: [card, definition]
    reaches: true
    params:
      zone: zone
      seat: {type: entity, default: owner}
    do:
      - let:
          model: it.id
          whole: zone == board and it.zone == board and in_play(it)
      - duplicate: {zone: zone, seat: seat}
        if: whole
        as: twin
      - create: {card: model, zone: zone}
        to: seat
        if: not whole
        as: print
      - arrive:
        to: twin + print
    result: (twin + print)[1]
  transform:
    doc: The same card, where it is, takes another definition. On the board it is exhausted.
    text: Transform $target into a $card
    applies_to: [card]
    params: {card: card}
    do:
      - become: card
      - set: {it.fresh: true}
        if: it.zone == board
