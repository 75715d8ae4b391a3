cards:
  barricade:
    type: power
    tags: [rare]
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: barricade
  barricade_plus: {extends: barricade, name: Barricade+, stats: {cost: 2}}

  berserk:
    type: power
    tags: [rare]
    stats: {cost: 0}
    numbers: {dose: 2}
    abilities:
      - trigger: OnPlay
        target: PlayerSelf
        effects:
          - apply_status: {status: vulnerable, value: dose}
          - gain_power: berserk
  berserk_plus: {extends: berserk, name: Berserk+, numbers: {dose: 1}}

  brutality:
    type: power
    tags: [rare]
    stats: {cost: 0}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: brutality
  brutality_plus: {extends: brutality, name: Brutality+, tags: [rare, innate]}

  corruption:
    type: power
    tags: [rare]
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: corruption
  corruption_plus: {extends: corruption, name: Corruption+, stats: {cost: 2}}

  demon_form:
    type: power
    tags: [rare]
    stats: {cost: 3}
    numbers: {dose: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: demon_form, value: dose}
  demon_form_plus: {extends: demon_form, name: Demon Form+, numbers: {dose: 3}}

  juggernaut:
    type: power
    tags: [rare]
    stats: {cost: 2}
    numbers: {dose: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: juggernaut, value: dose}
  juggernaut_plus: {extends: juggernaut, name: Juggernaut+, numbers: {dose: 7}}
