game:
  format: 1
  name: control
  doc: Control of a card in play, taken for good or for as long as another card stays in play.

vars:
  held_by:
    doc: The cards that have borrowed it, the latest last.
    name: held by
    explanation: It goes back once these have left play.
    type: list
  lender:
    doc: The seat that gets it back once no card holds it.
    type: entity
    private: true
    seen_by: all
  borrowed:
    doc: The cards that have a `lender`, so that the check need not look at any other.
    type: list
    applies_to: [game]
    private: true
    seen_by: all

events:
  ControlChange:
    doc: A card in play has gone to another seat, as it is.
    text:
      default: $seat gain(s) control of $card
      counted: $card that changed sides
    fields: {card: entity, seat: entity}
    takes: after

effects:
  borrow:
    doc: >-
      Gives control of a card to whoever controls `self`, for as long as `self` stays in play. Of several
      that hold a card, the latest counts. It does nothing if `self` has already left.
    text: Gain control of $target for as long as $self stay(s) in play
    applies_to: [card]
    do:
      - do:
          - set: {game.borrowed: still_borrowed + it, it.lender: it.owner, it.held_by: none}
            if: it not in still_borrowed
          - set: {it.held_by: it.held_by + self}
          - hand_over: self.owner
        if: in_play(self) and in_play(it) and it != self
  gain_control:
    doc: Gives a seat control of a card for good. Cards that had borrowed it no longer hold it.
    text:
      default: Gain control of $target
      seat: $seat gain(s) control of $target
    applies_to: [card]
    params:
      seat: {type: entity, default: owner}
    do:
      - do:
          - set: {it.lender: none, it.held_by: none}
          - hand_over: seat
        if: in_play(it)
  hand_over:
    doc: Moves a card to the same zone of another seat, if there is room, and raises `ControlChange`.
    text: Give $seat control of $target
    applies_to: [card]
    params: {seat: entity}
    do:
      - do:
          - move: {zone: it.zone, seat: seat}
          - raise: {event: ControlChange, card: it, seat: seat}
            if: it.owner == seat
        if: it.owner != seat and not seat.lost and room(seat, it.zone) > 0

values:
  still_borrowed:
    doc: The borrowed cards that have neither gone back nor left play.
    value: game.borrowed where it.lender != none and not left_play(it)
  holders:
    doc: The cards that hold it and are still in play.
    value: it.held_by where in_play(it)
  rightful_seat:
    doc: Who is to control a borrowed card now.
    value: if any(holders) then holders[-1].owner else it.lender

checks:
  borrowed_cards:
    doc: A card goes back when its holder leaves, and follows a holder that changes sides.
    each: still_borrowed where it.owner != rightful_seat or count(holders) < count(it.held_by)
    then:
      - do:
          - set: {it.held_by: holders}
          - let: {seat: rightful_seat}
          - hand_over: seat
          - set: {it.lender: none}
            if: it.owner == seat and not any(it.held_by)

log:
  changes:
    held_by: ""
