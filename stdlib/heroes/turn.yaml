setup:
  - take_hero:
    to: seats
  - deal
  - raise: {event: GameStart}

turn:
  - do:
      - set: {owner.mana: 0}
      - set: {it.fresh: false, it.spent: false, it.attacks: 0}
        to: owner.board + owner.power
      - raise: {event: TurnStart, seat: owner}
  - do:
      - change: {owner.max_mana: 1}
      - change: {owner.mana: "max(owner.max_mana - owner.overloaded, 0)"}
      - set: {owner.overloaded: 0}
      - draw: 1
  - id: main
    actions: [play, attack, use_power, end_turn]
  - do:
      - raise: {event: TurnEnd, seat: owner}
  - do:
      - remove_status: frozen
        to: (owner + owner.board) where it has frozen and it.attacks == 0 and not is_asleep
      - set: {owner.attacks: 0, owner.plays: 0}

events:
  GameStart:
    doc: The opening hands are settled.
    text: the game starts
    takes: after

triggers:
  StartOfGame:
    doc: After the mulligan; heard in the deck and the hand too.
    text: At the start of the game
    after: GameStart
    active_in: [deck, hand, hero, power]

effects:
  deal:
    doc: Deals 3 cards to the first seat and 4 to the second, holds the mulligan, and gives the second `the_coin`.
    text: Deal the opening hands
    applies_to: [seat]
    do:
      - shuffle: deck
        to: seats
      - move: hand
        to: first(owner.deck, 3) + first(opponent.deck, 4)
      - sealed: [mulligan]
        to: seats
      - get: the_coin
        to: opponent
  mulligan:
    doc: Asks a seat which cards of its hand to replace. None of those comes straight back.
    text: $target replace(s) any cards
    applies_to: [seat]
    do:
      - ask:
          id: mulligan
          seat: it
          among: it.hand
          min: 0
          max: count(it.hand)
          prompt: Choose the cards to replace
        as: unwanted
      - let:
          drawn: first(it.deck, count(unwanted))
      - move: deck
        to: first(unwanted, count(drawn))
      - move: hand
        to: drawn
      - shuffle: deck
        if: any(drawn)

cards:
  the_coin:
    type: spell
    tags: [token]
    stats: {cost: 0}
    abilities:
      - {trigger: OnPlay, effects: [gain_mana: 1]}
