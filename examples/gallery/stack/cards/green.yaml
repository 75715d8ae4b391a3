cards:
  moss_gleaner:
    type: creature
    tags: [green_source]
    stats: {cost: 1, green: 1, power: 0, toughness: 1}
  hedge_boar:
    type: creature
    stats: {cost: 2, green: 1, power: 2, toughness: 2}
  canopy_weaver:
    type: creature
    stats: {cost: 3, green: 1, power: 1, toughness: 4}
    statuses: [reach]
    abilities:
      - trigger: OnBlock
        target: AbilityTriggerer
        effects: [deal: 1]
  shy_stag:
    type: creature
    stats: {cost: 3, green: 2, power: 3, toughness: 2}
    statuses: [hexproof]
  puffball_sow:
    type: creature
    stats: {cost: 4, green: 1, power: 3, toughness: 3}
    abilities:
      - trigger: OnDeath
        effects: [{create_token: sporeling, times: 2}]
  loam_digger:
    type: creature
    stats: {cost: 4, green: 1, power: 2, toughness: 3}
    abilities:
      - trigger: OnEnter
        target: TargetInGraveyard
        effects: [move: {zone: hand, seat: owner}]
  mossy_boulderback:
    type: creature
    stats: {cost: 6, green: 1, morph: 5, power: 5, toughness: 5}
  orchard_mammoth:
    type: creature
    stats: {cost: 6, green: 2, power: 6, toughness: 5}
    statuses: [trample]
  sap_rush:
    type: instant
    stats: {cost: 1, green: 1}
    abilities:
      - trigger: OnResolve
        target: TargetCreature
        effects: [boost: {power: 3, toughness: 2, duration: 1}]
  fern_cover:
    type: instant
    stats: {cost: 1, green: 1}
    abilities:
      - trigger: OnResolve
        target: TargetCreature
        target_conditions: [is_ally]
        effects:
          - add_status: {status: hexproof, duration: 1}
          - untap
  creeping_rot:
    type: instant
    stats: {cost: 2, green: 1}
    abilities:
      - trigger: OnResolve
        target: TargetPermanent
        target_conditions: [it is aura or it is enchantment]
        effects: [destroy]
  spring_stampede:
    type: sorcery
    stats: {cost: 5, green: 2}
    abilities:
      - trigger: OnResolve
        target: creatures
        target_conditions: [is_ally]
        effects:
          - boost: {power: 2, toughness: 2, duration: 1}
          - add_status: {status: trample, duration: 1}
  oak_shape:
    type: aura
    stats: {cost: 3, green: 1}
    abilities:
      - trigger: Ongoing
        target: Host
        effects:
          - set_base: {power: 4, toughness: 4}
          - add_status: trample

  sporeling: {type: creature, tags: [token], stats: {power: 1, toughness: 1}}
