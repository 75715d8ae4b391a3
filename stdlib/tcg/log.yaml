log:
  events:
    # A death tells of a kill.
    Kill: ""
  moves:
    equipment to discard: $cards (is/are) discarded
  changes:
    bearer: ""
