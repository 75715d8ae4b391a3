vars:
  divider: {doc: The size of each of Divider's hits., applies_to: [enemy]}
  ablaze: {doc: Whether Hexaghost has used Inferno., type: bool, applies_to: [enemy]}

cards:
  cultist:
    type: enemy
    stats: {hp: 48, extra_hp: 6}
    pattern:
      opening: [incantation]
      cycle: [dark_strike]
    abilities:
      - id: incantation
        effects:
          - gain_status: {status: ritual, value: 3}
      - id: dark_strike
        target: PlayerOpponent
        effects:
          - hit: 6

  jaw_worm:
    type: enemy
    stats: {hp: 40, extra_hp: 4}
    pattern:
      opening: [chomp]
      table:
        - {after: [chomp], ability: thrash, weight: 131}
        - {after: [chomp], ability: bellow, weight: 189}
        - {after: [thrash], ability: chomp, weight: 25}
        - {after: [thrash], ability: thrash, weight: 30, max_in_a_row: 2}
        - {after: [thrash], ability: bellow, weight: 45}
        - {after: [bellow], ability: chomp, weight: 4372}
        - {after: [bellow], ability: thrash, weight: 5628}
    abilities:
      - id: chomp
        target: PlayerOpponent
        effects:
          - hit: 11
      - id: thrash
        target: PlayerOpponent
        effects:
          - hit: 7
          - gain_block: 5
      - id: bellow
        effects:
          - gain_status: {status: strength, value: 3}
          - gain_block: 6

  gremlin_nob:
    type: enemy
    stats: {hp: 82, extra_hp: 4}
    pattern:
      opening: [bellow]
      table:
        - {ability: skull_bash, weight: 33}
        - {ability: rush, weight: 67, max_in_a_row: 2}
    abilities:
      - id: bellow
        effects:
          - gain_status: {status: enrage, value: 2}
      - id: rush
        target: PlayerOpponent
        effects:
          - hit: 14
      - id: skull_bash
        target: PlayerOpponent
        effects:
          - hit: 6
          - apply_status: {status: vulnerable, value: 2}

  sentry:
    type: enemy
    stats: {hp: 38, extra_hp: 4}
    statuses: [artifact]
    pattern:
      opening:
        - if self.position % 2 == 0 then beam else bolt
      table:
        - {after: [bolt], ability: beam}
        - {after: [beam], ability: bolt}
    abilities:
      - id: bolt
        target: PlayerOpponent
        effects:
          - create: {card: dazed, zone: discard}
            times: 2
      - id: beam
        target: PlayerOpponent
        effects:
          - hit: 9

  hexaghost:
    type: enemy
    stats: {hp: 250}
    pattern:
      opening: [activate, divider]
      cycle: [sear, tackle, sear, inflame, tackle, sear, inferno]
    abilities:
      - id: activate
        text: Set this enemy's divider to 1, plus 1 for every 12 HP that the player has.
        effects:
          - set: {self.divider: opponent.hp // 12 + 1}
      - id: divider
        target: PlayerOpponent
        effects:
          - hit: self.divider
            times: 6
      - id: sear
        target: PlayerOpponent
        effects:
          - hit: 6
          - create: {card: burn_plus, zone: discard}
            if: self.ablaze
            else:
              - create: {card: burn, zone: discard}
      - id: tackle
        target: PlayerOpponent
        effects:
          - hit: 5
            times: 2
      - id: inflame
        effects:
          - gain_block: 12
          - gain_status: {status: strength, value: 2}
      - id: inferno
        target: PlayerOpponent
        effects:
          - hit: 2
            times: 6
          - become: burn_plus
            to: (opponent.deck + opponent.discard) where it is burn
          - create: {card: burn_plus, zone: discard}
            times: 3
          - set: {self.ablaze: true}
