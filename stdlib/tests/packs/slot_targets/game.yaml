# A target that asks offers slots when its conditions ask for one.
game: {format: 1, name: Slot targets, extends: tcg}
cards:
  pup: {type: character, stats: {attack: 1, hp: 2}}
  place:
    type: spell
    abilities: [{trigger: OnPlay, target: SelectTarget, target_conditions: [is_slot, is_empty, is_ally], effects: [summon: pup]}]
  hex:
    type: spell
    abilities: [{trigger: OnPlay, target: SelectTarget, effects: [damage: 1]}]
  aimed:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayTarget, target_conditions: [is_empty, is_ally], effects: [summon: pup]}]
  either:
    type: spell
    abilities:
      - trigger: OnPlay
        target: SelectTarget
        target_conditions: [is_enemy, is_card or (is_slot and it.position == 7)]
        effects: [damage: 1]
  friendly:
    type: spell
    abilities: [{trigger: OnPlay, target: SelectTarget, target_conditions: [is_ally, not is_slot], effects: [heal: 1]}]

decks:
  all:
    [pup, place, hex, aimed, either, friendly, pup, place, hex, aimed, either, friendly]
matches:
  mirror: {p1: {deck: all, hp: 12}, p2: {deck: all, hp: 12}}

tests:
  SelectTarget picks a slot when its conditions ask for one:
    given: {p1: {hand: [place]}}
    steps: [play: place, choose: "p1.slots[3]", expect: {pup.position: 3}]
  and offers none otherwise:
    given: {p1: {hand: [hex], board: [pup]}}
    steps: [play: hex, options: [pup, p1, p2], choose: p2]
  so does PlayTarget:
    given: {p1: {hand: [aimed]}}
    steps: [play: {card: aimed, target: "p1.slots[5]"}, expect: {pup.position: 5}]
  a card or a slot:
    given: {p1: {hand: [either]}, p2: {board: [pup]}}
    steps: [play: either, options: [pup, "p2.slots[7]"], choose: pup, expect: {pup.hp: 1}]
  a condition that a slot merely passes does not ask for one:
    given: {p1: {hand: [friendly], board: [pup]}}
    steps: [play: friendly, options: [pup, p1], choose: p1]
