# The rules of `tcg`, when a `before` ability changes, cancels or moves what they rely on.
game: {format: 1, name: Interference in tcg, extends: tcg}

cards:
  mule: {type: character, stats: {attack: 4, hp: 5}}
  mite: {type: character, stats: {attack: 1, hp: 1}}
  smite: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 9]}]}
  prick: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}]}
  slay: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [destroy]}]}
  quake: {type: spell, abilities: [{trigger: OnPlay, target: AllCardsBoard, effects: [damage: 9]}]}
  study: {type: spell, abilities: [{trigger: OnPlay, effects: [draw: 1]}]}
  blink: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [send: hand, send: board]}]}
  pike: {type: equipment, abilities: [{trigger: Ongoing, target: Bearer, effects: [add_stat: {stat: attack, value: 2}]}]}
  blight: {type: artifact, stats: {hp: 9}, abilities: [{trigger: Ongoing, target: opponent.board, effects: [add_stat: {stat: hp, value: -2}]}]}
  guide: {type: character, stats: {hp: 2}, abilities: [{trigger: OnDeath, effects: [send: board]}]}
  hunter: {type: character, stats: {attack: 1, hp: 9}, abilities: [{trigger: OnKill, effects: [gain_mana: 1]}]}

  cat:
    type: character
    stats: {hp: 2}
    abilities:
      - trigger: {before: Move}
        limit: {per_game: 1}
        trigger_conditions: [event.card == self, event.to == discard]
        effects: [set_event: {to: board}, heal: 99]
  homing:
    type: character
    stats: {hp: 2}
    abilities:
      - {trigger: {before: Move}, trigger_conditions: [event.card == self, event.to == discard], effects: [set_event: {to: hand}]}
  runner:
    type: character
    stats: {hp: 2}
    abilities:
      - {trigger: {before: Move}, trigger_conditions: [event.card == self, event.to == discard], effects: [send: hand]}
  martyr:
    type: character
    stats: {hp: 2}
    abilities:
      - trigger: {before: Move}
        trigger_conditions: [event.card == self]
        target: owner.board where is_other
        effects: [send: hand]

  sap: {type: secret, abilities: [{trigger: {before: Play}, target: event.target, effects: [send: hand]}]}
  fizzle: {type: secret, abilities: [{trigger: {before: Play}, effects: [set_event: {target: none}]}]}
  misplace: {type: secret, abilities: [{trigger: {before: Play}, effects: [set_event: {target: "owner.hand[1]"}]}]}
  rewind: {type: secret, abilities: [{trigger: {before: Play}, target: event.card, effects: [send: deck]}]}
  filch: {type: secret, abilities: [{trigger: {before: Play}, target: event.card, effects: [send: {zone: hand, seat: owner}]}]}
  swap: {type: secret, abilities: [{trigger: {before: Play}, effects: [set_event: {card: "opponent.deck[1]"}]}]}
  crowd: {type: secret, abilities: [{trigger: {before: Play}, target: opponent, effects: [{summon: mite, times: 7}]}]}
  barrier: {type: secret, abilities: [{trigger: {before: Move}, trigger_conditions: [event.from == hand], effects: [set_event: {to: hand}]}]}
  dodge: {type: secret, abilities: [{trigger: {before: Damage}, target: event.target, effects: [send: hand]}]}
  vanish: {type: secret, abilities: [{trigger: {before: Damage}, effects: [set_event: {target: none}]}]}
  freeze: {type: secret, abilities: [{trigger: {before: Attack}, target: event.attacker, effects: [send: hand]}]}
  hide: {type: secret, abilities: [{trigger: {before: Attack}, target: event.defender, effects: [send: hand]}]}
  stand_in: {type: secret, abilities: [{trigger: {before: Attack}, effects: [set_event: {attacker: "opponent.board[2]"}]}]}
  mill: {type: secret, abilities: [{trigger: {before: Draw}, target: event.card, effects: [send: discard]}]}
  burn: {type: secret, abilities: [{trigger: {before: Move}, trigger_conditions: [event.from == deck], effects: [set_event: {to: discard}]}]}
  rush: {type: secret, abilities: [{trigger: {before: Move}, trigger_conditions: [event.from == deck], effects: [set_event: {to: board}]}]}

decks:
  all:
    [mule, mite, smite, prick, slay, quake, study, blink, pike, hunter, cat, homing, runner, martyr,
     sap, fizzle, misplace, rewind, filch, swap, crowd, barrier, dodge, vanish, freeze, hide, stand_in, mill,
     burn, rush]
matches:
  mirror: {p1: {deck: all, hp: 12}, p2: {deck: all, hp: 12}}

