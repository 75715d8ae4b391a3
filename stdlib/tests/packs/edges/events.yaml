cards:
  bodyguard:
    type: character
    stats: {hp: 9}
    statuses: {armor: 1}
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == owner]
        effects: [set_event: {target: self}]
  echo:
    type: artifact
    stats: {hp: 9}
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target is seat]
        target: event.target
        effects: [damage: 1]
  necromancer:
    type: artifact
    stats: {hp: 9}
    abilities:
      - trigger: {before: Move}
        trigger_conditions: [event.from == board, event.to == discard]
        effects: [set_event: {to: hand}]
  gag:
    type: artifact
    stats: {hp: 9}
    abilities:
      - trigger: {before: Trigger}
        trigger_conditions: [event.trigger == OnPlay, event.card is character]
        effects: [cancel_event]
  first_witness: &witness
    type: character
    stats: {hp: 9}
    numbers: {digit: 1}
    abilities:
      - {trigger: {after: Damage}, effects: [note: digit]}
  second_witness: {<<: *witness, numbers: {digit: 2}}
  third_witness: {<<: *witness, numbers: {digit: 3}}
  vampire: {type: character, stats: {attack: 2, hp: 1}, statuses: [lifesteal, deathtouch]}
  reversal:
    type: artifact
    stats: {hp: 9}
    abilities:
      - trigger: {before: Heal}
        effects: [set_event: {amount: event.amount * 2}]
        chain_abilities:
          - effects: [set_event: {amount: event.amount + 1}]
  once:
    type: character
    stats: {hp: 9}
    abilities:
      - {trigger: OnDamaged, limit: {per_turn: 1}, target: PlayerOpponent, effects: [damage: 1]}
  apocalypse:
    type: spell
    abilities:
      - {trigger: OnPlay, target: AllPlayers, effects: [damage: 30]}
      - {trigger: OnPlay, effects: [draw: 1]}
  revenant:
    type: character
    stats: {attack: 1, hp: 1}
    abilities:
      - {trigger: OnDeath, effects: [copy: board]}
  graverobber:
    type: character
    stats: {hp: 9}
    abilities:
      - {trigger: OnDeathOther, target: AbilityTriggerer, effects: [send: deck]}
  second_wind:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - later:
              trigger: {before: Damage}
              effects: [cancel_event, note: target.attack]
  riser:
    type: character
    stats: {hp: 1}
    abilities:
      - {trigger: StartOfTurn, active_in: [discard], effects: [send: board]}
  thorn_trap:
    type: secret
    abilities:
      - {trigger: OnPlay, effects: [note: 1]}
      - {trigger: OnSummonOther, trigger_conditions: [is_enemy], target: AbilityTriggerer, effects: [destroy]}

tests:
  damage that is turned aside meets its new target's armor:
    given:
      p1: {mana: 1, hand: [bolt]}
      p2: {board: [bodyguard]}
    steps:
      - play: {card: bolt, target: p2}
      - expect: {p2.hp: 30, bodyguard.hp: 7}

  a before ability does not apply to what it caused:
    given:
      p1: {mana: 1, hand: [bolt], board: [echo]}
    steps:
      - play: {card: bolt, target: p2}
      - expect: {p2.hp: 26}

  a move can be sent elsewhere, and is still a death:
    given:
      p1: {hand: [slay], board: [necromancer, avenger]}
    steps:
      - play: {card: slay, target: avenger}
      - expect: {p1.hand: [avenger], p2.hp: 28}

  a trigger can be cancelled:
    given:
      p1: {hp: 5, hand: [medic], board: [gag]}
    steps:
      - play: medic
      - expect: {p1.hp: 5}

  what the event names hears first, then the active seat:
    given:
      p1: {board: [first_witness]}
      p2: {hand: [bolt], board: [second_witness, third_witness], deck: [rat]}
    steps:
      - end_turn
      - play: {card: bolt, target: third_witness}
      - expect: {p1.log: 321}

  a dying striker still steals life and destroys:
    given:
      p1: {hp: 20, board: [vampire]}
      p2: {board: [ogre]}
    steps:
      - attack: {card: vampire, target: ogre}
      - expect: {p1.hp: 22, board: []}

  a chain changes the event too, and healing is cut afterwards:
    given:
      p1: {hp: 2, hand: [medic], board: [reversal, healer]}
      p2: {hp: 29}
    steps:
      - play: medic
      - expect: {p1.hp: 13}

  a limit holds for a triggered ability:
    given:
      p1: {mana: 2, hand: [bolt, bolt], board: [once]}
    steps:
      - play: {card: bolt, target: once}
      - play: {card: bolt, target: once}
      - expect: {p2.hp: 29}

  both seats falling is a draw, and the queue is dropped:
    given:
      p1: {hand: [apocalypse], deck: [rat]}
    steps:
      - play: apocalypse
      - expect: {over: true, winner: none, p1.hand: [], apocalypse.zone: resolving}

  a copy of a dead card is as printed:
    given:
      p1: {hand: [blessing, slay], board: [revenant]}
    steps:
      - play: {card: blessing, target: revenant}
      - play: {card: slay, target: revenant}
      - expect: {"p1.board[1].attack": 1, count(p1.discard): 3}

  a dead card that has moved again is out of reach:
    given:
      p1: {hand: [slay], board: [graverobber, phoenix]}
    steps:
      - play: {card: slay, target: phoenix}
      - expect: {p1.hand: [phoenix], p1.deck: []}

  later can wait for a proposed event, once:
    given:
      p1: {mana: 2, hand: [second_wind, bolt, bolt], board: [ogre]}
    steps:
      - play: {card: second_wind, target: ogre}
      - play: {card: bolt, target: p2}
      - play: {card: bolt, target: p2}
      - expect: {p2.hp: 27, p1.log: 5}

  an ability listens where it is told to:
    given:
      p2: {discard: [riser], deck: [rat]}
    steps:
      - end_turn
      - expect: {p2.board: [riser], riser.exhausted: true}

  a secret outlasts its OnPlay, and no other ability:
    given:
      p1: {hand: [thorn_trap]}
      p2: {hand: [rat], deck: [ogre]}
    steps:
      - play: thorn_trap
      - expect: {p1.secrets: [thorn_trap], p1.log: 1}
      - end_turn
      - play: rat
      - expect: {p1.secrets: [], p2.board: []}
