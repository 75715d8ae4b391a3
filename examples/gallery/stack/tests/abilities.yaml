tests:
  a trigger picks its target as it goes on the stack:
    given: &hurler
      p1: {hand: [slag_hurler], battlefield: [{card: caldera, count: 4}]}
      p2: {hand: [ebb_away, lost_thread, flat_refusal], battlefield: [lagoon, lagoon, hedge_boar, drum_major], deck: [meadow]}
    steps:
      - cast: slag_hurler
      - pass
      - pass
      - options: [hedge_boar, drum_major]
      - choose: hedge_boar
      - expect: {"stack[1].source": slag_hurler, "stack[1].aim": hedge_boar, hedge_boar.damage: 0}
      - pass
      - pass
      - expect: {p2.discard: [hedge_boar]}
  it fizzles if that target has gone:
    given: *hurler
    steps:
      - cast: slag_hurler
      - pass
      - pass
      - choose: hedge_boar
      - pass
      - cast_instant: {card: ebb_away, target: hedge_boar}
      - pass
      - pass
      - pass
      - pass
      - expect: {stack: [], hedge_boar.zone: hand, drum_major.damage: 0, count(this_turn(Fizzle)): 1}
  it resolves even if its source has gone:
    given: *hurler
    steps:
      - cast: slag_hurler
      - pass
      - pass
      - choose: hedge_boar
      - pass
      - cast_instant: {card: ebb_away, target: slag_hurler}
      - pass
      - pass
      - pass
      - pass
      - expect: {p1.hand: [slag_hurler], hedge_boar.zone: discard}
  it can be countered, but not as a spell:
    given: *hurler
    steps:
      - cast: slag_hurler
      - pass
      - refuse: {cast_instant: lost_thread}
      - pass
      - choose: hedge_boar
      - pass
      - refuse: {cast_instant: flat_refusal}
      - cast_instant: lost_thread
      - pass
      - pass
      - expect: {stack: [], hedge_boar.damage: 0, meadow.zone: hand}
  with no legal target it never goes on the stack:
    given: {p1: {hand: [slag_hurler], battlefield: [{card: caldera, count: 4}]}, p2: {battlefield: [shy_stag]}}
    steps: [cast: slag_hurler, pass, pass, expect: {stack: [], slag_hurler.zone: battlefield}]
  a seat orders its own triggers, and the active seat's go on the stack first:
    given:
      p1: {hand: [level_the_field], battlefield: [{card: meadow, count: 5}, powder_imp, {card: puffball_sow, as: ours}]}
      p2: {battlefield: [{card: puffball_sow, as: theirs}]}
    steps:
      - cast: level_the_field
      - pass
      - pass
      - options: [powder_imp, ours]
      - choose: ours
      - choose: p2
      - expect: {"each(stack, it.source)": [theirs, powder_imp, ours]}
  a cast trigger resolves before its spell:
    given: {p1: {hand: [hot_rivet], battlefield: [caldera, kiln_apprentice]}}
    steps:
      - cast_instant: {card: hot_rivet, target: p1}
      - pass
      - pass
      - expect: {p2.life: 18, p1.life: 20, stack: [hot_rivet]}
  a land's trigger uses the stack:
    given: {p1: {hand: [pilgrims_well]}}
    steps: [play_land: pilgrims_well, expect: {p1.life: 20}, pass, pass, expect: {p1.life: 22}]
  a trigger can target a card in the graveyard:
    given: {p1: {hand: [loam_digger], battlefield: [{card: thicket, count: 4}], discard: [sap_rush, shy_stag]}}
    steps: [cast: loam_digger, pass, pass, choose: shy_stag, pass, pass, expect: {p1.hand: [shy_stag]}]
  an end-of-turn trigger gives a round of passes:
    given: {p1: {battlefield: [garrison_charter]}}
    steps:
      - pass
      - pass
      - expect: {count(stack): 1}
      - pass
      - pass
      - expect: {p1.battlefield: [garrison_charter, recruit], turn: 1}
  an activated ability is paid for at once, and waits on the stack:
    given: {p1: {battlefield: [rooftop_slinger]}}
    steps:
      - activate: {card: rooftop_slinger, target: p2}
      - refuse: {activate: {card: rooftop_slinger, target: p2}}
      - expect: {rooftop_slinger.tapped: true, p2.life: 20}
      - pass
      - pass
      - expect: {p2.life: 19}
  it can be countered, and stays paid for:
    given:
      p1: {battlefield: [tinkers_kettle]}
      p2: {hand: [lost_thread], battlefield: [lagoon, lagoon], deck: [meadow]}
    steps:
      - activate: {card: tinkers_kettle, target: p2}
      - pass
      - cast_instant: lost_thread
      - pass
      - pass
      - expect: {stack: [], p2.life: 20, p1.discard: [tinkers_kettle]}
  a sacrificed card still deals its damage:
    given: {p1: {battlefield: [tinkers_kettle]}}
    steps: [activate: {card: tinkers_kettle, target: p2}, pass, pass, expect: {p2.life: 18}]
  a summoning sick creature cannot pay with a tap:
    given: {p1: {battlefield: [{card: rooftop_slinger, summoning_sick: true}]}}
    steps: [refuse: {activate: {card: rooftop_slinger, target: p2}}, expect: {stack: []}]
  tapping a creature in the main phase keeps it from attacking:
    given: {p1: {battlefield: [hedge_boar]}, p2: {battlefield: [meadow, toll_warden], deck: [lagoon]}}
    steps:
      - pass
      - activate: {card: toll_warden, target: hedge_boar}
      - pass
      - pass
      - pass
      - pass
      - expect: {active: p2, hedge_boar.tapped: true}
  a coloured ability can be used again and again:
    given: {p1: {battlefield: [caldera, caldera, thicket, chimney_drake]}}
    steps:
      - activate: chimney_drake
      - activate: chimney_drake
      - refuse: {activate: chimney_drake}
      - pass
      - pass
      - pass
      - pass
      - expect: {chimney_drake.power: 6}
