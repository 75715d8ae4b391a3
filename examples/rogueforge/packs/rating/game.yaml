# The fights in which `onplay rate` measures the real cards. Each deck offers what some cards need,
# and the player has the health to finish any fight, so that HP left is a fair measure.

game:
  format: 1
  name: RogueForge rating
  extends: ../run

cards:
  blank:
    type: skill
    text: It does nothing.
    stats: {cost: 1}
  blank_0: {extends: blank, stats: {cost: 0}}
  blank_2: {extends: blank, stats: {cost: 2}}
  blank_3: {extends: blank, stats: {cost: 3}}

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
    - true_grit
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
    - bloodletting

matches:
  starter_nob:
    player: {deck: starter, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [gremlin_nob]}
  starter_sentries:
    player: {deck: starter, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  starter_hexaghost:
    player: {deck: starter, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [hexaghost]}
  strength_nob:
    player: {deck: strength, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [gremlin_nob]}
  strength_sentries:
    player: {deck: strength, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  strength_hexaghost:
    player: {deck: strength, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [hexaghost]}
  exhaust_nob:
    player: {deck: exhaust, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [gremlin_nob]}
  exhaust_sentries:
    player: {deck: exhaust, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  exhaust_hexaghost:
    player: {deck: exhaust, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [hexaghost]}
  block_nob:
    player: {deck: block, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [gremlin_nob]}
  block_sentries:
    player: {deck: block, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [{card: sentry, count: 3}]}
  block_hexaghost:
    player: {deck: block, max_hp: 999, hp: 999, bot: steady}
    enemy: {board: [hexaghost]}
