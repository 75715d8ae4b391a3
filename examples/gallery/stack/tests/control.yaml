tests:
  a borrowed creature is summoning sick, and goes back when its holder leaves:
    given: &beguiler
      p1: {hand: [reef_beguiler, ebb_away], battlefield: [{card: lagoon, count: 6}]}
      p2: {hand: [hot_rivet], battlefield: [caldera, hedge_boar]}
    steps:
      - cast: reef_beguiler
      - pass
      - pass
      - choose: hedge_boar
      - pass
      - pass
      - expect: {hedge_boar.owner: p1, hedge_boar.summoning_sick: true}
      - pass
      - cast_instant: {card: hot_rivet, target: reef_beguiler}
      - pass
      - pass
      - expect: {hedge_boar.owner: p2, hedge_boar.zone: battlefield}
  a holder that dies in response takes nothing:
    given: *beguiler
    steps:
      - cast: reef_beguiler
      - pass
      - pass
      - choose: hedge_boar
      - pass
      - cast_instant: {card: hot_rivet, target: reef_beguiler}
      - pass
      - pass
      - pass
      - pass
      - expect: {stack: [], hedge_boar.owner: p2, count(this_turn(ControlChange)): 0}
  a borrowed creature dies to its original owner's graveyard:
    given: *beguiler
    steps:
      - cast: reef_beguiler
      - pass
      - pass
      - choose: hedge_boar
      - pass
      - pass
      - pass
      - cast_instant: {card: hot_rivet, target: hedge_boar}
      - pass
      - pass
      - expect: {p1.discard: [], p2.discard: [hot_rivet, hedge_boar]}
  and returns to its original owner's hand:
    given: *beguiler
    steps:
      - cast: reef_beguiler
      - pass
      - pass
      - choose: hedge_boar
      - pass
      - pass
      - cast_instant: {card: ebb_away, target: hedge_boar}
      - pass
      - pass
      - expect: {p2.hand: [hot_rivet, hedge_boar]}
  an aura holds a creature until it is destroyed:
    given:
      p1: {hand: [pearl_leash], battlefield: [{card: lagoon, count: 5}]}
      p2: {hand: [creeping_rot], battlefield: [thicket, thicket, hedge_boar]}
    steps:
      - cast: pearl_leash
      - pass
      - pass
      - pass
      - pass
      - expect: {hedge_boar.owner: p1, pearl_leash.host: hedge_boar}
      - pass
      - cast_instant: creeping_rot
      - pass
      - pass
      - expect: {hedge_boar.owner: p2, p1.discard: [pearl_leash]}
  an attacker that goes back leaves combat:
    given:
      p1: {hand: [reef_beguiler], battlefield: [{card: lagoon, count: 5}]}
      p2: {hand: [hot_rivet], battlefield: [caldera, soot_runner]}
    steps:
      - cast: reef_beguiler
      - pass
      - pass
      - choose: soot_runner
      - pass
      - pass
      - pass
      - pass
      - attack: soot_runner
      - pass
      - cast_instant: {card: hot_rivet, target: reef_beguiler}
      - pass
      - pass
      - expect: {soot_runner.owner: p2, soot_runner.attacking: false}
