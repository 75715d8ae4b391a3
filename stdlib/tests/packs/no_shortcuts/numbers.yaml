cards:
  purge:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - let: {bar: owner.tally}
          - {damage: 1, to: board where it.tally > bar or it.attack > 50}

tests:
  numbers compare rightly where their difference would overflow:
    given:
      p1: {hand: [purge], board: [{card: ogre, tally: 9000000000000000000}], tally: -9000000000000000000}
    steps:
      - play: purge
      - expect: {ogre.hp: 8}
