# A small game for the tests of `sim`, with names that reports must not trip over.
game: {format: 1, name: Duel, extends: tcg}

cards:
  pup: {type: character, stats: {cost: 1, attack: 1, hp: 2}}
  ogre: {type: character, stats: {cost: 4, attack: 4, hp: 4}}
  tag: {name: "<script>", type: character, stats: {cost: 2, attack: 2, hp: 2}}
  formula: {name: '=SUM(1,2) "x"', type: character, stats: {cost: 3, attack: 3, hp: 2}}
  dream:
    name: </title></svg><script>document.title = "ran"</script>
    type: character
    stats: {cost: 99, attack: 9, hp: 9}
  dud:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: PlayerOpponent
        effects:
          - damage: 6 // count(opponent.board)

decks:
  small: [{card: pup, count: 10}, {card: tag, count: 9}, dream]
  middling: [{card: tag, count: 10}, {card: formula, count: 10}]
  big: [{card: pup, count: 10}, {card: ogre, count: 10}]

matches:
  mirror:
    p1: {deck: small}
    p2: {deck: small}
  small_big:
    first: random
    p1: {deck: small}
    p2: {deck: big}
  big_middling:
    first: random
    p1: {deck: big}
    p2: {deck: middling}
  faulty:
    p1: {deck: [{card: pup, count: 16}, {card: dud, count: 4}]}
    p2: {deck: big}
