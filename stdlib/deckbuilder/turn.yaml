setup:
  - shuffle: deck
  - do:
      - let:
          opening: owner.deck where it is innate
      - move: {zone: deck, position: top}
        to: opening
      - draw: count(opening) - owner.draws
        if: count(opening) > owner.draws
    if: any(owner.deck where it is innate)
  - arrive:
    to: opponent.board
  - win:
    if: not any(opponent.board)
  - raise: {event: FightStart}

# The enemies' phase belongs to the player's turn, so `turn` counts rounds.
turn:
  - do:
      - drop_block
      - set: {owner.energy: owner.max_energy}
      # Raised first, so that its abilities queue ahead of those that the draw sets off.
      - raise: {event: TurnStart, seat: owner}
      - draw: owner.draws
  - id: main
    actions: [play, end_turn]
  - do:
      - raise: {event: TurnEnd, seat: owner}
  - do:
      - raise: {event: HandKept, seat: owner}
  - do:
      - raise: {event: Cleanup, seat: owner}
      - do:
          - exhaust:
            to: owner.hand where it is ethereal
            if: it.zone == hand
          - move: discard
            to: owner.hand where it is not retain
            if: it.zone == hand
          # Behind what the exhausts set off, and ahead of what that sets off in turn.
          - queue:
              - drop_block:
                to: opponent.board
        if: any(owner.hand where it is ethereal or it is retain)
        else:
          - move: discard
            to: owner.hand
            if: it.zone == hand
          - drop_block:
            to: opponent.board
  - do:
      - raise: {event: TurnStart, seat: opponent}
  - do:
      - act:
        to: opponent.board
      - raise: {event: TurnEnd, seat: opponent}
  - do:
      - raise: {event: RoundEnd}

endings:
  no_enemies:
    winner: not any(board)
    text: No enemy is left

events:
  FightStart:
    doc: The deck is shuffled and the enemies have planned; the first turn is next.
    takes: after
    text: the fight starts
  HandKept:
    doc: The turn has ended, and the hand is still there.
    fields: {seat: entity}
    takes: after
    text: ""
  Cleanup:
    doc: The hand is about to be discarded.
    fields: {seat: entity}
    takes: after
    text: ""
  RoundEnd:
    doc: The enemies have acted.
    takes: after
    text: the round ends

triggers:
  StartOfFight:
    doc: Before the first turn; heard wherever the card is.
    after: FightStart
    active_in: all
    text: At the start of the fight
  EndOfTurnInHand:
    doc: At the end of the owner's turn, after `EndOfTurn`, if the card is in the hand.
    after: HandKept
    active_in: [hand]
    text: If this is in your hand at the end of your turn
  OnCleanup:
    doc: The last moment of the player's turn, before the hand is discarded. It is `immediate`.
    after: Cleanup
    timing: immediate
    text:
      default: At the end of your turn
      next: At the end of this turn
      until: this turn
  EndOfRound:
    doc: After the enemies have acted. It is `immediate`.
    after: RoundEnd
    timing: immediate
    text:
      default: At the end of each round
      next: At the end of this round
      until: this round
