events:
  TurnStart:
    doc: A seat's turn starts.
    text: $seat start(s) a turn
    fields: {seat: entity}
  TurnEnd:
    doc: A seat's turn ends.
    text: $seat end(s) a turn
    fields: {seat: entity}

triggers:
  StartOfTurn:
    doc: At the start of the owner's turn.
    text:
      default: At the start of your turn
      next: At the start of your next turn
      until: until your next turn
    after: TurnStart
    when: event.seat == owner
  EndOfTurn:
    doc: At the end of the owner's turn.
    text:
      default: At the end of your turn
      next: When your turn ends
      until: until the end of your turn
    after: TurnEnd
    when: event.seat == owner

actions:
  end_turn:
    ends_turn: true
