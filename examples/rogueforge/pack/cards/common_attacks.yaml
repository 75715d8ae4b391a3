cards:
  anger:
    type: attack
    tags: [common]
    stats: {cost: 0}
    numbers: {damage: 6}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
          - create: {card: self.id, zone: discard}
  anger_plus: {extends: anger, name: Anger+, numbers: {damage: 8}}

  body_slam:
    type: attack
    tags: [common]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: owner.block
  body_slam_plus: {extends: body_slam, name: Body Slam+, stats: {cost: 0}}

  clash:
    type: attack
    tags: [common]
    stats: {cost: 0}
    numbers: {damage: 14}
    requires: [only_attacks_in_hand]
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
  clash_plus: {extends: clash, name: Clash+, numbers: {damage: 18}}

  cleave:
    type: attack
    tags: [common]
    stats: {cost: 1}
    numbers: {damage: 8}
    abilities:
      - trigger: OnPlay
        target: AllEnemies
        effects:
          - hit: damage
  cleave_plus: {extends: cleave, name: Cleave+, numbers: {damage: 11}}

  clothesline:
    type: attack
    tags: [common]
    stats: {cost: 2}
    numbers: {damage: 12, dose: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
          - apply_status: {status: weak, value: dose}
  clothesline_plus: {extends: clothesline, name: Clothesline+, numbers: {damage: 14, dose: 3}}

  headbutt:
    type: attack
    tags: [common]
    stats: {cost: 1}
    numbers: {damage: 9}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
        chain_abilities:
          - target: CardSelector
            among: owner.discard
            prompt: Put a card on top of your draw pile
            effects:
              - move: {zone: deck, position: top}
  headbutt_plus: {extends: headbutt, name: Headbutt+, numbers: {damage: 12}}

  heavy_blade:
    type: attack
    tags: [common]
    stats: {cost: 2}
    numbers: {damage: 14, factor: 3}
    text: Hit for $damage, with your $strength counted $factor times.
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: {value: damage, strength: factor * owner.strength}
  heavy_blade_plus: {extends: heavy_blade, name: Heavy Blade+, numbers: {factor: 5}}

  iron_wave:
    type: attack
    tags: [common]
    stats: {cost: 1}
    numbers: {guard: 5, damage: 5}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - gain_block: guard
          - hit: damage
  iron_wave_plus: {extends: iron_wave, name: Iron Wave+, numbers: {guard: 7, damage: 7}}

  perfected_strike:
    type: attack
    tags: [common, named_strike]
    stats: {cost: 2}
    numbers: {bonus: 2}
    text: Hit for 6, plus $bonus for each of your Strike cards that is not exhausted.
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: 6 + bonus * strikes_held(not event.free)
  perfected_strike_plus: {extends: perfected_strike, name: Perfected Strike+, numbers: {bonus: 3}}

  pommel_strike:
    type: attack
    tags: [common, named_strike]
    stats: {cost: 1}
    numbers: {damage: 9, cards: 1}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
          - draw: cards
  pommel_strike_plus:
    extends: pommel_strike
    name: Pommel Strike+
    numbers: {damage: 10, cards: 2}

  sword_boomerang:
    type: attack
    tags: [common]
    stats: {cost: 1}
    numbers: {hits: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - hit: 3
            to: RandomEnemy
            times: hits
  sword_boomerang_plus: {extends: sword_boomerang, name: Sword Boomerang+, numbers: {hits: 4}}

  thunderclap:
    type: attack
    tags: [common]
    stats: {cost: 1}
    numbers: {damage: 4}
    abilities:
      - trigger: OnPlay
        target: AllEnemies
        effects:
          - hit: damage
          - apply_status: {status: vulnerable, value: 1}
  thunderclap_plus: {extends: thunderclap, name: Thunderclap+, numbers: {damage: 7}}

  twin_strike:
    type: attack
    tags: [common, named_strike]
    stats: {cost: 1}
    numbers: {damage: 5}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
            times: 2
  twin_strike_plus: {extends: twin_strike, name: Twin Strike+, numbers: {damage: 7}}

  wild_strike:
    type: attack
    tags: [common, named_strike]
    stats: {cost: 1}
    numbers: {damage: 12}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - hit: damage
          - create: {card: wound, zone: deck, position: below_top}
  wild_strike_plus: {extends: wild_strike, name: Wild Strike+, numbers: {damage: 17}}
