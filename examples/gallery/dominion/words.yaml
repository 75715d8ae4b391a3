# The words that cards are written in.

events:
  Play:
    doc: An action card is carried out. A card that is doubled raises it twice.
    text: $seat play(s) $card
    fields: {seat: entity, card: entity}
    takes: after
  PlayTreasures:
    text: $seat play(s) treasures
    fields: {seat: entity}
    takes: after
  Attack:
    doc: An attack is about to reach one seat. If it is cancelled, that seat is spared.
    text: $card attack(s) $victim
    fields: {victim: entity, card: entity}
    result: event.victim
  Gain:
    text: $seat gain(s) $pile
    fields: {seat: entity, pile: entity, zone: zone}
    do:
      # The card is made face up, so that all know what went into a hidden zone.
      - create: {card: event.pile, zone: aside}
        to: event.seat
        as: gained
      - move: event.zone
        to: gained
      - remove_status: {status: left, value: 1}
        to: event.pile
      - move: empty_piles
        to: event.pile
        if: it.left == 0

triggers:
  OnPlay:
    text: ""
    after: Play
    when: event.card == self
    active_in: [table]
    timing: immediate
  OnTreasuresPlayed:
    text: When you play your treasures
    after: PlayTreasures
    when: event.seat == owner
    timing: immediate
  WhenAttacked:
    text: When an attack would reach you
    before: Attack
    when: event.victim == owner
    active_in: [hand]

effects:
  actions:
    text: Get $value more action(s)
    applies_to: [seat]
    params: {value: int}
    do:
      - change: {it.actions: value}
  buys:
    text: Get $value more buy(s)
    applies_to: [seat]
    params: {value: int}
    do:
      - change: {it.buys: value}
  coins:
    text: Get $value coin(s)
    applies_to: [seat]
    params: {value: int}
    do:
      - change: {it.coins: value}
  play_card:
    doc: Puts an action card into play and carries it out. It spends no action.
    text: {default: Play $target, times=2: Play $target twice}
    applies_to: [card]
    params:
      times: {type: int, default: 1}
    do:
      - move: table
      - do:
          - raise: {event: Play, seat: it.owner, card: it}
        times: times
  discard:
    text: {default: Discard $target, result: the cards discarded}
    applies_to: [card]
    do:
      - move: discard
  trash:
    text: {default: Trash $target, result: the trashed card}
    applies_to: [card]
    do:
      - move: trash
  put_on_deck:
    text: Put $target on top of your deck
    applies_to: [card]
    do:
      - move: deck
  show:
    text: Show $target
    applies_to: [card]
    do: [reveal, conceal]
  take_from_deck:
    doc: Moves the top cards of a deck, with a reshuffle if it runs out. Gives the cards.
    text: {default: Take the top $count card(s) of $target's deck, result: those cards}
    applies_to: [seat]
    params: {count: int, zone: zone}
    do:
      - restock: count
      - move: zone
        to: first(it.deck, count)
  gain_from:
    applies_to: [seat]
    params:
      pile: entity
      zone: {type: zone, default: discard}
    do:
      - do:
          - raise: {event: Gain, seat: it, pile: pile, zone: zone}
        if: pile != none
  gain:
    doc: Gains a card of that id, if its pile has one.
    text:
      default: $target gain(s) a $card
      you: Gain a $card
      you zone=deck: Gain a $card, on top of your deck
    applies_to: [seat]
    params:
      card: card
      zone: {type: zone, default: discard}
    do:
      - gain_from: {pile: "(supply where it.id == card)[1]", zone: zone}
  gain_up_to:
    doc: Gains a card of the seat's choice that costs no more than this.
    text:
      default: Gain a card of cost $cost or less
      zone=hand: Gain a card of cost $cost or less, into your hand
    applies_to: [seat]
    params:
      cost: int
      zone: {type: zone, default: discard}
    do:
      - ask: {id: gain, seat: it, among: supply where it.cost <= cost, prompt: Gain a card of cost $cost or less}
        as: pile
      - gain_from: {pile: pile, zone: zone}
  attack:
    doc: Lets each other seat react, in turn order. Gives those that the attack reaches.
    text: {default: Attack the other players, result: each victim}
    applies_to: [seat]
    do:
      - do:
          - raise: {event: Attack, victim: it, card: self}
        to: in_order(opponents)
