game:
  format: 1
  name: Parlour
  extends: tcg
  meta:
    terminal:
      hide: [grudge]
      names: {attack: might}

vars:
  grudge: {applies_to: [card]}

cards:
  pup:
    type: character
    stats: {cost: 0, attack: 1, hp: 2, grudge: 7}
    statuses: [taunt]
  dart:
    type: spell
    stats: {cost: 0}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - damage: 30
  tidy:
    type: spell
    stats: {cost: 0}
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {among: owner.hand, min: 2, max: 2, ordered: true, prompt: Put back}
            as: chosen
          - send: deck
            to: chosen
  ambush:
    type: secret
    stats: {cost: 0}
    abilities:
      - trigger: OnAttackOther
        effects:
          - draw: 1
  prank:
    name: "Prank\e[2J"
    type: spell
    stats: {cost: 9}

matches:
  evening:
    p1: {hand: [dart, tidy, pup, pup, prank], deck: [{card: prank, count: 6}]}
    p2: {hand: [ambush], board: [pup], deck: [{card: ambush, count: 9}]}
