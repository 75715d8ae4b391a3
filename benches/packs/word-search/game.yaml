game: {format: 1, name: Word search, extends: ../../../examples/lexicon-duel/pack}

values:
  by_the_pack: {lua: timed.by_the_pack}
  by_permutations: {lua: timed.by_permutations}
