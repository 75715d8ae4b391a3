# The Smasher deals heavy blows and stuns, and pays for them in recoil.

decks:
  smasher:
    - {card: one_two_punch, count: 3}
    - {card: haymaker, count: 2}
    - reckless_charge
    - skull_crack
    - ground_slam
    - demolish
    - shove
    - wrecking_ball
    - battle_rage
    - steady_breath
    - second_wind
    - earthquake

cards:
  headbutt:
    type: hero_skill
    tags: [risky]
    stats: {effort: 2, cooldown: 3}
    numbers: {damage: 6, backlash: 2}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage
          - recoil: backlash
            to: Hero

  one_two_punch:
    name: One-Two Punch
    type: skill
    tags: [neutral]
    stats: {cost: 1, effort: 1, cooldown: 1, charges: 3, hp: 7}
    numbers: {damage: 3}
    abilities:
      - trigger: OnExecute
        target: Enemy
        effects:
          - strike: damage
          - strike: damage
            chance: 50%

  haymaker:
    type: skill
    tags: [strong]
    stats: {cost: 1, effort: 3, cooldown: 2, charges: 2, hp: 9}
    numbers: {damage: 14}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage

  reckless_charge:
    type: skill
    tags: [strong, risky]
    stats: {cost: 1, effort: 2, cooldown: 2, charges: 2, hp: 8}
    numbers: {damage: 13, backlash: 4}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage
          - recoil: backlash
            to: Hero

  skull_crack:
    type: skill
    tags: [debuff]
    stats: {cost: 1, effort: 2, cooldown: 2, charges: 2, hp: 8}
    numbers: {damage: 9}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage
          - daze: 2
            chance: 50%

  ground_slam:
    type: skill
    tags: [strong]
    stats: {cost: 2, effort: 2, cooldown: 2, charges: 1, hp: 10}
    numbers: {damage: 6}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage
          - strike: damage
            to: EnemyField

  demolish:
    type: skill
    tags: [neutral]
    stats: {cost: 1, effort: 2, cooldown: 1, charges: 2, hp: 8}
    numbers: {damage: 12}
    abilities:
      - trigger: OnExecute
        target: EnemyCard
        effects:
          - strike: damage

  shove:
    type: skill
    tags: [weak]
    stats: {cost: 0, effort: 1, cooldown: 1, charges: 1, hp: 5}
    abilities:
      - trigger: OnExecute
        target: EnemyCard
        effects:
          - recall

  wrecking_ball:
    type: construct
    tags: [finisher, risky]
    stats: {cost: 2, build: 2, effort: 2, cooldown: 2, charges: 1, hp: 14}
    numbers: {damage: 18, backlash: 5}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage
          - recoil: backlash
            to: Hero

  battle_rage:
    type: enhancement
    tags: [buff, risky]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: Hero
        effects:
          - buff: {stat: strength, value: 3, rounds: 2}
          - recoil: 3

  steady_breath:
    type: enhancement
    tags: [buff]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: Hero
        effects:
          - buff: {stat: accuracy, value: 20, rounds: 3}

  second_wind:
    type: special
    tags: [heal, once]
    stats: {cost: 2}
    numbers: {healing: 20}
    abilities:
      - trigger: OnPlay
        target: Hero
        effects:
          - heal: healing

  earthquake:
    type: special
    tags: [strong, once]
    stats: {cost: 3}
    numbers: {damage: 10}
    abilities:
      - trigger: OnPlay
        target: EnemyField
        effects:
          - strike: damage
          - daze: 3
            to: EnemyHero
