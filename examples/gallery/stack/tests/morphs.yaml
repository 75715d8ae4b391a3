tests:
  a morph is cast face down for any three mana, and only its controller knows it:
    given: {p1: {hand: [{card: hooded_lancer, as: morph}, hedge_boar], battlefield: [{card: thicket, count: 3}]}}
    steps:
      - refuse: {cast_face_down: hedge_boar}
      - cast_face_down: morph
      - expect: {"sees(p2, morph)": false}
      - pass
      - pass
      - expect:
          morph.zone: battlefield
          morph.power: 2
          morph has first_strike: false
          "sees(p1, morph)": true
          "sees(p2, morph)": false
  it is turned up at once, for its colours, and keeps its damage:
    given:
      p1:
        battlefield:
          - {card: thicket, count: 5}
          - {card: mossy_boulderback, as: morph, face_down: veiled_one, damage: 1}
          - {card: hooded_lancer, as: other, face_down: veiled_one}
    steps:
      - refuse: {turn_up: other}
      - turn_up: morph
      - expect: {stack: [], morph.power: 5, morph.damage: 1, "sees(p2, morph)": true}
  turning up in response counters a spell:
    given:
      p1: {hand: [soot_runner], battlefield: [caldera]}
      p2: {battlefield: [{card: lagoon, count: 4}, {card: masked_objector, as: morph, face_down: veiled_one}]}
    steps:
      - cast: soot_runner
      - pass
      - turn_up: morph
      - choose: soot_runner
      - pass
      - pass
      - expect: {p1.discard: [soot_runner]}
  a morph that dies is face up in the graveyard:
    given:
      p1: {hand: [hot_rivet], battlefield: [caldera]}
      p2: {battlefield: [{card: mossy_boulderback, as: morph, face_down: veiled_one}]}
    steps:
      - cast_instant: {card: hot_rivet, target: morph}
      - pass
      - pass
      - expect: {p2.discard: [mossy_boulderback], morph.face_down: false}
  so is one that is countered:
    given:
      p1: {hand: [banked_ember], battlefield: [{card: caldera, count: 3}]}
      p2: {hand: [flat_refusal], battlefield: [lagoon, lagoon]}
    steps:
      - cast_face_down: banked_ember
      - pass
      - cast_instant: flat_refusal
      - pass
      - pass
      - expect: {p1.discard: [banked_ember]}
  a seat that takes a morph may look at it:
    given:
      p1: {hand: [pearl_leash], battlefield: [{card: lagoon, count: 5}]}
      p2: {battlefield: [{card: banked_ember, as: morph, face_down: veiled_one}]}
    steps:
      - cast: pearl_leash
      - pass
      - pass
      - pass
      - pass
      - expect: {morph.owner: p1, morph.face_down: true, "sees(p1, morph)": true}
