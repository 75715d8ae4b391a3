# Slay the Spire is by Mega Crit. This pack restates the rules and numbers of its Ironclad cards and
# of five enemies. It has none of that game's text or art.

game:
  format: 1
  name: RogueForge
  extends: deckbuilder
  meta:
    terminal:
      hide: [draws, times_hurt, extra_hp, extra_upgrades, combusts, divider, ablaze]
      names: {hp: HP, block: Block}

decks:
  starter:
    - {card: strike, count: 5}
    - {card: defend, count: 4}
    - bash
  seasoned:
    - {card: strike, count: 4}
    - {card: defend, count: 3}
    - bash
    - inflame
    - metallicize
    - feel_no_pain
    - demon_form
    - twin_strike
    - pummel
    - sword_boomerang
    - pommel_strike
    - shrug_it_off
    - battle_trance
    - true_grit
    - impervious

matches:
  bench_a:
    player: {deck: starter}
    enemy: {board: [jaw_worm]}
  bench_b:
    player: {deck: starter}
    enemy: {board: [cultist]}
  bench_c:
    player: {deck: seasoned}
    enemy: {board: [jaw_worm]}
  bench_d:
    player: {deck: seasoned}
    enemy: {board: [hexaghost]}
  nob:
    player: {deck: seasoned}
    enemy: {board: [gremlin_nob]}
  sentries:
    player: {deck: seasoned}
    enemy: {board: [{card: sentry, count: 3}]}
