cards:
  # The hero and its power
  illidan_stormrage: {type: hero, stats: {class: demonhunter, hero_power: demon_claws}}
  demon_claws:
    type: power
    stats: {cost: 1, class: demonhunter}
    abilities:
      - {trigger: OnUse, target: owner, effects: [buff: {attack: 1, duration: 1}]}

  # Basic
  shadowhoof_slayer:
    type: minion
    tags: [demon]
    stats: {cost: 1, attack: 2, hp: 1, class: demonhunter}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [buff: {attack: 1, duration: 1}]}
  chaos_strike:
    type: spell
    stats: {cost: 2, class: demonhunter}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [buff: {attack: 2, duration: 1}, draw]}
  sightless_watcher:
    type: minion
    tags: [demon]
    stats: {cost: 2, attack: 3, hp: 2, class: demonhunter}
    abilities:
      - trigger: OnPlay
        target: Discover
        among: owner.deck
        effects: [send: {zone: deck, seat: owner, position: top}]
  aldrachi_warblades:
    type: weapon
    stats: {cost: 3, attack: 2, durability: 2, class: demonhunter}
    statuses: [lifesteal]
  coordinated_strike:
    type: spell
    stats: {cost: 3, class: demonhunter}
    abilities:
      - {trigger: OnPlay, effects: [{summon: illidari_initiate, times: 3}]}
  satyr_overseer:
    type: minion
    tags: [demon]
    stats: {cost: 3, attack: 4, hp: 2, class: demonhunter}
    abilities:
      - {trigger: AfterAnyAttack, trigger_conditions: [it == owner], effects: [summon: illidari_satyr]}
  soul_cleave:
    type: spell
    stats: {cost: 3, class: demonhunter}
    statuses: [lifesteal]
    requires: [any(opponent.board)]
    abilities:
      - {trigger: OnPlay, target: opponent.board, target_filters: [random: 2], effects: [damage: 2]}
  chaos_nova:
    type: spell
    stats: {cost: 5, class: demonhunter}
    abilities:
      - {trigger: OnPlay, target: board, effects: [damage: 4]}
  glaivebound_adept:
    type: minion
    stats: {cost: 5, attack: 6, hp: 4, class: demonhunter}
    abilities:
      - {trigger: OnPlay, trigger_conditions: [has_attacked(owner)], target: PlayTarget, effects: [damage: 4]}
  inner_demon:
    type: spell
    stats: {cost: 8, class: demonhunter}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [buff: {attack: 8, duration: 1}]}

  # Tokens
  illidari_initiate:
    type: minion
    tags: [token]
    stats: {cost: 1, attack: 1, hp: 1, class: demonhunter}
    statuses: [rush]
  illidari_satyr: {type: minion, tags: [demon, token], stats: {cost: 2, attack: 2, hp: 2, class: demonhunter}}
