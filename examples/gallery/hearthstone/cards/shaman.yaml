cards:
  # The hero and its power
  thrall: {type: hero, stats: {class: shaman, hero_power: totemic_call}}
  totemic_call:
    type: power
    stats: {cost: 2, class: shaman}
    requires: [has_room, any(missing_totems)]
    abilities:
      - {trigger: OnUse, effects: [summon: random(missing_totems)]}

  # Basic
  ancestral_healing:
    type: spell
    stats: {cost: 0, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [heal_fully, add_status: taunt]}
  totemic_might:
    type: spell
    stats: {cost: 0, class: shaman}
    abilities:
      - {trigger: OnPlay, target: owner.board where it is totem, effects: [buff: {hp: 2}]}
  frost_shock:
    type: spell
    stats: {cost: 1, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: enemies, effects: [damage: 1, freeze]}
  rockbiter_weapon:
    type: spell
    stats: {cost: 2, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: allies, effects: [buff: {attack: 3, duration: 1}]}
  windfury:
    type: spell
    stats: {cost: 2, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [add_status: windfury]}
  flametongue_totem:
    type: minion
    tags: [totem]
    stats: {cost: 3, attack: 0, hp: 3, class: shaman}
    abilities:
      - {trigger: Ongoing, target: self.neighbors, effects: [buff: {attack: 2}]}
  hex:
    type: spell
    stats: {cost: 4, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [transform: frog]}
  windspeaker:
    type: minion
    stats: {cost: 4, attack: 3, hp: 3, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [add_status: windfury]}
  bloodlust:
    type: spell
    stats: {cost: 5, class: shaman}
    abilities:
      - {trigger: OnPlay, target: owner.board, effects: [buff: {attack: 3, duration: 1}]}
  fire_elemental:
    type: minion
    tags: [elemental]
    stats: {cost: 6, attack: 6, hp: 5, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 3]}

  # Classic
  dust_devil:
    type: minion
    tags: [elemental]
    stats: {cost: 1, attack: 3, hp: 1, class: shaman}
    statuses: {windfury: 1, overload: 2}
  earth_shock:
    type: spell
    stats: {cost: 1, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [silence, damage: 1]}
  forked_lightning:
    type: spell
    stats: {cost: 1, class: shaman}
    statuses: {overload: 2}
    requires: [any(opponent.board)]
    abilities:
      - {trigger: OnPlay, target: opponent.board, target_filters: [random: 2], effects: [damage: 2]}
  lightning_bolt:
    type: spell
    stats: {cost: 1, class: shaman}
    statuses: {overload: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 3]}
  ancestral_spirit:
    type: spell
    stats: {cost: 2, class: shaman}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [add_ability: returns_once]}
  stormforged_axe: {type: weapon, stats: {cost: 2, attack: 2, durability: 3, class: shaman}, statuses: {overload: 1}}
  far_sight:
    type: spell
    stats: {cost: 3, class: shaman}
    abilities:
      - {trigger: OnPlay, effects: [{draw: 1, as: drawn}, {add_stat: {stat: cost, value: -3}, to: drawn}]}
  feral_spirit:
    type: spell
    stats: {cost: 3, class: shaman}
    statuses: {overload: 2}
    requires: [has_room]
    abilities:
      - {trigger: OnPlay, effects: [{summon: spirit_wolf, times: 2}]}
  lava_burst:
    type: spell
    stats: {cost: 3, class: shaman}
    statuses: {overload: 2}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 5]}
  lightning_storm:
    type: spell
    stats: {cost: 3, class: shaman}
    statuses: {overload: 2}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: "random(2, 3)"]}
  mana_tide_totem:
    type: minion
    tags: [totem]
    stats: {cost: 3, attack: 0, hp: 3, class: shaman}
    abilities:
      - {trigger: EndOfTurn, effects: [draw]}
  unbound_elemental:
    type: minion
    tags: [elemental]
    stats: {cost: 3, attack: 2, hp: 4, class: shaman}
    abilities:
      - {trigger: OnPlayOther, trigger_conditions: [is_ally, it has overload], effects: [buff: {attack: 1, hp: 1}]}
  doomhammer:
    type: weapon
    stats: {cost: 5, attack: 2, durability: 8, class: shaman}
    statuses: {windfury: 1, overload: 2}
  earth_elemental:
    type: minion
    tags: [elemental]
    stats: {cost: 5, attack: 7, hp: 8, class: shaman}
    statuses: {taunt: 1, overload: 3}
  alakir_the_windlord:
    type: minion
    tags: [elemental, legendary]
    stats: {cost: 8, attack: 3, hp: 5, class: shaman}
    statuses: [charge, shield, taunt, windfury]

  # Tokens
  healing_totem:
    type: minion
    tags: [totem, token]
    stats: {cost: 1, attack: 0, hp: 2, class: shaman}
    abilities:
      - {trigger: EndOfTurn, target: owner.board, effects: [heal: 1]}
  searing_totem: {type: minion, tags: [totem, token], stats: {cost: 1, attack: 1, hp: 1, class: shaman}}
  stoneclaw_totem:
    type: minion
    tags: [totem, token]
    stats: {cost: 1, attack: 0, hp: 2, class: shaman}
    statuses: [taunt]
  wrath_of_air_totem:
    type: minion
    tags: [totem, token]
    stats: {cost: 1, attack: 0, hp: 2, class: shaman}
    statuses: {spell_damage: 1}
  spirit_wolf: {type: minion, tags: [token], stats: {cost: 2, attack: 2, hp: 3, class: shaman}, statuses: [taunt]}
