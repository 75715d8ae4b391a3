# Wolves fill the board, and grow when one of them howls.

events:
  Howl:
    fields: {howler: entity}
    text: $howler howl(s)

triggers:
  OnHowl:
    doc: After another card of the owner's howls.
    after: Howl
    when: event.howler != self and event.howler.owner == owner
    triggerer: event.howler

conditions:
  is_big:
    test: it.attack >= 4

effects:
  bite:
    params: {value: int}
    text: Deal $value damage to $target, and regain health equal to the damage dealt
    comes_to: {value: Damage.amount}
    do:
      - damage: value
        as: dealt
      - heal: dealt
        to: owner

values:
  pack_size:
    value: count(owner.board where it is wolf)

abilities:
  howl:
    trigger: None
    text: Howl.
    effects:
      - raise: {event: Howl, howler: self}
  bloodlust:
    trigger: OnAfterAttack
    effects:
      - add_stat: {stat: attack, value: 1}

cards:
  cub:
    type: character
    tags: [wolf]
    stats: {cost: 1, attack: 1, hp: 2}

  yearling:
    type: character
    tags: [wolf]
    stats: {cost: 2, attack: 3, hp: 1}
    statuses: [haste]

  howler:
    type: character
    tags: [wolf]
    stats: {cost: 2, attack: 3, hp: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - run: howl

  moon_runner:
    type: character
    tags: [wolf]
    stats: {cost: 2, attack: 2, hp: 2}
    abilities:
      - trigger: OnHowl
        target: Self
        effects:
          - add_stat: {stat: attack, value: 1}
          - add_stat: {stat: hp, value: 1}

  marsh_adder:
    type: character
    stats: {cost: 2, attack: 1, hp: 3}
    statuses: [deathtouch]

  carrion_crow:
    type: character
    stats: {cost: 2, attack: 1, hp: 3}
    abilities:
      - trigger: OnDeathOther
        trigger_conditions: [is_ally, it is wolf]
        limit: {per_turn: 1}
        effects:
          - draw: 1

  lone_wolf:
    type: character
    tags: [wolf]
    stats: {cost: 2, attack: 2, hp: 3}
    abilities:
      - trigger: Ongoing
        trigger_conditions:
          - not any(owner.board where is_other)
        effects:
          - add_stat: {stat: attack, value: 2}

  den_mother:
    type: character
    tags: [wolf]
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - summon: cub

  thicket_stalker:
    type: character
    tags: [wolf]
    stats: {cost: 3, attack: 3, hp: 3}
    statuses: [stealth]
    abilities:
      - trigger: OnKill
        effects:
          - add_status: stealth

  pouncer:
    type: character
    tags: [wolf]
    stats: {cost: 3, attack: 3, hp: 4}
    abilities:
      - trigger: OnBeforeAttack
        target: AbilityTriggerer
        effects:
          - damage: 1

  pack_elder:
    type: character
    tags: [wolf]
    stats: {cost: 3, attack: 3, hp: 4}
    abilities:
      - trigger: OnSummonOther
        trigger_conditions: [is_ally, it is wolf]
        target: AbilityTriggerer
        effects:
          - add_stat: {stat: hp, value: 1}

  alpha:
    name: Alpha Wolf
    type: character
    tags: [wolf]
    stats: {cost: 4, attack: 3, hp: 4}
    abilities:
      - trigger: Ongoing
        target: AllCardsBoard
        target_conditions: [is_ally, is_other, it is wolf]
        effects:
          - add_stat: {stat: attack, value: 1}

  bramble_boar:
    type: character
    stats: {cost: 4, attack: 4, hp: 6}
    statuses: [taunt]
    abilities:
      - trigger: OnBeforeDefend
        target: AbilityTriggerer
        effects:
          - damage: 1

  grove_keeper:
    type: character
    stats: {cost: 4, attack: 3, hp: 3}
    abilities:
      - trigger: OnPlay
        target: ChoiceSelector
        chain_abilities:
          - id: wear_fangs
            effects:
              - add_stat: {stat: attack, value: 1}
              - add_status: haste
          - id: wear_bark
            effects:
              - add_stat: {stat: hp, value: 3}
              - add_status: taunt

  old_scar:
    type: character
    tags: [wolf]
    stats: {cost: 5, attack: 4, hp: 6}
    abilities:
      - trigger: Ongoing
        trigger_conditions: [is_damaged]
        effects:
          - add_stat: {stat: attack, value: 3}

  winter_king:
    type: character
    tags: [wolf]
    stats: {cost: 6, attack: 5, hp: 6}
    abilities:
      - trigger: OnPlay
        target: AllSlots
        target_conditions: [is_ally, is_empty]
        target_filters:
          - first: 2
        effects:
          - summon: cub
        chain_abilities: [howl]

  scent_trail:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: CardSelector
        among: owner.deck
        target_conditions: [it is wolf]
        prompt: Take a wolf from your deck
        effects:
          - send: hand
          - shuffle: deck

  second_wind:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_ally, it is wolf]
        effects:
          - ready
          - add_stat: {stat: attack, value: 1, duration: 1}

  run_down:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy, is_card]
        effects:
          - damage: 2 + pack_size

  full_moon:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        target: owner.board where it is wolf
        effects:
          - add_stat: {stat: attack, value: 1}
          - add_stat: {stat: hp, value: 1}
          - run: howl

  cull:
    type: spell
    stats: {cost: 3}
    requires:
      - any(opponent.board)
    abilities:
      - trigger: OnPlay
        target: opponent.board
        target_filters:
          - lowest: it.hp
          - random: 1
        effects:
          - destroy

  nettle_cloud:
    type: spell
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        target: opponent.board
        effects:
          - damage: 1
        chain_abilities:
          - text: Give the survivors Poison 1.
            target: ParentTargets
            target_conditions: [is_alive]
            effects:
              - add_status: poison

  snare:
    type: secret
    stats: {cost: 2}
    abilities:
      - trigger: OnAttackOther
        trigger_conditions: [is_enemy]
        target: AbilityTriggerer
        effects:
          - damage: 4

  bone_collar:
    type: equipment
    stats: {cost: 2}
    abilities:
      - trigger: Ongoing
        target: Bearer
        effects:
          - add_status: lifesteal
          - add_ability: bloodlust

  ghost_wolf:
    type: character
    tags: [wolf]
    stats: {cost: 3, attack: 3, hp: 2}
    abilities:
      - trigger: {before: Move}
        text: When this character dies, it goes on top of your deck.
        trigger_conditions:
          - event.card == self and event.to == discard
        effects:
          - set_event: {to: deck}

  go_for_the_throat:
    name: Go for the Throat
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy, is_card, is_big]
        effects:
          - bite: 5
