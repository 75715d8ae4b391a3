cards:
  # The hero and its power
  garrosh_hellscream: {type: hero, stats: {class: warrior, hero_power: armor_up}}
  armor_up:
    type: power
    stats: {cost: 2, class: warrior}
    abilities:
      - {trigger: OnUse, effects: [gain_armor: 2]}

  # Basic
  charge:
    type: spell
    stats: {cost: 1, class: warrior}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: owner.board
        effects: [add_status: charge, add_status: {status: cant_attack_heroes, duration: 1}]
  whirlwind:
    type: spell
    stats: {cost: 1, class: warrior}
    abilities:
      - {trigger: OnPlay, target: board, effects: [damage: 1]}
  cleave:
    type: spell
    stats: {cost: 2, class: warrior}
    requires: [any(opponent.board)]
    abilities:
      - {trigger: OnPlay, target: opponent.board, target_filters: [random: 2], effects: [damage: 2]}
  execute:
    type: spell
    stats: {cost: 2, class: warrior}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board where is_damaged, effects: [destroy]}
  heroic_strike:
    type: spell
    stats: {cost: 2, class: warrior}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [buff: {attack: 4, duration: 1}]}
  fiery_war_axe: {type: weapon, stats: {cost: 3, attack: 3, durability: 2, class: warrior}}
  shield_block:
    type: spell
    stats: {cost: 3, class: warrior}
    abilities:
      - {trigger: OnPlay, effects: [gain_armor: 5, draw]}
  warsong_commander:
    type: minion
    stats: {cost: 3, attack: 2, hp: 3, class: warrior}
    abilities:
      - {trigger: Ongoing, priority: 1, target: owner.board where it has charge, effects: [buff: {attack: 1}]}
  korkron_elite: {type: minion, stats: {cost: 4, attack: 4, hp: 3, class: warrior}, statuses: [charge]}
  arcanite_reaper: {type: weapon, stats: {cost: 5, attack: 5, durability: 2, class: warrior}}

  # Classic
  inner_rage:
    type: spell
    stats: {cost: 0, class: warrior}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 2}, damage: 1]}
  shield_slam:
    type: spell
    stats: {cost: 1, class: warrior}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: owner.armor]}
  upgrade:
    type: spell
    stats: {cost: 1, class: warrior}
    abilities:
      - trigger: OnPlay
        target: OwnWeapon
        effects:
          - buff: {attack: 1}
          - add_stat: {stat: durability, value: 1}
          - {equip: heavy_axe, if: not any(owner.weapon)}
  armorsmith:
    type: minion
    stats: {cost: 2, attack: 1, hp: 4, class: warrior}
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.target is minion, is_ally(event.target)]
        effects: [gain_armor: 1]
  battle_rage:
    type: spell
    stats: {cost: 2, class: warrior}
    abilities:
      - {trigger: OnPlay, effects: [draw: count(allies where is_damaged)]}
  commanding_shout:
    type: spell
    stats: {cost: 2, class: warrior}
    abilities:
      - {trigger: OnPlay, effects: [for_this_turn: unyielding, draw]}
  cruel_taskmaster:
    type: minion
    stats: {cost: 2, attack: 2, hp: 2, class: warrior}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 2}, damage: 1]}
  rampage:
    type: spell
    stats: {cost: 2, class: warrior}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board where is_damaged, effects: [buff: {attack: 3, hp: 3}]}
  slam:
    type: spell
    stats: {cost: 2, class: warrior}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: 2, {draw: 1, if: is_alive(target)}]}
  frothing_berserker:
    type: minion
    stats: {cost: 3, attack: 2, hp: 4, class: warrior}
    abilities:
      - {trigger: {after: Damage}, trigger_conditions: [event.target is minion], effects: [buff: {attack: 1}]}
  arathi_weaponsmith:
    type: minion
    stats: {cost: 4, attack: 3, hp: 3, class: warrior}
    abilities:
      - {trigger: OnPlay, effects: [equip: battle_axe]}
  mortal_strike:
    type: spell
    stats: {cost: 4, class: warrior}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [{damage: 6, if: owner.hp <= 12, else: [damage: 4]}]}
  brawl:
    type: spell
    stats: {cost: 5, class: warrior}
    requires: [count(board) >= 2]
    abilities:
      - {trigger: OnPlay, target: all_minions_but_one, effects: [destroy]}
  gorehowl:
    type: weapon
    stats: {cost: 7, attack: 7, durability: 1, class: warrior}
    abilities:
      - trigger: {before: Wear}
        trigger_conditions: [event.weapon == self, event.defender is minion]
        effects: [cancel_event, buff: {attack: -1}]
  grommash_hellscream:
    type: minion
    tags: [legendary]
    stats: {cost: 8, attack: 4, hp: 9, class: warrior}
    statuses: [charge]
    abilities:
      - {trigger: Ongoing, trigger_conditions: [is_damaged], effects: [buff: {attack: 6}]}

  # Tokens
  battle_axe: {type: weapon, tags: [token], stats: {cost: 1, attack: 2, durability: 2, class: warrior}}
  heavy_axe: {type: weapon, tags: [token], stats: {cost: 1, attack: 1, durability: 3, class: warrior}}
