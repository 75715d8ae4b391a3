tests:
  mind vision copies the card of the enemy hand that is rolled:
    given:
      p1: {mana: 1, hand: [mind_vision]}
      p2: {hand: [wisp, fireball], deck: [sap]}
    steps:
      - rolls: [2]
      - play: mind_vision
      - expect: {p1.hand: [fireball], p2.hand: [wisp, fireball]}

  mind vision finds nothing in an empty hand:
    given:
      p1: {mana: 1, hand: [mind_vision]}
      p2: {deck: [sap]}
    steps:
      - play: mind_vision
      - expect: {p1.hand: [], p1.mana: 0}

  psychic conjurer copies the card of the enemy deck that is rolled:
    given:
      p1: {mana: 1, hand: [psychic_conjurer]}
      p2: {deck: [wisp, fireball], hand: [sap]}
    steps:
      - rolls: [2]
      - play: psychic_conjurer
      - expect: {p1.hand: [fireball], p2.deck: [wisp, fireball]}

  psychic conjurer and thoughtsteal find nothing in an empty deck:
    given:
      p1: {mana: 3, hand: [psychic_conjurer, thoughtsteal]}
      p2: {hand: [sap]}
    steps:
      - play: psychic_conjurer
      - play: thoughtsteal
      - expect: {p1.hand: [], p1.board: [psychic_conjurer], p2.hp: 30}

  power infusion gives 2 attack and 6 health:
    given:
      p1: {mana: 4, hand: [power_infusion], board: [wisp]}
    steps:
      - refuse: {play: {card: power_infusion, target: p1}}
      - play: {card: power_infusion, target: wisp}
      - expect: {wisp.attack: 3, wisp.hp: 7, wisp.max_hp: 7}

  lightwell heals a hurt ally as its owner's turn starts:
    seeds: 10
    given:
      p1: {board: [lightwell, {card: war_golem, hp: 2}, wisp], deck: [sap]}
      p2: {hp: 20, deck: [sap]}
    steps:
      - end_turn
      - expect: {war_golem.hp: 2}
      - end_turn
      - expect: {war_golem.hp: 5, p2.hp: 20}

  lightwell heals just one, which may be the hero or itself:
    seeds: 10
    given:
      p1: {deck: [sap]}
      p2: {hp: 20, board: [{card: lightwell, hp: 1}], deck: [sap]}
    steps:
      - end_turn
      - expect: {p2.hp + lightwell.hp: 24, p2.hp == 23 or lightwell.hp == 4: true}

  thoughtsteal copies two different cards of the enemy deck:
    seeds: 10
    given:
      p1: {mana: 2, hand: [thoughtsteal]}
      p2: {deck: [wisp, fireball, sap], hand: [hex]}
    steps:
      - play: thoughtsteal
      - expect:
          count(p1.hand): 2
          count(distinct(p1.hand, it.id)): 2
          any(p1.hand where it is hex): false
          p2.deck: [wisp, fireball, sap]

  thoughtsteal copies a last card once:
    given:
      p1: {mana: 2, hand: [thoughtsteal]}
      p2: {deck: [fireball]}
    steps:
      - play: thoughtsteal
      - expect: {p1.hand: [fireball]}

  thoughtsteal loses the copy that does not fit:
    given:
      p1: {mana: 2, hand: [thoughtsteal, {card: wisp, count: 9}]}
      p2: {deck: [fireball, fireball]}
    steps:
      - play: thoughtsteal
      - expect: {count(p1.hand): 10, count(p1.hand where it is fireball): 1}

  mass dispel silences only enemy minions, and draws:
    given:
      p1: {mana: 4, hand: [mass_dispel], board: [goldshire_footman], deck: [sap]}
      p2: {board: [sunwalker, stormwind_champion, stranglethorn_tiger]}
    steps:
      - play: mass_dispel
      - expect:
          sunwalker has taunt: false
          sunwalker has shield: false
          sunwalker.attack: 4
          sunwalker.hp: 5
          stranglethorn_tiger has stealth: false
          goldshire_footman has taunt: true
          p1.hand: [sap]

  mass dispel draws with no minion to silence:
    given:
      p1: {mana: 4, hand: [mass_dispel], deck: [sap]}
    steps:
      - play: mass_dispel
      - expect: {p1.hand: [sap]}

  mindgames summons a copy of a minion of the enemy deck, which is not played:
    seeds: 10
    given:
      p1: {mana: 4, hand: [mindgames]}
      p2: {deck: [fireball, nightblade, fiery_war_axe]}
    steps:
      - play: mindgames
      - expect: {p1.board: [nightblade], p2.deck: [fireball, nightblade, fiery_war_axe], p2.hp: 30}

  mindgames summons a shadow if the deck has no minion:
    given:
      p1: {mana: 4, hand: [mindgames]}
      p2: {deck: [fireball], hand: [wisp]}
    steps:
      - play: mindgames
      - expect: {p1.board: [shadow_of_nothing], shadow_of_nothing.attack: 0, shadow_of_nothing.hp: 1}

  mindgames needs a free slot:
    given:
      p1: {mana: 4, hand: [mindgames], board: [{card: wisp, count: 7}]}
      p2: {deck: [war_golem]}
    steps:
      - refuse: {play: mindgames}
      - expect: {p1.mana: 4}
