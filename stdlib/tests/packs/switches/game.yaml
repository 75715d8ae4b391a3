game:
  format: 1
  name: Switches
  extends: tcg
  listener_order: by_place
  layer_order: sets_first
  trigger_order: chosen
  replacement_order: chosen

vars: {score: int}

cards:
  pup: {type: character, stats: {attack: 1, hp: 9}}
  adder:
    type: character
    stats: {hp: 1}
    abilities: [{trigger: EndOfTurn, effects: [change: {owner.score: 1}]}]
  doubler:
    type: character
    stats: {hp: 1}
    abilities: [{trigger: EndOfTurn, effects: [set: {owner.score: owner.score * 2}]}]
  tally:
    type: character
    stats: {hp: 1}
    numbers: {digit: 1}
    abilities:
      - trigger: StartOfTurn
        timing: immediate
        effects: [set: {owner.score: owner.score % 100 * 10 + digit}]
  tally_two: {extends: tally, numbers: {digit: 2}}
  shield:
    type: artifact
    stats: {hp: 1}
    abilities: [{trigger: {before: Damage}, effects: [set_event: {amount: event.amount - 1}]}]
  lens:
    type: artifact
    stats: {hp: 1}
    abilities: [{trigger: {before: Damage}, effects: [set_event: {amount: event.amount * 2}]}]
  leveller:
    type: artifact
    stats: {hp: 1}
    abilities:
      - {trigger: Ongoing, target: board where it is pup, effects: [set_stat: {stat: attack, value: 5}]}
  clerk:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: OnPlayOther
        timing: immediate
        limit: {per_turn: 1, by: seat}
        effects: [change: {owner.score: 1}]
  scout:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: OnPlay
        limit: {per_game: 1, resets: on_leaving}
        effects: [change: {owner.score: 1}]
  recall: {type: spell, abilities: [{trigger: OnPlay, target: owner.board, effects: [move: hand]}]}
  zap: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 3]}]}
  pump:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayTarget, effects: [add_stat: {stat: attack, value: 2}]}]
  warp: {type: spell, abilities: [{trigger: OnPlay, target: owner, effects: [extra_turn]}]}

matches:
  mixed:
    p1: {deck: &deck [pup, adder, doubler, tally, tally_two, shield, lens, leveller, clerk, scout, recall, zap, pump, warp]}
    p2: {deck: *deck}

tests:
  listeners hear by their place in the row:
    given: {p2: {board: [{card: tally, slot: 3}, {card: tally_two, slot: 1}]}}
    steps: [end_turn, expect: {p2.score: 21}]
  an aura sets a base under a one-off bonus:
    given: {p1: {hand: [pump, leveller], board: [pup]}}
    steps: [play: {card: pump, target: pup}, play: leveller, expect: {pup.attack: 7}]
  a seat orders its triggers:
    given: {p1: {score: 1, board: [adder, doubler]}}
    steps: [end_turn, options: [adder, doubler], choose: doubler, expect: {p1.score: 3}]
  or the other way:
    given: {p1: {score: 1, board: [adder, doubler]}}
    steps: [end_turn, choose: adder, expect: {p1.score: 4}]
  a seat picks among replacements:
    given: {p1: {hand: [zap], board: [shield, lens]}, p2: {board: [pup]}}
    steps: [play: {card: zap, target: pup}, expect: {asked: p2}, choose: lens, expect: {pup.hp: 4}]
  a limit by seat is shared by its cards:
    given: {p1: {hand: [pup], board: [clerk, clerk]}}
    steps: [play: pup, expect: {p1.score: 1}]
  a limit starts again when its card leaves:
    given: {p1: {hand: [scout, recall]}}
    steps: [play: scout, play: recall, play: scout, expect: {p1.score: 2}]
  extra turns add up:
    given: {p1: {hand: [warp, warp]}}
    steps:
      - play: warp
      - play: warp
      - end_turn
      - end_turn
      - expect: {active: p1, turn: 3}
      - end_turn
      - expect: {active: p2}
