effects:
  cascade:
    params: {value: int}
    do:
      - damage: value
      - cascade: value - 1
        if: value > 1
  pick_twice: {lua: edges.pick_twice}
  bounce_and_cheapen: {lua: edges.bounce_and_cheapen}
  conjure: {lua: edges.conjure, type: entity}
values:
  slogan: {lua: edges.slogan}
  doubled: {params: {value: int}, value: value * 2}
conditions:
  costs_at_least: {params: {least: int}, test: it.cost >= least}

cards:
  tally:
    type: spell
    abilities:
      - trigger: OnPlay
        target: opponent.board
        effects:
          - {damage: 2, times: 2, as: dealt}
          - {summon: rat, times: 2, as: rats}
          - {add_stat: {stat: attack, value: dealt}, to: rats}
  ordered:
    type: spell
    abilities:
      - trigger: OnPlay
        target: opponent.board
        effects:
          - note: it.attack
          - do: [note: 7, note: it.attack]
  waterfall:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [cascade: 3]}]
  choosy:
    type: spell
    abilities:
      - trigger: OnPlay
        target: SelectTarget
        among: opponent.board
        choose: {min: 2, max: 3}
        target_conditions: [costs_at_least: 1]
        effects: [destroy]
  impossible:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {ask: {among: opponent.board, valid: count(picks) > 5}, as: picked}
          - note: count(picked) + 1
  twofold:
    type: character
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, target_conditions: [is_enemy], effects: [destroy]}
      - {trigger: OnPlay, target: PlayTarget, target_conditions: [is_card], effects: [note: 1, draw: 1]}
  divide:
    type: spell
    abilities: [{trigger: OnPlay, effects: [draw: 1, note: 1 // owner.mana]}]
  inscribe:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - set: {owner.model: target.id, owner.motto: slogan, owner.ratio: 1 / 3, owner.side: right}
          - summon: owner.model
          - note: doubled(2) + -7 // 2 + 5 % 3
  scripted:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [pick_twice, note: 9]}]
  slip_away:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects: [bounce_and_cheapen, add_stat: {stat: cost, value: -1}]
  conjuring:
    type: spell
    abilities:
      - {trigger: OnPlay, effects: [{conjure: , as: made}, {add_status: taunt, to: made}]}
  shapeshift:
    type: character
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlay, effects: [transform: well, {note: 1, if: self is artifact}]}

tests:
  results are summed and listed:
    given:
      p1: {hand: [tally]}
      p2: {board: [{card: ogre, armor: 1}, wall]}
    steps:
      - play: tally
      - expect: {"sum(p1.board, it.attack)": 14}

  a step goes to every target before the next, but a group runs whole:
    given:
      p1: {hand: [ordered]}
      p2: {board: [pup, ogre]}
    steps:
      - play: ordered
      - expect: {p1.log: 157175}

  an effect may use itself:
    given:
      p1: {hand: [waterfall]}
    steps:
      - play: waterfall
      - expect: {p2.hp: 24}

  with fewer options than the least, all must be taken:
    given:
      p1: {hand: [choosy]}
      p2: {board: [rat, ogre]}
    steps:
      - play: choosy
      - options: [ogre]
      - refuse: {choose: []}
      - choose: ogre
      - expect: {p2.board: [rat]}

  with no valid answer nothing is asked:
    given:
      p1: {hand: [impossible]}
      p2: {board: [rat]}
    steps:
      - play: impossible
      - expect: {p1.log: 1, asked: p1}

  abilities share a target that suits both, and skip it once it is gone:
    given:
      p1: {hand: [twofold], board: [pup], deck: [rat]}
      p2: {board: [ogre]}
    steps:
      - refuse: {play: {card: twofold, target: p2}}
      - refuse: {play: {card: twofold, target: pup}}
      - play: {card: twofold, target: ogre}
      - expect: {p1.log: 0, p1.hand: [rat]}

  division by zero changes nothing:
    given:
      p1: {hand: [divide], deck: [rat]}
    steps:
      - fails: {play: divide}
      - expect: {p1.hand: [divide], p1.deck: [rat]}

  vars hold every type:
    given:
      p1: {hand: [inscribe]}
      p2: {board: [ogre]}
    steps:
      - play: {card: inscribe, target: ogre}
      - expect: {p1.board: [ogre], p1.motto: onward, p1.ratio * 3 < 1: true, p1.side: right, p1.log: 2}

  a script asks twice, and rolls and hurts once:
    seeds: 5
    given:
      p1: {hand: [scripted]}
      p2: {board: [pup, knight, ogre]}
    steps:
      - play: scripted
      - choose: ogre
      - options: [pup, knight]
      - choose: pup
      - expect: {p2.hp: 29, p2.hand: [ogre, pup], p1.log: 9}

  a script and its ability follow the card that it moves:
    given:
      p1: {hand: [slip_away], board: [ogre]}
    steps:
      - play: {card: slip_away, target: ogre}
      - expect: {ogre.zone: hand, ogre.cost: 2}

  a script's card can be named:
    given:
      p1: {hand: [conjuring]}
    steps:
      - play: conjuring
      - expect: {rat has taunt: true}

  a card that transforms itself is its new type:
    given:
      p1: {hand: [shapeshift]}
    steps:
      - play: shapeshift
      - expect: {p1.log: 1, p1.board: [well]}
