cards:
  barrage:
    type: spell
    abilities: [{trigger: OnPlay, target: SelectTarget, among: board + board, choose: 3, effects: [damage: 1]}]

tests:
  a question offers a card once, however often it is listed:
    given: {p1: {hand: [barrage]}, p2: {board: [ogre, pup]}}
    steps: [play: barrage, choose: [ogre, pup], expect: {ogre.hp: 8, pup.hp: 1}]
