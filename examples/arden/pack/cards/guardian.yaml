# The Guardian strikes from behind shields, and heals.

decks:
  guardian:
    - {card: shield_bash, count: 2}
    - {card: spear_thrust, count: 2}
    - {card: smite, count: 2}
    - mend
    - shield_wall
    - disarm
    - watchtower
    - healing_font
    - iron_skin
    - oath_of_valor
    - sanctuary
    - judgment

cards:
  bulwark:
    type: hero_skill
    tags: [shield]
    stats: {effort: 1, cooldown: 3}
    numbers: {guard: 3}
    abilities:
      - trigger: OnExecute
        target: Hero
        effects:
          - protect: guard

  shield_bash:
    type: skill
    tags: [shield]
    stats: {cost: 1, effort: 2, cooldown: 1, charges: 2, hp: 8}
    numbers: {damage: 6, guard: 2}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage
          - protect: guard
            to: Hero

  spear_thrust:
    type: skill
    tags: [neutral]
    stats: {cost: 1, effort: 1, cooldown: 1, charges: 3, hp: 9}
    numbers: {damage: 6}
    abilities:
      - trigger: OnExecute
        target: Enemy
        effects:
          - strike: damage

  smite:
    type: skill
    tags: [strong]
    stats: {cost: 1, effort: 2, cooldown: 2, charges: 2, hp: 7}
    numbers: {damage: 12}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage

  mend:
    type: skill
    tags: [heal]
    stats: {cost: 1, effort: 1, cooldown: 2, charges: 1, hp: 7}
    numbers: {healing: 5}
    abilities:
      - trigger: OnExecute
        target: Hero
        effects:
          - heal: healing

  shield_wall:
    type: skill
    tags: [shield]
    stats: {cost: 1, effort: 2, cooldown: 2, charges: 1, hp: 12}
    numbers: {guard: 5}
    abilities:
      - trigger: OnExecute
        target: Hero
        effects:
          - protect: guard
          - protect: 3
            to: Field

  disarm:
    type: skill
    tags: [debuff]
    stats: {cost: 1, effort: 1, cooldown: 2, charges: 1, hp: 7}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - debuff: {stat: strength, value: 2, rounds: 2}

  watchtower:
    type: construct
    tags: [neutral]
    stats: {cost: 1, build: 2, effort: 1, cooldown: 1, charges: 3, hp: 10}
    numbers: {damage: 5}
    abilities:
      - trigger: OnExecute
        target: EnemyHero
        effects:
          - strike: damage

  healing_font:
    type: construct
    tags: [heal]
    stats: {cost: 1, build: 1, effort: 1, cooldown: 2, charges: 2, hp: 10}
    numbers: {healing: 3}
    abilities:
      - trigger: OnExecute
        target: Hero
        effects:
          - heal: healing
          - heal: healing
            to: Field

  iron_skin:
    type: enhancement
    tags: [buff, shield]
    stats: {cost: 1}
    numbers: {guard: 5}
    abilities:
      - trigger: OnPlay
        target: Hero
        effects:
          - protect: guard

  oath_of_valor:
    name: Oath of Valor
    type: enhancement
    tags: [buff]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: Hero
        effects:
          - buff: {stat: strength, value: 2, rounds: 3}

  sanctuary:
    type: special
    tags: [heal, shield, once]
    stats: {cost: 3}
    numbers: {healing: 8, guard: 6}
    abilities:
      - trigger: OnPlay
        target: Hero
        effects:
          - heal: healing
          - protect: guard

  judgment:
    type: special
    tags: [finisher, once]
    stats: {cost: 3}
    numbers: {damage: 21}
    abilities:
      - trigger: OnPlay
        target: EnemyHero
        effects:
          - strike: damage
