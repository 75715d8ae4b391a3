tests:
  the set-up brings out the heroes, and each seat replaces cards in secret:
    match:
      p1: {deck: [ruby, pup, pup, pup, patron]}
      p2: {deck: [frail, {card: ox, count: 6}]}
    steps:
      - as: p2
      - choose: [ox, ox]
      - as: p1
      - choose: []
      - expect:
          count(p1.hand): 4
          p2.hand: [ox, ox, ox, ox, the_coin]
          p2.deck: [ox, ox]
          p1.hero: [ruby]
          p2.max_hp: 12
          p1.power[1].cost: 1
          p2.power[1].cost: 2
          p1.mana: 1
  a replaced card does not come straight back:
    seeds: 10
    match:
      p1: {hand: [bomb], deck: [{card: ox, count: 6}]}
      p2: {hand: [bomb], deck: [{card: ox, count: 6}]}
    steps:
      - choose: []
      - choose: [bomb]
      - expect: {p2.hand: [ox, ox, ox, ox, ox, the_coin], count(p2.deck where it is bomb): 1}
  a power is used once a turn, and cannot aim at what is elusive:
    given:
      p1: {mana: 4, max_mana: 1, power: [poke], deck: [pup]}
      p2: {board: [{card: ox, elusive: 1}], deck: [pup]}
    steps:
      - refuse: {use_power: {target: ox}}
      - use_power: {target: p2}
      - refuse: {use_power: {target: p2}}
      - end_turn
      - end_turn
      - use_power: {target: p2}
      - expect: {p2.hp: 28, p1.mana: 0}
  overload takes from the next turn alone:
    given:
      p1: {max_mana: 4, hand: [zap], deck: [pup, pup]}
      p2: {armor: 3, deck: [pup, pup]}
    steps:
      - play: {card: zap, target: p2}
      - end_turn
      - end_turn
      - expect: {p1.mana: 3, p2.armor: 2, p2.hp: 30}
      - end_turn
      - end_turn
      - expect: {p1.mana: 6}
  a weapon arms its hero only in its own turn, and breaks when it is replaced:
    given:
      p1: {weapon: [axe], hand: [fang]}
      p2: {board: [ox], deck: [pup]}
    steps:
      - expect: {p1.attack: 3}
      - play: fang
      - expect: {p1.attack: 1, p1.armor: 4}
      - end_turn
      - attack: {card: ox, target: p1}
      - expect: {p1.attack: 0, ox.hp: 5}
  a weapon's keywords are its hero's:
    given:
      p1: {hp: 20, weapon: [fang]}
      p2: {board: [ox]}
    steps:
      - attack: {card: p1, target: ox}
      - attack: {card: p1, target: p2}
      - refuse: {attack: {card: p1, target: p2}}
      - expect: {p2.board: [], p1.hp: 20, p2.hp: 29, fang.durability: 1}
  rush reaches minions, charge heroes too, and neither what has stealth:
    given:
      p1: {hand: [{card: ox, rush: 1, as: runner}, {card: ox, charge: 1, as: rider}]}
      p2: {board: [{card: ox, taunt: 1, stealth: 1, as: hidden}, pup]}
    steps:
      - play: runner
      - play: rider
      - refuse: {attack: {card: runner, target: p2}}
      - refuse: {attack: {card: runner, target: hidden}}
      - attack: {card: runner, target: pup}
      - attack: {card: rider, target: p2}
      - expect: {p2.hp: 28, p2.board: [ox], runner.exhausted: true}
  what is frozen misses its next chance to attack:
    given:
      p1: {board: [{card: ox, as: idle}, {card: ox, as: busy}], hand: [chill, chill], deck: [pup]}
      p2: {deck: [pup]}
    steps:
      - attack: {card: busy, target: p2}
      - play: {card: chill, target: busy}
      - play: {card: chill, target: idle}
      - refuse: {attack: {card: idle, target: p2}}
      - end_turn
      - expect: {idle.frozen: 0, busy.frozen: 1}
      - end_turn
      - end_turn
      - expect: {busy.frozen: 0}
  minions that die together leave their summons in their own places:
    given:
      p1: {hand: [bear, hen, pup, ox, ox, hen, quake]}
    steps:
      - play: bear
      - play: {card: hen, slot: "p1.slots[1]"}
      - play: {card: pup, slot: "p1.slots[1]"}
      - play: ox
      - play: hen
      - play: {card: ox, slot: "p1.slots[2]"}
      - expect: {p1.board: [pup, ox, hen, bear, ox, hen]}
      - play: quake
      - expect: {p1.board: [ox, chick, cub, cub, ox, chick]}
  both heroes die if a death takes the second:
    given:
      p1: {hp: 3, hand: [quake]}
      p2: {hp: 1, board: [bomb]}
    steps:
      - play: quake
      - expect: {over: true, winner: none, p1.hp: 0}
  a bounced minion is as printed, and dies if the hand is full:
    given:
      p1: {hand: [recall, recall], board: [{card: ox, hp: 1, shield: 1}]}
      p2: {hand: [{card: pup, count: 10}], board: [hen]}
    steps:
      - play: {card: recall, target: ox}
      - play: {card: recall, target: hen}
      - play: ox
      - refuse: {attack: {card: ox, target: p2}}
      - expect: {ox.hp: 5, ox.shield: 0, p2.board: [chick]}
  a spell with no mode left cannot be played:
    given:
      p1: {hp: 10, hand: [fork, pup]}
    steps:
      - refuse: {play: fork}
      - play: pup
      - refuse: {play: {card: fork, mode: breed}}
      - play: {card: fork, mode: hurt, target: pup}
      - expect: {p1.board: []}
  discovery offers neutral cards and the hero's, but no tokens:
    given:
      p1: {hero: [ruby], hand: [seek]}
    steps:
      - play: seek
      - options: [red_ant, pup]
      - choose: red_ant
      - expect: {p1.hand: [red_ant]}
  a secret is a spell, waits for the other's turn, and is not doubled:
    given:
      p1: {hand: [veto, veto, zap]}
      p2: {hand: [spite, zap], deck: [pup]}
    steps:
      - play: veto
      - refuse: {play: veto}
      - play: {card: zap, target: p2}
      - expect: {p1.secrets: [veto], p1.armor: 1, p2.hp: 29}
      - end_turn
      - play: spite
      - expect: {p1.secrets: [], p2.secrets: [], p2.discard: [spite]}
  a countered spell is paid for, and does not overload:
    given:
      p1: {hand: [zap]}
      p2: {secrets: [veto]}
    steps:
      - play: {card: zap, target: p2}
      - expect: {p2.hp: 30, p1.overloaded: 0, p1.discard: [zap]}
  a secret goes off once, however often its event comes:
    given:
      p1: {hand: [quake]}
      p2: {secrets: [spite], board: [ox, ox]}
    steps:
      - play: quake
      - expect: {p1.hp: 24}
  a secret can stop a lethal blow:
    given:
      p1: {board: [ox, ox, pup]}
      p2: {hp: 3, secrets: [last_stand]}
    steps:
      - attack: {card: ox, target: p2}
      - attack: {card: ox, target: p2}
      - refuse: {attack: {card: pup, target: p2}}
      - expect: {p2.hp: 1}
  spell damage is added before a listener doubles it, and healing can be turned into damage:
    given:
      p1: {mana: 2, power: [poke], hand: [mend], board: [doubler, dark_healer]}
    steps:
      - use_power: {target: p2}
      - play: {card: mend, target: p2}
      - expect: {p2.hp: 20}
  an ability can be doubled, and others that hear its event are not:
    given:
      p1: {hand: [archer], board: [herald, herald, mourner, hen]}
    steps:
      - play: {card: archer, target: hen}
      - expect: {p1.board: [herald, herald, mourner, chick, chick, archer], p1.armor: 1}
  a hero with a cost stays in the deck, and is played in place of the first:
    match:
      p1: {deck: [usurper, ruby], hp: 20}
      p2: {deck: [ruby]}
    steps:
      - choose: []
      - play: usurper
      - expect: {p1.hero: [usurper], p1.armor: 5, p1.hp: 19, count(p1.power): 1}
  a secret may wait for its owner's next turn:
    given:
      p1: {secrets: [vigil], deck: [pup]}
      p2: {deck: [pup]}
    steps: [end_turn, end_turn, expect: {p1.armor: 2, p1.secrets: []}]
  a stolen weapon breaks the old one, and a buff adds to its durability:
    given:
      p1: {hand: [rob], weapon: [axe]}
      p2: {weapon: [fang], secrets: [vigil]}
    steps:
      - play: rob
      - expect: {p1.weapon: [fang], fang.durability: 5, p1.attack: 1, p1.armor: 4, p1.secrets: [vigil]}
  discovery offers no card twice:
    seeds: 5
    given:
      p1: {hand: [peer], deck: [pup, pup, pup, ox]}
    steps: [play: peer, options: [pup, ox], choose: ox, expect: {p1.hand: [ox]}]
  a card hears that it is discarded, but not that it is played:
    given:
      p1: {hand: [keepsake, keepsake, forget]}
    steps: [play: keepsake, play: forget, expect: {p1.armor: 3}]
