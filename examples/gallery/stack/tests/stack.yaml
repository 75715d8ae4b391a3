tests:
  a seat with no response is asked all the same:
    given: {p1: {hand: [soot_runner], battlefield: [caldera]}}
    steps:
      - cast: soot_runner
      - pass
      - expect: {asked: p2, stack: [soot_runner]}
      - pass
      - expect: {asked: p1, soot_runner.zone: battlefield}
  only instants and cards with flash can respond:
    given:
      p1: {hand: [soot_runner, powder_imp], battlefield: [{card: caldera, count: 3}]}
      p2: {hand: [undertow_sprite, squall_heron], battlefield: [{card: lagoon, count: 4}]}
    steps:
      - cast: soot_runner
      - refuse: {cast: powder_imp}
      - pass
      - refuse: {cast: squall_heron}
      - refuse: {cast_instant: squall_heron}
      - cast_instant: undertow_sprite
      - expect: {stack: [undertow_sprite, soot_runner]}
  a response resolves first, and saves a creature:
    given:
      p1: {hand: [hot_rivet], battlefield: [caldera]}
      p2: {hand: [sap_rush], battlefield: [thicket, hedge_boar]}
    steps:
      - cast_instant: {card: hot_rivet, target: hedge_boar}
      - pass
      - cast_instant: sap_rush
      - pass
      - pass
      - pass
      - pass
      - expect: {hedge_boar.zone: battlefield, hedge_boar.damage: 2, hedge_boar.toughness: 4}
  damage and bonuses wear off together:
    given:
      p1: {hand: [sap_rush], battlefield: [thicket, {card: hedge_boar, damage: 1, tapped: true}]}
      p2: {deck: [meadow]}
    steps:
      - cast_instant: sap_rush
      - pass
      - pass
      - pass
      - pass
      - expect: {active: p2, hedge_boar.damage: 0, hedge_boar.toughness: 2}
  a countered creature never enters:
    given:
      p1: {hand: [soot_runner], battlefield: [caldera]}
      p2: {hand: [flat_refusal], battlefield: [lagoon, lagoon]}
    steps:
      - cast: soot_runner
      - pass
      - cast_instant: flat_refusal
      - pass
      - pass
      - expect: {stack: [], p1.discard: [soot_runner], p2.discard: [flat_refusal], caldera.tapped: true}
  a counterspell can be countered:
    given:
      p1: {hand: [hot_rivet, {card: flat_refusal, as: ours}], battlefield: [caldera, lagoon, lagoon]}
      p2: {hand: [{card: flat_refusal, as: theirs}], battlefield: [lagoon, lagoon]}
    steps:
      - cast_instant: {card: hot_rivet, target: p2}
      - pass
      - cast_instant: theirs
      - pass
      - cast_instant: {card: ours, target: theirs}
      - pass
      - pass
      - pass
      - pass
      - expect: {stack: [], p2.life: 18}
  a toll can be paid:
    given: &toll
      p1: {hand: [soot_runner], battlefield: [{card: caldera, count: 3}]}
      p2: {hand: [harbour_dues], battlefield: [lagoon]}
    steps:
      - cast: soot_runner
      - pass
      - cast_instant: harbour_dues
      - pass
      - pass
      - choose: yes
      - expect: {stack: [soot_runner], count(p1.battlefield where it.tapped): 3}
  or refused:
    given: *toll
    steps:
      - cast: soot_runner
      - pass
      - cast_instant: harbour_dues
      - pass
      - pass
      - choose: no
      - expect: {p1.discard: [soot_runner]}
  a seat that cannot pay the toll is not asked:
    given:
      p1: {hand: [soot_runner], battlefield: [caldera, caldera]}
      p2: {hand: [harbour_dues], battlefield: [lagoon]}
    steps: [cast: soot_runner, pass, cast_instant: harbour_dues, pass, pass, expect: {p1.discard: [soot_runner]}]
  a spell whose target has gone does nothing at all:
    given:
      p1: {hand: [searing_lesson], battlefield: [{card: caldera, count: 4}], deck: [meadow]}
      p2: {hand: [ebb_away], battlefield: [lagoon, hedge_boar]}
    steps:
      - cast_instant: searing_lesson
      - pass
      - cast_instant: ebb_away
      - pass
      - pass
      - pass
      - pass
      - expect: {p1.hand: [], p2.hand: [hedge_boar], p1.discard: [searing_lesson], count(this_turn(Fizzle)): 1}
  nor does one whose target has gained hexproof:
    given:
      p1: {hand: [hot_rivet], battlefield: [caldera]}
      p2: {hand: [fern_cover], battlefield: [thicket, hedge_boar]}
    steps:
      - cast_instant: {card: hot_rivet, target: hedge_boar}
      - pass
      - cast_instant: fern_cover
      - pass
      - pass
      - pass
      - pass
      - expect: {hedge_boar.zone: battlefield, hedge_boar.damage: 0, stack: []}
  a creature that left and came back is no longer the target:
    given:
      p1: {hand: [hot_rivet], battlefield: [caldera]}
      p2: {hand: [ebb_away], battlefield: [{card: lagoon, count: 5}, undertow_sprite]}
    steps:
      - cast_instant: {card: hot_rivet, target: undertow_sprite}
      - pass
      - cast_instant: ebb_away
      - pass
      - pass
      - pass
      - cast_instant: undertow_sprite
      - pass
      - pass
      - pass
      - pass
      - expect: {undertow_sprite.zone: battlefield, stack: [], count(this_turn(Fizzle)): 1}
  hexproof stops only the opponent:
    given:
      p1: {hand: [sap_rush], battlefield: [thicket, {card: shy_stag, as: ours}]}
      p2: {battlefield: [{card: shy_stag, as: theirs}]}
    steps:
      - refuse: {cast_instant: {card: sap_rush, target: theirs}}
      - cast_instant: {card: sap_rush, target: ours}
      - expect: {sap_rush.aim: ours}
  a player with no life loses at once:
    given: {p1: {hand: [hot_rivet], battlefield: [caldera]}, p2: {life: 2}}
    steps: [cast_instant: {card: hot_rivet, target: p2}, pass, pass, expect: {winner: p1}]
  a sweep spares fliers:
    given:
      p1: {hand: [rain_of_clinker], battlefield: [{card: caldera, count: 3}, soot_runner]}
      p2: {battlefield: [squall_heron, shy_stag]}
    steps: [cast: rain_of_clinker, pass, pass, expect: {creatures: [squall_heron]}]
