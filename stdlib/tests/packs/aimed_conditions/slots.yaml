cards:
  post: {type: character, stats: {hp: 1}}
  wingman:
    type: character
    stats: {hp: 3}
    abilities: [{trigger: OnPlay, trigger_conditions: [any(self.neighbors)], target: PlayTarget, effects: [damage: 2]}]

tests:
  a card whose condition turns on its slot may take a target:
    given: {p1: {hand: [wingman], board: [{card: post, slot: 5}]}}
    steps: [play: {card: wingman, target: p2, slot: "p1.slots[4]"}, expect: {p2.hp: 28}]
  or go without:
    given: {p1: {hand: [wingman], board: [{card: post, slot: 2}]}}
    steps: [play: {card: wingman, slot: "p1.slots[6]"}, expect: {p2.hp: 30}]
  but takes none if no slot would do:
    given: {p1: {hand: [wingman]}}
    steps: [refuse: {play: {card: wingman, target: p2}}, play: wingman]
