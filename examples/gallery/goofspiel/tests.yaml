tests:
  the second seat cannot see the first's bid:
    match: thirteen
    steps:
      - bid: bid_13
      - as: p2
      - expect: {p1.bid: [], count(p1.hand): 13, count(prize): 1, count(prizes): 12}
      - bid: bid_1
      - expect: {p1.spent: [bid_13], count(p1.won): 1, p2.won: []}
  nor the first seat the second's:
    match: thirteen
    steps:
      - as: p2
      - bid: bid_13
      - as: p1
      - expect: {p2.bid: [], count(p2.hand): 13}
      - bid: bid_1
      - expect: {count(p2.won): 1}
  the higher card scores, and the last round plays itself:
    given:
      prize: [prize_9]
      prizes: [prize_4]
      p1: {hand: [bid_2, bid_7]}
      p2: {hand: [bid_3, bid_6]}
    steps: [bid: bid_2, bid: bid_3, expect: {winner: p2, scores: [4, 9]}]
  a tie scores for nobody, and equal points draw:
    given:
      prize: [prize_9]
      prizes: [prize_4]
      p1: {hand: [bid_2, bid_7]}
      p2: {hand: [bid_2, bid_6], points: 4}
    steps: [bid: bid_2, bid: bid_2, expect: {winner: none, scores: [4, 4], unclaimed: [prize_9]}]
