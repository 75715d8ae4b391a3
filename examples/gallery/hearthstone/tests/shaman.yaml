tests:
  forked lightning hits two different enemy minions, and overloads:
    seeds: 10
    given:
      p1: {mana: 1, max_mana: 4, hand: [forked_lightning], board: [chillwind_yeti], deck: [sap]}
      p2: {board: [{card: war_golem, count: 3}], deck: [sap]}
    steps:
      - play: forked_lightning
      - expect: {count(p2.board where it.hp == 5): 2, count(p2.board where it.hp == 7): 1, chillwind_yeti.hp: 5}
      - end_turn
      - end_turn
      - expect: {p1.max_mana: 5, p1.mana: 3}

  forked lightning needs an enemy minion:
    given:
      p1: {mana: 1, hand: [forked_lightning], board: [wisp]}
    steps:
      - refuse: {play: forked_lightning}
      - expect: {p1.overloaded: 0}

  lightning storm rolls for each enemy minion:
    given:
      p1: {mana: 3, hand: [lightning_storm], board: [wisp]}
      p2: {board: [war_golem, boulderfist_ogre]}
    steps:
      - rolls: [2, 3]
      - play: lightning_storm
      - expect: {war_golem.hp: 5, boulderfist_ogre.hp: 4, p1.board: [wisp], p2.hp: 30, p1.overloaded: 2}

  lightning storm deals 3 or 4 with spell damage:
    seeds: 10
    given:
      p1: {mana: 3, hand: [lightning_storm], board: [kobold_geomancer]}
      p2: {board: [{card: war_golem, count: 4}]}
    steps:
      - play: lightning_storm
      - expect: {count(p2.board where it.hp == 3 or it.hp == 4): 4}

  totemic call summons one totem, once a turn:
    seeds: 10
    given:
      p1: {mana: 4, power: [totemic_call]}
    steps:
      - use_power
      - refuse: use_power
      - expect:
          count(p1.board): 1
          p1.board[1] is totem: true
          p1.mana: 2

  totemic call brings the missing searing totem, whatever the enemy has:
    seeds: 5
    given:
      p1: {mana: 2, power: [totemic_call], board: [stoneclaw_totem, wrath_of_air_totem, healing_totem]}
      p2: {board: [searing_totem]}
    steps:
      - use_power
      - expect:
          p1.board[4]: searing_totem
          p1.board[4].attack: 1
          p1.board[4].hp: 1

  totemic call brings the missing stoneclaw totem, which has taunt:
    seeds: 5
    given:
      p1: {mana: 2, power: [totemic_call], board: [searing_totem, wrath_of_air_totem, healing_totem]}
    steps:
      - use_power
      - expect: {stoneclaw_totem.attack: 0, stoneclaw_totem.hp: 2, stoneclaw_totem has taunt: true}

  totemic call brings the missing wrath of air totem, which adds spell damage:
    seeds: 5
    given:
      p1: {mana: 2, power: [totemic_call], hand: [moonfire], board: [searing_totem, stoneclaw_totem, healing_totem]}
    steps:
      - use_power
      - play: {card: moonfire, target: p2}
      - expect: {wrath_of_air_totem.hp: 2, p2.hp: 28}

  totemic call brings the missing healing totem, which heals its owner's minions:
    seeds: 5
    given:
      p1: {hp: 20, mana: 2, power: [totemic_call], board: [searing_totem, stoneclaw_totem, wrath_of_air_totem, {card: war_golem, hp: 2}], deck: [sap]}
      p2: {board: [{card: chillwind_yeti, hp: 2}], deck: [sap]}
    steps:
      - use_power
      - end_turn
      - end_turn
      - expect: {healing_totem.hp: 2, war_golem.hp: 3, chillwind_yeti.hp: 2, p1.hp: 20}

  totemic call needs a missing totem:
    given:
      p1: {mana: 2, power: [totemic_call], board: [searing_totem, stoneclaw_totem, wrath_of_air_totem, healing_totem]}
    steps:
      - refuse: use_power
      - expect: {p1.mana: 2}

  totemic call needs a free slot:
    given:
      p1: {mana: 2, power: [totemic_call], board: [{card: wisp, count: 7}]}
    steps:
      - refuse: use_power
      - expect: {p1.mana: 2}
