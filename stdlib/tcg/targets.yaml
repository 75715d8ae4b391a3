targets:
  AllCardsBoard:
    doc: Every card on a board, in seat order.
    value: board
  AllCardsHand:
    doc: Every card in a hand, in seat order.
    value: hand
  Bearer:
    doc: The character that bears this equipment.
    value: self.bearer
  PlayTarget:
    doc: Picked as part of the action; skipped if it has left play by the time that the ability resolves.
    asks: with_action
    among: board + seats
    conditions: [is_exposed]
  SelectTarget:
    doc: Asks the owner as the ability resolves.
    asks: on_resolving
    among: board + seats
    conditions: [is_exposed]

conditions:
  is_exposed:
    doc: It is not an enemy in play with `stealth`.
    test: not (it has stealth and is_enemy and in_play(it))
  is_alive:
    doc: It is not dying, and has not left play.
    test: >-
      (it.hp > 0 or not (it is seat or it.zone == board))
      and not it.doomed and not left_play(it)
