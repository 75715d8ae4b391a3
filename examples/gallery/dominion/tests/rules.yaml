tests:
  two seats start with five of their ten cards, and the piles for two:
    seeds: 5
    match: two
    steps:
      - expect:
          count(seats): 2
          asked: p1
          count(p2.hand): 5
          count(owned(p2) where it is copper): 7
          p2.points: 3
          p2.cards: 10
          count(supply): 33
          first(supply, 7): [copper, silver, gold, estate, duchy, province, curse]
          sum(supply where it is copper, it.left): 46
          sum(supply where it is silver, it.left): 40
          sum(supply where it is gold, it.left): 30
          sum(supply where it is curse, it.left): 10
          count(supply where it is victory and it.left == 8): 4
          count(supply where it is action and it.left == 10): 25

  three seats have the piles for three:
    match: three
    steps:
      - expect:
          count(seats): 3
          sum(supply where it is copper, it.left): 39
          sum(supply where it is curse, it.left): 20
          count(supply where it is victory and it.left == 12): 4

  four seats have the piles for four:
    match: four
    steps:
      - expect:
          count(seats): 4
          sum(supply where it is copper, it.left): 32
          sum(supply where it is curse, it.left): 30
          count(supply where it is victory and it.left == 12): 4

  a turn has one action and one buy, and ends with a new hand:
    given:
      supply: [{card: silver, left: 5, as: pile}, {card: gold, left: 5}]
      p1:
        actions: 1
        buys: 1
        hand: [moat, moat, copper, silver]
        deck: [estate, estate, duchy, duchy, duchy, duchy, duchy, province]
    steps:
      - refuse: {play: copper}
      - refuse: {buy: silver}
      - play: moat
      - refuse: {play: moat}
      - play_treasures
      - expect: {p1.coins: 3, p1.table: [moat, copper, silver]}
      - refuse: {buy: gold}
      - buy: silver
      - expect:
          pile.left: 4
          p1.hand: [duchy, duchy, duchy, duchy, duchy]
          count(p1.discard): 7
          p1.coins: 0
          asked: p2
          p2.actions: 1
          p2.buys: 1

  the discard pile is shuffled only when a card is needed from an empty deck:
    given:
      p1: {actions: 2, hand: [moat, moat], deck: [copper, copper], discard: [gold]}
    steps:
      - play: moat
      - expect: {p1.deck: [], p1.discard: [gold]}
      - play: moat
      - expect: {p1.hand: [copper, copper, gold], p1.table: [moat, moat], p1.discard: []}

  the last province ends the game after the turn:
    given:
      supply: [{card: province, left: 1}, {card: estate, left: 8}]
      p1: {buys: 2, hand: [gold, gold, gold, gold]}
      p2: {deck: [duchy, duchy, curse]}
    steps:
      - play_treasures
      - buy: province
      - refuse: {buy: province}
      - buy: estate
      - expect: {winner: p1, scores: [7, 5]}

  two empty piles do not end the game, and three do:
    given:
      supply: [{card: cellar, left: 1}, {card: moat, left: 1}, {card: province, left: 8}]
      empty_piles: [curse]
      p1: {buys: 1, hand: [silver]}
      p2: {hand: [silver, estate]}
    steps:
      - play_treasures
      - buy: cellar
      - expect: {over: false}
      - play_treasures
      - buy: moat
      - expect: {winner: p2}

  among equals the seat that had fewer turns wins:
    given:
      supply: [{card: province, left: 1}]
      p1: {buys: 1, turns: 9, hand: [gold, gold, gold]}
      p2: {turns: 8, deck: [province]}
    steps: [play_treasures, buy: province, expect: {winner: p2}]

  equal points in equal turns are a draw:
    given:
      supply: [{card: province, left: 1}]
      p1: {buys: 1, turns: 9, hand: [gold, gold, gold]}
      p2: {turns: 9, deck: [province]}
    steps: [play_treasures, buy: province, expect: {winner: none}]

  two of three seats may share the win:
    given:
      supply: [{card: province, left: 1}]
      p1: {buys: 1, turns: 9, hand: [gold, gold, gold]}
      p2: {turns: 8, deck: [province, estate]}
      p3: {turns: 8, deck: [province, estate]}
    steps: [play_treasures, buy: province, expect: {winner: [p2, p3]}]
