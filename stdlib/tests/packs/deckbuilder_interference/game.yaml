# The rules of `deckbuilder`, when a `before` ability changes, cancels or moves what they rely on.
game: {format: 1, name: Interference in deckbuilder, extends: deckbuilder}

statuses:
  corruption:
    abilities: [{trigger: {before: Move}, trigger_conditions: [event.to == discard], effects: [set_event: {to: exhaust}]}]
  thrift:
    abilities: [{trigger: {before: Move}, trigger_conditions: [event.to == exhaust], effects: [set_event: {to: discard}]}]
  butterfingers:
    abilities: [{trigger: {before: Move}, trigger_conditions: [event.to == hand], effects: [set_event: {to: discard}]}]
  mute:
    abilities: [{trigger: {before: Play}, effects: [cancel_event]}]
  rewind:
    abilities: [{trigger: {before: Play}, target: event.card, effects: [move: deck]}]
  guardian:
    abilities: [{trigger: {before: Damage}, trigger_conditions: [event.target is enemy], effects: [set_event: {target: self}]}]
  mirror:
    abilities: [{trigger: {before: Damage}, trigger_conditions: [event.target == self], effects: [set_event: {target: opponent}]}]
  doom:
    abilities: [{trigger: {before: Damage}, trigger_conditions: [event.target == self], effects: [kill]}]
  hasty:
    abilities:
      - trigger: {before: Move}
        trigger_conditions: [event.card is wait]
        target: every_card where it is spark
        effects: [exhaust]
  undying:
    abilities:
      - {trigger: {before: Move}, trigger_conditions: [event.card == self], effects: [set_event: {to: board}, heal: 3]}

cards:
  rat: {type: enemy, stats: {hp: 5}}
  bat: {type: enemy, stats: {hp: 5}}
  jab: {type: attack, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [hit: 6]}]}
  wait: {type: skill}
  spark: {type: skill, tags: [exhaust]}
  study: {type: skill, abilities: [{trigger: OnPlay, effects: [{draw: 2, as: drawn}, gain_block: count(drawn)]}]}
  toss: {type: skill, abilities: [{trigger: OnPlay, target: owner.hand, effects: [discard]}]}
  havoc: {type: skill, abilities: [{trigger: OnPlay, effects: [play_top]}]}
  stance: {type: power}
  sealed: {type: power, requires: [false]}

tests:
  an enemy that is kept on the board has not died:
    given: {player: {hand: [jab]}, enemy: {board: [{card: rat, undying: 1}]}}
    steps:
      - play: {card: jab, target: rat}
      - expect: {rat.hp: 3, over: false, count(this_turn(Death)): 0, count(this_turn(Kill)): 0}
  the enemy that takes the damage dies of it:
    given: {player: {hand: [jab]}, enemy: {board: [rat, {card: bat, guardian: 1}]}}
    steps: [play: {card: jab, target: rat}, expect: {enemy.board: [rat], rat.hp: 5, count(this_turn(Death)): 1}]
  so does the player:
    given: {player: {hp: 4, hand: [jab]}, enemy: {board: [{card: rat, mirror: 1}]}}
    steps: [play: {card: jab, target: rat}, expect: {winner: enemy}]
  an enemy that dies before the damage takes none:
    given: {player: {hand: [jab]}, enemy: {board: [{card: rat, doom: 1}, bat]}}
    steps: [play: {card: jab, target: rat}, expect: {count(this_turn(Damage)): 0, count(this_turn(Death)): 1}]
  a Power whose play is cancelled is discarded:
    given: {player: {mute: 1, hand: [stance]}, enemy: {board: [rat]}}
    steps: [play: stance, expect: {stance.zone: discard}]
  so is one that cannot be played for free:
    given: {player: {hand: [havoc], deck: [sealed]}, enemy: {board: [rat]}}
    steps: [play: havoc, expect: {sealed.zone: discard}]
  a card that is taken away is not played:
    given: {player: {rewind: 1, hand: [jab]}, enemy: {board: [rat]}}
    steps: [play: {card: jab, target: rat}, expect: {rat.hp: 5, player.deck: [jab]}]
  cards that never reach the hand are not drawn:
    given: {player: {butterfingers: 1, hand: [study], deck: [wait, wait]}, enemy: {board: [rat]}}
    steps: [play: study, expect: {player.block: 0, count(this_turn(Draw)): 0}]
  a card that is kept from the exhaust pile is not exhausted:
    given: {player: {thrift: 1, hand: [spark]}, enemy: {board: [rat]}}
    steps: [play: spark, expect: {spark.zone: discard, count(this_turn(Exhaust)): 0}]
  a card that is sent there is exhausted, and not discarded:
    given: {player: {corruption: 1, hand: [toss, wait]}, enemy: {board: [rat]}}
    steps:
      - play: toss
      - expect: {player.exhaust: [wait, toss], count(this_turn(Exhaust)): 2, count(this_turn(Discard)): 0}
  a card that is taken away while another is drawn stays away:
    given: {player: {hasty: 1, hand: [study], deck: [wait, spark]}, enemy: {board: [rat]}}
    steps: [play: study, expect: {player.hand: [wait], player.exhaust: [spark]}]
  so does one that is taken away while the hand is discarded:
    given: {player: {hasty: 1, draws: 0, hand: [wait, spark]}, enemy: {board: [rat]}}
    steps: [end_turn, expect: {player.discard: [wait], player.exhaust: [spark]}]
