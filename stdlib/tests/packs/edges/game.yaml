# The corners of the rules that the conformance cases leave out.
game: {format: 1, name: Edges, extends: ../../../../conformance}

stats:
  speed: {default: 2, min: 1, max: 5}
  guts: {pool: keeps_loss}
vars:
  log: int
  keepsake: {resets: never}
  heat: {resets: each_turn}
  model: card
  motto: text
  ratio: decimal
  side: {one_of: [left, right]}

effects:
  note:
    doc: Writes a digit at the end of the first seat's log, to show in what order things ran.
    params: {digit: int}
    do:
      - set:
          seats[1].log: seats[1].log * 10 + digit
