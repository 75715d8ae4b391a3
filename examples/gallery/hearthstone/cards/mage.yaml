cards:
  # The hero and its power
  jaina_proudmoore: {type: hero, stats: {class: mage, hero_power: fireblast}}
  fireblast:
    type: power
    stats: {cost: 2, class: mage}
    abilities:
      - {trigger: OnUse, target: PlayTarget, effects: [damage: 1]}

  # Basic
  arcane_missiles:
    type: spell
    stats: {cost: 1, class: mage}
    abilities:
      - {trigger: OnPlay, effects: [split_damage: 3]}
  mirror_image:
    type: spell
    stats: {cost: 1, class: mage}
    requires: [has_room]
    abilities:
      - {trigger: OnPlay, effects: [{summon: mirror_image_token, times: 2}]}
  arcane_explosion:
    type: spell
    stats: {cost: 2, class: mage}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: 1]}
  frostbolt:
    type: spell
    stats: {cost: 2, class: mage}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 3, freeze]}
  arcane_intellect:
    type: spell
    stats: {cost: 3, class: mage}
    abilities:
      - {trigger: OnPlay, effects: [draw: 2]}
  frost_nova:
    type: spell
    stats: {cost: 3, class: mage}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [freeze]}
  fireball:
    type: spell
    stats: {cost: 4, class: mage}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 6]}
  polymorph:
    type: spell
    stats: {cost: 4, class: mage}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [transform: sheep]}
  water_elemental:
    type: minion
    tags: [elemental]
    stats: {cost: 4, attack: 3, hp: 6, class: mage}
    abilities:
      - {trigger: {after: Damage}, trigger_conditions: [event.source == self], target: event.target, effects: [freeze]}
  flamestrike:
    type: spell
    stats: {cost: 7, class: mage}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: 4]}

  # Classic
  tome_of_intellect:
    type: spell
    stats: {cost: 1, class: mage}
    abilities:
      - {trigger: OnPlay, target: random(collectible where it is spell and is_for_mages), effects: [copy: hand]}
  icicle:
    type: spell
    stats: {cost: 2, class: mage}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: 2, {draw: 1, if: target has frozen}]}
  mana_wyrm:
    type: minion
    stats: {cost: 2, attack: 1, hp: 3, class: mage}
    abilities:
      - {trigger: OnSpell, effects: [buff: {attack: 1}]}
  sorcerers_apprentice:
    type: minion
    stats: {cost: 2, attack: 3, hp: 2, class: mage}
    abilities:
      - {trigger: Ongoing, target: owner.hand where it is spell, effects: [add_stat: {stat: cost, value: -1}]}
  counterspell:
    type: secret
    stats: {cost: 3, class: mage}
    abilities:
      - {trigger: OnCastOther, trigger_conditions: [is_enemy, it is spell], effects: [counter]}
  ice_barrier:
    type: secret
    stats: {cost: 3, class: mage}
    abilities:
      - {trigger: OnAnyAttack, trigger_conditions: [event.defender == owner], effects: [gain_armor: 8]}
  kirin_tor_mage:
    type: minion
    stats: {cost: 3, attack: 4, hp: 3, class: mage}
    abilities:
      - {trigger: OnPlay, effects: [for_this_turn: free_secret]}
  mirror_entity:
    type: secret
    stats: {cost: 3, class: mage}
    abilities:
      - trigger: AfterPlayOther
        trigger_conditions: [is_enemy, it is minion, is_standing, has_room]
        target: triggerer
        effects: [copy: board]
  spellbender:
    type: secret
    stats: {cost: 3, class: mage}
    abilities:
      - trigger: OnCastOther
        trigger_conditions: [is_enemy, it is spell, event.target is minion, has_room]
        effects: [{summon: spellbender_token, as: decoy}, {retarget: , to: decoy}]
  vaporize:
    type: secret
    stats: {cost: 3, class: mage}
    abilities:
      - trigger: OnAnyAttack
        trigger_conditions: [it is minion, is_standing, event.defender == owner]
        target: triggerer
        effects: [destroy]
  cone_of_cold:
    type: spell
    stats: {cost: 4, class: mage}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: board
        effects: [{do: [damage: 1, freeze], to: target + target.neighbors}]
  ethereal_arcanist:
    type: minion
    stats: {cost: 4, attack: 3, hp: 3, class: mage}
    abilities:
      - {trigger: EndOfTurn, trigger_conditions: [any(owner.secrets)], effects: [buff: {attack: 2, hp: 2}]}
  blizzard:
    type: spell
    stats: {cost: 6, class: mage}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: 2, freeze]}
  archmage_antonidas:
    type: minion
    tags: [legendary]
    stats: {cost: 7, attack: 5, hp: 7, class: mage}
    abilities:
      - {trigger: OnSpell, effects: [get: fireball]}
  pyroblast:
    type: spell
    stats: {cost: 10, class: mage}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 10]}

  # Tokens
  mirror_image_token:
    name: Mirror Image
    type: minion
    tags: [token]
    stats: {cost: 0, attack: 0, hp: 2, class: mage}
    statuses: [taunt]
  spellbender_token: {name: Spellbender, type: minion, tags: [token], stats: {cost: 1, attack: 1, hp: 3, class: mage}}
