actions:
  play:
    text: Play $card
    params:
      card: owner.hand where it.cost <= owner.mana and can_be_played
      target:
        among: aims(card, OnPlay)
        optional: not needs_a_target(card)
      slot:
        among: owner.slots where card.played_to == board and (board.packed or is_empty)
        unlisted: true
    reasons:
      owner.hand: $it is not in your hand
      it.cost <= owner.mana: Not enough mana
      no card: You have no card that you can play
      aims(card, OnPlay): $card takes no target
      no target: $card has no legal target
      owner.slots: That is not one of your slots
      card.played_to == board: $card does not go on the board
      board.packed or is_empty: That slot is taken
    do:
      - let: {price: card.cost}
      - change: {owner.mana: -price}
      - carry_out: {aim: target, paid: price, slot: slot}
        to: card

conditions:
  can_be_played:
    doc: Its `requires` hold, and there is room for it.
    test: (it.played_to != board or room(it.owner, board) > 0) and requirements_met(it)
    reasons:
      room(it.owner, board) > 0: Your board is full
  needs_a_target:
    doc: It cannot be played if it takes a target and none is legal.
    test: it is spell or it is equipment

events:
  Play:
    doc: A card is played. If this is cancelled, the card is discarded, still paid for.
    text:
      default: $card (is/are) played[ on $target]
      card=ally: You play $card[ on $target]
      card=enemy: $opponent play(s) $card[ on $target]
      again paid: the mana paid
      counted: $card played
    fields:
      card: entity
      target: {type: entity, default: none}
      paid: {type: int, default: 0}
      slot: {type: entity, default: none}
    void_if_moved: [card]
    do:
      - do:
          - move: discard
            if: event.target == none and not none in aims(it, OnPlay)
            else:
              - move: discard
                to: equipment where it.bearer == event.target
              - set: {it.bearer: event.target}
              - move: equipment
              - set: {it.bearer: none}
                if: it.zone != equipment
        to: event.card
        if: it.played_to == equipment
        else:
          - let:
              slot: if board.packed or event.slot.card == none then event.slot else none
              from: it.zone
          - move: {zone: it.played_to, seat: slot}
          # A `before` ability may have filled that slot while the move was proposed.
          - move: it.played_to
            if: not board.packed and slot != none and slot.card != none and it.zone == from
          - set: {it.fresh: true}
            if: it.zone == board
  Summon:
    doc: A card has come onto the board, played or summoned.
    text:
      default: ${card:unit} enter(s) the board
      counted: ${card:unit} summoned
    fields: {card: entity}
    void_if_moved: [card]

triggers:
  OnPlay:
    doc: After it is played; heard wherever the card is.
    text:
      default: When you play $self
      type=spell: ""
    after: Play
    when: event.card == self
    aim: target
    card_in: self.played_to
    active_in: all
  OnPlayOther:
    doc: After another card of any seat is played. The triggerer is that card.
    after: Play
    when: event.card != self
    triggerer: event.card
  OnSummonOther:
    doc: After another card is played onto the board or summoned. The triggerer is that card.
    after: Summon
    when: event.card != self
    triggerer: event.card

effects:
  carry_out:
    doc: Plays a card that is already paid for. The action `play` and the effect `play` end in this.
    text: Play $target
    applies_to: [card]
    params:
      aim: {type: entity, default: none}
      paid: {type: int, default: 0}
      slot: {type: entity, default: none}
    do:
      - let: {from: it.zone, holder: it.owner}
      - raise:
          event: Play
          card: it
          target: aim
          paid: paid
          slot: slot
          # A `before` ability may have had another card played in its place.
          then:
            - do:
                - move: discard
                  if: it.zone == from
                - do:
                    - raise: {event: Summon, card: it}
                      if: it.zone == board and it.played_to == board
                    - when_idle:
                        - move: discard
                          if: it.zone == resolving
                  to: event.card
              if: event.card != it
        as: played
      # Any other card has come to the board by a redirected move, which summoned it.
      - raise: {event: Summon, card: it}
        if: played and it.zone == board and it.played_to == board
        else:
          - when_idle:
              - move: discard
                if: it.zone == resolving
            if: played and it.zone == resolving
            else:
              # Its play was cancelled, or its zone has filled up since.
              - move: discard
                if: >-
                  it.zone == from and it.owner == holder
                  and (not played or room(holder, it.played_to) < 1)
  play:
    doc: >-
      Moves a card to `resolving` at once, and plays it without paying when the queue is empty.
      With no legal `target` given, it takes a random legal one.
    text: Play $it for free
    applies_to: [card]
    params:
      target: {type: entity, default: none}
    do:
      - move: resolving
      - when_idle:
          - let:
              legal: aims(it, OnPlay)
          - carry_out:
              aim: if target != none and target in legal then target else random(legal)
            if: it.zone == resolving and can_be_played and (any(legal) or not needs_a_target)
            else:
              - move: discard
                if: it.zone == resolving
