# `copies` is how many a starter deck has. Any tile can be a reward.
cards:
  a: {type: letter, stats: {letter: a, value: 1, copies: 5}, tags: [vowel]}
  b: {type: letter, stats: {letter: b, value: 3, copies: 1}}
  c: {type: letter, stats: {letter: c, value: 3, copies: 1}}
  d: {type: letter, stats: {letter: d, value: 2, copies: 2}}
  e: {type: letter, stats: {letter: e, value: 1, copies: 6}, tags: [vowel]}
  f: {type: letter, stats: {letter: f, value: 4, copies: 1}}
  g: {type: letter, stats: {letter: g, value: 2, copies: 2}}
  h: {type: letter, stats: {letter: h, value: 4, copies: 1}}
  i: {type: letter, stats: {letter: i, value: 1, copies: 5}, tags: [vowel]}
  j: {type: letter, stats: {letter: j, value: 8, copies: 1}}
  k: {type: letter, stats: {letter: k, value: 5, copies: 1}}
  l: {type: letter, stats: {letter: l, value: 1, copies: 2}}
  m: {type: letter, stats: {letter: m, value: 3, copies: 1}}
  "n": {type: letter, stats: {letter: "n", value: 1, copies: 3}}
  o: {type: letter, stats: {letter: o, value: 1, copies: 4}, tags: [vowel]}
  p: {type: letter, stats: {letter: p, value: 3, copies: 1}}
  q: {type: letter, stats: {letter: q, value: 10, copies: 0}}
  r: {type: letter, stats: {letter: r, value: 1, copies: 3}}
  s: {type: letter, stats: {letter: s, value: 1, copies: 2}}
  t: {type: letter, stats: {letter: t, value: 1, copies: 3}}
  u: {type: letter, stats: {letter: u, value: 1, copies: 2}, tags: [vowel]}
  v: {type: letter, stats: {letter: v, value: 4, copies: 1}}
  w: {type: letter, stats: {letter: w, value: 4, copies: 1}}
  x: {type: letter, stats: {letter: x, value: 8, copies: 0}}
  "y": {type: letter, stats: {letter: "y", value: 4, copies: 1}}
  z: {type: letter, stats: {letter: z, value: 10, copies: 0}}

  wildcard:
    type: special
    text: Stands for any letter.
    stats: {letter: "?", copies: 1}
    abilities:
      - trigger: OnLaid
        text: ""
        target: LetterSelector
        prompt: Which letter is the Wildcard?
        target_filters: [completes_word]
        effects:
          - set: {self.letter: target.letter}

  double:
    name: 2x
    type: special
    text: Doubles its word's damage.
    stats: {multiplier: 2, copies: 1}

  venom:
    type: special
    text: A V that gives $bleed 2.
    stats: {letter: v, value: 4, copies: 1}
    abilities:
      - trigger: OnScored
        trigger_conditions: [any(board)]
        text: The enemy gets Bleed 2.
        target: foe
        effects:
          - add_status: {status: bleed, value: 2}

  might:
    type: special
    text: An M that gives you $strength 2.
    stats: {letter: m, value: 3}
    abilities:
      - trigger: OnScored
        text: You get Strength 2.
        target: PlayerSelf
        effects:
          - add_status: {status: strength, value: 2}
