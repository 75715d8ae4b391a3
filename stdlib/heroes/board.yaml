# Effects that bring minions into the row, change them there, and take them out of it.

events:
  Summon:
    doc: A minion has come onto the board, played or summoned.
    text: &summoned
      default: ${card:minion} (is/are) summoned
      counted: ${card:minion} summoned
    fields: {card: entity}
    takes: after
  Summoned:
    doc: Follows `Summon`; for a played minion, once it has taken effect.
    text: *summoned
    fields: {card: entity}
    takes: after

triggers:
  OnSummonOther:
    doc: When another minion is played or summoned. The triggerer is that minion.
    after: Summon
    when: event.card != self
    triggerer: event.card
  AfterSummonOther:
    doc: After that, and after a played minion's own effect. The triggerer is that minion.
    text: After ${card:minion} (is/are) summoned
    after: Summoned
    when: event.card != self
    triggerer: event.card

conditions:
  has_room:
    doc: The owner's board is not full.
    text:
      default: you have room for a minion
      not: your board is full
    test: room(owner, board) > 0
    reasons:
      room(owner, board) > 0: Your board is full

values:
  summoning_place:
    doc: Where `self` summons for a seat. That is to its right, or in its place once it is dead, or else at the right end.
    params: {seat: entity}
    value: >-
      if self.zone != board or self.owner != seat then seat
      else if left_play(self) then place_of_the_dead
      else seat.slots[min(self.position + 1, count(seat.slots))]

vars:
  lender: {type: entity, private: true, seen_by: all}

effects:
  arrive:
    doc: Has a minion that has just come onto the board wait a turn, and raises `Summon` and `Summoned`.
    text: ""
    applies_to: [card]
    do:
      - do:
          - set: {it.fresh: true, it.attacks: 0, it.attacking: false, it.doomed: false}
          - raise: {event: Summon, card: it}
          - raise: {event: Summoned, card: it}
            if: in_play(it)
        if: it.zone == board
  summon:
    doc: Puts a new minion in a seat's row, at the `summoning_place`, or in a slot. Gives the minion.
    text:
      default: Summon a $card for $target
      you: Summon a $card
      to=slot: Summon a $card in $target
      result: it
    applies_to: [seat, slot]
    params:
      card: card
    do:
      - create: {card: card, zone: board}
        to: if it is slot then it else summoning_place(it)
        as: made
      - set: {it.spot: self.spot}
        to: made
        if: left_play(self)
      - arrive:
        to: made
    result: made[1]
  flank:
    doc: Summons a minion to the right of `self`, and then one to its left.
    text: Summon a $card on each side of $self
    applies_to: [seat]
    params: {card: card}
    do:
      - summon: card
      - summon: card
        to: if in_play(self) and self.zone == board then self.slot else it
  revive:
    doc: Summons a new minion for the owner that is the recipient as printed, even if that is dead. Gives it.
    text: {default: Summon a fresh copy of $target, many: Summon fresh copies of $target, result: the copy}
    do:
      - let: {model: it.id}
      - summon: model
        to: owner
  mimic:
    doc: Makes `self` just like the recipient is now. It must wait a turn.
    text: $self become(s) a copy of $target
    applies_to: [card]
    do:
      - let: {model: it}
      - do:
          - become_copy: model
          - set: {it.fresh: true, it.attacks: 0, it.attacking: false}
        to: self
  buff:
    doc: Adds to `attack`, and to `hp` or a weapon's `durability`.
    text:
      ongoing attack: $target (has/have) <$+attack attack>
      self attack: $target gain(s) <$+attack attack>[ $lasting]
      self attack<0 hp=0: $target lose(s) $-attack attack[ $lasting]
      ongoing self attack<0 hp=0: $target (has/have) $+attack attack
      you attack: Give your hero <$+attack attack>[ $lasting]
      default: Give $target <$+attack attack>[ $lasting]
      ongoing hp: $target (has/have) <$+hp health>
      self hp: $target gain(s) <$+hp health>[ $lasting]
      hp: Give $target <$+hp health>[ $lasting]
      ongoing attack hp: $target (has/have) <$+attack/$+hp>
      self attack hp: $target gain(s) <$+attack/$+hp>[ $lasting]
      attack hp: Give $target <$+attack/$+hp>[ $lasting]
    params:
      attack: {type: int, default: 0}
      hp: {type: int, default: 0}
      duration: {type: int, default: 0}
      until: {type: trigger, default: none}
    do:
      - add_stat: {stat: attack, value: attack, duration: duration, until: until}
        if: attack != 0
      - add_stat: {stat: hp, value: hp, duration: duration, until: until}
        if: hp != 0 and it is not weapon
      - add_stat: {stat: durability, value: hp, duration: duration, until: until}
        if: hp != 0 and it is weapon
  bounce:
    doc: Returns a minion to its controller's hand. If that is full, the minion dies.
    text:
      default: Return $target to its owner's hand
      many: Return $target to their owners' hands
      side=ally: Return $target to your hand
    applies_to: [card]
    do:
      - move: hand
        if: room(it.owner, hand) > 0
        else: [destroy]
  take_control:
    doc: Moves a minion, as it is, to the right end of a seat's row, where it must wait a turn. If that is full, the minion dies. It takes a weapon or a secret too.
    text:
      default: Give $seat control of $target
      seat=owner: Take control of $target
    applies_to: [card]
    params:
      seat: {type: entity, default: owner}
    do:
      - do:
          - move: {zone: board, seat: seat}
            if: room(seat, board) > 0
            else: [destroy]
          - set: {it.fresh: true, it.attacks: 0, it.lender: none}
        if: it.zone == board and it.owner != seat
      - move: {zone: it.zone, seat: seat}
        if: it.zone == weapon or it.zone == secrets
  borrow:
    doc: Takes control of a minion, which can attack at once. It goes back as the turn ends, or if it is silenced.
    text: Take control of $target for this turn. It can attack at once
    applies_to: [card]
    do:
      - let:
          from: if it.lender != none then it.lender else it.owner
      - take_control
      - set: {it.lender: from}
      - add_status: {status: borrowed, duration: 1}
      - add_status: {status: charge, duration: 1}

statuses:
  borrowed:
    doc: It goes back to the seat that it was taken from once it loses this.
    text: Goes back to its owner when the turn ends.
    keyword: true

checks:
  borrowed_minions:
    each: board where it.lender != none and not it has borrowed
    then:
      - take_control: it.lender
      - set: {it.lender: none}
