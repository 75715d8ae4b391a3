# The Salt March holds a line and shoots over it.

cards:
  marshal_ione: {type: general, stats: {attack: 2, hp: 25}}

  pan_raker: {type: minion, stats: {cost: 1, attack: 2, hp: 2}}
  dune_picket: {type: minion, stats: {cost: 2, attack: 2, hp: 4}, statuses: [provoke]}
  sling_cadet: {type: minion, stats: {cost: 2, attack: 1, hp: 2}, statuses: [ranged]}
  kite_courier: {type: minion, stats: {cost: 3, attack: 3, hp: 3}, statuses: [flying]}
  flats_racer: {type: minion, stats: {cost: 3, attack: 3, hp: 4, speed: 4}}
  pennant_page:
    type: minion
    stats: {cost: 3, attack: 2, hp: 4}
    abilities:
      - trigger: Ongoing
        target: units_around(self)
        target_conditions: [is_ally]
        effects:
          - add_stat: {stat: attack, value: 1}
  well_digger:
    type: minion
    stats: {cost: 3, attack: 2, hp: 4}
    abilities:
      - trigger: EndOfTurn
        target: units_around(self)
        target_conditions: [is_ally]
        effects: [heal: 1]
  glass_pikeman:
    type: minion
    stats: {cost: 4, attack: 4, hp: 4}
    abilities:
      - trigger: OnAttack
        target: units_behind(triggerer)
        target_conditions: [is_enemy]
        effects: [damage: 2]
  wagon_tortoise: {type: minion, stats: {cost: 5, attack: 4, hp: 9, speed: 1}, statuses: [provoke]}
  noon_ballista: {type: minion, stats: {cost: 5, attack: 3, hp: 4, speed: 0}, statuses: [ranged]}

  mirror_beam:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnCast
        target: ChosenDirection
        effects:
          - damage: 3
            to: units_in_line(target)
  salt_hail:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnCast
        target: ChosenUnit
        effects:
          - damage: 3
          - damage: 1
            to: units_around(target)
  lobbed_stone:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnCast
        target: ChosenMinion
        effects:
          - damage: distance_from_general(it)
  water_ration:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnCast
        target: ChosenMinion
        target_conditions: [is_ally, is_close(2)]
        effects: [refresh]
  muster_horn:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnCast
        target: Units
        target_conditions: [is_ally, it is minion, is_close(3)]
        effects:
          - add_stat: {stat: attack, value: 1}
          - add_stat: {stat: hp, value: 2}
