cards:
  blood_for_blood:
    name: Blood for Blood
    type: attack
    tags: [uncommon]
    stats: {cost: 4}
    numbers: {damage: 18}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
      - trigger: OnOwnerDamaged
        text: Each time you lose HP, this costs 1 less.
        active_in: [hand, deck, discard]
        effects:
          - add_stat: {stat: cost, value: -1}
  blood_for_blood_plus:
    extends: blood_for_blood
    name: Blood for Blood+
    stats: {cost: 3}
    numbers: {damage: 22}

  carnage:
    type: attack
    tags: [uncommon, ethereal]
    stats: {cost: 2}
    numbers: {damage: 20}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
  carnage_plus: {extends: carnage, name: Carnage+, numbers: {damage: 28}}

  dropkick:
    type: attack
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {damage: 5}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - let: {exposed: target has vulnerable}
          - hit: damage
          - do:
              - gain_energy: 1
              - draw: 1
            to: owner
            if: exposed
  dropkick_plus: {extends: dropkick, name: Dropkick+, numbers: {damage: 8}}

  hemokinesis:
    type: attack
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {damage: 15}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - let: {might: owner.strength}  # Read first, since Rupture must not add to this hit.
          - lose_hp: 2
            to: owner
          - hit: {value: damage, strength: might}
  hemokinesis_plus: {extends: hemokinesis, name: Hemokinesis+, numbers: {damage: 20}}

  pummel:
    type: attack
    tags: [uncommon, exhaust]
    stats: {cost: 1}
    numbers: {hits: 4}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: 2
            times: hits
  pummel_plus: {extends: pummel, name: Pummel+, numbers: {hits: 5}}

  rampage:
    type: attack
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {damage: 8, growth: 5}
    text: Hit for ${damage:hit}. This card hits for $growth more for the rest of the fight.
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage + self.momentum
          - change: {self.momentum: growth}
            to: self
  rampage_plus: {extends: rampage, name: Rampage+, numbers: {growth: 8}}

  reckless_charge:
    type: attack
    tags: [uncommon]
    stats: {cost: 0}
    numbers: {damage: 7}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
          - create: {card: dazed, zone: deck, position: below_top}
  reckless_charge_plus: {extends: reckless_charge, name: Reckless Charge+, numbers: {damage: 10}}

  searing_blow:
    type: attack
    tags: [uncommon, endless_upgrades]
    stats: {cost: 2}
    numbers: {damage: 12, step: 4}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        text: Hit for ${damage:hit}. The next upgrade adds $step damage, and each later one adds 1 more than the one before.
        effects:
          - let: {n: self.extra_upgrades}
          - hit: damage + n * step + n * (n - 1) // 2
  searing_blow_plus: {extends: searing_blow, name: Searing Blow+, numbers: {damage: 16, step: 5}}

  sever_soul:
    type: attack
    tags: [uncommon]
    stats: {cost: 2}
    numbers: {damage: 16}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - exhaust:
            to: owner.hand where it is not attack
          - hit: damage
  sever_soul_plus: {extends: sever_soul, name: Sever Soul+, numbers: {damage: 22}}

  uppercut:
    type: attack
    tags: [uncommon]
    stats: {cost: 2}
    numbers: {dose: 1}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: 13
          - apply_status: {status: weak, value: dose}
          - apply_status: {status: vulnerable, value: dose}
  uppercut_plus: {extends: uppercut, name: Uppercut+, numbers: {dose: 2}}

  whirlwind:
    type: attack
    tags: [uncommon, x_cost]
    numbers: {damage: 5}
    abilities:
      - trigger: OnPlay
        target: AllEnemies
        effects:
          - hit: damage
            times: event.x
  whirlwind_plus: {extends: whirlwind, name: Whirlwind+, numbers: {damage: 8}}
