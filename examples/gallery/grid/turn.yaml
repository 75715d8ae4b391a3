setup:
  - change: {opponent.max_mana: 1}
  - shuffle: deck
    to: seats
  - draw: 5
    to: seats
  - sealed:
      - ask: {among: owner.hand, min: 0, max: 2, prompt: Replace cards}
        as: unwanted
      - redraw:
        to: unwanted
      - shuffle: deck
    to: seats

turn:
  - do:
      - change: {owner.max_mana: 1}
      - set: {owner.mana: owner.max_mana}
  - id: main
    actions: [summon, cast, move, attack, replace, end_turn]
  - do:
      - raise: {event: TurnEnd, seat: owner}
  - do: [draw]

actions:
  replace:
    text: Replace $card
    if: not any(this_turn(Replace)) and any(owner.deck)
    params:
      card: owner.hand
    reasons:
      not any(this_turn(Replace)): You have replaced a card this turn
      any(owner.deck): Your deck is empty
    do:
      - raise: {event: Replace, seat: owner}
      - redraw:
        to: card
      - shuffle: deck
  end_turn: {ends_turn: true}

events:
  Replace:
    text: $seat replace(s) a card
    fields: {seat: entity}
    takes: after
  TurnEnd:
    text: $seat end(s) a turn
    fields: {seat: entity}
    takes: after

triggers:
  EndOfTurn:
    text: At the end of your turn
    after: TurnEnd
    when: event.seat == owner

effects:
  draw:
    doc: A card that does not fit the hand is discarded. With an empty deck, the general takes 2 damage.
    text: {default: $target draw(s) $value card(s), you: Draw $value card(s)}
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    do:
      - do:
          - move: hand
            to: it.deck[1]
        times: value
        if: any(it.deck)
        else:
          - damage: 2
            to: general_of(it)
  redraw:
    doc: The old card goes under the deck first, so that it is not drawn again.
    applies_to: [card]
    do:
      - move: {zone: deck, position: bottom}
      - draw:
        to: it.owner

checks:
  deaths:
    each: field where it.hp <= 0
    together:
      - lose:
        to: each(targets where it is general, it.owner)
      - move: discard
    then:
      - do:
          - raise: {event: Death, card: it}

endings:
  fallen: {loser: it.life <= 0, text: The general of $it has fallen}
