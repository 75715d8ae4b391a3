setup:
  - do:
      - add_status: {status: left, value: pile_size}
    to: supply where it.left == 0
  - shuffle: deck
    to: seats
  - draw: 5
    to: seats

turn:
  - do:
      - set: {owner.actions: 1, owner.buys: 1}
      - change: {owner.turns: 1}
  - id: action
    actions: [play, play_treasures]
  - id: buy
    actions: [buy, end_turn]
  - do:
      - move: discard
        to: owner.table + owner.hand
      - draw: 5
      - end_by_score:
        if: count(empty_piles) >= 3 or any(empty_piles where it is province)

actions:
  play:
    text: Play $card
    if: owner.actions > 0
    params:
      card: owner.hand where it is action
    reasons:
      owner.actions > 0: You have no actions left
      it is action: Only action cards are played one by one
      no card: You have no action card in your hand
    do:
      - change: {owner.actions: -1}
      - play_card:
        to: card
  play_treasures:
    doc: No card of this set rewards keeping a treasure back, so all are played at once.
    text: Play your treasures and go on to buy
    ends_turn: true
    do:
      - move: table
        to: owner.hand where it is treasure
      - change: {owner.coins: "sum(owner.table, it.worth)"}
      - raise: {event: PlayTreasures, seat: owner}
  buy:
    text: Buy $pile
    if: owner.buys > 0
    params:
      pile: supply where it.cost <= owner.coins
    reasons:
      it.cost <= owner.coins: $it costs ${it.cost} coins
    do:
      - change: {owner.buys: -1, owner.coins: -pile.cost}
      - gain_from: pile
  end_turn:
    text: Buy nothing more
    if: owner.buys > 0
    ends_turn: true

values:
  pile_size:
    doc: What a pile starts with, unless the match gives its `left`.
    value: >-
      if it is copper then 60 - 7 * count(seats)
      else if it is silver then 40
      else if it is gold then 30
      else if it is curse then 10 * (count(seats) - 1)
      else if it is victory then (if count(seats) == 2 then 8 else 12)
      else 10
