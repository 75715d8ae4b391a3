events:
  TurnStart:
    doc: A seat's turn starts.
    fields: {seat: entity}
  TurnEnd:
    doc: A seat's turn ends.
    fields: {seat: entity}

triggers:
  StartOfTurn:
    doc: At the start of the owner's turn.
    after: TurnStart
    when: event.seat == owner
  EndOfTurn:
    doc: At the end of the owner's turn.
    after: TurnEnd
    when: event.seat == owner

actions:
  end_turn:
    ends_turn: true
