cards:
  sap:
    type: spell
    abilities: [{trigger: OnPlay, target: owner.board, effects: [add_stat: {stat: attack, value: -3}]}]
  banner:
    type: artifact
    stats: {hp: 3}
    abilities:
      - trigger: Ongoing
        target: owner.board where it is character
        effects: [add_stat: {stat: attack, value: 2}]
  idol: {type: artifact, stats: {hp: 1}}
  mirror:
    type: character
    stats: {hp: 1}
    abilities: [{trigger: Ongoing, effects: [add_stat: {stat: attack, value: "5 + owner.board[1].attack"}]}]
  flex:
    type: spell
    abilities: [{trigger: OnPlay, target: owner.board, effects: [add_status: {status: might, value: 2}]}]
  seesaw:
    type: spell
    abilities:
      - trigger: OnPlay
        target: owner.board
        effects:
          - add_stat: {stat: hp, value: -4, duration: 1}
          - add_stat: {stat: hp, value: 4, duration: 1}
          - damage: 2
  hoarder:  # Its health follows the hand, and so falls card by card.
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: Ongoing
        effects: [add_stat: {stat: hp, value: 2 * (count(owner.hand) % 2)}]
  dump: {type: spell, abilities: [{trigger: OnPlay, target: owner.hand, effects: [move: discard]}]}

statuses:
  might:
    abilities: [{trigger: Ongoing, effects: [add_stat: {stat: attack, value: stacks}]}]

tests:
  a stat's bounds come after its one-off changes and its auras:
    given: {p1: {hand: [sap, banner, idol], board: [pup]}}
    steps: [play: sap, play: banner, expect: {pup.attack: 0}, play: idol, expect: {pup.attack: 0}]
  in either order:
    given: {p1: {hand: [sap, banner], board: [pup]}}
    steps: [play: banner, play: sap, expect: {pup.attack: 0}]
  an aura reads a stat that no aura has changed within its bounds:
    given: {p1: {hand: [sap, mirror], board: [pup]}}
    steps: [play: sap, play: mirror, expect: {mirror.attack: 5}]
  changes that end together adjust a pool once:
    given: {p1: {hand: [seesaw], board: [ogre]}}
    steps: [play: seesaw, expect: {ogre.hp: 7}, end_turn, expect: {ogre.hp: 7, ogre.max_hp: 9}]
  an aura that counts a pile sees each card go:
    given: {p1: {hand: [dump, pup, pup, pup], board: [{card: hoarder, as: miser}]}}
    steps:
      - play: dump
      - expect: {miser.max_hp: 1, miser.hp: 1, p1.hand: []}
  an aura follows the stacks of its status:
    given: {p1: {hand: [flex], board: [{card: pup, might: 1}]}}
    steps: [expect: {pup.attack: 2}, play: flex, expect: {pup.attack: 4}]
