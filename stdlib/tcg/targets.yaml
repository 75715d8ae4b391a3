targets:
  AllCardsBoard:
    doc: Every card on a board, in seat order.
    text:
      noun: unit(s)
    value: board
  Bearer:
    doc: The character that bears this equipment.
    text: the bearer
    value: self.bearer

conditions:
  is_exposed:
    doc: It is not an enemy in play with `stealth`.
    test: not (it has stealth and is_enemy and in_play(it))
    reasons:
      not it has stealth: $it has Stealth, and cannot be targeted
