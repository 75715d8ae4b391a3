cards:
  # The hero and its power
  rexxar: {type: hero, stats: {class: hunter, hero_power: steady_shot}}
  steady_shot:
    type: power
    stats: {cost: 2, class: hunter}
    abilities:
      - {trigger: OnUse, target: opponent, effects: [damage: 2]}

  # Basic
  arcane_shot:
    type: spell
    stats: {cost: 1, class: hunter}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 2]}
  timber_wolf:
    type: minion
    tags: [beast]
    stats: {cost: 1, attack: 1, hp: 1, class: hunter}
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other and it is beast, effects: [buff: {attack: 1}]}
  tracking:
    type: spell
    stats: {cost: 1, class: hunter}
    abilities:
      - trigger: OnPlay
        target: CardSelector
        among: first(owner.deck, 3)
        effects: [fetch, {discard: , to: "first(owner.deck, 2)"}]
  hunters_mark:
    type: spell
    stats: {cost: 2, class: hunter}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [set_health: 1]}
  animal_companion:
    type: spell
    stats: {cost: 3, class: hunter}
    requires: [has_room]
    abilities:
      - trigger: OnPlay
        effects: [one_of: [effects: [summon: misha], effects: [summon: leokk], effects: [summon: huffer]]]
  kill_command:
    type: spell
    stats: {cost: 3, class: hunter}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects: [{damage: 5, if: any(owner.board where it is beast), else: [damage: 3]}]
  houndmaster:
    type: minion
    stats: {cost: 4, attack: 4, hp: 3, class: hunter}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: owner.board where is_other and it is beast
        effects: [buff: {attack: 2, hp: 2}, add_status: taunt]
  multi_shot:
    type: spell
    stats: {cost: 4, class: hunter}
    requires: [any(opponent.board)]
    abilities:
      - {trigger: OnPlay, target: opponent.board, target_filters: [random: 2], effects: [damage: 3]}
  starving_buzzard:
    type: minion
    tags: [beast]
    stats: {cost: 5, attack: 3, hp: 2, class: hunter}
    abilities:
      - {trigger: OnSummonOther, trigger_conditions: [is_ally, it is beast], effects: [draw]}
  tundra_rhino:
    type: minion
    tags: [beast]
    stats: {cost: 5, attack: 2, hp: 5, class: hunter}
    abilities:
      - {trigger: Ongoing, target: owner.board where it is beast, effects: [add_status: charge]}

  # Classic
  bestial_wrath:
    type: spell
    stats: {cost: 1, class: hunter}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: owner.board where it is beast
        effects: [buff: {attack: 2, duration: 1}, add_status: {status: immune, duration: 1}]
  explosive_trap:
    type: secret
    stats: {cost: 2, class: hunter}
    abilities:
      - {trigger: OnAnyAttack, trigger_conditions: [event.defender == owner], target: enemies, effects: [damage: 2]}
  flare:
    type: spell
    stats: {cost: 2, class: hunter}
    abilities:
      - {trigger: OnPlay, target: board, effects: [remove_status: stealth, {destroy: , to: opponent.secrets}, draw]}
  freezing_trap:
    type: secret
    stats: {cost: 2, class: hunter}
    abilities:
      - trigger: OnAnyAttack
        trigger_conditions: [is_enemy, it is minion, is_standing]
        target: triggerer
        effects: [bounce, add_stat: {stat: cost, value: 2}]
  misdirection:
    type: secret
    stats: {cost: 2, class: hunter}
    abilities:
      - trigger: OnAnyAttack
        trigger_conditions: [event.defender == owner, is_standing, has_bystanders]
        target: random(bystanders)
        effects: [redirect]
  scavenging_hyena:
    type: minion
    tags: [beast]
    stats: {cost: 2, attack: 2, hp: 2, class: hunter}
    abilities:
      - {trigger: OnDeathOther, trigger_conditions: [is_ally, it is beast], effects: [buff: {attack: 2, hp: 1}]}
  snake_trap:
    type: secret
    stats: {cost: 2, class: hunter}
    abilities:
      - trigger: OnAnyAttack
        trigger_conditions: [event.defender is minion, is_ally(event.defender), has_room]
        effects: [{summon: snake, times: 3}]
  snipe:
    type: secret
    stats: {cost: 2, class: hunter}
    abilities:
      - trigger: AfterPlayOther
        trigger_conditions: [is_enemy, it is minion, is_standing]
        target: triggerer
        effects: [damage: 4]
  deadly_shot:
    type: spell
    stats: {cost: 3, class: hunter}
    requires: [any(opponent.board)]
    abilities:
      - {trigger: OnPlay, target: random(opponent.board), effects: [destroy]}
  eaglehorn_bow:
    type: weapon
    stats: {cost: 3, attack: 3, durability: 2, class: hunter}
    abilities:
      - {trigger: OnReveal, trigger_conditions: [is_ally], effects: [add_stat: {stat: durability, value: 1}]}
  unleash_the_hounds:
    type: spell
    stats: {cost: 3, class: hunter}
    requires: [any(opponent.board), has_room]
    abilities:
      - {trigger: OnPlay, effects: [{summon: hound, times: count(opponent.board)}]}
  explosive_shot:
    type: spell
    stats: {cost: 5, class: hunter}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: 5, {damage: 2, to: target.neighbors}]}
  savannah_highmane:
    type: minion
    tags: [beast]
    stats: {cost: 6, attack: 6, hp: 5, class: hunter}
    abilities:
      - {trigger: OnDeath, effects: [{summon: hyena, times: 2}]}
  gladiators_longbow:
    type: weapon
    stats: {cost: 7, attack: 5, durability: 2, class: hunter}
    abilities:
      - {trigger: Ongoing, trigger_conditions: [is_attacking(owner)], target: owner, effects: [add_status: immune]}
  king_krush:
    type: minion
    tags: [beast, legendary]
    stats: {cost: 9, attack: 8, hp: 8, class: hunter}
    statuses: [charge]

  # Tokens
  huffer: {plural: Huffer, type: minion, tags: [beast, token], stats: {cost: 3, attack: 4, hp: 2, class: hunter}, statuses: [charge]}
  leokk:
    plural: Leokk
    type: minion
    tags: [beast, token]
    stats: {cost: 3, attack: 2, hp: 4, class: hunter}
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other, effects: [buff: {attack: 1}]}
  misha: {plural: Misha, type: minion, tags: [beast, token], stats: {cost: 3, attack: 4, hp: 4, class: hunter}, statuses: [taunt]}
  hound: {type: minion, tags: [beast, token], stats: {cost: 1, attack: 1, hp: 1, class: hunter}, statuses: [charge]}
  snake: {type: minion, tags: [beast, token], stats: {cost: 1, attack: 1, hp: 1, class: hunter}}
  hyena: {type: minion, tags: [beast, token], stats: {cost: 2, attack: 2, hp: 2, class: hunter}}
