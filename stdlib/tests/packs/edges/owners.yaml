effects:
  defect:
    do:
      - {move: {zone: board, seat: opponent}, to: self}
      - {damage: 1, to: owner}
      - {damage: 2, to: owner}
  leave_and_hit:
    do: [{move: {zone: board, seat: opponent}, to: self}, {damage: 1, to: it}]
  defect_in_lua: {lua: edges.defect}

cards:
  turncoat:
    type: character
    stats: {cost: 0, hp: 1}
    abilities: [{trigger: OnPlay, effects: [defect, {damage: 4, to: owner}]}]
  scripted_turncoat:
    type: character
    stats: {cost: 0, hp: 1}
    abilities: [{trigger: OnPlay, effects: [defect_in_lua, {damage: 4, to: owner}]}]
  grudge:
    type: character
    stats: {cost: 0, hp: 1}
    abilities:
      - trigger: OnPlay
        target: owner
        effects:
          - let: {was: owner, also: self.owner}
          - {leave_and_hit: , to: owner}
          - damage: 2
          - {damage: 4, to: was, if: was != owner and also == was}
          - later: {trigger: {after: TurnEnd}, effects: [damage: 8, {damage: 1, to: owner}]}
  late_grudge:
    type: character
    stats: {cost: 0, hp: 1}
    abilities:
      - trigger: OnPlay
        target: owner
        effects:
          - queue: [{move: {zone: board, seat: opponent}, to: self}, damage: 1, {damage: 2, to: owner}]
  hangman:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: {after: Damage}
        timing: immediate
        limit: {per_game: 1}
        effects: [{send: discard, to: event.source}]
  recruiter:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: {after: Damage}
        timing: immediate
        limit: {per_game: 1}
        effects: [{move: {zone: board, seat: owner}, to: event.source}]

tests:
  an ability's owner is the seat that it gave its card to, though another ability then removes it:
    given: {p1: {hp: 30, hand: [turncoat], board: [hangman]}, p2: {hp: 30}}
    steps: [play: turncoat, expect: {p1.hp: 30, p2.hp: 23, turncoat.zone: discard}]
  and so in Lua:
    given: {p1: {hp: 30, hand: [scripted_turncoat], board: [hangman]}, p2: {hp: 30}}
    steps: [play: scripted_turncoat, expect: {p1.hp: 30, p2.hp: 23}]
  or though another ability then takes it back:
    given: {p1: {hp: 30, hand: [turncoat], board: [recruiter]}, p2: {hp: 30}}
    steps: [play: turncoat, expect: {p1.hp: 30, p2.hp: 23, turncoat.owner: p1}]
  and that too in Lua:
    given: {p1: {hp: 30, hand: [scripted_turncoat], board: [recruiter]}, p2: {hp: 30}}
    steps: [play: scripted_turncoat, expect: {p1.hp: 30, p2.hp: 23}]
  a name, a target or a recipient that was the owner stays that seat:
    given: {p1: {hp: 30, hand: [grudge]}, p2: {hp: 30, deck: [runt]}}
    steps:
      - play: grudge
      - expect: {p1.hp: 23, p2.hp: 30}
      - end_turn
      - expect: {p1.hp: 15, p2.hp: 29}
  and so in steps that run later:
    given: {p1: {hp: 30, hand: [late_grudge]}, p2: {hp: 30}}
    steps: [play: late_grudge, expect: {p1.hp: 29, p2.hp: 28}]
