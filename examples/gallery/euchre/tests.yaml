tests:
  the dealer discards one of its own five, even to sit out:
    match:
      upcard: [nine_of_hearts]
      p1: {hand: [nine_of_clubs, ten_of_clubs, jack_of_clubs, queen_of_clubs, king_of_clubs]}
      p2: {hand: [ace_of_clubs]}
      p3: {hand: [ace_of_spades]}
      p4: {hand: [ace_of_hearts]}
    steps:
      - refuse: name_clubs
      - pass
      - order_up
      - refuse: {discard: nine_of_hearts}
      - discard: ten_of_clubs
      - expect: {nine_of_hearts.zone: hand, "sees(p3, ten_of_clubs)": false, game.trumps: hearts, asked: p3}
      - go_alone
      - expect: {p1.sits_out: true, asked: p2}
  the dealer is stuck, and cannot name the suit that was turned down:
    match: {upcard: [nine_of_hearts], p2: {hand: [ace_of_clubs]}}
    steps: [pass, pass, pass, pass, refuse: order_up, pass, pass, pass, refuse: pass, refuse: name_hearts,
      name_spades, with_partner, expect: {game.maker: p1, upcard: [nine_of_hearts], asked: p2}]
  the first seat that plays leads:
    match: {upcard: [nine_of_hearts], p1: {hand: [ace_of_hearts]}, p3: {hand: [ace_of_clubs]}}
    steps: [pass, pass, order_up, discard: ace_of_hearts, go_alone, expect: {p2.sits_out: true, asked: p3}]
  the left bower is a trump above the ace, and not of its own suit:
    given:
      game: {trumps: hearts, left_bower: jack_of_diamonds, maker: p1, dealer: p4}
      p1: {hand: [ace_of_diamonds, ace_of_hearts, nine_of_clubs]}
      p2: {hand: [jack_of_diamonds, ten_of_clubs, queen_of_clubs]}
      p3: {hand: [nine_of_diamonds, nine_of_hearts, king_of_clubs]}
      p4: {hand: [ten_of_diamonds, ten_of_hearts, ace_of_clubs]}
    steps:
      - play: ace_of_diamonds
      - play: ten_of_clubs
      - play: nine_of_diamonds
      - play: ten_of_diamonds
      - play: ace_of_hearts
      - refuse: {play: queen_of_clubs}
      - play: jack_of_diamonds
      - play: nine_of_hearts
      - play: ten_of_hearts
      - expect: {p1.tricks: 1, p2.tricks: 1, asked: p2}
  the right bower beats the left, and five tricks alone make 4:
    given:
      game: {trumps: hearts, left_bower: jack_of_diamonds, maker: p2, dealer: p4}
      p1: {hand: [jack_of_diamonds]}
      p2: {hand: [jack_of_hearts], tricks: 4}
      p3: {hand: [ace_of_hearts]}
      p4: {hand: [ace_of_clubs], sits_out: true}
    steps: [play: jack_of_diamonds, play: jack_of_hearts, play: ace_of_hearts, expect: {winner: [p2, p4], scores: [-4, 4, -4, 4]}]
  makers with two tricks lose 2:
    given:
      game: {trumps: hearts, left_bower: jack_of_diamonds, maker: p2, dealer: p4}
      p1: {hand: [ace_of_clubs], tricks: 3}
      p2: {hand: [nine_of_hearts]}
      p3: {hand: [ace_of_spades]}
      p4: {hand: [king_of_clubs], tricks: 1}
    steps: [play: ace_of_clubs, play: nine_of_hearts, play: ace_of_spades, play: king_of_clubs,
      expect: {winner: [p1, p3], scores: [2, -2, 2, -2]}]
