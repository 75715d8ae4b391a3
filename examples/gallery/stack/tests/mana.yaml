tests:
  a game starts with seven cards each, and the first player does not draw:
    match: {p1: {deck: wildfire}, p2: {deck: harbour_watch}}
    steps:
      - expect: {count(p1.hand): 7, count(p2.hand): 7, asked: p1}
      - pass
      - pass
      - expect: {count(p2.hand): 8, asked: p2}
  one land a turn, and only with an empty stack on your own turn:
    given: {p1: {hand: [caldera, thicket, soot_runner]}, p2: {hand: [lagoon]}}
    steps:
      - play_land: caldera
      - refuse: {play_land: thicket}
      - pass
      - refuse: {play_land: lagoon}
      - expect: {p1.battlefield: [caldera], stack: []}
  a coloured cost needs its colour:
    given: {p1: {hand: [hedge_boar, powder_imp, drum_major], battlefield: [caldera, caldera]}}
    steps:
      - refuse: {cast: hedge_boar}
      - refuse: {cast: drum_major}
      - cast: powder_imp
      - expect: {count(p1.battlefield where it.tapped): 2, stack: [powder_imp]}
  paying asks only when it matters which lands stay untapped:
    given: {p1: {hand: [hedge_boar], battlefield: [thicket, caldera, pilgrims_well]}}
    steps:
      - cast: hedge_boar
      - options: [caldera, pilgrims_well]
      - choose: pilgrims_well
      - expect: {thicket.tapped: true, pilgrims_well.tapped: true, caldera.tapped: false}
  lands untap on their controller's turn only:
    given:
      p1: {battlefield: [{card: caldera, tapped: true}]}
      p2: {battlefield: [{card: lagoon, tapped: true}], deck: [meadow]}
    steps: [pass, pass, expect: {caldera.tapped: true, lagoon.tapped: false}]
  an artifact gives mana at once, but a summoning sick creature does not:
    given:
      p1: {hand: [moss_gleaner, humming_geode, tinkers_kettle, hedge_boar], battlefield: [{card: thicket, count: 4}]}
    steps:
      - cast: moss_gleaner
      - pass
      - pass
      - cast: humming_geode
      - pass
      - pass
      - cast: hedge_boar
      - expect: {humming_geode.tapped: true, moss_gleaner.tapped: false}
  a creature that is not summoning sick gives mana:
    given: {p1: {hand: [hedge_boar], battlefield: [moss_gleaner, caldera]}}
    steps: [cast: hedge_boar, expect: {moss_gleaner.tapped: true}]
  a hand is cut to seven as the turn ends:
    given: {p1: {hand: [{card: meadow, count: 7}, hedge_boar, shy_stag]}, p2: {deck: [lagoon]}}
    steps:
      - pass
      - pass
      - refuse: {choose: hedge_boar}
      - choose: [hedge_boar, shy_stag]
      - expect: {count(p1.hand): 7, count(p1.discard): 2, active: p2}
  drawing from an empty library loses:
    steps: [pass, pass, expect: {winner: p1}]
  an empty library is no loss until a card is drawn:
    given: {p1: {deck: [meadow]}, p2: {battlefield: [silt_archivist], deck: [lagoon]}}
    steps:
      - pass
      - pass
      - expect: {count(stack): 1, p2.hand: []}
      - pass
      - pass
      - pass
      - pass
      - expect: {p1.discard: [meadow], p2.hand: [lagoon], over: false}
      - pass
      - pass
      - expect: {winner: p2}
  a spell draws and then discards:
    given:
      p1: {hand: [read_the_tides], battlefield: [{card: lagoon, count: 3}], deck: [meadow, caldera, thicket]}
    steps: [cast: read_the_tides, pass, pass, choose: caldera, expect: {p1.hand: [meadow, thicket]}]
