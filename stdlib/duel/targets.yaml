targets:
  AllCardsHand:
    doc: Every card in a hand, in seat order.
    value: hand
  PlayTarget:
    doc: Picked as part of the action; skipped if it has left play by the time that the ability resolves.
    text: any target
    asks: with_action
    among: board + seats
    conditions: [is_exposed]
    reasons:
      board + seats: The target must be a unit or a player
  SelectTarget:
    doc: Asks the owner as the ability resolves.
    text: any target
    asks: on_resolving
    among: board + seats
    conditions: [is_exposed]

conditions:
  is_alive:
    doc: It is not dying, and has not left play.
    text:
      adjective: surviving
      not adjective: dying
      default: $it survive(s)
      not: $it die(s)
    test: >-
      (it.hp > 0 or not (it is seat or it.zone == board))
      and not it.doomed and not left_play(it)
