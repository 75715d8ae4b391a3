cards:
  idol: {type: spell, stats: {hp: 3}}
  squatter:
    type: secret
    abilities: [{trigger: {before: Move}, trigger_conditions: [event.to == board], target: opponent, effects: [summon: mite]}]
  usher:
    type: secret
    abilities: [{trigger: {before: Move}, trigger_conditions: [event.from == hand], effects: [set_event: {to: board}]}]
  doorman: {type: secret, abilities: [{trigger: {before: Summon}, target: event.card, effects: [send: hand]}]}
  crier: {type: character, stats: {hp: 3}}

tests:
  a card whose slot is taken as it moves takes another:
    given: {p1: {hand: [crier]}, p2: {secrets: [squatter]}}
    steps: [play: {card: crier, slot: "p1.slots[1]"}, expect: {p1.board: [mite, crier]}]
  a spell that is sent to the board is summoned once:
    given: {p1: {hand: [idol]}, p2: {secrets: [usher]}}
    steps: [play: idol, expect: {idol.zone: board, count(this_turn(Summon)): 1}]
  a card that is moved away first is not summoned:
    given: {p1: {hand: [crier]}, p2: {secrets: [doorman]}}
    steps: [play: crier, expect: {crier.zone: hand, count(this_turn(Summon)): 0}]
