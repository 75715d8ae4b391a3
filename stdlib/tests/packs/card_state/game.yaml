# Sight, owners, tags, abilities and copies, as state of a card.
game: {format: 1, name: Card state, extends: tcg}

tags: {beast: {}}
vars: {gifts: int}

abilities:
  roar:
    trigger: EndOfTurn
    effects: [change: {owner.gifts: 1}]
  tribute:
    trigger: EndOfTurn
    effects: [{add_stat: {stat: attack, value: 1}, to: giver}]

cards:
  pup: {type: character, stats: {attack: 1, hp: 1}}
  lion: {type: character, tags: [beast], stats: {attack: 4, hp: 4}, abilities: [roar]}
  husk: {type: character, stats: {attack: 2, hp: 2}}
  ghoul:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: {after: Move}
        active_in: [hand]
        effects: [change: {owner.gifts: 1}]
  recall: {type: spell, abilities: [{trigger: OnPlay, target: owner.board, effects: [move: hand]}]}
  statue: {type: artifact, stats: {hp: 3}}
  tamer:
    type: character
    stats: {attack: 1, hp: 1}
    abilities:
      - {trigger: Ongoing, target: owner.board, effects: [add_tag: beast]}
  leader:
    type: character
    stats: {attack: 1, hp: 1}
    abilities:
      - trigger: Ongoing
        target: owner.board where it is beast
        effects: [add_stat: {stat: attack, value: 2}]
  jailer:
    type: character
    stats: {attack: 1, hp: 1}
    abilities:
      - {trigger: Ongoing, target: opponent.board, effects: [switch_off]}
  patron:
    type: character
    stats: {attack: 1, hp: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [add_ability: tribute]}
  shave:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects: [remove_tag: {tag: beast, until: EndOfTurn}]
  animate:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayTarget, effects: [add_tag: character]}]
  hush:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayTarget, effects: [switch_off: roar]}]
  mimic:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [it is card]
        effects: [{become_copy: "targets[1]", to: owner.board where it is pup}]
  cloak:
    type: spell
    abilities: [{trigger: OnPlay, target: owner.board, effects: [turn_face_down: husk]}]
  unmask:
    type: spell
    abilities: [{trigger: OnPlay, target: board, effects: [turn_face_up]}]
  spy:
    type: spell
    abilities: [{trigger: OnPlay, target: "first(opponent.hand, 1)", effects: [look_at]}]
  pickpocket:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {ask: {among: opponent.hand, blind: true}, as: loot}
          - {move: {zone: hand, seat: owner}, to: loot}

matches:
  mixed:
    p1: {deck: &deck [pup, lion, statue, tamer, leader, jailer, patron, shave, animate, hush, mimic, cloak, unmask, spy, pickpocket]}
    p2: {deck: *deck}

tests:
  an aura's tag is seen by another aura, and ends with it:
    given: {p1: {board: [leader, pup, tamer]}, p2: {board: [husk]}}
    steps:
      - expect: {pup is beast: true, pup.attack: 3}
      - attack: {card: tamer, target: husk}
      - expect: {pup is beast: false, pup.attack: 1}
  a printed tag is lost for a time:
    given: {p1: {hand: [shave], board: [leader, lion]}}
    steps:
      - play: {card: shave, target: lion}
      - expect: {lion.attack: 4}
      - end_turn
      - expect: {lion.attack: 6}
  a card counts as another type:
    given: {p1: {hand: [animate], board: [statue]}}
    steps:
      - play: {card: animate, target: statue}
      - expect: {statue is character: true, statue is artifact: true}
  one ability is switched off:
    given: {p1: {hand: [hush], board: [lion]}}
    steps: [play: {card: hush, target: lion}, end_turn, expect: {p1.gifts: 0}]
  an aura switches off all abilities, other auras included:
    given: {p1: {board: [lion, leader]}, p2: {board: [jailer]}}
    steps:
      - expect: {lion.attack: 4}
      - attack: {card: lion, target: jailer}
      - end_turn
      - expect: {lion.attack: 6, p1.gifts: 1}
  a granted ability knows its giver:
    given: {p1: {hand: [patron], board: [pup]}}
    steps: [play: {card: patron, target: pup}, end_turn, expect: {patron.attack: 2, pup.attack: 1}]
  a copy is of the card as it is:
    given: {p1: {hand: [mimic], board: [{card: pup, as: twin}]}, p2: {board: [{card: lion, as: model, hp: 2}]}}
    steps:
      - play: {card: mimic, target: model}
      - end_turn
      - expect: {twin.id: lion, twin.hp: 2, twin.attack: 4, p1.gifts: 1}
  a face-down card is its back, and only its owner knows its face:
    given: {p1: {hand: [cloak, unmask], board: [{card: lion, as: it_}]}}
    steps:
      - play: cloak
      - expect: {it_.attack: 2, it_.face_down: true, it_.face: lion, "sees(p1, it_)": true, "sees(p2, it_)": false}
      - play: unmask
      - expect: {it_.attack: 4, it_.face_down: false, "sees(p2, it_)": true}
  a card that is looked at stays in sight:
    given: {p1: {hand: [spy]}, p2: {hand: [pup, lion]}}
    steps: [play: spy, expect: {"sees(p1, pup)": true, "sees(p1, lion)": false}]
  a stolen card remembers whose it was:
    given: {p1: {hand: [pickpocket]}, p2: {hand: [pup, lion]}}
    steps: [play: pickpocket, choose: lion, expect: {lion.owner: p1, lion.original_owner: p2}]
  a face-down card hears of the move that turns it up:
    given: {p1: {hand: [recall], board: [{card: ghoul, face_down: husk}]}}
    steps: [play: recall, expect: {p1.hand: [ghoul], p1.gifts > 0: true}]
