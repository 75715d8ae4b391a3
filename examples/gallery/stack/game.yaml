game:
  format: 1
  name: Stack
  doc: >-
    A duel in the manner of Magic. Lands pay for spells, spells and abilities wait on a stack where
    either player may answer them, and the defender picks the blockers.
  modules: [priority, control]
  trigger_order: chosen
  layer_order: sets_first
  max_turns: 120
  meta:
    terminal:
      first: [power, toughness, damage]
      names: {power: pow, toughness: tgh, damage: dmg, summoning_sick: sick}
      hide: [blocked]

seats:
  p1: {name: Player 1, stats: {life: 20}}
  p2: {name: Player 2, stats: {life: 20}}

zones:
  deck: {name: library, seen_by: nobody, joins: top, returns_cards: true}
  hand: {seen_by: owner, returns_cards: true, resets: [on_entering]}
  battlefield: {in_play: true, resets: [on_leaving]}
  discard: {extends: discard, name: graveyard}

setup:
  - shuffle: deck
    to: seats
  - draw: 7
    to: seats

# A stage with `pass` goes on until both players pass with an empty stack.
turn:
  - do:
      - set: {it.tapped: false, it.arrived: false}
        to: owner.battlefield
      - raise: {event: TurnStart, seat: owner}
  - id: upkeep
    if: any(stack)
    actions: &responses [cast_instant, activate, turn_up, pass]
  - if: turn > 1
    do: [draw]
  - id: main
    tests_start_here: true
    actions: &main [play_land, cast, cast_face_down, cast_instant, activate, turn_up, pass]

  - id: attack
    if: any(owner.battlefield where can_attack)
    actions: [attack, done]
  - id: after_attack
    if: any(attackers)
    do: [announce_attackers]
    actions: *responses
  - id: block
    if: any(attackers) and any(able_blockers)
    do:
      - let_act:
        to: opponent
    actions: [block, done]
  - id: after_block
    if: any(this_turn(Attack))
    do: [announce_blockers]
    actions: *responses
  - id: after_first_strike
    if: any(fighters where it has first_strike)
    do:
      - strike:
        to: fighters where it has first_strike
    actions: *responses
  - if: any(this_turn(Attack))
    do:
      - strike:
        to: fighters where not it.has_struck
      - leave_combat:
        to: fighters
  - id: second_main
    if: any(this_turn(Attack))
    actions: *main

  - do:
      - raise: {event: TurnEnd, seat: owner}
  - id: end
    if: any(stack)
    actions: *responses
  - if: count(owner.hand) > 7
    do:
      - discard_cards: count(owner.hand) - 7

checks:
  deaths:
    each: creatures where it.damage >= it.toughness
    together:
      - move: discard
    then:
      - do:
          - raise: {event: Death, card: it}
  loose_auras:
    each: battlefield where it is aura and not (in_play(it.host) and it.host is creature)
    together:
      - move: discard
  defeat:
    each: seats where it.life <= 0
    together: [lose]

endings:
  no_life:
    loser: it.life <= 0
    text: $it (has/have) no life left
  no_cards:
    loser: not any(it.deck)
    text: $it had to draw from an empty library
