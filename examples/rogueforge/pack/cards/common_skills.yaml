cards:
  armaments:
    type: skill
    tags: [common]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: 5
        chain_abilities:
          - target: HandSelector
            target_conditions: [is_upgradable]
            prompt: Upgrade a card
            effects: [upgrade]
  armaments_plus:
    extends: armaments
    name: Armaments+
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: 5
          - upgrade:
            to: owner.hand

  flex:
    type: skill
    tags: [common]
    stats: {cost: 0}
    numbers: {dose: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_status: {status: strength, value: dose, until: OnCleanup}
  flex_plus: {extends: flex, name: Flex+, numbers: {dose: 4}}

  havoc:
    type: skill
    tags: [common]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - play_top: {exhausts: true}
  havoc_plus: {extends: havoc, name: Havoc+, stats: {cost: 0}}

  shrug_it_off:
    type: skill
    tags: [common]
    stats: {cost: 1}
    numbers: {guard: 8}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: guard
          - draw: 1
  shrug_it_off_plus: {extends: shrug_it_off, name: Shrug It Off+, numbers: {guard: 11}}

  true_grit:
    type: skill
    tags: [common]
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: 7
          - exhaust:
            to: random(owner.hand)
  true_grit_plus:
    extends: true_grit
    name: True Grit+
    abilities:
      - trigger: OnPlay
        effects:
          - gain_block: 9
        chain_abilities:
          - target: HandSelector
            prompt: Exhaust a card
            effects: [exhaust]

  warcry:
    type: skill
    tags: [common, exhaust]
    stats: {cost: 0}
    numbers: {cards: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: cards
        chain_abilities:
          - target: HandSelector
            prompt: Put a card on top of your draw pile
            effects:
              - move: {zone: deck, position: top}
  warcry_plus: {extends: warcry, name: Warcry+, numbers: {cards: 2}}
