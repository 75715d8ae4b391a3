# A seat that has lost is out of a game that goes on.
game: {format: 1, name: Fallen seats, extends: tcg}
seats:
  p3: {stats: {hp: 30}}
cards:
  mite: {type: character, stats: {attack: 1, hp: 1}}
  prick: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [{damage: 1}]}]}
  toll: {type: artifact, stats: {hp: 3}, abilities: [{trigger: Ongoing, target: AllCardsHand, effects: [{add_stat: {stat: cost, value: 1}}]}]}
  heckler: {type: character, stats: {hp: 3}, abilities: [{trigger: {after: TurnEnd}, target: active, effects: [{damage: 2}]}]}
  picker: {type: character, stats: {hp: 3}, abilities: [{trigger: {after: TurnEnd}, target: SelectTarget, effects: [{damage: 2}]}]}
  jab: {type: spell, abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 2}]}]}
  finisher:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {damage: 1, to: opponent.board}
          - {damage: 1, to: opponent}
  spiteful: {type: character, stats: {hp: 5}, abilities: [{trigger: OnDamaged, target: active, effects: [damage: 4]}]}
  fuse:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - later: {trigger: {after: TurnStart}, effects: [{damage: 5, to: event.seat}]}
          - {add_stat: {stat: attack, value: 3, until: StartOfTurn}, to: board}
  last_words:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {damage: 9, to: owner}
          - queue: [{damage: 5, to: opponent}]
  storm: {type: spell, abilities: [{trigger: OnPlay, target: AllPlayers, effects: [damage: 1]}]}
  gale: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 1, to: seats}]}]}
  stray: {type: spell, abilities: [{trigger: OnPlay, target: AllCardsBoard, target_filters: [random], effects: [damage: 1]}]}
  sniper: {type: spell, abilities: [{trigger: OnPlay, target: SelectTarget, effects: [damage: 1]}]}
  census: {type: spell, abilities: [{trigger: OnPlay, effects: [ask: {among: board + seats}]}]}
  plea: {type: spell, abilities: [{trigger: OnPlay, effects: [ask: {seat: "seats[2]", among: owner.hand}]}]}
  double:
    type: spell
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}
      - {trigger: OnPlay, target: PlayTarget, effects: [{set: {it.mana: 7}}]}
  ward: {type: artifact, stats: {hp: 3}, abilities: [{trigger: {before: Damage}, trigger_conditions: [event.amount > 1], effects: [cancel_event]}]}
  leech: {type: artifact, stats: {hp: 3}, abilities: [{trigger: Ongoing, target: board where is_other, effects: [add_stat: {stat: hp, value: 2}]}]}
  trap: {type: secret, abilities: [{trigger: {after: Attack}, target: active, effects: [damage: 30]}]}

decks:
  all:
    [mite, prick, toll, heckler, picker, jab, finisher, spiteful, fuse, last_words, storm, gale, stray,
     sniper, census, plea, double, ward, leech, trap]
matches:
  mirror: {p1: {deck: all, hp: 12}, p2: {deck: all, hp: 12}, p3: {deck: all, hp: 12}}

