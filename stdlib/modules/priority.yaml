game:
  format: 1
  name: priority
  doc: >-
    Seats pass the right to act around the table. Once all have passed in a row, the top of the stack
    resolves; if the stack is empty, the stage ends. List `pass` in each stage where seats may respond.

zones:
  stack:
    doc: Cards and abilities that wait to resolve. The newest is on top, and resolves first.
    shared: true
    joins: top
    stand_in: stacked_ability
    on_stack:
      - set: {it.source: self, it.aim: aim}
      - forget_passes
  discard:
    doc: Where a card goes from the stack, unless it has moved itself.
    name: discard pile
    returns_cards: true
    resets: [on_entering]
  ceased:
    doc: Where an ability goes from the stack. It is out of the game.
    gone: true

card_types:
  stacked:
    doc: What an ability is while it is on the stack.
    name: ability

cards:
  stacked_ability:
    doc: Stands for an ability. The log and live text say which ability of which card that is.
    name: Ability
    type: stacked

vars:
  passed:
    doc: The seat has passed, and nothing has happened since.
    explanation: This player has passed, and nothing has happened since.
    type: bool
    applies_to: [seat]
    resets: each_turn
  aim:
    doc: What a card or an ability on the stack is aimed at.
    name: target
    type: entity
  source:
    doc: Of an ability on the stack, the card or seat that has it.
    type: entity

actions:
  pass:
    doc: Lets the next seat act. The last of a round of passes resolves the top of the stack, or ends the stage.
    pass: true
    on_other_actions: [forget_passes]
    do:
      - set: {owner.passed: true}
      - let_act:
        to: owner.next_seat
      - do:
          - forget_passes
          - let_act:
            to: active
          - end_actions:
            to: active
            if: not any(stack)
          - resolve_now:
            to: first(stack, 1)
        if: acting.passed

events:
  Resolve:
    doc: A card or an ability resolves, and is still on the stack.
    text:
      default: $card resolve(s)
      counted: $card that resolved
    fields:
      card: entity
      target: {type: entity, default: none}
    void_if_moved: [card]
    do:
      - do:
          - unstack:
            as: has_run
          - raise: {event: Fizzle, card: it}
            if: not has_run
        to: event.card
        if: it is stacked
    done_if: event.card is not stacked or event.card.zone == stack
  Fizzle:
    doc: A card or an ability leaves the stack with no effect, since its target is no longer legal.
    text:
      default: $card fizzle(s)
      counted: $card that fizzled
    fields: {card: entity}
    takes: after
    do:
      - leave_stack:
        to: event.card
  Counter:
    doc: A card or an ability is taken off the stack, and does not resolve.
    text:
      default: $card (is/are) countered
      counted: $card countered
    fields: {card: entity}
    void_if_moved: [card]
    do:
      - leave_stack:
        to: event.card

triggers:
  OnResolve:
    doc: As this card resolves. Its target is picked as it is put on the stack, among `aims(card, OnResolve)`.
    text: ""
    after: Resolve
    when: event.card == self
    aim: target
    active_in: [stack]
    timing: immediate

targets:
  TargetSpell:
    doc: Another card on the stack, picked with the action.
    text: {default: target spell, noun: spell(s)}
    asks: with_action
    among: stack where it != self and it is not stacked
    reasons:
      stack: $it is not on the stack
      it is not stacked: That is an ability, not a spell
  TargetAbility:
    doc: An ability on the stack, picked with the action.
    text: {default: target ability, noun: (ability/abilities)}
    asks: with_action
    among: stack where it is stacked
    reasons:
      stack: $it is not on the stack
      it is stacked: $it is a spell, not an ability

effects:
  put_on_stack:
    doc: Puts a card on top of the stack.
    text: Put $target on the stack[, aimed at $aim]
    applies_to: [card]
    params:
      aim: {type: entity, default: none, doc: The target of its `OnResolve` abilities.}
    do:
      - move: stack
      - set: {it.aim: aim}
        if: it.zone == stack
  resolve_now:
    doc: Has a card or an ability on the stack resolve, or fizzle if its target is no longer legal, and then leave.
    text: Resolve $target
    applies_to: [card]
    do:
      - do:
          - raise: {event: Resolve, card: it, target: it.aim}
            if: it is stacked or it.aim == none or (not left_play(it.aim) and it.aim in aims(it, OnResolve))
            else:
              - raise: {event: Fizzle, card: it}
          - leave_stack
        if: it.zone == stack
  counter:
    doc: Counters a card or an ability on the stack. Gives whether it did.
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
      - move: if it is stacked then ceased else discard
        if: it.zone == stack
      - set: {it.aim: none}
  forget_passes:
    doc: Has every seat pass anew before anything resolves.
    text: ""
    do:
      - set: {it.passed: false}
        to: seats

log:
  moves:
    stack to discard: ""
  changes:
    source: ""
