cards:
  runt: {type: character, stats: {cost: 1, attack: 1, hp: 5}}
  scout: {type: character, stats: {cost: 2, attack: 1, hp: 5}}
  brute: {type: character, stats: {cost: 4, attack: 3, hp: 5}}
  cull:
    type: spell
    abilities:
      - trigger: OnPlay
        target: first(sort(opponent.board, -it.attack), 2)
        effects:
          - do: [note: it.cost, add_stat: {stat: attack, value: -3}]
  mage:
    type: character
    stats: {hp: 2}
    abilities:
      - {id: blast, trigger: Activate, limit: {per_turn: 1}, target: opponent, effects: [damage: 3]}
      - {id: spark, trigger: Activate, limit: {per_turn: 1}, target: opponent, effects: [damage: 1]}

tests:
  a test may ask about an effect that no rule asks about:
    given: {p1: {board: [mage]}}
    steps:
      - expect:
          sum(usable(mage, Activate), amount(mage, it, damage)): 4
          amount(mage, sort(usable(mage, Activate), amount(mage, it, damage))[1], damage): 1
  sort goes from the lowest to the highest, and ties keep their order:
    given: {p1: {board: [brute, scout, runt]}}
    steps:
      - expect:
          sort(p1.board, it.cost): [runt, scout, brute]
          sort(p1.board, it.attack): [scout, runt, brute]
          sort(p1.board, -it.attack): [brute, scout, runt]
          sort(sort(p1.board, it.cost), it.attack): [runt, scout, brute]
          sort(p2.board, it.cost): []
          p1.board: [brute, scout, runt]
  sort takes decimals, and numbers of any size and sign:
    given: {p1: {board: [brute, scout, runt]}}
    steps:
      - expect:
          sort(p1.board, it.cost / 10): [runt, scout, brute]
          sort(p1.board, (it.cost - 2) * 4294967296): [runt, scout, brute]
          sort(p1.board, it.cost * 1000000000): [runt, scout, brute]
  sort keeps what is listed twice, and its key may be a list's:
    given: {p1: {board: [brute, runt]}}
    steps:
      - expect:
          sort(p1.board + p1.board, it.cost): [runt, runt, brute, brute]
          sort(seats, count(sort(it.board, it.cost))): [p2, p1]
  a sorted list is made before its steps run:
    given: {p1: {hand: [cull]}, p2: {board: [scout, runt, brute]}}
    steps: [play: cull, expect: {p1.log: 42}]