tests:
  a unit that keeps coming back to die is an error, not a hang:
    given: {p1: {hand: [blight]}, p2: {board: [guide]}}
    steps: [fails: {play: blight}, expect: {p1.hand: [blight]}]
  a unit that is kept on the board has not died:
    given: {p1: {hand: [smite]}, p2: {board: [cat]}}
    steps: [play: {card: smite, target: cat}, expect: {p2.board: [cat], cat.hp: 2, count(this_turn(Death)): 0}]
  nor is it still destroyed:
    given: {p1: {hand: [slay, prick]}, p2: {board: [cat]}}
    steps: [play: {card: slay, target: cat}, play: {card: prick, target: cat}, expect: {p2.board: [cat], cat.hp: 1}]
  a unit that goes elsewhere as it dies has died:
    given: {p1: {hand: [smite]}, p2: {board: [homing]}}
    steps: [play: {card: smite, target: homing}, expect: {p2.hand: [homing], count(this_turn(Death)): 1}]
  one that gets away first has not:
    given: {p1: {hand: [smite]}, p2: {board: [runner]}}
    steps: [play: {card: smite, target: runner}, expect: {p2.hand: [runner], count(this_turn(Death)): 0}]
  nor one that another dying unit takes away:
    given: {p1: {hand: [quake]}, p2: {board: [martyr, mite]}}
    steps: [play: quake, expect: {p2.hand: [mite], p2.discard: [martyr], count(this_turn(Death)): 1}]

  a unit that left and came back bears nothing:
    given: {p1: {hand: [pike, blink], board: [mule]}}
    steps:
      - play: {card: pike, target: mule}
      - play: {card: blink, target: mule}
      - expect: {mule.zone: board, mule.attack: 4, pike.zone: discard}
  equipment whose bearer leaves as it is played does not stay, or wait for it:
    given: {p1: {hand: [pike], board: [mule]}, p2: {secrets: [sap]}}
    steps:
      - play: {card: pike, target: mule}
      - expect: {mule.zone: hand, pike.zone: discard, mule.attack: 4}
      - play: mule
      - expect: {mule.attack: 4}
  nor equipment that is turned on nothing:
    given: {p1: {hand: [pike], board: [mule]}, p2: {secrets: [fizzle]}}
    steps: [play: {card: pike, target: mule}, expect: {pike.zone: discard}]
  nor on a card in a hand:
    given: {p1: {hand: [pike], board: [mule]}, p2: {secrets: [misplace], hand: [mite]}}
    steps: [play: {card: pike, target: mule}, expect: {pike.zone: discard, mite.attack: 1}]
  equipment that is kept out of play has no bearer:
    given: {p1: {hand: [pike], board: [mule]}, p2: {secrets: [barrier]}}
    steps: [play: {card: pike, target: mule}, expect: {pike.zone: hand, pike.bearer: none}]

  a spell does not follow its target into the hand:
    given: {p1: {hand: [prick]}, p2: {board: [mule], secrets: [sap]}}
    steps: [play: {card: prick, target: mule}, expect: {mule.zone: hand, mule.hp: 5}]
  a card that is taken away is not played:
    given: {p1: {hand: [mule]}, p2: {secrets: [rewind]}}
    steps: [play: mule, expect: {p1.deck: [mule], count(this_turn(Play)): 0}]
  nor one that is stolen:
    given: {p1: {hand: [mule]}, p2: {secrets: [filch]}}
    steps: [play: mule, expect: {p2.hand: [mule], count(this_turn(Play)): 0}]
  a unit that is played in its place is summoned:
    given: {p1: {hand: [mite], deck: [mule]}, p2: {secrets: [swap]}}
    steps: [play: mite, expect: {p1.board: [mule], p1.discard: [mite], count(this_turn(Summon)): 1}]
  a spell that is played in its place is discarded:
    given: {p1: {hand: [mite], deck: [quake]}, p2: {secrets: [swap]}}
    steps: [play: mite, expect: {p1.discard: [mite, quake]}]
  a unit whose board fills up is discarded:
    given: {p1: {hand: [mule]}, p2: {secrets: [crowd]}}
    steps: [play: mule, expect: {mule.zone: discard, count(this_turn(Summon)): 7}]
  a unit that is sent back to the hand stays there:
    given: {p1: {hand: [mule]}, p2: {secrets: [barrier]}}
    steps: [play: mule, expect: {mule.zone: hand, count(this_turn(Summon)): 0}]

  damage does not follow a unit into the hand, and kills nothing:
    given: {p1: {board: [{card: hunter, lifesteal: 1}], hp: 20}, p2: {board: [mule], secrets: [dodge]}}
    steps:
      - attack: {card: hunter, target: mule}
      - expect: {mule.zone: hand, mule.hp: 5, p1.hp: 20, p1.mana: 0}
  damage to nothing is not dealt:
    given: {p1: {hand: [prick]}, p2: {secrets: [vanish]}}
    steps: [play: {card: prick, target: p2}, expect: {count(this_turn(Damage)): 0}]
  an attacker that is taken away has not attacked:
    given: {p1: {board: [mule]}, p2: {secrets: [freeze]}}
    steps: [attack: {card: mule, target: p2}, expect: {p2.hp: 30, count(this_turn(Attack)): 0}]
  nor is a defender attacked:
    given: {p1: {board: [mule]}, p2: {board: [mite], secrets: [hide]}}
    steps: [attack: {card: mule, target: mite}, expect: {mule.hp: 5, mite.hp: 1, count(this_turn(Attack)): 0}]
  the attacker that the event names strikes:
    given: {p1: {board: [mite, mule]}, p2: {secrets: [stand_in]}}
    steps: [attack: {card: mite, target: p2}, expect: {p2.hp: 26}]

  a card that is taken off the deck is not drawn:
    given: {p1: {hand: [study], deck: [mule]}, p2: {secrets: [mill]}}
    steps: [play: study, expect: {mule.zone: discard, count(this_turn(Draw)): 0}]
  nor one that never reaches the hand:
    given: {p1: {hand: [study], deck: [mule]}, p2: {secrets: [burn]}}
    steps: [play: study, expect: {mule.zone: discard, count(this_turn(Draw)): 0}]
  one that lands on the board is summoned:
    given: {p1: {hand: [study], deck: [mule]}, p2: {secrets: [rush]}}
    steps: [play: study, expect: {p1.board: [mule], mule.exhausted: true, count(this_turn(Summon)): 1}]
