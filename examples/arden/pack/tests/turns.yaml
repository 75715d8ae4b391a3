tests:
  a turn gives 4 AP, and draws nothing:
    given:
      p2: {deck: [smite]}
    steps:
      - end_turn
      - expect: {p2.ap: 4, p2.hp: 100, p2.hand: []}

  AP is not saved up:
    given:
      p1: {ap: 3}
    steps:
      - end_turn
      - end_turn
      - expect: {p1.ap: 4}

  drawing is an action that costs 1 AP:
    given:
      p1: {ap: 1, deck: [smite, mend]}
    steps:
      - draw
      - expect: {p1.ap: 0, p1.hand: [smite], p1.deck: [mend]}
      - refuse: draw

  a full hand cannot draw:
    given:
      p1: {ap: 4, deck: [smite], hand: [{card: mend, count: 6}]}
    steps:
      - refuse: draw

  an empty deck reshuffles the discard pile:
    given:
      p1: {ap: 4, discard: [smite, smite], spent: [judgment]}
    steps:
      - draw
      - expect: {p1.hand: [smite], p1.deck: [smite], p1.discard: [], p1.spent: [judgment]}
      - draw
      - refuse: draw

  a stun takes AP from one turn:
    given:
      p1: {ap: 3, hand: [earthquake]}
    steps:
      - play: earthquake
      - end_turn
      - expect: {p2.ap: 1}
      - end_turn
      - end_turn
      - expect: {p2.ap: 4}

  a hero at 0 HP loses:
    given:
      p1: {ap: 2, field: [smite]}
      p2: {hp: 12}
    steps:
      - execute: smite
      - expect: {over: true, winner: p1}
