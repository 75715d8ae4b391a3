# An aimed ability takes a target just when its conditions will hold as it is played.
game: {format: 1, name: Aimed conditions, extends: tcg}

abilities:
  zap: {trigger: OnPlay, target: PlayTarget, effects: [damage: 2]}
cards:
  wisp: {type: character, stats: {attack: 1, hp: 1}}
  ogre: {type: character, stats: {cost: 3, attack: 4, hp: 5}}
  agent:
    type: character
    stats: {hp: 3}
    abilities: [{extends: zap, trigger_conditions: [count(this_turn(Play)) > 1]}]
  opener:
    type: spell
    abilities: [{extends: zap, trigger_conditions: [count(this_turn(Play)) == 1]}]
  last_card:
    type: spell
    abilities: [{extends: zap, trigger_conditions: [not any(owner.hand)]}]
  all_in:
    type: spell
    stats: {cost: 2}
    abilities: [{extends: zap, trigger_conditions: [owner.mana == 0]}]
  full_price:
    type: spell
    stats: {cost: 2}
    abilities: [{extends: zap, trigger_conditions: [event.paid >= 2]}]
  flanker:
    type: character
    stats: {hp: 3}
    abilities: [{extends: zap, trigger_conditions: [self.zone == board, count(owner.board) >= 2]}]
  bully:
    type: spell
    abilities: [{extends: zap, trigger_conditions: [event.target is character]}]
  bonus:
    type: spell
    abilities: [zap, {extends: zap, trigger_conditions: [event.target is character]}]
  either:
    type: spell
    abilities:
      - {extends: zap, trigger_conditions: [count(this_turn(Play)) > 1], target_conditions: [is_enemy]}
      - {extends: zap, trigger_conditions: [count(this_turn(Play)) == 1], target_conditions: [is_ally]}
  bribe:
    type: spell
    stats: {cost: 2}
    abilities: [{extends: zap, target_conditions: [is_card, it.cost <= event.paid]}]
  picky:
    type: spell
    abilities: [{extends: zap, trigger_conditions: [count(this_turn(Play)) > 1], target_conditions: [it is ogre]}]
  gambler:
    type: spell
    abilities:
      - {trigger: OnPlay, timing: immediate, effects: [draw: 1]}
      - {extends: zap, trigger_conditions: [any(owner.hand where it is ogre)]}
  warm_up:
    type: spell
    abilities:
      - {trigger: OnPlay, timing: immediate, effects: [gain_mana: 1]}
      - {extends: zap, trigger_conditions: [owner.mana > 0]}
  echo: {type: spell, abilities: [{trigger: OnPlay, target: owner.deck, effects: [play]}]}
  discount: {type: artifact, stats: {hp: 1}, abilities: [{trigger: Ongoing, target: owner.hand, effects: [add_stat: {stat: cost, value: -1}]}]}
  tax: {type: secret, abilities: [{trigger: {before: Play}, effects: [set_event: {paid: 0}]}]}

decks:
  all:
    [wisp, ogre, agent, opener, last_card, all_in, full_price, flanker, bully, bonus, either, bribe, picky,
     gambler, warm_up, echo, discount, tax]
matches:
  mirror: {p1: {deck: all, hp: 12}, p2: {deck: all, hp: 12}}

tests:
  the second card of a turn takes a target, and must:
    given: {p1: {hand: [wisp, agent]}}
    steps: [play: wisp, refuse: {play: {card: agent, target: none}}, play: {card: agent, target: p2}, expect: {p2.hp: 28}]
  the first takes none:
    given: {p1: {hand: [agent]}}
    steps: [refuse: {play: {card: agent, target: p2}}, play: agent, expect: {agent.zone: board, p2.hp: 30}]
  a card counts itself among those played:
    given: {p1: {hand: [opener, opener]}}
    steps:
      - play: {card: opener, target: p2}
      - refuse: {play: {card: opener, target: p2}}
      - play: opener
      - expect: {p2.hp: 28}
  it has left the hand:
    given: {p1: {hand: [wisp, last_card]}}
    steps: [refuse: {play: {card: last_card, target: p2}}, play: wisp, play: {card: last_card, target: p2}, expect: {p2.hp: 28}]
  it has been paid for:
    given: {p1: {mana: 4, hand: [all_in, all_in]}}
    steps: [refuse: {play: {card: all_in, target: p2}}, play: all_in, play: {card: all_in, target: p2}, expect: {p2.hp: 28}]
  it is on the board:
    given: {p1: {hand: [flanker], board: [wisp]}}
    steps: [play: {card: flanker, target: p2}, expect: {p2.hp: 28}]
  the event's fields are known:
    given: {p1: {mana: 4, hand: [full_price, discount, full_price]}}
    steps:
      - play: {card: full_price, target: p2}
      - play: discount
      - refuse: {play: {card: full_price, target: p2}}
      - play: full_price
      - expect: {p2.hp: 28}
  so is its target:
    given: {p1: {hand: [bully]}, p2: {board: [ogre]}}
    steps: [refuse: {play: {card: bully, target: p2}}, play: {card: bully, target: ogre}, expect: {ogre.hp: 3}]
  an ability that would not fire bars no target of another:
    given: {p1: {hand: [bonus, bonus]}, p2: {board: [ogre]}}
    steps: [play: {card: bonus, target: p2}, play: {card: bonus, target: ogre}, expect: {p2.hp: 28, ogre.hp: 1}]
  of two abilities, the one that will fire says what the target may be:
    given: {p1: {hand: [either, either]}}
    steps:
      - refuse: {play: {card: either, target: p2}}
      - play: {card: either, target: p1}
      - refuse: {play: {card: either, target: p1}}
      - play: {card: either, target: p2}
      - expect: {p1.hp: 28, p2.hp: 28}
  a target condition may read the event:
    given: {p1: {mana: 2, hand: [bribe]}, p2: {board: [wisp, ogre]}}
    steps: [refuse: {play: {card: bribe, target: ogre}}, play: {card: bribe, target: wisp}, expect: {p2.board: [ogre]}]
  a spell needs a legal target only if it will take one:
    given: {p1: {hand: [picky, picky]}}
    steps: [play: picky, refuse: {play: picky}, expect: {p1.hand: [picky]}]
  what an earlier ability does at once is counted:
    given: {p1: {hand: [warm_up]}}
    steps: [refuse: {play: {card: warm_up, target: none}}, play: {card: warm_up, target: p2}, expect: {p2.hp: 28}]
  where a hidden card decides, a target may be given:
    given: {p1: {hand: [gambler, gambler], deck: [wisp, ogre]}}
    steps: [play: {card: gambler, target: p2}, play: {card: gambler, target: p2}, expect: {p2.hp: 28}]
  or not:
    given: {p1: {hand: [gambler], deck: [ogre]}}
    steps: [play: {card: gambler, target: none}, expect: {p2.hp: 30}]
  the offer does not tell of a secret:
    given: {p1: {mana: 2, hand: [full_price]}, p2: {secrets: [tax]}}
    steps: [play: {card: full_price, target: p2}, expect: {p2.hp: 30}]
  a card that is played for free gets its target too:
    seeds: 6
    given: {p1: {hand: [echo], deck: [agent]}}
    steps: [play: echo, expect: {p1.hp + p2.hp: 58}]
