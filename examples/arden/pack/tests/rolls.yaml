tests:
  a miss does nothing, but spends the AP, the charge and the cooldown:
    seeds: 20
    given:
      p1: {ap: 2, accuracy: 0, field: [reckless_charge]}
    steps:
      - execute: reckless_charge
      - expect:
          p1.ap: 0
          p1.hp: 100
          p2.hp: 100
          reckless_charge.charges: 1
          reckless_charge.wait: 2

  an enhancement and a hero skill can miss too:
    given:
      p1: {ap: 3, accuracy: 0, hand: [oath_of_valor], hero: [headbutt]}
    steps:
      - play: oath_of_valor
      - hero_skill: headbutt
      - expect: {p1.strength: 0, p2.hp: 100}

  Accuracy is rolled once for all of a card's effects:
    seeds: 50
    given:
      p1: {ap: 2, accuracy: 50, field: [reckless_charge]}
    steps:
      - execute: reckless_charge
      - expect: {(p2.hp == 87 and p1.hp == 96) or (p2.hp == 100 and p1.hp == 100): true}

  each effect rolls its own probability:
    given:
      p1: {ap: 2, accuracy: 80, field: [one_two_punch, one_two_punch]}
    steps:
      - rolls: [true, false]
      - execute: {card: one_two_punch, target: p2}
      - expect: {p2.hp: 97}
      - rolls: [true, true]
      - execute: {card: one_two_punch, target: p2}
      - expect: {p2.hp: 91}

  an exclusive card picks one effect, and only that one rolls:
    given:
      p1: {ap: 2, hp: 50, accuracy: 90, field: [{card: magick_cube, build: 0, count: 2}]}
    steps:
      - rolls: [true, 2, true]
      - execute: magick_cube
      - expect: {p1.hp: 60, p2.hp: 100, p2.stun: 0}
      - rolls: [true, 1, false]
      - execute: magick_cube
      - expect: {p1.hp: 60, p2.hp: 100, p2.stun: 0}
