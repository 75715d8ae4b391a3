cards:
  battle_trance:
    type: skill
    tags: [uncommon]
    stats: {cost: 0}
    numbers: {cards: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: cards
          - gain_power: {status: no_draw, until: OnCleanup}
  battle_trance_plus: {extends: battle_trance, name: Battle Trance+, numbers: {cards: 4}}

  bloodletting:
    type: skill
    tags: [uncommon]
    stats: {cost: 0}
    numbers: {boost: 2}
    abilities:
      - trigger: OnPlay
        target: PlayerSelf
        effects:
          - lose_hp: 3
          - gain_energy: boost
  bloodletting_plus: {extends: bloodletting, name: Bloodletting+, numbers: {boost: 3}}

  burning_pact:
    type: skill
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {cards: 2}
    abilities:
      - trigger: OnPlay
        target: HandSelector
        prompt: Exhaust a card
        effects:
          - exhaust
          - draw: cards
  burning_pact_plus: {extends: burning_pact, name: Burning Pact+, numbers: {cards: 3}}

  disarm:
    type: skill
    tags: [uncommon, exhaust]
    stats: {cost: 1}
    numbers: {dose: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - apply_status: {status: strength, value: -dose}
  disarm_plus: {extends: disarm, name: Disarm+, numbers: {dose: 3}}

  dual_wield:
    type: skill
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {copies: 1}
    abilities:
      - trigger: OnPlay
        target: HandSelector
        target_conditions: [it is attack or it is power]
        prompt: Copy a card
        effects:
          - duplicate: hand
            times: copies
  dual_wield_plus: {extends: dual_wield, name: Dual Wield+, numbers: {copies: 2}}

  entrench:
    type: skill
    tags: [uncommon]
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: PlayerSelf
        effects:
          - add_block: owner.block
  entrench_plus: {extends: entrench, name: Entrench+, stats: {cost: 1}}

  flame_barrier:
    type: skill
    tags: [uncommon]
    stats: {cost: 2}
    numbers: {guard: 12, dose: 4}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: guard
          - gain_power: {status: thorns, value: dose, duration: 1}
  flame_barrier_plus: {extends: flame_barrier, name: Flame Barrier+, numbers: {guard: 16, dose: 6}}

  ghostly_armor:
    type: skill
    tags: [uncommon, ethereal]
    stats: {cost: 1}
    numbers: {guard: 10}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: guard
  ghostly_armor_plus: {extends: ghostly_armor, name: Ghostly Armor+, numbers: {guard: 13}}

  infernal_blade:
    type: skill
    tags: [uncommon, exhaust]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        text: Add a random Attack to your hand. It is free this turn.
        effects:
          - create: {card: random(forgeable_attacks), zone: hand}
            as: blade
          - add_stat: {stat: cost, value: -owner.times_hurt}
            to: blade where it is blood_for_blood
          - add_status: free
            to: blade where it.zone == hand
  infernal_blade_plus: {extends: infernal_blade, name: Infernal Blade+, stats: {cost: 0}}

  intimidate:
    type: skill
    tags: [uncommon, exhaust]
    stats: {cost: 0}
    numbers: {dose: 1}
    abilities:
      - trigger: OnPlay
        target: AllEnemies
        effects:
          - apply_status: {status: weak, value: dose}
  intimidate_plus: {extends: intimidate, name: Intimidate+, numbers: {dose: 2}}

  power_through:
    type: skill
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {guard: 15}
    abilities:
      - trigger: OnPlay
        effects:
          - create: {card: wound, zone: hand}
            times: 2
          - gain_block: guard
  power_through_plus: {extends: power_through, name: Power Through+, numbers: {guard: 20}}

  rage:
    type: skill
    tags: [uncommon]
    stats: {cost: 0}
    numbers: {dose: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: rage, value: dose, until: OnCleanup}
  rage_plus: {extends: rage, name: Rage+, numbers: {dose: 5}}

  second_wind:
    type: skill
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {guard: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - exhaust:
            to: owner.hand where it is not attack
            as: spent
          - gain_block: guard
            times: count(spent)
  second_wind_plus: {extends: second_wind, name: Second Wind+, numbers: {guard: 7}}

  seeing_red:
    type: skill
    tags: [uncommon, exhaust]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_energy: 2
  seeing_red_plus: {extends: seeing_red, name: Seeing Red+, stats: {cost: 0}}

  sentinel:
    type: skill
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {guard: 5, boost: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: guard
      - trigger: OnExhaust
        timing: immediate
        effects:
          - gain_energy: boost
  sentinel_plus: {extends: sentinel, name: Sentinel+, numbers: {guard: 8, boost: 3}}

  shockwave:
    type: skill
    tags: [uncommon, exhaust]
    stats: {cost: 2}
    numbers: {dose: 3}
    abilities:
      - trigger: OnPlay
        target: AllEnemies
        effects:
          - apply_status: {status: weak, value: dose}
          - apply_status: {status: vulnerable, value: dose}
  shockwave_plus: {extends: shockwave, name: Shockwave+, numbers: {dose: 5}}

  spot_weakness:
    type: skill
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 3}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - gain_status: {status: strength, value: dose}
            to: owner
            if: means_to_attack(target)
  spot_weakness_plus: {extends: spot_weakness, name: Spot Weakness+, numbers: {dose: 4}}
