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
    seeds: 5
    given:
      p1: {ap: 12, field: [{card: one_two_punch, cooldown: 0, charges: 12}]}
    steps:
      - &punch {execute: {card: one_two_punch, target: p2}}
      - *punch
      - *punch
      - *punch
      - *punch
      - *punch
      - *punch
      - *punch
      - *punch
      - *punch
      - *punch
      - *punch
      # The first blow lands all 12 times, and the second only some of them.
      - expect: {p2.hp < 100 - 12 * 4: true, p2.hp > 100 - 24 * 4: true}

  an exclusive card picks one effect, and only that one rolls:
    seeds: 100
    given:
      p1: {ap: 1, hp: 50, field: [{card: magick_cube, build: 0}]}
    steps:
      - execute: magick_cube
      - expect:
          (100 - p2.hp) // 14 + (p1.hp - 50) // 10 + p2.stun // 2 <= 1: true
