# `onplay cards .` prints each card's rules text.
cards:
  pup:
    name: Wolf Pup
    type: character
    tags: [wolf]
    stats: {cost: 1, attack: 1, hp: 2}

  alpha:
    name: Alpha Wolf
    type: character
    tags: [wolf]
    stats: {cost: 4, attack: 3, hp: 4}
    abilities:
      - trigger: Ongoing
        target: AllCardsBoard
        target_conditions: [is_ally, is_other, it is wolf]
        effects:
          - add_stat: {stat: attack, value: 1}

  bite:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - damage: 3

  leech:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - drain: 2

# An effect of your own. This one is the function `drain` of scripts/effects.lua.
effects:
  drain:
    doc: Deals damage, and heals the owner by what was dealt.
    params: {value: int}
    text: Drain $value health from $target.
    lua: effects.drain
