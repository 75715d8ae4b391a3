cards:
  soot_runner:
    type: creature
    stats: {cost: 1, red: 1, power: 1, toughness: 1}
    statuses: [haste]
  powder_imp:
    type: creature
    stats: {cost: 2, red: 1, power: 2, toughness: 1}
    abilities:
      - trigger: OnDeath
        target: AnyTarget
        effects: [deal: 1]
  kiln_apprentice:
    type: creature
    stats: {cost: 2, red: 1, power: 1, toughness: 2}
    abilities:
      - trigger: OnCast
        trigger_conditions: [is_ally, it is instant]
        target: opponent
        effects: [deal: 2]
  rooftop_slinger:
    type: creature
    stats: {cost: 3, red: 1, power: 1, toughness: 1}
    abilities:
      - trigger: Activate
        cost: {tap: true}
        target: AnyTarget
        effects: [deal: 1]
  slag_hurler:
    type: creature
    stats: {cost: 4, red: 1, power: 3, toughness: 2}
    abilities:
      - trigger: OnEnter
        target: TargetCreature
        target_conditions: [is_enemy]
        effects: [deal: 2]
  drum_major:
    type: creature
    stats: {cost: 3, red: 1, power: 2, toughness: 2}
    abilities:
      - trigger: OnAttack
        target: attackers
        effects: [boost: {power: 1, toughness: 0, duration: 1}]
  banked_ember:
    type: creature
    stats: {cost: 4, red: 1, morph: 4, power: 4, toughness: 2}
    abilities:
      - trigger: OnTurnUp
        target: AnyTarget
        effects: [deal: 2]
  chimney_drake:
    type: creature
    stats: {cost: 6, red: 2, power: 4, toughness: 4}
    statuses: [flying]
    abilities:
      - trigger: Activate
        cost: {red: 1}
        effects: [boost: {power: 1, toughness: 0, duration: 1}]
  hot_rivet:
    type: instant
    stats: {cost: 1, red: 1}
    abilities:
      - trigger: OnResolve
        target: AnyTarget
        effects: [deal: 2]
  searing_lesson:
    type: instant
    stats: {cost: 4, red: 1}
    abilities:
      - trigger: OnResolve
        target: TargetCreature
        effects: [deal: 3, draw]
  rain_of_clinker:
    name: Rain of Clinker
    type: sorcery
    stats: {cost: 3, red: 2}
    abilities:
      - trigger: OnResolve
        target: creatures
        target_conditions: [not it has flying]
        effects: [deal: 2]
  open_the_sluice:
    name: Open the Sluice
    type: sorcery
    stats: {cost: 4, red: 2}
    abilities:
      - trigger: OnResolve
        target: TargetPermanent
        target_conditions: [it is land or it is artifact]
        effects: [destroy]
  hobnail_fury:
    type: aura
    stats: {cost: 2, red: 1}
    abilities:
      - trigger: Ongoing
        target: Host
        effects:
          - boost: {power: 2, toughness: 1}
          - add_status: haste
