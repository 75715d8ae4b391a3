# The Fen Court swarms, and picks off what strays.

cards:
  mother_sedge: {type: general, stats: {attack: 2, hp: 25}}

  tussock_hopper:
    type: minion
    stats: {cost: 1, attack: 1, hp: 2}
    abilities:
      - trigger: OnMove
        effects:
          - add_stat: {stat: attack, value: 2, duration: 1}
  puffball:
    type: minion
    stats: {cost: 2, attack: 1, hp: 2}
    abilities:
      - trigger: OnDeath
        target: units_around(self)
        target_conditions: [is_enemy]
        effects: [damage: 2]
  reed_piper:
    type: minion
    stats: {cost: 3, attack: 2, hp: 3}
    abilities:
      - trigger: OnSummon
        target: around(self)
        target_conditions: [is_empty]
        target_filters: [random]
        effects: [summon: midge]
  hermit_pike:
    type: minion
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: Ongoing
        trigger_conditions: [is_alone]
        effects:
          - add_stat: {stat: attack, value: 2}
  ditch_eel: {type: minion, stats: {cost: 3, attack: 3, hp: 2}, statuses: [rush]}
  thorn_spitter: {type: minion, stats: {cost: 3, attack: 2, hp: 1}, statuses: [ranged]}
  grey_bittern: {type: minion, stats: {cost: 4, attack: 4, hp: 4}, statuses: [flying]}
  peat_crone:
    type: minion
    stats: {cost: 4, attack: 3, hp: 5}
    abilities:
      - trigger: Ongoing
        target: units_around(self)
        target_conditions: [is_enemy]
        effects:
          - add_stat: {stat: attack, value: -1}
  alder_hulk: {type: minion, stats: {cost: 4, attack: 2, hp: 7}, statuses: [provoke]}
  old_mudjaw:
    type: minion
    stats: {cost: 6, attack: 6, hp: 7}
    abilities:
      - trigger: OnSummon
        target: units_around(self)
        effects: [damage: 2]

  frog_tongue:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnCast
        target: ChosenMinion
        target_conditions: [is_enemy, is_in_sight]
        effects: [damage: 2, pull]
  false_path:
    type: spell
    stats: {cost: 4}
    abilities:
      - trigger: OnCast
        target: ChosenMinion
        target_conditions: [is_alone]
        effects: [destroy]
  evening_hatch:
    type: spell
    stats: {cost: 5}
    abilities:
      - trigger: OnCast
        target: adjacent(your_general)
        target_conditions: [is_empty]
        effects: [summon: midge]
  clinging_mud:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnCast
        target: Units
        target_conditions: [is_enemy, is_close(4)]
        effects:
          - add_stat: {stat: speed, value: -2, duration: 2}
          - draw
  willow_bark:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnCast
        target: your_general
        effects: [heal: 4, draw]

  midge: {type: minion, tags: [token], stats: {cost: 1, attack: 1, hp: 1}, statuses: [flying]}
