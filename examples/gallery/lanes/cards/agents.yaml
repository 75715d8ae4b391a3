cards:
  wick_trimmer: {type: agent, stats: {cost: 1, power: 2}}
  tide_clerk:
    type: agent
    stats: {cost: 1, power: 1}
    abilities:
      - trigger: OnReveal
        target: owner.hand
        target_filters: [random]
        effects: [boost: 2]
  roof_runner:
    type: agent
    stats: {cost: 1, power: 2}
    abilities:
      - trigger: EndOfTurn
        effects: [push_right]
  keg_roller:
    type: agent
    stats: {cost: 1, power: 1}
    abilities:
      - trigger: OnDestroyed
        target: EnemyAgents
        target_conditions: [is_here]
        effects: [boost: -2]
  corner_busker:
    type: agent
    stats: {cost: 1, power: 1}
    abilities:
      - trigger: Ongoing
        trigger_conditions: [is_alone]
        effects:
          - add_stat: {stat: power, value: 3}
  keyhole_spy:
    type: agent
    stats: {cost: 1, power: 2}
    abilities:
      - trigger: OnReveal
        target: opponent.hand
        target_filters: [random: 2]
        effects: [look_at]

  early_baker:
    type: agent
    stats: {cost: 2, power: 1}
    abilities:
      - trigger: OnReveal
        trigger_conditions: [is_behind_here]
        effects:
          - later: {trigger: StartOfTurn, effects: [gain_energy: 2]}
  net_mender: {type: agent, stats: {cost: 2, power: 3}}
  toll_keeper:
    type: agent
    stats: {cost: 2, power: 2}
    abilities:
      - trigger: OnAgentRevealed
        trigger_conditions: [is_enemy, is_here]
        effects: [boost: 1]
  rope_swinger:
    type: agent
    stats: {cost: 2, power: 3}
    abilities:
      - trigger: OnMoved
        target: YourAgents
        target_conditions: [is_here]
        effects: [boost: 1]
  ferry_hand:
    type: agent
    stats: {cost: 2, power: 2}
    abilities:
      - trigger: OnReveal
        target: YourAgents
        target_conditions: [is_next_door]
        target_filters: [lowest: it.power]
        effects: [pull_here, boost: 1]
  rag_picker:
    type: agent
    stats: {cost: 2, power: 2}
    abilities:
      - trigger: OnOtherDestroyed
        trigger_conditions: [is_ally]
        effects: [boost: 1, draw]
  pigeon_keeper:
    type: agent
    stats: {cost: 2, power: 2}
    abilities:
      - trigger: OnReveal
        effects: [add_here: pigeon]
  cellar_arsonist:
    type: agent
    stats: {cost: 2, power: 5}
    abilities:
      - trigger: OnReveal
        target: YourAgents
        target_conditions: [is_here]
        target_filters: [lowest: it.power]
        effects: [destroy]

  dock_bruiser: {type: agent, stats: {cost: 3, power: 5}}
  guild_drummer:
    type: agent
    stats: {cost: 3, power: 2}
    abilities:
      - trigger: Ongoing
        target: YourAgents
        target_conditions: [is_next_door]
        effects:
          - add_stat: {stat: power, value: 1}
  tavern_doorman:
    type: agent
    stats: {cost: 3, power: 3}
    abilities:
      - trigger: OnReveal
        target: EnemyAgents
        target_conditions: [is_here]
        target_filters: [highest: it.power]
        effects: [push_left]
  hush_warden:
    type: agent
    stats: {cost: 3, power: 4}
    abilities:
      - trigger: Ongoing
        target: EnemyAgents
        target_conditions: [is_here, it.cost <= 2]
        effects: [switch_off]
  salvage_diver:
    type: agent
    stats: {cost: 3, power: 4}
    abilities:
      - trigger: OnReveal
        target: owner.graveyard
        target_filters: [random]
        effects: [move: hand, boost: 2]
  back_room_surgeon:
    type: agent
    stats: {cost: 3, power: 4}
    abilities:
      - trigger: BeforeDestroyed
        trigger_conditions: [is_ally, is_other, is_here]
        target: triggerer
        effects: [cancel_event, boost: 1]
  mask_maker:
    type: agent
    stats: {cost: 3, power: 2}
    abilities:
      - trigger: OnReveal
        effects:
          - boost: count(EnemyAgents where is_here)

  bell_founder: {type: agent, stats: {cost: 4, power: 7}}
  smog_stoker:
    type: agent
    stats: {cost: 4, power: 4}
    abilities:
      - trigger: Ongoing
        target: EnemyAgents
        target_conditions: [is_here]
        effects:
          - add_stat: {stat: power, value: -1}
  quay_bailiff:
    type: agent
    stats: {cost: 4, power: 4}
    abilities:
      - trigger: OnReveal
        target: EnemyAgents
        target_conditions: [is_here, it.cost <= 2]
        target_filters: [random]
        effects: [destroy]
  crane_driver:
    type: agent
    stats: {cost: 4, power: 5}
    abilities:
      - trigger: OnReveal
        target: YourAgents
        target_conditions: [is_other, is_here]
        effects: [boost: 1, push_right]
  city_surveyor:
    type: agent
    stats: {cost: 4, power: 6}
    abilities:
      - trigger: OnReveal
        effects: [rebuild]

  bone_auctioneer:
    type: agent
    stats: {cost: 5, power: 7}
    abilities:
      - trigger: Ongoing
        effects:
          - add_stat: {stat: power, value: 2 * count(owner.graveyard)}
  parade_marshal:
    type: agent
    stats: {cost: 5, power: 5}
    abilities:
      - trigger: OnReveal
        target: YourAgents
        target_conditions: [not is_here]
        effects: [boost: 1]
  tugboat_titan:
    type: agent
    stats: {cost: 6, power: 14}
    abilities:
      - trigger: Ongoing
        target: YourAgents
        target_conditions: [is_other, is_here]
        effects:
          - add_stat: {stat: power, value: -1}
  midnight_gambler:
    type: agent
    stats: {cost: 6, power: 8}
    abilities:
      - trigger: OnReveal
        effects: [boost: game.stake]

  pigeon: {type: agent, tags: [token], stats: {cost: 1, power: 1}}
