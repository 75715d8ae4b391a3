tests:
  set-up deals four cards each, and shows only the first location:
    match: ferrymen_wreckers
    seeds: 10
    steps:
      - expect:
          count(p1.hand): 4
          count(p2.hand): 4
          p1.energy: 1
          count(distinct(locations, it.face)): 3
          count(locations where it.face is location): 3
          locations[1].face_down: false
          any(locations where it.face_down and (sees(p1, it) or sees(p2, it))): false
          count(locations where it.face_down): 2
  each of the first turns shows a location, and every turn brings more energy and a card:
    match: ferrymen_wreckers
    steps:
      - end_turn
      - end_turn
      - expect: {"locations[2].face_down": false, "locations[3].face_down": true, p2.energy: 2, count(p2.hand): 5}
      - end_turn
      - end_turn
      - expect: {"locations[3].face_down": false, p1.energy: 3, count(p1.deck): 6}
  a face-down location does nothing:
    given: {p1: {board: [bell_founder], locations: [{card: high_terrace, face_down: unexplored}]}}
    steps: [expect: {bell_founder.power: 7}]
  a full hand draws nothing:
    given: {p1: {hand: [{card: pigeon, count: 7}], deck: [net_mender]}}
    steps: [end_turn, end_turn, expect: {p1.deck: [net_mender]}]

  a card costs energy, which is not carried over:
    given: {p1: {energy: 3, hand: [net_mender, dock_bruiser]}}
    steps:
      - play: {card: net_mender, lane: 2}
      - refuse: {play: {card: dock_bruiser, lane: 2}}
      - expect: {p1.energy: 1}
      - end_turn
      - end_turn
      - expect: {p1.energy: 2}
  a lane has four places on each side:
    given:
      p1: {energy: 1, hand: [wick_trimmer], board: [{card: pigeon, lane: 1, count: 4}]}
      p2: {energy: 1, hand: [tide_clerk]}
    steps:
      - refuse: {play: {card: wick_trimmer, lane: 1}}
      - end_turn
      - play: {card: tide_clerk, lane: 1}
      - expect: {tide_clerk.lane: 1}
  a card is played face down, and the other seat sees nothing until both are done:
    given: {p1: {energy: 2, hand: [{card: net_mender, as: played}]}}
    steps:
      - play: {card: played, lane: 3}
      - expect: {played.face_down: true, played.lane: 3, p1.right: 0}
      - end_turn
      - expect: {asked: p2, p1.board: [], count(p1.hand): 1}
      - end_turn
      - expect: {played.face_down: false, p1.right: 3}

  a seat's cards are revealed in the order played, whatever their lanes:
    given: {p1: {energy: 9, hand: [net_mender, parade_marshal, wick_trimmer]}}
    steps:
      - play: {card: net_mender, lane: 3}
      - play: {card: parade_marshal, lane: 2}
      - play: {card: wick_trimmer, lane: 1}
      - end_turn
      - end_turn
      - expect: {net_mender.power: 4, wick_trimmer.power: 2}
  the seat that is ahead reveals first:
    given:
      p1: {hand: [wick_trimmer], board: [{card: dock_bruiser, lane: 1}]}
      p2: {hand: [toll_keeper]}
    steps:
      - end_turn
      - end_turn
      - play: {card: wick_trimmer, lane: 2}
      - end_turn
      - play: {card: toll_keeper, lane: 2}
      - end_turn
      - expect: {toll_keeper.power: 2}
  also when that is the second seat:
    given:
      p1: {hand: [wick_trimmer]}
      p2: {hand: [toll_keeper], board: [{card: dock_bruiser, lane: 1}]}
    steps:
      - end_turn
      - end_turn
      - play: {card: wick_trimmer, lane: 2}
      - end_turn
      - play: {card: toll_keeper, lane: 2}
      - end_turn
      - expect: {toll_keeper.power: 3}
  in a tie the seats take turns to reveal first:
    steps: [end_turn, end_turn, expect: {active: p2}, end_turn, end_turn, expect: {active: p1}]

  two lanes win against more power:
    given:
      p1: {board: [{card: tugboat_titan, lane: 1}]}
      p2: {board: [{card: pigeon, lane: 2}, {card: pigeon, lane: 3}]}
    steps: [end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
      expect: {over: false, turn: 6}, end_turn, end_turn, expect: {winner: p2}]
  with a lane each, total power wins:
    given:
      p1: {board: [{card: pigeon, lane: 1}]}
      p2: {board: [{card: net_mender, lane: 3}]}
    steps: [end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
      end_turn, end_turn, expect: {winner: p2}]
  with equal power too, it is a draw:
    given:
      p1: {board: [{card: pigeon, lane: 1}]}
      p2: {board: [{card: pigeon, lane: 3}]}
    steps: [end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
      end_turn, end_turn, expect: {winner: none}]

  a seat doubles once, and the stake rises a turn later:
    steps:
      - double
      - refuse: double
      - end_turn
      - expect: {p1.has_doubled: false}
      - end_turn
      - expect: {p1.has_doubled: true, game.stake: 1, game.next_stake: 2}
      - refuse: double
      - end_turn
      - end_turn
      - expect: {game.stake: 2}
  both seats and the last turn make it eight:
    given: {p1: {board: [pigeon]}}
    steps: [double, end_turn, double, end_turn, end_turn, end_turn, expect: {game.stake: 4},
      end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, expect: {winner: p1, game.stake: 8}]
  nobody can double in the last turn, but a seat can retreat:
    given: {p1: {board: [pigeon]}}
    steps: [end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
      refuse: double, retreat, end_turn, expect: {winner: p2, game.stake: 1}]
  a seat retreats at the old stake, and only when that is about to rise:
    steps:
      - refuse: retreat
      - end_turn
      - double
      - end_turn
      - retreat
      - expect: {asked: p2, over: false}
      - end_turn
      - expect: {winner: p2, game.stake: 1}
  a seat that has played cannot retreat, but the other one still can:
    given: {game: {next_stake: 2}, p1: {energy: 1, hand: [pigeon]}}
    steps: [play: {card: pigeon, lane: 1}, refuse: retreat, end_turn, retreat, expect: {winner: p1}]
  if both retreat it is a draw:
    steps: [double, end_turn, end_turn, retreat, retreat, expect: {winner: none}]

  a lane closes its gap when an agent leaves:
    given: {p1: {board: [{card: roof_runner, lane: 1}, {card: pigeon, lane: 1}, {card: net_mender, lane: 2}]}}
    steps: [end_turn, end_turn, expect: {pigeon.row: 1, roof_runner.lane: 2, roof_runner.row: 2}]
  an agent does not move into a full lane:
    given: {p1: {board: [{card: roof_runner, lane: 1}, {card: pigeon, lane: 2, count: 4}]}}
    steps: [end_turn, end_turn, expect: {roof_runner.lane: 1}]
  a face-down card is out of reach:
    given:
      p1: {energy: 4, hand: [quay_bailiff]}
      p2: {energy: 1, hand: [wick_trimmer]}
    steps:
      - play: {card: quay_bailiff, lane: 1}
      - end_turn
      - play: {card: wick_trimmer, lane: 1}
      - end_turn
      - expect: {p2.board: [wick_trimmer]}
