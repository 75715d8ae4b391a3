tests:
  the dealer's first card is hidden:
    match: one_hand
    seeds: 10
    steps:
      - expect: {count(p1.hand): 2, count(dealer): 1, count(hole): 1, "sees(p1, hole[1])": false}
  an ace counts 11 only while that fits:
    given: {deck: [ace_of_clubs, king_of_clubs], p1: {hand: [ace_of_spades, five_of_clubs]}}
    steps: [expect: {p1.total: 16}, hit, expect: {p1.total: 17}, hit, expect: {p1.total: 17}]
  a seat may hit at 21, and over 21 loses before the dealer draws:
    given:
      deck: [two_of_clubs, king_of_clubs]
      dealer: [two_of_hearts]
      p1: {hand: [king_of_spades, five_of_clubs, six_of_clubs]}
    steps: [hit, expect: {loser: p1, scores: [-1], count(dealer): 1}]
  the dealer stands on a soft 17:
    given:
      deck: [four_of_clubs]
      hole: [ace_of_hearts]
      dealer: [six_of_hearts]
      p1: {hand: [king_of_spades, eight_of_clubs]}
    steps: [stand, expect: {winner: p1, scores: [1], count(deck): 1}]
  the dealer draws at 16, and loses over 21:
    given:
      deck: [six_of_clubs]
      hole: [queen_of_hearts]
      dealer: [six_of_hearts]
      p1: {hand: [two_of_spades, two_of_clubs]}
    steps: [stand, expect: {winner: p1, p1.dealer_total: 22}]
  a lower total loses:
    given: {hole: [queen_of_hearts], dealer: [nine_of_hearts], p1: {hand: [ten_of_spades, eight_of_clubs]}}
    steps: [stand, expect: {loser: p1, scores: [-1]}]
  a two-card 21 only draws with another 21:
    given:
      deck: [five_of_clubs]
      hole: [queen_of_hearts]
      dealer: [six_of_hearts]
      p1: {hand: [ace_of_spades, jack_of_clubs]}
    steps: [stand, expect: {winner: none, scores: [0]}]
