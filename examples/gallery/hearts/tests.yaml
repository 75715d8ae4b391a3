tests:
  nobody sees or gets a passed card until all have picked:
    match:
      game: {passing: right}
      p1: {hand: [{card: three_of_clubs, count: 12}, two_of_clubs]}
      p2: {hand: [{card: two_of_diamonds, count: 13}]}
      p3: {hand: [{card: two_of_spades, count: 13}]}
      p4: {hand: [{card: two_of_hearts, count: 13}]}
    steps:
      - pass: two_of_clubs
      - pass: three_of_clubs
      - pass: three_of_clubs
      - as: p4
      - expect: {p1.passed: [], count(p1.hand): 13, count(p4.hand): 13}
      - pass: two_of_hearts
      - pass: two_of_hearts
      - pass: two_of_hearts
      - pass: two_of_diamonds
      - pass: two_of_diamonds
      - pass: two_of_diamonds
      - pass: two_of_spades
      - pass: two_of_spades
      - pass: two_of_spades
      - expect:
          two_of_clubs.owner: p4
          count(p1.hand where it.suit == diamonds): 3
          sees(p2, two_of_clubs): false
          asked: p4
  the two of clubs opens, and no points go on the first trick unless a seat has nothing else:
    match:
      game: {passing: nowhere}
      p1: {hand: [{card: two_of_diamonds, count: 13}]}
      p2: {hand: [{card: ace_of_clubs, count: 12}, two_of_clubs]}
      p3: {hand: [{card: two_of_spades, count: 11}, queen_of_spades, ace_of_hearts]}
      p4: {hand: [{card: two_of_hearts, count: 13}]}
    steps:
      - refuse: {play: ace_of_clubs}
      - play: two_of_clubs
      - refuse: {play: queen_of_spades}
      - refuse: {play: ace_of_hearts}
      - play: two_of_spades
      - play: two_of_hearts
      - play: two_of_diamonds
      - expect: {p2.points: 1, asked: p2}
  hearts are not led until the queen or a heart has been played:
    given:
      p1: {hand: [two_of_hearts, ace_of_spades, two_of_clubs]}
      p2: {hand: [queen_of_spades, three_of_clubs, three_of_hearts]}
      p3: {hand: [four_of_clubs, five_of_clubs, four_of_hearts]}
      p4: {hand: [two_of_spades, six_of_clubs, five_of_hearts]}
    steps:
      - refuse: {play: two_of_hearts}
      - play: ace_of_spades
      - refuse: {play: three_of_clubs}
      - play: queen_of_spades
      - play: four_of_clubs
      - play: two_of_spades
      - play: two_of_hearts
      - expect: {p1.points: 13, asked: p2}
  the queen must be led if the rest are hearts:
    given: {p1: {hand: [two_of_hearts, queen_of_spades]}, p2: {hand: [two_of_clubs]}}
    steps: [refuse: {play: two_of_hearts}, play: queen_of_spades, expect: {asked: p2}]
  a seat with only hearts leads one, and the fewest points win:
    given:
      p1: {hand: [two_of_hearts], taken: [queen_of_spades]}
      p2: {hand: [three_of_hearts]}
      p3: {hand: [ace_of_clubs]}
      p4: {hand: [ace_of_spades]}
    steps:
      - play: two_of_hearts
      - play: three_of_hearts
      - play: ace_of_clubs
      - play: ace_of_spades
      - expect: {scores: [13, 2, 0, 0], winner: [p3, p4]}
  all 26 points shoot the moon:
    given:
      p1: {hand: [queen_of_spades]}
      p2: {hand: [king_of_spades], taken: [{card: two_of_hearts, count: 13}]}
      p3: {hand: [two_of_clubs]}
      p4: {hand: [two_of_spades]}
    steps:
      - play: queen_of_spades
      - play: king_of_spades
      - play: two_of_clubs
      - play: two_of_spades
      - expect: {scores: [26, 0, 26, 26], winner: p2}
