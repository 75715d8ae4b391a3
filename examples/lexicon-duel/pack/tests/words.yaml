tests:
  a refused word costs nothing:
    given:
      player: {hand: [c, a, t, s, x, o, q]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - refuse: {choose: [a, t]}
      - refuse: {choose: [t, c, a]}
      - choose: [c, a, t]
      - expect: {monster.hp: 94}

  a word leaves the other tiles in hand:
    given:
      player: {hand: [q, c, x, a, t], deck: [b, d, f, g, h, j]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {player.hand: [q, x, b, d, f, g, h], player.discard: [c, a, t], player.deck: [j]}

  an empty draw pile is made anew from the discards:
    given:
      player: {hand: [c, a, t, q, x], deck: [z], discard: [b, d, f]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [c, a, t]
      - expect: {count(player.hand): 7, count(player.deck): 2, count(player.discard): 0}

  a dead hand can only pass, and discards what it likes:
    given:
      player: {hand: [q, x, z, j, k], deck: [b, d, f, g]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - refuse: play
      - pass
      - choose: [q, z]
      - expect: {player.hand: [x, j, k, b, d, f, g], player.discard: [q, z]}

  a Wildcard is any letter that fits, and adds length but no value:
    given:
      player: {hand: [t, wildcard, l, e], deck: [b, d, f, g, h, j, k]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [t, wildcard, l, e]
      - options: [a, i]
      - choose: i
      - expect: {monster.hp: 95}

  a Wildcard is wild again once it is discarded:
    given:
      player: {hand: [c, a, wildcard]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [c, a, wildcard]
      - choose: t
      - play
      - choose: [a, wildcard, c]
      - options: [r]
      - choose: r
      - expect: {monster.hp: 91}

  a Wildcard cannot mend every pick:
    given:
      player: {hand: [q, x, wildcard, a, t]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - refuse: {choose: [q, x, wildcard]}
      - choose: [t, a, x]
      - expect: {monster.hp: 89}

  two Wildcards are chosen one after the other:
    given:
      player: {hand: [q, {card: wildcard, as: one}, {card: wildcard, as: two}, z]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [q, one, two, z]
      - options: [u]
      - choose: u
      - options: [i]
      - choose: i
      - expect: {monster.hp: 78}

  each 2x doubles, and adds no length:
    given:
      player: {hand: [c, a, t, {card: double, as: one}, {card: double, as: two}]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - refuse: {choose: [a, t, one]}
      - choose: [c, one, a, t, two]
      - expect: {monster.hp: 79}

  Venom gives Bleed 2 even if the hit is blocked:
    given:
      player: {hand: [venom, a, t]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99, block: 6}]}
    steps:
      - play
      - choose: [venom, a, t]
      - expect: {monster.hp: 97, monster.block: 0, monster.bleed: 1}

  Might gives Strength 2 after its own hit:
    given:
      player: {hand: [might, a, t]}
      enemy: {board: [{card: goblin_scribe, as: monster, max_hp: 99, hp: 99}]}
    steps:
      - play
      - choose: [might, a, t]
      - expect: {monster.hp: 94, player.strength: 2}
      - play
      - choose: [might, a, t]
      - expect: {monster.hp: 87, player.strength: 4}
