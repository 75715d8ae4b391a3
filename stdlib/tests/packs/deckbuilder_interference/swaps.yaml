statuses:
  swapping: {abilities: [{trigger: {before: Play}, effects: [set_event: {card: "owner.hand[1]"}]}]}
cards:
  moth: {type: enemy, stats: {hp: 20}}
  pause: {type: skill}
  posture: {type: power}

tests:
  a Power in whose place another card is played is discarded, like that card:
    given: {player: {swapping: 1, hand: [posture, pause]}, enemy: {board: [moth]}}
    steps: [play: posture, expect: {posture.zone: discard, pause.zone: discard}]
  a Power that is played in another's place takes effect:
    given: {player: {swapping: 1, hand: [pause, posture]}, enemy: {board: [moth]}}
    steps: [play: pause, expect: {posture.zone: powers, pause.zone: discard}]
