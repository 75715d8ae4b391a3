# What `tcg` and `heroes` have in common is in this folder.

seats:
  p1: {name: Player 1, stats: {hp: 30}}
  p2: {name: Player 2, stats: {hp: 30}}

stats:
  cost: {doc: The mana that playing it takes., min: 0}
  attack: {doc: The damage that it deals in a fight., min: 0}
