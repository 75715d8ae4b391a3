game:
  format: 1
  name: Depth First
  extends: tcg
  timing: immediate
  listener_order: oldest_first

vars:
  order: {applies_to: [game]}

card_types:
  ward:
    tags: [artifact, holy]
    stats: {played_to: board, hp: 1}
    trigger_conditions: [trigger == OnPlay or active != owner]

targets:
  WeakestTwo: {asks: on_resolving, among: board, filters: [lowest: it.hp, first: 2]}

effects:
  note:
    params: {digit: int}
    do:
      - set: {game.order: game.order * 10 + digit}

abilities:
  echo: {trigger: {after: Damage}, effects: [note: 7]}

cards:
  one:
    type: character
    stats: {hp: 1}
    numbers: {digit: 1}
    abilities:
      - {trigger: {after: Damage}, effects: [note: digit]}
      - {trigger: OnDeath, effects: [note: digit]}
  two: {extends: one, numbers: {digit: 2}}
  three: {extends: one, numbers: {digit: 3}}
  patient:
    type: character
    stats: {hp: 5}
    abilities:
      - {trigger: {after: Damage}, timing: queued, effects: [note: 8]}
  sting:
    type: spell
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 1, note: 9]}
  wipe:
    type: spell
    abilities:
      - {trigger: OnPlay, target: board, effects: [destroy]}
  omen:
    type: spell
    abilities:
      - {trigger: OnPlay, effects: [later: {trigger: {after: Damage}, effects: [note: 6]}]}
  teach:
    type: spell
    abilities:
      - {trigger: OnPlay, target: owner.board, effects: [add_ability: echo]}
  totem:
    type: ward
    abilities:
      - {trigger: OnPlay, effects: [note: 4]}
      - {trigger: {after: Damage}, effects: [note: 5]}
  cull:
    type: spell
    abilities:
      - {trigger: OnPlay, target: WeakestTwo, target_conditions: [it is not one], effects: [destroy]}

tests:
  listeners go by age, whoever holds them and whichever is named, inside the effect:
    given:
      p1: {hand: [one, three, omen, sting], deck: [sting]}
      p2: {hand: [two], deck: [sting]}
    steps:
      - play: one
      - end_turn
      - play: two
      - end_turn
      - play: three
      - play: omen
      - play: {card: sting, target: three}
      # Then three dies.
      - expect: {game.order: 123693}
  a check finds the oldest first:
    given:
      p1: {hand: [two, wipe], deck: [one]}
      p2: {board: [one], hand: [three], deck: [one]}
    steps:
      - play: two
      - end_turn
      - play: three
      - end_turn
      - play: wipe
      - expect: {game.order: 123}
  an ability may still ask for the queue:
    given:
      p1: {hand: [sting], board: [patient, one]}
    steps:
      - play: {card: sting, target: p2}
      - expect: {game.order: 198}
  a type holds back the abilities of its cards, given ones too:
    given:
      p1: {hand: [totem, teach, sting]}
      p2: {hand: [sting], deck: [one]}
    steps:
      - play: totem
      - play: teach
      - play: {card: sting, target: p2}
      - expect: {game.order: 49}
      - end_turn
      - play: {card: sting, target: p1}
      - expect: {game.order: 49579}
  a type's tags are its cards':
    given:
      p1: {board: [totem, one]}
    steps:
      - expect: {board where it is artifact: [totem], board where it is holy: [totem], board where it is ward: [totem]}
  a target's own filters come last:
    given:
      p1: {hand: [cull], board: [one, patient, {card: two, as: early}, three, two]}
    steps:
      - play: cull
      - options: [early, three]
      - choose: three
      - expect: {p1.board: [one, patient, two, two]}
