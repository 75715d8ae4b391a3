tests:
  an aura changes its host:
    given: {p1: {hand: [hobnail_fury], battlefield: [caldera, caldera, {card: hedge_boar, summoning_sick: true}]}}
    steps:
      - cast: hobnail_fury
      - pass
      - pass
      - expect: {hobnail_fury.host: hedge_boar, hedge_boar.power: 4, hedge_boar.summoning_sick: false}
  an aura goes to its own graveyard when its host leaves:
    given:
      p1: {hand: [oath_of_idleness, ebb_away], battlefield: [meadow, meadow, lagoon]}
      p2: {battlefield: [hedge_boar]}
    steps:
      - cast: oath_of_idleness
      - choose: meadow
      - pass
      - pass
      - expect: {hedge_boar has pacified: true}
      - cast_instant: ebb_away
      - pass
      - pass
      - expect: {p1.discard: [ebb_away, oath_of_idleness], p2.hand: [hedge_boar]}
  an aura whose target has gone never enters:
    given:
      p1: {hand: [hobnail_fury], battlefield: [caldera, caldera, hedge_boar]}
      p2: {hand: [hot_rivet], battlefield: [caldera]}
    steps:
      - cast: hobnail_fury
      - pass
      - cast_instant: {card: hot_rivet, target: hedge_boar}
      - pass
      - pass
      - pass
      - pass
      - expect: {p1.discard: [hedge_boar, hobnail_fury], count(this_turn(Enter)): 0}
  a pacified creature cannot attack or block:
    given:
      p1: {battlefield: [{card: shy_stag, pacified: 1}, hedge_boar]}
      p2: {battlefield: [{card: drum_major, pacified: 1}, soot_runner]}
    steps:
      - pass
      - pass
      - refuse: {attack: shy_stag}
      - attack: hedge_boar
      - pass
      - pass
      - refuse: {block: drum_major}
      - expect: {asked: p2}
  an aura sets a base under earlier bonuses:
    given:
      p1: {hand: [sap_rush, oak_shape], battlefield: [{card: thicket, count: 4}, soot_runner, pennant_captain]}
    steps:
      - cast_instant: {card: sap_rush, target: soot_runner}
      - pass
      - pass
      - cast: {card: oak_shape, target: soot_runner}
      - pass
      - pass
      - expect: {soot_runner.power: 8, soot_runner.toughness: 7}
  the later of two bases counts:
    given: {p1: {hand: [oak_shape, newt_shape], battlefield: [thicket, {card: lagoon, count: 4}, hedge_boar]}}
    steps:
      - cast: oak_shape
      - pass
      - pass
      - cast: newt_shape
      - pass
      - pass
      - expect: {hedge_boar.power: 0, hedge_boar.toughness: 1}
  a damaged creature dies with the one that gave it toughness:
    given:
      p1: {hand: [hot_rivet], battlefield: [caldera]}
      p2: {battlefield: [pennant_captain, {card: hedge_boar, damage: 2}]}
    steps:
      - cast_instant: {card: hot_rivet, target: pennant_captain}
      - pass
      - pass
      - expect: {p2.discard: [pennant_captain, hedge_boar]}

  tokens enter like other creatures:
    given: {p1: {hand: [ring_the_muster], battlefield: [{card: meadow, count: 3}, almshouse_cook]}}
    steps:
      - cast: ring_the_muster
      - pass
      - pass
      - expect: {count(creatures where it.summoning_sick): 2, count(stack): 2}
  a token that dies or is returned ceases to be:
    given:
      p1: {hand: [hot_rivet, ebb_away], battlefield: [caldera, lagoon]}
      p2: {battlefield: [recruit, sporeling]}
    steps:
      - cast_instant: {card: hot_rivet, target: recruit}
      - cast_instant: {card: ebb_away, target: sporeling}
      - pass
      - pass
      - pass
      - pass
      - expect: {p2.battlefield: [], p2.hand: [], p2.discard: [], count(this_turn(Death)): 1}

  a land becomes a creature for a turn, and attacks:
    given: {p1: {battlefield: [{card: thicket, count: 3}, dozing_hillock]}, p2: {deck: [meadow]}}
    steps:
      - activate: dozing_hillock
      - choose: [thicket, thicket, thicket]
      - pass
      - pass
      - expect: {dozing_hillock is creature: true, dozing_hillock is land: true}
      - pass
      - pass
      - attack: dozing_hillock
      - pass
      - pass
      - pass
      - pass
      - pass
      - pass
      - expect: {p2.life: 17, active: p2, dozing_hillock is creature: false, dozing_hillock.zone: battlefield}
  a land that has just been played is summoning sick as a creature, and can die:
    given:
      p1: {hand: [dozing_hillock], battlefield: [{card: thicket, count: 3}]}
      p2: {hand: [searing_lesson], battlefield: [{card: caldera, count: 4}], deck: [meadow]}
    steps:
      - play_land: dozing_hillock
      - activate: dozing_hillock
      - choose: [thicket, thicket, thicket]
      - pass
      - refuse: {cast_instant: searing_lesson}
      - pass
      - expect: {dozing_hillock.summoning_sick: true}
      - pass
      - cast_instant: searing_lesson
      - pass
      - pass
      - expect: {p1.discard: [dozing_hillock]}
  an aura falls off a land that is no longer a creature:
    given:
      p1: {hand: [hobnail_fury], battlefield: [{card: caldera, count: 4}, dozing_hillock]}
      p2: {deck: [meadow]}
    steps:
      - activate: dozing_hillock
      - choose: [caldera, caldera, caldera]
      - pass
      - pass
      - cast: hobnail_fury
      - pass
      - pass
      - expect: {dozing_hillock.power: 5}
      - pass
      - pass
      - expect: {active: p2, p1.discard: [hobnail_fury]}
