cards:
  bludgeon:
    type: attack
    tags: [rare]
    stats: {cost: 3}
    numbers: {damage: 32}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
  bludgeon_plus: {extends: bludgeon, name: Bludgeon+, numbers: {damage: 42}}

  feed:
    type: attack
    tags: [rare, exhaust, healing]
    stats: {cost: 1}
    numbers: {damage: 10, growth: 3}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
      - trigger: OnKill
        text: If this kills, gain $growth max HP.
        target: PlayerSelf
        effects:
          - add_stat: {stat: hp, value: growth}
  feed_plus: {extends: feed, name: Feed+, numbers: {damage: 12, growth: 4}}

  fiend_fire:
    type: attack
    tags: [rare, exhaust]
    stats: {cost: 2}
    numbers: {damage: 7}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - exhaust:
            to: owner.hand
            as: spent
          - hit: damage
            times: count(spent)
  fiend_fire_plus: {extends: fiend_fire, name: Fiend Fire+, numbers: {damage: 10}}

  immolate:
    type: attack
    tags: [rare]
    stats: {cost: 2}
    numbers: {damage: 21}
    abilities:
      - trigger: OnPlay
        target: AllEnemies
        effects:
          - hit: damage
          - create: {card: burn, zone: discard}
  immolate_plus: {extends: immolate, name: Immolate+, numbers: {damage: 28}}

  reaper:
    type: attack
    tags: [rare, exhaust, healing]
    stats: {cost: 2}
    numbers: {damage: 4}
    abilities:
      - trigger: OnPlay
        target: AllEnemies
        effects:
          - hit: damage
      - trigger: OnDealDamage
        text: Regain as much HP as they lose.
        target: PlayerSelf
        effects:
          - heal: event.amount
  reaper_plus: {extends: reaper, name: Reaper+, numbers: {damage: 5}}
