costs:
  retreat: {type: bool, test: self.zone == board, do: [{send: hand, to: self}]}
cards:
  scout:
    type: character
    stats: {hp: 4}
    abilities: [{trigger: Activate, cost: {retreat: true, self.hp: 2}, target: opponent, effects: [damage: 3]}]

tests:
  a card pays its other costs before one that takes it out of play:
    given: {p1: {board: [scout]}}
    steps: [activate: scout, play: scout, expect: {scout.hp: 4, p2.hp: 27}]
