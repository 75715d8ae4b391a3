actions:
  play:
    text: Play $card
    params:
      card: owner.hand where it.cost <= owner.mana and requirements_met(it)
      mode:
        among: usable(card, ChooseOne)
        optional: card is not spell or card not in listening(ChooseOne)
      target:
        among: >-
          if mode != none then aims(card, mode)
          else if combo and none not in aims(card, Combo) then aims(card, Combo)
          else aims(card, OnPlay)
        optional: card is not spell and mode == none
      slot:
        among: first(owner.slots, count(owner.board) + 1) where card.played_to == board
        unlisted: true
    reasons:
      owner.hand: $it is not in your hand
      it.cost <= owner.mana: Not enough mana
      no card: You have no card that you can play
      no mode: $card has no mode that you can use
      no target: $card has no legal target
      card.played_to == board: $card does not go on the board
    do:
      - let: {price: card.cost, locks: card.overload}
      - change: {owner.mana: -price}
      - raise:
          event: Play
          card: card
          target: target
          paid: price
          slot: slot
          then:
            - raise: {event: Summon, card: event.card}
              if: event.card.zone == board
            - resolve
            - raise:
                event: Cast
                card: event.card
                target: unless_gone(event.target)
                then:
                  - use: {ability: mode, target: event.target}
                    to: event.card
                    if: mode != none
                  - change: {owner.overloaded: locks}
                    if: locks > 0
                  - resolve
                  - raise: {event: Summoned, card: event.card}
                    if: event.card.zone == board
                  - raise: {event: Played, card: event.card, target: unless_gone(event.target)}
              as: was_cast
            - move: discard
              to: event.card
              if: it.zone == resolving or not was_cast and it.zone == secrets
        as: was_played
      - move: discard
        to: card
        if: not was_played and it.zone == hand
      - change: {owner.plays: 1}

conditions:
  combo:
    doc: The owner has played another card this turn.
    text:
      default: you have played another card this turn
      not: you have played no other card this turn
    test: owner.plays > 0

values:
  earlier_plays:
    doc: How many cards the owner has played this turn, before the one that it is playing.
    text: the number of other cards that you have played this turn
    value: owner.plays
  unless_gone:
    doc: It, or `none` if it has left play. A dead card would still hear of an event that named it.
    value: if left_play(it) then none else it

events:
  Play:
    doc: A card is paid for and enters play. If this is cancelled, the card is discarded.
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
          - break_weapon:
            to: it.owner.weapon
            if: event.card.played_to == weapon
          - move: discard
            to: it.owner.hero
            if: event.card.played_to == hero
          - move: {zone: it.played_to, seat: event.slot}
          - crown: event.card.id
            to: it.owner
            if: event.card.zone == hero
          - set: {it.fresh: true}
            if: it.zone == board
        to: event.card
    done_if: event.card.zone != hand
  Cast:
    doc: A played card takes effect. A `before` ability may counter it, or change its target.
    text: &played
      default: $card (is/are) played[ on $target]
      card=ally: You play $card[ on $target]
      card=enemy: $opponent play(s) $card[ on $target]
    fields: {card: entity, target: entity}
  Played:
    doc: A played card has taken effect, and the deaths from that are over.
    text: *played
    fields: {card: entity, target: entity}
    takes: after
  Reveal:
    doc: A secret is set off.
    text: ${card:secret} (is/are) revealed
    fields: {card: entity}
    takes: after

triggers:
  OnPlay:
    doc: When it is played, and takes effect.
    text:
      default: When you play $self
      type=spell: ""
    after: Cast
    when: event.card == self
    aim: target
    card_in: self.played_to
    active_in: all
  Combo:
    extends: OnPlay
    doc: The same, if the owner has played another card this turn.
    text: "Combo:"
    when: event.card == self and combo
  ChooseOne:
    doc: One of a card's modes. The player picks one with the card and its target.
    text: {default: "Choose one:", again: "Or:"}
    manual: true
    active_in: [hand]
  OnPlayOther:
    doc: When another card of any seat is played, before it takes effect. The triggerer is that card.
    after: Play
    when: event.card != self
    triggerer: event.card
  OnSpell:
    doc: The same, for a spell of the owner's.
    text: {card=ally: "When you play ${card:spell}"}
    after: Play
    when: event.card is spell and event.card.owner == owner and event.card != self
    triggerer: event.card
  OnCastOther:
    doc: As another card is about to take effect; `counter` and `retarget` work here. The triggerer is that card.
    text:
      default: When $card (is/are) played[ on $target]
      card=ally: When you play $card[ on $target]
      card=enemy: When $opponent play(s) $card[ on $target]
    before: Cast
    when: event.card != self
    triggerer: event.card
  AfterPlayOther:
    doc: After another card of any seat has taken effect. The triggerer is that card.
    text:
      default: After $card (is/are) played[ on $target]
      card=ally: After you play $card[ on $target]
      card=enemy: After $opponent play(s) $card[ on $target]
    after: Played
    when: event.card != self
    triggerer: event.card
  OnReveal:
    doc: When a secret of any seat is set off. The triggerer is the secret.
    after: Reveal
    triggerer: event.card

effects:
  counter:
    doc: In `OnCastOther`, keeps the card from taking effect.
    text: Counter it
    do: [cancel_event]
  retarget:
    doc: In `OnCastOther`, makes the recipient the card's target.
    text: $target become(s) the new target
    do:
      - set_event: {target: it}
