cards:
  gate_cadet:
    type: creature
    stats: {cost: 1, white: 1, power: 1, toughness: 1}
    statuses: [first_strike]
  almshouse_cook:
    type: creature
    stats: {cost: 2, white: 1, power: 1, toughness: 3}
    abilities:
      - trigger: OnOtherEnter
        trigger_conditions: [is_ally, it is creature]
        effects: [gain_life: 1]
  toll_warden:
    type: creature
    stats: {cost: 2, white: 1, power: 1, toughness: 2}
    abilities:
      - trigger: Activate
        cost: {mana: 1, tap: true}
        target: TargetCreature
        effects: [tap]
  belfry_dove:
    type: creature
    stats: {cost: 2, white: 1, power: 1, toughness: 1}
    statuses: [flying, lifelink]
  pennant_captain:
    type: creature
    stats: {cost: 3, white: 2, power: 2, toughness: 2}
    abilities:
      - trigger: Ongoing
        target: creatures
        target_conditions: [is_ally, is_other]
        effects: [boost: {power: 1, toughness: 1}]
  hooded_lancer:
    type: creature
    stats: {cost: 4, white: 1, morph: 3, power: 3, toughness: 2}
    statuses: [first_strike]
  noon_herald:
    type: creature
    stats: {cost: 5, white: 2, power: 3, toughness: 4}
    statuses: [flying, vigilance]
  ring_the_muster:
    name: Ring the Muster
    type: sorcery
    stats: {cost: 3, white: 1}
    abilities:
      - trigger: OnResolve
        effects: [{create_token: recruit, times: 2}]
  level_the_field:
    name: Level the Field
    type: sorcery
    stats: {cost: 5, white: 2}
    abilities:
      - trigger: OnResolve
        target: creatures
        effects: [destroy]
  turned_at_the_gate:
    name: Turned at the Gate
    type: instant
    stats: {cost: 3, white: 1}
    abilities:
      - trigger: OnResolve
        target: TargetCreature
        target_conditions: [is_attacking]
        effects: [destroy]
  drilled_reflex:
    type: instant
    stats: {cost: 1, white: 1}
    abilities:
      - trigger: OnResolve
        target: TargetCreature
        effects:
          - boost: {power: 1, toughness: 1, duration: 1}
          - add_status: {status: first_strike, duration: 1}
  oath_of_idleness:
    name: Oath of Idleness
    type: aura
    stats: {cost: 2, white: 1}
    abilities:
      - trigger: Ongoing
        target: Host
        effects: [pacify]
  garrison_charter:
    type: enchantment
    stats: {cost: 4, white: 2}
    abilities:
      - trigger: EndStep
        effects: [create_token: recruit]

  recruit: {type: creature, tags: [token], stats: {power: 1, toughness: 1}}
