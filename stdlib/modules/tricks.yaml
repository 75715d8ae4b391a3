game:
  format: 1
  name: tricks
  modules: [standard_deck]
  doc: >-
    Trick-taking with the [`standard_deck`](standard_deck.md). A stage with the action `play` is one trick: each
    seat plays a card, and whoever takes them has the next turn.
  meta: {terminal: {hide: [rank, suit, suit_rank, colour, taken], show: [trick]}}

zones:
  trick: {doc: "The cards of this trick, in the order played. Each is still its seat's.", shared: true}
  taken: {doc: The cards of the tricks that a seat has taken.}

vars:
  trumps:
    doc: A suit, or `none`, which it is at first.
    applies_to: [game]
    one_of: [clubs, diamonds, hearts, spades]
  tricks:
    doc: How many tricks a seat has taken.
    name: trick(s)
    applies_to: [seat]
  sits_out:
    doc: The seat plays no cards, as the partner of one who goes alone.
    name: sitting out
    type: bool
    applies_to: [seat]
  has_left:
    doc: The seat is out of the game, and `seat_has_left` has dealt with that.
    name: out of the game
    type: bool
    applies_to: [seat]

values:
  suit_of:
    doc: The suit that `it` counts as. A game may override it.
    text: the suit of $it
    value: it.suit
  strength:
    doc: How `it` ranks within that suit. Of equal cards, the first played wins. A game may override it.
    text: the strength of $it
    value: it.rank
  leads:
    doc: The cards that the seat may lead. A game may override it.
    value: owner.hand
  follows:
    doc: Which of `cards`, the seat's cards of the suit led, it may play. A game may override it.
    params: {cards: list}
    value: cards
  discards:
    doc: The cards that the seat may play if it cannot follow suit. A game may override it.
    value: owner.hand
  suit_led:
    doc: The suit that the trick's first card counts as.
    value: suit_of(trick[1])
  playable:
    doc: The cards that the seat may play. Where `leads`, `follows` or `discards` gives none, it restricts nothing.
    value: if any(trick) then answers(cards_of_suit(suit_led)) else either(leads, owner.hand)
    reasons:
      playable: $it cannot be played to this trick
  answers:
    doc: What the seat may play to a trick, if `cards` are those that it has of the suit led.
    params: {cards: list}
    value: if any(cards) then either(follows(cards), cards) else either(discards, owner.hand)
  cards_of_suit:
    doc: The seat's cards that count as this suit.
    params: {wanted: text}
    value: owner.hand where suit_of == wanted
  either:
    doc: "`cards`, or `others` if there are none."
    params: {cards: list, others: list}
    value: if any(cards) then cards else others
  winning_card:
    doc: The strongest trump in the trick so far, or else the strongest card of the suit led.
    value: sort(either(played_of_suit(game.trumps), played_of_suit(suit_led)), -strength)[1]
  played_of_suit:
    doc: The trick's cards that count as this suit.
    params: {wanted: text}
    value: trick where suit_of == wanted
  player_after:
    doc: The first seat after this one that does not sit out.
    params: {seat: entity}
    # The first two branches only spare the sort.
    value: >-
      if not seat.next_seat.sits_out then seat.next_seat
      else if not seat.next_seat.next_seat.sits_out then seat.next_seat.next_seat
      else sort(seats where not it.sits_out and not it.lost, (it.position - seat.position - 1) % 100)[1]

events:
  Play:
    doc: A seat has played a card, which is in the trick.
    fields: {seat: entity, card: entity}
    takes: after
    text: $seat play(s) $card
  Trick:
    doc: A seat takes the trick, with this card. The cards are still in the trick for a `before` ability.
    fields: {seat: entity, card: entity}
    text: $seat take(s) the trick with $card
    do:
      - move: {zone: taken, seat: event.seat}
        to: trick
      - change: {event.seat.tricks: 1}
      - next_turn:
        to: event.seat

actions:
  play:
    doc: Plays a card to the trick, with `play_to_trick`.
    text: Play $card
    params: {card: playable}
    do:
      - play_to_trick: card

effects:
  play_to_trick:
    doc: Has a seat play a card. Then the next seat acts, or the trick is taken and the stage ends.
    applies_to: [seat]
    params: {card: entity}
    text: Play $card to the trick
    do:
      - move: trick
        to: card
      - raise: {event: Play, seat: it, card: card}
      - let: {follower: player_after(it)}
      - let_act:
        to: follower
        if: follower != trick[1].owner
        else:
          - let: {best: winning_card}
          - raise: {event: Trick, seat: best.owner, card: best}
          - end_actions:
            to: acting

checks:
  seat_has_left:
    doc: When a seat concedes or loses, a trick that has begun is taken back and led again.
    each: seats where it.lost and not it.has_left and not it.sits_out
    together:
      - set: {it.has_left: true}
    then:
      - let_act:
        to: trick[1].owner
        if: any(trick)
      - move: hand
        to: trick

layout: {played_to: [trick]}

log:
  moves:
    trick to taken: ""
