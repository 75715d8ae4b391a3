tags: {wolf: {}}
cards:
  ghoul:
    type: character
    stats: {hp: 1, cost: 9}
    abilities:
      - trigger: {before: Move}
        trigger_conditions: [event.to == discard, event.card is pup]
        active_in: [discard]
        target: PlayerOpponent
        effects: [damage: 5]
  quake: {type: spell, abilities: [{trigger: OnPlay, target: owner.board, effects: [damage: 9]}]}
  mill: {type: spell, abilities: [{trigger: OnPlay, target: "first(owner.deck, 3)", effects: [move: hand]}]}
  toll:
    type: spell
    abilities: [{trigger: {before: Move}, active_in: [hand], target: PlayerOpponent, effects: [damage: 1]}]
  wide:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: {after: Death}
        trigger_conditions: [event.card == self or event.card is wolf]
        target: PlayerOpponent
        effects: [damage: 5]
  widest:
    type: character
    stats: {hp: 1}
    abilities: [{trigger: {after: Death}, target: PlayerOpponent, effects: [damage: 5]}]
  anywhere: {extends: widest, abilities: [{trigger: {after: Death}, active_in: all, target: PlayerOpponent, effects: [damage: 5]}]}
  mourner: {extends: widest, abilities: [{trigger: OnDeathOther, target: PlayerOpponent, effects: [damage: 5]}]}

tests:
  a card that a step has moved hears of those that it moves next:
    given: {p1: {hand: [dump, ghoul, pup, pup]}}
    steps: [play: dump, expect: {p2.hp: 20}]
  so does one that a check has moved:
    given: {p1: {hand: [quake], board: [ghoul, pup, pup]}}
    steps: [play: quake, expect: {p2.hp: 20}]
  and one off the top of a pile:
    given: {p1: {hand: [mill], deck: [toll, pup, pup]}}
    steps: [play: mill, expect: {p2.hp: 27}]  # The two pups, and the spell on its way to the discard pile.
  a wider condition hears of its own card's death too:
    given: {p1: {hand: [zap, zap], board: [wide, widest]}}
    steps:
      - play: {card: zap, target: widest}
      - expect: {p2.hp: 25}
      - play: {card: zap, target: wide}
      - expect: {p2.hp: 20}
  once, if it listens everywhere:
    given: {p1: {hand: [zap], board: [anywhere]}}
    steps: [play: {card: zap, target: anywhere}, expect: {p2.hp: 25}]
  but not of those that die with it:
    given: {p1: {hand: [quake], board: [mourner, pup]}}
    steps: [play: quake, expect: {p2.hp: 30}]
