tests:
  the empty square does nothing:
    given:
      p1: {energy: 6, hand: [net_mender], locations: [{card: empty_square, lane: 2}]}
    steps:
      - play: {card: net_mender, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.middle: 3}
  the high terrace favours dear agents of both sides:
    given:
      p1:
        board: [{card: bell_founder, lane: 2}, {card: net_mender, lane: 2}]
        locations: [{card: high_terrace, lane: 2}]
      p2: {board: [{card: bell_founder, lane: 2}, {card: bell_founder, lane: 1}]}
    steps:
      - expect: {p1.middle: 13, p2.middle: 10, p2.left: 7}
  the flea market rewards the cheapest agents:
    given:
      p1: {energy: 6, hand: [wick_trimmer, net_mender, pigeon], locations: [{card: flea_market, lane: 2}]}
    steps:
      - play: {card: wick_trimmer, lane: 2}
      - play: {card: net_mender, lane: 2}
      - play: {card: pigeon, lane: 1}
      - end_turn
      - end_turn
      - expect: {wick_trimmer.power: 4, net_mender.power: 3, pigeon.power: 1}
  the silent cloister stops both kinds of ability:
    given:
      p1: {energy: 6, hand: [pigeon_keeper], locations: [{card: silent_cloister, lane: 2}]}
      p2: {board: [{card: smog_stoker, lane: 2}]}
    steps:
      - play: {card: pigeon_keeper, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.board: [pigeon_keeper], p1.middle: 2}
  the rotten wharf gives way after turn 5:
    given:
      p1:
        board: [{card: net_mender, lane: 2}, {card: bell_founder, lane: 1}]
        locations: [{card: rotten_wharf, lane: 2}]
      p2: {board: [{card: dock_bruiser, lane: 2}]}
    steps:
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - expect: {p2.graveyard: []}
      - end_turn
      - end_turn
      - expect: {p1.graveyard: [], p2.graveyard: [dock_bruiser]}
  the fog bank hides cards until the last turn:
    given:
      p1: {energy: 6, hand: [pigeon_keeper], locations: [{card: fog_bank, lane: 2}]}
    steps:
      - play: {card: pigeon_keeper, lane: 2}
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - expect: {p1.board: [stranger], "sees(p1, p1.board[1])": true, "sees(p2, p1.board[1])": false}
      - end_turn
      - end_turn
      - expect: {winner: p1, p1.board: [pigeon_keeper, pigeon]}
  the tram stop carries cheap agents off:
    given:
      p1: {energy: 6, hand: [net_mender, bell_founder], locations: [{card: tram_stop, lane: 2}]}
    steps:
      - play: {card: net_mender, lane: 2}
      - play: {card: bell_founder, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.left: 4, p1.middle: 7}
  the counting house pays whoever is ahead there:
    given:
      p1: {board: [{card: bell_founder, lane: 1}], locations: [{card: counting_house, lane: 2}]}
      p2: {board: [{card: pigeon, lane: 2}]}
    steps:
      - end_turn
      - end_turn
      - expect: {p1.energy: 2, p2.energy: 3}
  the reading room lends a card to whoever is ahead there:
    given:
      p1: {locations: [{card: reading_room, lane: 2}], deck: [pigeon, pigeon]}
      p2: {board: [{card: pigeon, lane: 2}], deck: [pigeon, pigeon]}
    steps:
      - end_turn
      - end_turn
      - expect: {count(p1.hand): 1, count(p2.hand): 2}
  the old belfry lets out a pigeon for each side:
    given:
      p1: {locations: [empty_square, {card: old_belfry, face_down: unexplored}]}
    steps:
      - end_turn
      - end_turn
      - expect: {p1.middle: 1, p2.middle: 1}
