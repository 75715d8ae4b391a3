vars:
  scars: {type: int, resets: never}
cards:
  veteran: {type: character, stats: {hp: 3, scars: 2}}
  hex: {type: spell, abilities: [{trigger: OnPlay, target: owner.board, effects: [become: pup]}]}
  scratch: {type: spell, abilities: [{trigger: OnPlay, target: owner.board, effects: [damage: 1]}]}
  sentry: {type: character, stats: {hp: 3}, statuses: [taunt]}
  demote:
    type: spell
    abilities:
      - trigger: OnPlay
        target: owner.board
        effects: [remove_status: taunt, become: {card: pup, keep: true}, add_status: taunt]

tests:
  a status that was lost leaves no debt on the new definition:
    given:
      p1: {hand: [demote], board: [sentry]}
    steps:
      - play: demote
      - expect: {pup.taunt: 1}

  a lasting var that was only printed goes with its definition, whatever else has changed:
    given:
      p1: {hand: [scratch, hex], board: [veteran]}
    steps:
      - play: scratch
      - play: hex
      - expect: {pup.scars: 0}

  one that has changed stays:
    given:
      p1: {hand: [hex], board: [{card: veteran, scars: 3}]}
    steps:
      - play: hex
      - expect: {pup.scars: 3}
