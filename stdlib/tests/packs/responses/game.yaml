game: {format: 1, name: Responses, modules: [priority], max_turns: 6}

seats: {p1: {}, p2: {}}
zones: {hand: {seen_by: owner}, table: {in_play: true}}
vars: {score: int}
events: {Cast: {fields: {card: entity}, takes: after}}

turn:
  - {if: any(stack), actions: [pass]}
  - {actions: [cast, pass], tests_start_here: true}
actions:
  cast:
    params:
      card: owner.hand
      target: {among: "aims(card, OnResolve)", optional: "not any(aims(card, OnResolve))"}
    do:
      - {put_on_stack: target, to: card}
      - raise: {event: Cast, card: card}

card_types: {spell: {}}
targets:
  OtherOnStack: {asks: with_action, among: stack where it != self}

cards:
  point:
    type: spell
    abilities:
      - trigger: OnResolve
        effects: [change: {owner.score: 1}]
  double:
    type: spell
    abilities:
      - trigger: OnResolve
        effects: [set: {owner.score: owner.score * 2}]
  deny:
    type: spell
    abilities:
      - trigger: OnResolve
        target: OtherOnStack
        effects: [counter]
  fan:
    type: spell
    abilities:
      - trigger: {after: Cast}
        trigger_conditions: [event.card is point]
        timing: stacked
        effects: [change: {owner.score: 10}]
  heckler:
    type: spell
    abilities:
      - trigger: {after: Cast}
        trigger_conditions: [event.card is double]
        timing: stacked
        target: TargetSpell
        effects: [counter, change: {owner.score: 10}]

matches:
  duel:
    p1: {hand: [point, double, deny], table: [fan]}
    p2: {hand: [point, deny, deny]}

tests:
  the last card on the stack resolves first, once both have passed:
    given: {p1: {score: 1, hand: [point, double]}}
    steps:
      - cast: point
      - cast: double
      - pass
      - expect: {asked: p2, p1.score: 1}
      - pass
      - expect: {asked: p1, p1.score: 2, stack: [point]}
      - pass
      - pass
      - expect: {p1.score: 3, p1.discard: [double, point], turn: 1}
      - pass
      - pass
      - expect: {turn: 2, asked: p2}
  a response starts the count of passes again, and counters:
    given: {p1: {hand: [point]}, p2: {hand: [deny]}}
    steps:
      - cast: point
      - pass
      - cast: {card: deny, target: point}
      - pass
      - expect: {asked: p1, count(stack): 2}
      - pass
      - expect: {stack: [], p1.score: 0, p1.discard: [point], p2.discard: [deny]}
  a triggered ability waits on the stack:
    given: {p1: {hand: [point]}, p2: {table: [fan]}}
    steps:
      - cast: point
      - expect: {stack: [stacked_ability, point], "stack[1].owner": p2, p2.score: 0}
      - pass
      - pass
      - expect: {stack: [point], p2.score: 10}
  and can be countered there:
    given: {p1: {hand: [point, deny]}, p2: {table: [fan]}}
    steps:
      - cast: point
      - cast: {card: deny, target: stacked_ability}
      - pass
      - pass
      - pass
      - pass
      - expect: {stack: [], p1.score: 1, p2.score: 0}
  an ability knows its source and its target, and resolves:
    given: {p1: {hand: [double]}, p2: {table: [heckler]}}
    steps:
      - cast: double
      - choose: double
      - expect: {"stack[1].source": heckler, "stack[1].aim": double}
      - pass
      - pass
      - expect: {stack: [], p2.score: 10, count(this_turn(Resolve)): 1, count(this_turn(Fizzle)): 0}
  an ability whose target has gone fizzles, and has not resolved:
    given: {p1: {hand: [double, deny]}, p2: {table: [heckler]}}
    steps:
      - cast: double
      - choose: double
      - cast: {card: deny, target: double}
      - pass
      - pass
      - pass
      - pass
      - expect: {stack: [], p2.score: 0, count(this_turn(Resolve)): 1, count(this_turn(Fizzle)): 1}
  so does a card:
    given: {p1: {hand: [point, deny, deny]}}
    steps:
      - cast: point
      - cast: {card: deny, target: point}
      - cast: {card: deny, target: point}
      - pass
      - pass
      - pass
      - pass
      - expect: {stack: [], count(p1.discard): 3, count(this_turn(Resolve)): 1, count(this_turn(Fizzle)): 1}
