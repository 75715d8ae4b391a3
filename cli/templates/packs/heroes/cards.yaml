# `onplay cards .` prints each card's rules text.
cards:
  # The smith
  hilda: {name: Hilda the Smith, type: hero, stats: {class: smith, hero_power: rivet}}
  rivet:
    type: power
    stats: {cost: 2, class: smith}
    abilities:
      - {trigger: OnUse, effects: [gain_armor: 2]}
  mallet: {type: weapon, stats: {cost: 3, attack: 3, durability: 2, class: smith}}
  apprentice:
    type: minion
    stats: {cost: 2, attack: 2, hp: 3, class: smith}
    abilities:
      - {trigger: Combo, target: OwnWeapon, effects: [buff: {attack: 1}]}
  quench:
    type: spell
    stats: {cost: 2, class: smith}
    statuses: {overload: 1}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: 1, freeze]}
  two_tempers:
    type: spell
    stats: {cost: 2, class: smith}
    abilities:
      - {id: harden, trigger: ChooseOne, target: PlayTarget, among: owner.board, effects: [buff: {hp: 3}, add_status: taunt]}
      - {id: sharpen, trigger: ChooseOne, target: owner, effects: [buff: {attack: 3, duration: 1}]}

  # The witch
  morwen: {name: Morwen the Witch, type: hero, stats: {class: witch, hero_power: nettle}}
  nettle:
    type: power
    stats: {cost: 2, class: witch}
    abilities:
      - {trigger: OnUse, target: PlayTarget, among: board, effects: [damage: 1]}
  hailstone:
    type: spell
    stats: {cost: 2, class: witch}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 3]}
  bramble_snare:
    type: secret
    stats: {cost: 2, class: witch}
    abilities:
      - {trigger: OnAnyAttack, trigger_conditions: [it is minion], target: triggerer, effects: [damage: 3]}
  toad_familiar: {type: minion, tags: [beast], stats: {cost: 2, attack: 1, hp: 4, class: witch}, statuses: {spell_damage: 1}}
  old_recipe:
    type: spell
    stats: {cost: 1, class: witch}
    abilities:
      - {trigger: OnPlay, target: Discover, target_conditions: [it is minion], effects: [copy: hand]}

  # For any hero
  alley_cat: {type: minion, tags: [beast], stats: {cost: 1, attack: 2, hp: 1}, statuses: [rush]}
  mule: {type: minion, tags: [beast], stats: {cost: 3, attack: 2, hp: 5}, statuses: [taunt]}
  stable_hand:
    type: minion
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board where it is beast, effects: [buff: {attack: 1, hp: 1}]}
  beekeeper:
    type: minion
    stats: {cost: 4, attack: 3, hp: 3}
    abilities:
      - {trigger: OnDeath, effects: [{summon: bee, times: 2}]}
  bee: {type: minion, tags: [beast, token], stats: {cost: 1, attack: 1, hp: 1}}
  drummer:
    type: minion
    stats: {cost: 4, attack: 2, hp: 5}
    abilities:
      - {trigger: Ongoing, target: self.neighbors, effects: [buff: {attack: 1}]}
  bridge_troll: {type: minion, stats: {cost: 6, attack: 4, hp: 6}, statuses: [windfury]}
