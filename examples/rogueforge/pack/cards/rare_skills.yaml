cards:
  double_tap:
    type: skill
    tags: [rare]
    stats: {cost: 1}
    numbers: {dose: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: double_tap, value: dose, until: OnCleanup}
  double_tap_plus: {extends: double_tap, name: Double Tap+, numbers: {dose: 2}}

  exhume:
    type: skill
    tags: [rare, exhaust, exhuming]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: CardSelector
        among: owner.exhaust where it is not exhuming
        prompt: Take back a card
        effects:
          - move: hand
  exhume_plus: {extends: exhume, name: Exhume+, stats: {cost: 0}}

  impervious:
    type: skill
    tags: [rare, exhaust]
    stats: {cost: 2}
    numbers: {guard: 30}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: guard
  impervious_plus: {extends: impervious, name: Impervious+, numbers: {guard: 40}}

  limit_break:
    type: skill
    tags: [rare, exhaust]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_status: {status: strength, value: owner.strength}
  limit_break_plus: {extends: limit_break, name: Limit Break+, tags: [rare]}

  offering:
    type: skill
    tags: [rare, exhaust]
    stats: {cost: 0}
    numbers: {cards: 3}
    abilities:
      - trigger: OnPlay
        target: PlayerSelf
        effects:
          - lose_hp: 6
          - gain_energy: 2
          - draw: cards
  offering_plus: {extends: offering, name: Offering+, numbers: {cards: 5}}
