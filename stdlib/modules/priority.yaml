game:
  format: 1
  name: priority
  doc: Seats pass the right to act around, and a stack resolves once all have passed in a row.

zones:
  stack: {shared: true, joins: top, stand_in: stacked_ability, on_stack: [set: {it.aim: aim}]}
  discard: {name: discard pile, returns_cards: true, resets: [on_entering]}
  ceased: {gone: true}

card_types:
  stacked: {doc: Stands for an ability on the stack., name: Ability}

cards:
  stacked_ability: {name: Ability, type: stacked}

vars:
  passes: {doc: How many seats have passed in a row., applies_to: [game]}
  aim: {doc: What a card or an ability on the stack is aimed at., type: entity}

actions:
  pass:
    pass: true
    on_other_actions:
      - set: {game.passes: 0}
    do:
      - change: {game.passes: 1}
      - let_act:
        to: opponent
        if: game.passes < count(seats where not it.lost)
        else:
          - set: {game.passes: 0}
          - let_act:
            to: active
          - resolve_now:
            to: first(stack, 1)
            as: resolved
          - end_actions:
            to: active
            if: not any(resolved)

events:
  Resolve:
    doc: A card or an ability resolves, and is still on the stack.
    text: $card resolve(s)
    fields:
      card: entity
      target: {type: entity, default: none}
    void_if_moved: [card]
    do:
      - unstack:
        to: event.card
  Counter:
    doc: A card or an ability is taken off the stack, and does not resolve.
    text: $card (is/are) countered
    fields: {card: entity}
    void_if_moved: [card]
    do:
      - leave_stack:
        to: event.card

triggers:
  OnResolve:
    doc: As this card resolves.
    text: ""
    after: Resolve
    when: event.card == self
    aim: target
    active_in: [stack]
    timing: immediate

effects:
  put_on_stack:
    doc: Puts a card on top of the stack.
    text: Put $target on the stack
    applies_to: [card]
    params:
      aim: {type: entity, default: none}
    do:
      - move: stack
      - set: {it.aim: aim}
  resolve_now:
    doc: Raises `Resolve` for a card on the stack, and then has it leave. Gives the card.
    text: Resolve $target
    applies_to: [card]
    do:
      - raise: {event: Resolve, card: it, target: it.aim}
      - leave_stack
    result: it
  counter:
    doc: Counters a card or an ability on the stack.
    text: Counter $target
    applies_to: [card]
    do:
      - raise: {event: Counter, card: it}
        if: it.zone == stack
  leave_stack:
    doc: Discards a card that is on the stack. An ability ceases to be.
    text: Take $target off the stack
    applies_to: [card]
    do:
      - do:
          - set: {it.aim: none}
          - move: if it is stacked_ability then ceased else discard
        if: it.zone == stack