tests:
  its turn is skipped and it is no longer the opponent:
    given: {p1: {hand: [prick, jab]}, p2: {hp: 1}}
    steps:
      - play: {card: prick, target: p2}
      - play: jab
      - expect: {p2.lost: true, p3.hp: 28, over: false}
      - end_turn
      - expect: {asked: p3}
  it is no longer a target:
    given: {p1: {hand: [prick, prick]}, p2: {hp: 1}}
    steps:
      - play: {card: prick, target: p2}
      - refuse: {play: {card: prick, target: p2}}
      - expect: {p2.hp: 0}
  its aura ends:
    given: {p1: {mana: 1, hand: [prick, mite]}, p2: {hp: 1, board: [toll]}}
    steps:
      - play: {card: prick, target: p2}
      - expect: {p2.lost: true, mite.cost: 0}
  its triggers stop:
    given: {p1: {hand: [prick]}, p2: {hp: 1, board: [heckler]}}
    steps:
      - play: {card: prick, target: p2}
      - end_turn
      - expect: {p1.hp: 30}
  it is asked nothing:
    given: {p1: {hand: [prick]}, p2: {hp: 1, board: [picker]}}
    steps:
      - play: {card: prick, target: p2}
      - end_turn
      - expect: {asked: p3}
  a seat that falls on its own turn acts no more:
    given: {p1: {hp: 1, hand: [prick, mite]}}
    steps:
      - play: {card: prick, target: p1}
      - expect: {p1.lost: true, asked: p2}
  nor is an ability run that was already in the queue:
    given: {p1: {hand: [finisher]}, p2: {hp: 1, board: [spiteful]}}
    steps: [play: finisher, expect: {p2.lost: true, p1.hp: 30}]
  nor steps that it queued:
    given: {p1: {hp: 1, hand: [last_words]}}
    steps: [play: last_words, expect: {p2.hp: 29, p2.fatigue: 1, last_words.zone: discard}]
  its delayed steps are dropped, and what lasted until its turn ends:
    given: {p1: {hp: 1, hand: [fuse, prick]}, p3: {board: [mite]}}
    steps:
      - play: fuse
      - expect: {mite.attack: 4}
      - play: {card: prick, target: p1}
      - expect: {asked: p2, p2.hp: 29, mite.attack: 1}  # 1 is fatigue
  its before abilities stop:
    given: {p1: {hand: [prick, jab]}, p2: {hp: 1, board: [ward]}}
    steps: [play: {card: prick, target: p2}, play: jab, expect: {p3.hp: 28}]
  effects on all seats pass it by:
    given: {p1: {hand: [prick, storm, gale]}, p2: {hp: 1}}
    steps: [play: {card: prick, target: p2}, play: storm, play: gale, expect: {p2.hp: 0, p3.hp: 28}]
  its cards are no targets and no options:
    seeds: 8
    given:
      p1: {hand: [prick, prick, sniper, census, stray]}
      p2: {hp: 1, board: [mite]}
      p3: {board: [spiteful]}
    steps:
      - play: {card: prick, target: p2}
      - refuse: {play: {card: prick, target: mite}}
      - play: sniper
      - options: [spiteful, p1, p3]
      - choose: p3
      - play: census
      - options: [spiteful, p1, p3]
      - choose: p3
      - play: stray
      - expect: {spiteful.hp: 4, p2.board: [mite], in_play(mite): false}
  a target that was picked before it fell is skipped:
    given: {p1: {hand: [double]}, p2: {hp: 1}}
    steps: [play: {card: double, target: p2}, expect: {p2.mana: 0}]
  another's ability asks it nothing:
    given: {p1: {hand: [prick, plea, mite]}, p2: {hp: 1}}
    steps: [play: {card: prick, target: p2}, play: plea, expect: {asked: p1}]
  the health that its aura gave goes:
    given: {p1: {hand: [prick], board: [mite]}, p2: {hp: 1, board: [leech]}}
    steps: [expect: {mite.hp: 3}, play: {card: prick, target: p2}, expect: {mite.hp: 1}]
  an attack ends if the attacker's seat falls before the blows:
    given: {p1: {board: [mite]}, p2: {secrets: [trap]}}
    steps: [attack: {card: mite, target: p2}, expect: {p1.lost: true, p2.hp: 29, p2.fatigue: 1}]
  a seat that falls as its turn starts draws nothing and is offered nothing:
    given: {p2: {hp: 1, poison: 1, deck: [mite]}}
    steps: [end_turn, expect: {asked: p3, p2.deck: [mite]}]
  others still hear the end of the turn in which it fell:
    given: {p1: {hp: 1, hand: [prick]}, p3: {board: [picker]}}
    steps: [play: {card: prick, target: p1}, options: [picker, p2, p3], choose: p2, expect: {p2.hp: 27}]
