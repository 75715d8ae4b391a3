tests:
  each seat gets one card:
    match: heads_up
    seeds: 10
    steps:
      - expect: {count(p1.hand): 1, count(p2.hand): 1, count(deck): 4, board: [], "sees(p2, p1.hand[1])": false}
  two checks end a round, and the first seat starts the next:
    match: heads_up
    steps: [refuse: fold, call, refuse: fold, call, expect: {count(board): 1, asked: p1, p1.stake: 1}]
  a round has two raises, of 2 and then of 4:
    given: {deck: [jack_of_hearts], p1: {hand: [king_of_spades]}, p2: {hand: [queen_of_spades]}}
    steps:
      - raise
      - raise
      - refuse: raise
      - call
      - expect: {p1.stake: 5, p2.stake: 5, asked: p1}
      - call
      - raise
      - raise
      - refuse: raise
      - call
      - expect: {winner: p1, scores: [13, -13]}
  a pair beats a king:
    given: {deck: [jack_of_hearts], p1: {hand: [king_of_spades]}, p2: {hand: [jack_of_spades]}}
    steps: [raise, call, call, call, expect: {winner: p2, scores: [-3, 3]}]
  equal ranks split the pot:
    given: {deck: [jack_of_hearts], p1: {hand: [king_of_spades]}, p2: {hand: [king_of_hearts]}}
    steps: [raise, call, raise, call, expect: {winner: none, scores: [0, 0]}]
  a fold loses what that seat put in:
    given: {deck: [jack_of_hearts], p1: {hand: [king_of_spades]}, p2: {hand: [queen_of_spades]}}
    steps: [raise, raise, fold, expect: {winner: p2, scores: [-3, 3], "sees(p1, p2.hand[1])": false}]
