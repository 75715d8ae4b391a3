cards:
  # The hero and its power
  valeera_sanguinar: {type: hero, stats: {class: rogue, hero_power: dagger_mastery}}
  dagger_mastery:
    type: power
    stats: {cost: 2, class: rogue}
    abilities:
      - {trigger: OnUse, effects: [equip: wicked_knife]}

  # Basic
  backstab:
    type: spell
    stats: {cost: 0, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board where not is_damaged, effects: [damage: 2]}
  deadly_poison:
    type: spell
    stats: {cost: 1, class: rogue}
    requires: [any(owner.weapon)]
    abilities:
      - {trigger: OnPlay, target: OwnWeapon, effects: [buff: {attack: 2}]}
  sinister_strike:
    type: spell
    stats: {cost: 1, class: rogue}
    abilities:
      - {trigger: OnPlay, target: opponent, effects: [damage: 3]}
  sap:
    type: spell
    stats: {cost: 2, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board, effects: [bounce]}
  shiv:
    type: spell
    stats: {cost: 2, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 1, draw]}
  fan_of_knives:
    type: spell
    stats: {cost: 3, class: rogue}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: 1, draw]}
  plaguebringer:
    type: minion
    stats: {cost: 4, attack: 3, hp: 3, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [add_status: poisonous]}
  assassins_blade: {type: weapon, stats: {cost: 5, attack: 3, durability: 4, class: rogue}}
  assassinate:
    type: spell
    stats: {cost: 5, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board, effects: [destroy]}
  sprint:
    type: spell
    stats: {cost: 7, class: rogue}
    abilities:
      - {trigger: OnPlay, effects: [draw: 4]}

  # Classic
  preparation:
    type: spell
    stats: {cost: 0, class: rogue}
    abilities:
      - {trigger: OnPlay, effects: [for_this_turn: prepared]}
  shadowstep:
    type: spell
    stats: {cost: 0, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [bounce, add_stat: {stat: cost, value: -2}]}
  pilfer:
    type: spell
    stats: {cost: 1, class: rogue}
    abilities:
      - {trigger: OnPlay, target: random(collectible where is_of_another_class), effects: [copy: hand]}
  betrayal:
    type: spell
    stats: {cost: 2, class: rogue}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: opponent.board
        effects: [{damage: {value: target.attack, source: target}, to: target.neighbors}]
  cold_blood:
    type: spell
    stats: {cost: 2, class: rogue}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: board
        effects: [{buff: {attack: 4}, if: combo, else: [buff: {attack: 2}]}]
  defias_ringleader:
    type: minion
    stats: {cost: 2, attack: 2, hp: 2, class: rogue}
    abilities:
      - {trigger: Combo, effects: [summon: defias_bandit]}
  eviscerate:
    type: spell
    stats: {cost: 2, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [{damage: 4, if: combo, else: [damage: 2]}]}
  patient_assassin: {type: minion, stats: {cost: 2, attack: 1, hp: 1, class: rogue}, statuses: [stealth, poisonous]}
  edwin_vancleef:
    type: minion
    tags: [legendary]
    stats: {cost: 3, attack: 2, hp: 2, class: rogue}
    abilities:
      - {trigger: Combo, effects: [buff: {attack: 2 * earlier_plays, hp: 2 * earlier_plays}]}
  headcrack:
    type: spell
    stats: {cost: 3, class: rogue}
    abilities:
      - {trigger: OnPlay, target: opponent, effects: [damage: 2]}
      - {trigger: Combo, effects: [later: {trigger: EndOfTurn, effects: [get: headcrack]}]}
  perditions_blade:
    type: weapon
    stats: {cost: 3, attack: 2, durability: 2, class: rogue}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [{damage: 2, if: combo, else: [damage: 1]}]}
  si_7_agent:
    name: "SI:7 Agent"
    type: minion
    stats: {cost: 3, attack: 3, hp: 3, class: rogue}
    abilities:
      - {trigger: Combo, target: PlayTarget, effects: [damage: 2]}
  blade_flurry:
    type: spell
    stats: {cost: 4, class: rogue}
    requires: [any(owner.weapon)]
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: weapon_attack, {destroy: , to: OwnWeapon}]}
  master_of_disguise:
    type: minion
    stats: {cost: 4, attack: 4, hp: 4, class: rogue}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: owner.board
        effects: [add_status: {status: stealth, until: StartOfTurn}]
  kidnapper:
    type: minion
    stats: {cost: 6, attack: 5, hp: 3, class: rogue}
    abilities:
      - {trigger: Combo, target: PlayTarget, among: board, effects: [bounce]}

  # Tokens
  wicked_knife: {type: weapon, tags: [token], stats: {cost: 1, attack: 1, durability: 2, class: rogue}}
  defias_bandit: {type: minion, tags: [token], stats: {cost: 1, attack: 2, hp: 1, class: rogue}}
