abilities:
  last_gift:
    trigger: OnDeath
    target: PlayerOpponent
    effects: [damage: 4]

cards:
  surge:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - set_stat: {stat: attack, value: 9, duration: 1}
          - add_stat: {stat: attack, value: 1}
          - add_stat: {stat: hp, value: 3, duration: 1}
  flatten:
    type: spell
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [set_stat: {stat: hp, value: 1}]}
  sap:
    type: spell
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [add_stat: {stat: attack, value: -5}]}
  leveller:
    type: artifact
    stats: {hp: 3}
    abilities:
      - trigger: Ongoing
        priority: -1
        target: owner.board where it is character
        effects: [set_stat: {stat: attack, value: 4}]
  mirror:
    type: character
    stats: {hp: 5}
    abilities:
      - {trigger: Ongoing, effects: [set_stat: {stat: attack, value: self.hp}]}
  patron:
    type: artifact
    stats: {hp: 1}
    abilities:
      - trigger: Ongoing
        target: owner.board where it is character
        effects: [add_ability: last_gift, add_status: armor]
  strip:
    type: spell
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [remove_status: {status: armor, value: 2}]}
  plate:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - add_status: {status: armor, value: 2}
          - add_status: {status: armor, value: 3, duration: 1}
  runner: {type: character, stats: {hp: 1, guts: 6}}
  cow:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - change: {target.guts: -1}
          - add_stat: {stat: guts, value: -2}
          - add_stat: {stat: speed, value: 9}

tests:
  changes fold in order when one of them ends:
    given:
      p1: {hand: [surge], board: [knight]}
    steps:
      - play: {card: surge, target: knight}
      - expect: {knight.attack: 10, knight.hp: 6}
      - end_turn
      - expect: {knight.attack: 4, knight.hp: 3, knight.max_hp: 3}

  set_stat fills a pool up to the maximum that auras make:
    given:
      p1: {hand: [flatten], board: [captain, {card: ogre, hp: 2}]}
    steps:
      - play: {card: flatten, target: ogre}
      - expect: {ogre.hp: 3, ogre.max_hp: 3}

  the least value applies last:
    given:
      p1: {hand: [sap, blessing], board: [alpha, pup]}
    steps:
      - play: {card: sap, target: pup}
      - play: {card: blessing, target: pup}
      - expect: {pup.attack: 0}

  priority comes before age:
    given:
      p1: {board: [alpha, pup, leveller]}
    steps:
      - expect: {pup.attack: 5, alpha.attack: 4}

  an aura reads a pool that another aura raises:
    given:
      p1: {mana: 1, hand: [bolt], board: [mirror, captain]}
    steps:
      - expect: {mirror.attack: 7}
      - play: {card: bolt, target: mirror}
      - expect: {mirror.attack: 4}

  what an aura gives cannot be removed, and is heard at death:
    given:
      p1: {mana: 2, hand: [strip, hush, quake, slay], board: [patron, knight]}
    steps:
      - play: {card: strip, target: knight}
      - play: {card: hush, target: knight}
      - expect: {knight.armor: 1}
      - play: {card: slay, target: knight}
      - expect: {p2.hp: 26, knight.armor: 0}

  cards that die with their aura die as they were:
    given:
      p1: {mana: 2, hand: [quake], board: [patron, rat]}
    steps:
      - play: quake
      - expect: {p1.board: [], p2.hp: 26}

  the soonest stacks to expire go first:
    given:
      p1: {hand: [plate, strip], board: [knight]}
    steps:
      - play: {card: plate, target: knight}
      - play: {card: strip, target: knight}
      - expect: {knight.armor: 3}
      - end_turn
      - expect: {knight.armor: 2}

  a pool can keep its loss, and a stat stays within its bounds:
    given:
      p1: {hand: [cow], board: [runner]}
    steps:
      - play: {card: cow, target: runner}
      - expect: {runner.guts: 3, runner.max_guts: 4, runner.speed: 5}

  silence keeps damage and vars:
    given:
      p1: {mana: 1, hand: [blessing, bolt, hush], board: [{card: ogre, charge: 2}]}
    steps:
      - play: {card: blessing, target: ogre}
      - play: {card: bolt, target: ogre}
      - play: {card: hush, target: ogre}
      - expect: {ogre.hp: 5, ogre.max_hp: 6, ogre.charge: 2}

  vars reset as they are declared to:
    given:
      p1: {hand: [recall], board: [{card: pup, charge: 1, keepsake: 2}, {card: rat, heat: 3}]}
    steps:
      - play: {card: recall, target: pup}
      - end_turn
      - expect: {pup.charge: 0, pup.keepsake: 2, rat.heat: 0}
