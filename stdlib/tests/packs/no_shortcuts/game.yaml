# Cases in which a shorter way through the rules would give another result.
game: {format: 1, name: No shortcuts, extends: tcg, max_turns: 20}
setup: []
turn: [actions: [play, end_turn]]
vars: {pal: entity, tally: int}
cards:
  pup: {type: character, stats: {attack: 1, hp: 2}}
  ogre: {type: character, stats: {cost: 3, attack: 4, hp: 9}}
  zap: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 9]}]}
matches:
  m: {p1: {hand: [sap, banner, dump, ghoul, pup, zap], board: [pup, wide]}, p2: {board: [ogre]}}
