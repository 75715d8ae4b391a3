# The Artisan builds constructs, and protects them until they fire.

decks:
  artisan:
    - {card: toy_box, count: 3}
    - siege_engine
    - magick_cube
    - {card: bolt_thrower, count: 2}
    - steam_mortar
    - smoke_bellows
    - wrench_toss
    - patch_up
    - salvage
    - calibrate
    - assembly_line
    - overtime

cards:
  tinker:
    type: hero_skill
    tags: [shield]
    stats: {effort: 1, cooldown: 3}
    numbers: {guard: 5}
    abilities:
      - trigger: OnExecute
        target: Field
        effects:
          - protect: guard

  toy_box:
    type: construct
    tags: [neutral]
    stats: {cost: 1, build: 1, effort: 1, cooldown: 1, charges: 3, hp: 8}
    numbers: {damage: 4}
    abilities:
      - trigger: OnExecute
        target: Enemy
        effects:
          - strike: damage

  siege_engine:
    type: construct
    tags: [finisher]
    stats: {cost: 2, build: 3, effort: 2, cooldown: 2, charges: 1, hp: 16}
    numbers: {damage: 24}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage

  magick_cube:
    type: construct
    tags: [risky]
    stats: {cost: 1, build: 1, effort: 1, cooldown: 1, charges: 3, hp: 10}
    numbers: {damage: 14, healing: 10}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - one_of:
              - effects:
                  - strike: damage
                    chance: 50%
              - effects:
                  - heal: healing
                    to: Hero
                    chance: 50%
              - effects:
                  - daze: 2
                    chance: 50%

  bolt_thrower:
    type: construct
    tags: [strong]
    stats: {cost: 1, build: 2, effort: 2, cooldown: 1, charges: 3, hp: 15}
    numbers: {damage: 16}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage

  steam_mortar:
    type: construct
    tags: [strong]
    stats: {cost: 2, build: 2, effort: 2, cooldown: 2, charges: 2, hp: 12}
    numbers: {damage: 10, splash: 5}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage
          - strike: splash
            to: EnemyField

  smoke_bellows:
    type: construct
    tags: [debuff]
    stats: {cost: 1, build: 1, effort: 1, cooldown: 2, charges: 2, hp: 8}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - debuff: {stat: accuracy, value: 20, rounds: 2}

  wrench_toss:
    type: skill
    tags: [weak]
    stats: {cost: 1, effort: 1, cooldown: 1, charges: 2, hp: 6}
    numbers: {damage: 3}
    abilities:
      - trigger: OnExecute
        target: Enemy
        effects:
          - strike: damage

  patch_up:
    type: skill
    tags: [heal]
    stats: {cost: 1, effort: 1, cooldown: 2, charges: 2, hp: 6}
    numbers: {healing: 8}
    abilities:
      - trigger: OnExecute
        target: Field
        effects:
          - heal: healing
          - heal: healing
            to: Hero

  salvage:
    type: skill
    tags: [weak]
    stats: {cost: 0, effort: 1, cooldown: 1, charges: 1, hp: 5}
    abilities:
      - trigger: OnExecute
        target: OwnCard
        effects:
          - recall
          - protect: 5
            to: Hero

  calibrate:
    type: enhancement
    tags: [buff]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: Hero
        effects:
          - buff: {stat: accuracy, value: 10, rounds: 3}
          - buff: {stat: strength, value: 2, rounds: 3}

  assembly_line:
    type: special
    tags: [neutral, once]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: owner.hand where it is construct
        target_filters: [{first: 2}]
        effects:
          - deploy

  overtime:
    type: special
    tags: [strong, once]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: Field
        effects:
          - hasten: 3
          - protect: 5
