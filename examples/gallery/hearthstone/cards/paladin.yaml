cards:
  # The hero and its power
  uther_lightbringer: {type: hero, stats: {class: paladin, hero_power: reinforce}}
  reinforce:
    type: power
    stats: {cost: 2, class: paladin}
    requires: [has_room]
    abilities:
      - {trigger: OnUse, effects: [summon: silver_hand_recruit]}

  # Basic
  blessing_of_might:
    type: spell
    stats: {cost: 1, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 3}]}
  hand_of_protection:
    type: spell
    stats: {cost: 1, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [add_status: shield]}
  humility:
    type: spell
    stats: {cost: 1, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [set_attack: 1]}
  lights_justice: {type: weapon, stats: {cost: 1, attack: 1, durability: 4, class: paladin}}
  holy_light:
    type: spell
    stats: {cost: 2, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [heal: 6]}
  blessing_of_kings:
    type: spell
    stats: {cost: 4, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 4, hp: 4}]}
  consecration:
    type: spell
    stats: {cost: 4, class: paladin}
    abilities:
      - {trigger: OnPlay, target: enemies, effects: [damage: 2]}
  hammer_of_wrath:
    type: spell
    stats: {cost: 4, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 3, draw]}
  truesilver_champion:
    type: weapon
    stats: {cost: 4, attack: 4, durability: 2, class: paladin}
    abilities:
      - {trigger: OnAnyAttack, trigger_conditions: [it == owner], target: owner, effects: [heal: 2]}
  guardian_of_kings:
    type: minion
    stats: {cost: 7, attack: 5, hp: 6, class: paladin}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [heal: 6]}

  # Classic
  blessing_of_wisdom:
    type: spell
    stats: {cost: 1, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [add_ability: draws_for_its_giver]}
  eye_for_an_eye:
    type: secret
    stats: {cost: 1, class: paladin}
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.target == owner]
        target: opponent
        effects: [damage: event.amount]
  noble_sacrifice:
    type: secret
    stats: {cost: 1, class: paladin}
    abilities:
      - trigger: OnAnyAttack
        trigger_conditions: [is_enemy, has_room]
        effects: [{summon: defender, as: guard}, {redirect: , to: guard}]
  redemption:
    type: secret
    stats: {cost: 1, class: paladin}
    abilities:
      - trigger: OnDeathOther
        trigger_conditions: [is_ally, has_room]
        target: triggerer
        effects: [{revive: , as: risen}, {set_current_health: 1, to: risen}]
  repentance:
    type: secret
    stats: {cost: 1, class: paladin}
    abilities:
      - trigger: AfterPlayOther
        trigger_conditions: [is_enemy, it is minion, is_standing]
        target: triggerer
        effects: [set_health: 1]
  argent_protector:
    type: minion
    stats: {cost: 2, attack: 2, hp: 2, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [add_status: shield]}
  aldor_peacekeeper:
    type: minion
    stats: {cost: 3, attack: 3, hp: 3, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board, effects: [set_attack: 1]}
  sword_of_justice:
    type: weapon
    stats: {cost: 3, attack: 1, durability: 5, class: paladin}
    abilities:
      - trigger: AfterSummonOther
        trigger_conditions: [is_ally, self.durability > 0]
        target: triggerer
        effects: [buff: {attack: 1, hp: 1}, {wear: 1, to: self}]
  equality:
    type: spell
    stats: {cost: 4, class: paladin}
    abilities:
      - {trigger: OnPlay, target: board, effects: [set_health: 1]}
  blessed_champion:
    type: spell
    stats: {cost: 5, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [double_attack]}
  holy_wrath:
    type: spell
    stats: {cost: 5, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [{draw: 1, as: drawn}, damage: "sum(drawn, it.cost)"]}
  righteousness:
    type: spell
    stats: {cost: 5, class: paladin}
    abilities:
      - {trigger: OnPlay, target: owner.board, effects: [add_status: shield]}
  avenging_wrath:
    type: spell
    stats: {cost: 6, class: paladin}
    abilities:
      - {trigger: OnPlay, effects: [split_damage: 8]}
  lay_on_hands:
    type: spell
    stats: {cost: 8, class: paladin}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [heal: 8, draw: 3]}
  tirion_fordring:
    type: minion
    tags: [legendary]
    stats: {cost: 8, attack: 6, hp: 6, class: paladin}
    statuses: [shield, taunt]
    abilities:
      - {trigger: OnDeath, effects: [equip: ashbringer]}

  # Tokens
  silver_hand_recruit: {type: minion, tags: [token], stats: {cost: 1, attack: 1, hp: 1, class: paladin}}
  defender: {type: minion, tags: [token], stats: {cost: 1, attack: 2, hp: 1, class: paladin}}
  ashbringer: {type: weapon, tags: [token], stats: {cost: 5, attack: 5, durability: 3, class: paladin}}
