cards:
  quay_pickpocket:
    type: creature
    stats: {cost: 3, blue: 1, power: 1, toughness: 2}
    statuses: [flying]
    abilities:
      - trigger: OnHit
        effects: [draw]
  undertow_sprite:
    type: creature
    tags: [flash]
    stats: {cost: 4, blue: 1, power: 2, toughness: 2}
    abilities:
      - trigger: OnEnter
        target: TargetCreature
        target_conditions: [is_other]
        effects: [return_to_hand]
  masked_objector:
    type: creature
    stats: {cost: 3, blue: 2, morph: 4, power: 2, toughness: 3}
    abilities:
      - trigger: OnTurnUp
        target: TargetSpell
        effects: [counter]
  reef_beguiler:
    type: creature
    stats: {cost: 5, blue: 2, power: 2, toughness: 2}
    abilities:
      - trigger: OnEnter
        target: TargetCreature
        target_conditions: [is_enemy]
        effects: [borrow]
  silt_archivist:
    type: creature
    stats: {cost: 2, blue: 1, power: 0, toughness: 4}
    statuses: [defender]
    abilities:
      - trigger: Upkeep
        target: opponent
        effects: [mill: 1]
  squall_heron:
    type: creature
    stats: {cost: 4, blue: 1, power: 3, toughness: 2}
    statuses: [flying]
  flat_refusal:
    type: instant
    stats: {cost: 2, blue: 2}
    abilities:
      - trigger: OnResolve
        target: TargetSpell
        effects: [counter]
  harbour_dues:
    type: instant
    stats: {cost: 1, blue: 1}
    abilities:
      - trigger: OnResolve
        target: TargetSpell
        effects: [counter_unless_paid: 2]
  lost_thread:
    type: instant
    stats: {cost: 2, blue: 1}
    abilities:
      - trigger: OnResolve
        target: TargetAbility
        effects: [counter, draw]
  ebb_away:
    type: instant
    stats: {cost: 1, blue: 1}
    abilities:
      - trigger: OnResolve
        target: TargetCreature
        effects: [return_to_hand]
  read_the_tides:
    name: Read the Tides
    type: sorcery
    stats: {cost: 3, blue: 1}
    abilities:
      - trigger: OnResolve
        effects: [draw: 3, discard_cards: 1]
  newt_shape:
    type: aura
    stats: {cost: 2, blue: 1}
    abilities:
      - trigger: Ongoing
        target: Host
        effects: [set_base: {power: 0, toughness: 1}]
  pearl_leash:
    type: aura
    stats: {cost: 5, blue: 2}
    abilities:
      - trigger: OnEnter
        target: Host
        effects: [borrow]
