tests:
  a blind pick gives the card:
    given: {p1: {hand: [pickpocket]}, p2: {hand: [ant, lion]}}
    steps: [use: pickpocket, choose: lion, expect: {p1.hand: [lion]}]
  a question is for a number, and 0 is an answer:
    given: {p1: {hand: [wager, wager]}}
    steps:
      - use: wager
      - options: [-2, 0, 5]
      - choose: -2
      - expect: {p1.score: 8}
      - use: wager
      - choose: 0
      - expect: {p1.score: 10}
  or for a word:
    given: {p1: {hand: [name_suit]}}
    steps: [use: name_suit, options: [hearts, spades], choose: hearts, expect: {game.suit: hearts}]
  or for yes or no:
    given: {p1: {hand: [dare, dare]}}
    steps:
      - use: dare
      - expect: {asked: p2}
      - choose: no
      - expect: {p2.score: -5}
      - use: dare
      - choose: yes
      - expect: {p2.score: 5}

  the game's vars are read and written, lists too:
    given: {game: {pot: 3, history: [0]}, p1: {hand: [raise_pot, raise_pot]}}
    steps:
      - use: raise_pot
      - use: raise_pot
      - expect: {game.pot: 12, count(game.history): 3, "game.history[3]": -6, p1.motto: game}
  a list of cards follows them:
    given: {p1: {hand: [mark, recall], front: [ant, lion], bids: [4]}}
    steps:
      - use: mark
      - expect: {p1.marked: [ant, lion], count(p1.bids): 0}
      - use: recall
      - expect: {p1.hand: [ant, lion]}

  the functions of a board give what they give in expressions:
    given:
      p1: {hand: [survey], field: [{card: ant, column: 1, row: 2}, {card: lion, column: 3, row: 2}]}
    steps:
      - use: survey
      - expect:
          p1.bids[1] == ant.column: true
          p1.bids[2] == lion.row: true
          p1.bids[3]: 2
          p1.bids[4] == distance(ant, lion): true
          p1.bids[5] == count(adjacent(ant)): true
          p1.bids[6] == count(around(ant)): true
          p1.bids[7] == count(within(ant, 2)): true
          p1.bids[8] == count(line(ant, lion)): true
          p1.bids[9] == count(between(ant, lion)): true
          p1.bids[10] == count(reachable(ant, 3)): true
          p1.bids[11] == count(reachable(ant, 3, line(ant, lion))): true
          p1.bids[12]: 4
          p1.bids[13]: 0
  a slot is picked and moved to:
    given: {p1: {hand: [charge], chosen: ant, field: [{card: ant, column: 1, row: 1}]}}
    steps:
      - use: charge
      - choose: slot_at(p1, field, 1, 2)
      - expect: {ant.row: 2}

  a tag is gained:
    given: {p1: {hand: [tame], chosen: ant, front: [ant]}}
    steps: [use: tame, expect: {ant is beast: true}]
  or lost for a time:
    given: {p1: {hand: [shave], chosen: lion, front: [lion]}}
    steps:
      - use: shave
      - expect: {lion is beast: false}
      - pass
      - pass
      - expect: {lion is beast: true}
  a card counts as another type:
    given: {p1: {hand: [animate], chosen: ant, front: [ant]}}
    steps: [use: animate, expect: {ant is relic: true}]
  one ability is switched off:
    given: {p1: {hand: [hush], chosen: lion, front: [lion]}}
    steps: [ring, use: hush, ring, expect: {p1.score: 1}]
  or all, for a time:
    given: {p1: {hand: [jail], front: [lion]}}
    steps: [use: jail, ring, expect: {p1.score: 0}, pass, pass, ring, expect: {p1.score: 1}]
  a card becomes a copy:
    given: {p1: {hand: [mimic], chosen: lion, front: [ant]}, p2: {front: [{card: lion, attack: 7}]}}
    steps: [use: mimic, expect: {p1.front: [lion], "p1.front[1].attack": 7}]
  a card is turned down and up:
    given: {p1: {hand: [cloak, unmask], front: [lion]}}
    steps: [use: cloak, expect: {p1.front: [husk]}, use: unmask, expect: {p1.front: [lion]}]
  a card is looked at:
    given: {p1: {hand: [spy]}, p2: {hand: [ant, lion]}}
    steps: [use: spy, expect: {"sees(p1, ant)": true, "sees(p1, lion)": false}]
  or revealed, and hidden again:
    given: {p1: {hand: [expose, ant, lion]}}
    steps: [use: expose, expect: {"sees(p2, ant)": false, "sees(p2, lion)": true}]
  a stolen card remembers whose it was:
    given: {p1: {hand: [steal]}, p2: {front: [ant]}}
    steps: [use: steal, expect: {ant.owner: p1, p1.chosen: p2}]
  a seat takes an extra turn:
    given: {p1: {hand: [warp]}}
    steps: [use: warp, pass, pass, expect: {turn: 2, active: p1}]
  another seat gets the right to act:
    given: {p1: {hand: [hand_over]}}
    steps: [use: hand_over, expect: {asked: p2, p1.chosen: p2}]
  a granted ability knows its giver, in a condition, an effect and queued steps:
    given: {p1: {hand: [bless], front: [ant, vassal]}}
    steps: [use: bless, ring, expect: {bless.score: 3}]

  a card's script runs from the stack, and asks there:
    given: {p1: {hand: [warp]}, p2: {hand: [deny]}}
    steps:
      - cast: warp
      - pass
      - cast: deny
      - pass
      - pass
      - options: [warp]
      - choose: warp
      - expect: {stack: [], p1.discard: [warp], p2.discard: [deny]}
      - pass
      - pass
      - expect: {turn: 2, active: p2}
  so does that of a triggered ability, with its event:
    given: {p1: {hand: [warp]}, p2: {front: [heckler]}}
    steps:
      - cast: warp
      - pass
      - pass
      - expect: {asked: p2}
      - choose: yes
      - expect: {p2.chosen: warp, stack: [warp]}

  a script asks within a sealed step:
    steps:
      - everyone_bids
      - as: p2
      - choose: 3
      - options: [gladly, sadly]
      - choose: sadly
      - as: p1
      - expect: {p2.score: 0, game.pot: 1}
      - choose: 2
      - choose: boldly
      - expect: {p1.score: 2, p2.score: 3, game.pot: 6, p1.motto: boldly, p2.motto: sadly}
  a script goes on after a sealed step that it set off:
    steps:
      - everyone_bids_by_script
      - choose: 1
      - choose: slowly
      - choose: 2
      - choose: gladly
      - expect: {game.pot: 26, p2.motto: gladly}
  a script asks within a sealed stage:
    given: {game: {in_secret: true}}
    steps:
      - pass
      - pass
      - as: p2
      - haggle
      - choose: 3
      - choose: gladly
      - done
      - expect: {p2.score: 0}
      - haggle
      - choose: 1
      - choose: slowly
      - done
      - expect: {p1.score: 1, p2.score: 3, game.pot: 5, p2.motto: gladly, turn: 2}

  mistakes are errors:
    given: {p1: {hand: [petrify, riddle, misread_game, misread_seat, short_distance, no_giver]}}
    steps:
      - fails: {use: petrify}
      - fails: {use: riddle}
      - fails: {use: misread_game}
      - fails: {use: misread_seat}
      - fails: {use: short_distance}
      - fails: {use: no_giver}
