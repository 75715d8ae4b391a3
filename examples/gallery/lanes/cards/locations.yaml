# Set-up deals three of these. A location's abilities treat both sides alike.

cards:
  empty_square: {type: location}
  high_terrace:
    type: location
    abilities:
      - trigger: Ongoing
        target: Agents
        target_conditions: [is_here, it.cost >= 4]
        effects:
          - add_stat: {stat: power, value: 3}
  flea_market:
    type: location
    abilities:
      - trigger: OnAgentRevealed
        trigger_conditions: [is_here, it.cost == 1]
        target: triggerer
        effects: [boost: 2]
  silent_cloister:
    type: location
    abilities:
      - trigger: Ongoing
        target: Agents
        target_conditions: [is_here]
        effects: [switch_off]
  rotten_wharf:
    type: location
    abilities:
      - trigger: EndOfTurn
        trigger_conditions: [is_turn(5)]
        target: Agents
        target_conditions: [is_here]
        target_filters: [highest: it.power]
        effects: [destroy]
  fog_bank:
    type: location
    abilities:
      - trigger: BeforeRevealed
        trigger_conditions: [is_here, not is_last_turn]
        effects: [cancel_event]
  tram_stop:
    type: location
    abilities:
      - trigger: OnAgentRevealed
        trigger_conditions: [is_here, it.cost <= 3]
        target: triggerer
        effects: [boost: 1, push_left]
  counting_house:
    type: location
    abilities:
      - trigger: StartOfTurn
        target: LeaderHere
        effects: [gain_energy: 1]
  reading_room:
    type: location
    abilities:
      - trigger: EndOfTurn
        target: LeaderHere
        effects: [draw]
  old_belfry:
    type: location
    abilities:
      - trigger: OnReveal
        target: AllPlayers
        effects: [add_here: pigeon]
