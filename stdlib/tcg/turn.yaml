setup:
  - shuffle: deck
    to: seats
  - draw: 4
  - draw: 5
    to: opponent

turn:
  - do:
      - change: {owner.max_mana: 1}
        if: owner.max_mana < 10
      - set: {owner.mana: owner.max_mana}
      - ready:
        to: (owner + owner.board + owner.secrets + owner.equipment) where it.spent or it.fresh
      - raise: {event: TurnStart, seat: owner}
  - do:
      - draw: 1
  - id: main
    actions: [play, attack, activate, end_turn]
  - do:
      - raise: {event: TurnEnd, seat: owner}

checks:
  deaths:
    each: board where it.hp <= 0 or it.doomed
    together:
      - move: discard
        if: not left_play(it)
        as: gone
    then:
      # A `before` ability may have kept a card in play, or taken it away first.
      - do:
          - raise: {event: Death, card: it}
        if: left_play(it) and it in gone
        else:
          - set: {it.doomed: false}
            if: it.doomed
  dropped_equipment:
    each: equipment where it.bearer is card and not in_play(it.bearer)
    together:
      - move: discard
  defeat:
    each: seats where it.hp <= 0
    together: [lose]
