# The fights in which `onplay rate` measures the real cards. Each deck offers what some cards need,
# and the player has the health to finish any fight, so that HP left is a fair measure.
# No enemy here grows stronger, which would make a worth depend on little but the fight's length.

game:
  format: 1
  name: RogueForge rating
  extends: ../run

cards:
  blank:
    type: skill
    text: It does nothing.
    stats: {cost: 1}

  brute:
    type: enemy
    stats: {hp: 100, extra_hp: 20}
    pattern: {cycle: [slam, flurry]}
    abilities:
      - id: slam
        target: PlayerOpponent
        effects:
          - hit: 24
      - id: flurry
        target: PlayerOpponent
        effects:
          - hit: 9
            times: 2
  thug:
    type: enemy
    stats: {hp: 35, extra_hp: 10}
    pattern: {cycle: [punch]}
    abilities:
      - id: punch
        target: PlayerOpponent
        effects:
          - hit: 12

decks:
  strength:
    - {card: strike, count: 3}
    - {card: defend, count: 3}
    - {card: inflame, count: 2}
    - bash
    - flex
    - twin_strike
    - pommel_strike
    - carnage
  exhaust:
    - {card: strike, count: 3}
    - {card: defend, count: 2}
    - bash
    - carnage
    - ghostly_armor
    - pummel
    - impervious
    - disarm
    - seeing_red
    - feel_no_pain
    - hemokinesis
  block:
    - {card: strike, count: 2}
    - {card: defend, count: 3}
    - {card: shrug_it_off, count: 2}
    - power_through
    - metallicize
    - iron_wave
    - body_slam
    - wild_strike
    - clothesline
    - bloodletting
  swift:
    - {card: strike, count: 2}
    - {card: defend, count: 2}
    - {card: anger, count: 2}
    - {card: rage, count: 2}
    - {card: reckless_charge, count: 2}
    - flex
    - intimidate
    - rupture
  heavy:
    - {card: strike, count: 2}
    - {card: defend, count: 2}
    - {card: flame_barrier, count: 2}
    - {card: carnage, count: 2}
    - bash
    - clothesline
    - bludgeon
    - seeing_red
  wall:
    - {card: strike, count: 2}
    - {card: ghostly_armor, count: 2}
    - {card: shrug_it_off, count: 2}
    - {card: body_slam_plus, count: 2}
    - {card: metallicize, count: 2}
    - barricade_plus
    - impervious

matches:
  starter_gang:
    player: {deck: starter, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: thug, count: 2}]}
  starter_sentries:
    player: {deck: starter, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  starter_brute:
    player: {deck: starter, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [brute]}
  strength_gang:
    player: {deck: strength, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: thug, count: 2}]}
  strength_sentries:
    player: {deck: strength, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  strength_brute:
    player: {deck: strength, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [brute]}
  exhaust_gang:
    player: {deck: exhaust, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: thug, count: 2}]}
  exhaust_sentries:
    player: {deck: exhaust, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  exhaust_brute:
    player: {deck: exhaust, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [brute]}
  block_gang:
    player: {deck: block, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: thug, count: 2}]}
  block_sentries:
    player: {deck: block, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  block_brute:
    player: {deck: block, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [brute]}
  swift_gang:
    player: {deck: swift, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: thug, count: 2}]}
  swift_sentries:
    player: {deck: swift, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  swift_brute:
    player: {deck: swift, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [brute]}
  heavy_gang:
    player: {deck: heavy, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: thug, count: 2}]}
  heavy_sentries:
    player: {deck: heavy, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  heavy_brute:
    player: {deck: heavy, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [brute]}
  wall_gang:
    player: {deck: wall, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: thug, count: 2}]}
  wall_sentries:
    player: {deck: wall, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  wall_brute:
    player: {deck: wall, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [brute]}
