cards:
  strike:
    type: attack
    tags: [basic, named_strike]
    stats: {cost: 1}
    numbers: {damage: 6}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
  strike_plus: {extends: strike, name: Strike+, numbers: {damage: 9}}

  defend:
    type: skill
    tags: [basic]
    stats: {cost: 1}
    numbers: {guard: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: guard
  defend_plus: {extends: defend, name: Defend+, numbers: {guard: 8}}

  bash:
    type: attack
    tags: [basic]
    stats: {cost: 2}
    numbers: {damage: 8, dose: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
          - apply_status: {status: vulnerable, value: dose}
  bash_plus: {extends: bash, name: Bash+, numbers: {damage: 10, dose: 3}}
