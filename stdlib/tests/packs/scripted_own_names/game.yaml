# A pack's own names come before the built-in ones that a script has.
game: {format: 1, name: Own names in scripts, extends: tcg}

vars: {score: int, row: {default: 7}}
effects:
  game: &adds {text: Score, params: {value: int}, do: [change: {owner.score: value}]}
  acting: *adds
  giver: *adds
  line: *adds
  yes_or_no: *adds
  reveal: *adds
  tally: {text: Score, lua: own.tally}
cards:
  abacus: {type: spell, abilities: [{trigger: OnPlay, effects: [tally]}]}

tests:
  each name is the pack's:
    given: {p1: {hand: [abacus]}}
    steps: [play: abacus, expect: {p1.score: 42}]
