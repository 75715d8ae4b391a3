# Two passes end the main phase, two more follow the attackers, and two more the blockers.

tests:
  an unblocked attacker hurts the player, and a second main phase follows:
    given: {p1: {hand: [thicket], battlefield: [hedge_boar]}}
    steps:
      - pass
      - pass
      - attack: hedge_boar
      - pass
      - pass
      - pass
      - pass
      - play_land: thicket
      - expect: {p2.life: 18, hedge_boar.tapped: true, hedge_boar.attacking: false}
  a new creature cannot attack without haste, nor can a defender:
    given: {p1: {hand: [gate_cadet, soot_runner], battlefield: [meadow, caldera, silt_archivist]}}
    steps:
      - cast: gate_cadet
      - pass
      - pass
      - cast: soot_runner
      - pass
      - pass
      - pass
      - pass
      - refuse: {attack: gate_cadet}
      - refuse: {attack: silt_archivist}
      - attack: soot_runner
      - expect: {attackers: [soot_runner]}
  summoning sickness ends with its controller's next turn:
    given: {p1: {battlefield: [{card: hedge_boar, summoning_sick: true}], deck: [meadow]}, p2: {deck: [lagoon]}}
    steps:
      - pass
      - pass
      - expect: {hedge_boar.summoning_sick: true}
      - pass
      - pass
      - expect: {hedge_boar.summoning_sick: false}
  attacker and blocker strike at the same moment:
    given: {p1: {battlefield: [hedge_boar]}, p2: {battlefield: [drum_major, {card: shy_stag, tapped: true}]}}
    steps:
      - pass
      - pass
      - attack: hedge_boar
      - pass
      - pass
      - refuse: {block: shy_stag}
      - block: drum_major
      - pass
      - pass
      - expect: {p1.discard: [hedge_boar], p2.discard: [drum_major], p2.life: 20}
  only flying and reach block a flier:
    given: {p1: {battlefield: [noon_herald]}, p2: {battlefield: [hedge_boar, canopy_weaver, squall_heron]}}
    steps:
      - pass
      - pass
      - attack: noon_herald
      - pass
      - pass
      - refuse: {block: hedge_boar}
      - block: canopy_weaver
      - block: squall_heron
      - pass
      - pass
      - expect: {noon_herald.damage: 1, noon_herald.tapped: false}
  first strike kills before it is hit:
    given: {p1: {battlefield: [hooded_lancer]}, p2: {battlefield: [shy_stag]}}
    steps:
      - pass
      - pass
      - attack: hooded_lancer
      - pass
      - pass
      - block: shy_stag
      - pass
      - pass
      - expect: {shy_stag.zone: discard}
      - pass
      - pass
      - expect: {hooded_lancer.damage: 0, p2.life: 20}
  first strike does not strike twice:
    given: {p1: {battlefield: [gate_cadet, hedge_boar]}}
    steps:
      - pass
      - pass
      - attack: gate_cadet
      - attack: hedge_boar
      - pass
      - pass
      - pass
      - pass
      - expect: {p2.life: 19}
      - pass
      - pass
      - expect: {p2.life: 17}
  a trick after blocks wins the fight:
    given: {p1: {battlefield: [hedge_boar]}, p2: {hand: [drilled_reflex], battlefield: [meadow, soot_runner]}}
    steps:
      - pass
      - pass
      - attack: hedge_boar
      - pass
      - pass
      - block: soot_runner
      - pass
      - cast_instant: {card: drilled_reflex, target: soot_runner}
      - pass
      - pass
      - pass
      - pass
      - expect: {hedge_boar.zone: discard, soot_runner.damage: 0}
  trample deals the rest to the player, counting earlier damage:
    given: {p1: {battlefield: [orchard_mammoth]}, p2: {battlefield: [{card: hedge_boar, damage: 1}, soot_runner]}}
    steps:
      - pass
      - pass
      - attack: orchard_mammoth
      - pass
      - pass
      - block: hedge_boar
      - block: soot_runner
      - pass
      - pass
      - expect: {p2.life: 16, p2.battlefield: [], orchard_mammoth.damage: 3}
  the attacker orders blockers that it cannot all kill:
    given: {p1: {battlefield: [shy_stag]}, p2: {battlefield: [hedge_boar, drum_major]}}
    steps:
      - pass
      - pass
      - attack: shy_stag
      - pass
      - pass
      - block: hedge_boar
      - block: drum_major
      - pass
      - pass
      - expect: {asked: p1}
      - choose: [drum_major, hedge_boar]
      - expect: {p2.discard: [drum_major], hedge_boar.damage: 1, p1.discard: [shy_stag]}
  an attacker stays blocked when its blocker has gone, unless it tramples:
    given:
      p1: {hand: [hot_rivet, hot_rivet], battlefield: [caldera, caldera, shy_stag, orchard_mammoth]}
      p2: {battlefield: [hedge_boar, drum_major]}
    steps:
      - pass
      - pass
      - attack: shy_stag
      - attack: orchard_mammoth
      - pass
      - pass
      - block: {card: hedge_boar, target: shy_stag}
      - block: {card: drum_major, target: orchard_mammoth}
      - cast_instant: {card: hot_rivet, target: hedge_boar}
      - cast_instant: {card: hot_rivet, target: drum_major}
      - pass
      - pass
      - pass
      - pass
      - pass
      - pass
      - expect: {p2.life: 14, shy_stag.damage: 0}
  a blocker whose attacker has gone deals no damage:
    given:
      p1: {battlefield: [shy_stag, hedge_boar]}
      p2: {hand: [turned_at_the_gate], battlefield: [{card: meadow, count: 3}, belfry_dove]}
    steps:
      - pass
      - pass
      - attack: hedge_boar
      - done
      - pass
      - pass
      - block: belfry_dove
      - pass
      - refuse: {cast_instant: {card: turned_at_the_gate, target: belfry_dove}}
      - cast_instant: {card: turned_at_the_gate, target: hedge_boar}
      - pass
      - pass
      - pass
      - pass
      - expect: {p2.life: 20, belfry_dove.damage: 0, hedge_boar.zone: discard}
  an attack trigger waits until all attackers are known:
    given: {p1: {battlefield: [drum_major, hedge_boar]}}
    steps:
      - pass
      - pass
      - attack: drum_major
      - expect: {stack: []}
      - attack: hedge_boar
      - pass
      - pass
      - expect: {drum_major.power: 3, hedge_boar.power: 3}
  lifelink is at once, and a trigger on a hit uses the stack:
    given: {p1: {battlefield: [belfry_dove, quay_pickpocket], deck: [meadow]}}
    steps:
      - pass
      - pass
      - attack: belfry_dove
      - attack: quay_pickpocket
      - pass
      - pass
      - pass
      - pass
      - expect: {p1.life: 21, p2.life: 18, p1.hand: []}
      - pass
      - pass
      - expect: {p1.hand: [meadow]}
