# The two matches differ only in 100 calls of a Lua effect, each of which hurts and heals.
game: {format: 1, name: Drain, extends: tcg}

vars:
  drains: {applies_to: [seat]}

effects:
  drain: {params: {value: int}, lua: vampire.drain}

setup: []
turn:
  - do:
      - drain: 2
        to: opponent
        times: owner.drains
  - actions: [end_turn]
  - do: [win]

matches:
  idle:
    first: p1
    p1: {max_hp: 1000, hp: 1, drains: 0}
    p2: {max_hp: 1000, hp: 1000}
  draining:
    first: p1
    p1: {max_hp: 1000, hp: 1, drains: 100}
    p2: {max_hp: 1000, hp: 1000}
