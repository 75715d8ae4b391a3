tests:
  each seat gets one card, and the third is not seen:
    match: heads_up
    seeds: 10
    steps:
      - expect: {count(p1.hand): 1, count(p2.hand): 1, count(deck): 1, "sees(p2, p1.hand[1])": false, asked: p1}
  two checks lead to a showdown for 1:
    given: {p1: {hand: [queen_of_spades]}, p2: {hand: [king_of_spades]}}
    steps: [refuse: fold, refuse: call, check, check, expect: {winner: p2, scores: [-1, 1]}]
  a called bet leads to a showdown for 2:
    given: {p1: {hand: [queen_of_spades]}, p2: {hand: [jack_of_spades]}}
    steps: [bet, refuse: bet, refuse: check, call, expect: {scores: [2, -2], "sees(p1, p2.hand[1])": true}]
  a fold loses 1 and shows nothing:
    given: {p1: {hand: [king_of_spades]}, p2: {hand: [jack_of_spades]}}
    steps: [check, bet, fold, expect: {winner: p2, scores: [-1, 1], "sees(p1, p2.hand[1])": false}]
