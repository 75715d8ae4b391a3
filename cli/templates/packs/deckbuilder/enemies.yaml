# An enemy's moves are abilities with an `id`. Its `pattern` picks each a round ahead.
cards:
  rat:
    type: enemy
    stats: {hp: 20, extra_hp: 4} # 20 to 24
    pattern:
      opening: [screech]
      cycle: [gnaw]
    abilities:
      - id: screech
        effects:
          - gain_status: {status: strength, value: 2}
      - id: gnaw
        target: PlayerOpponent
        effects:
          - hit: 3
            times: 2

  toad:
    type: enemy
    stats: {hp: 32}
    pattern:
      table:
        - {ability: lick, weight: 3, max_in_a_row: 2}
        - {ability: squat, max_in_a_row: 1}
    abilities:
      - id: lick
        target: PlayerOpponent
        effects:
          - hit: 6
          - apply_status: weak
      - id: squat
        effects:
          - gain_block: 8
