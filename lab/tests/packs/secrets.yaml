# Tables that differ only in what the first seat cannot see.
game: {format: 1, name: Secrets, extends: tcg}

vars:
  bid: {seen_by: owner, applies_to: [seat]}

cards:
  pup: {type: character, stats: {cost: 1, attack: 1, hp: 2}}
  wolf: {type: character, stats: {cost: 2, attack: 3, hp: 2}}
  ogre: {type: character, stats: {cost: 4, attack: 4, hp: 4}}
  snare:
    type: secret
    abilities:
      - {trigger: {after: Play}, target: PlayerOpponent, effects: [{damage: 5}]}
  hoard:
    type: secret
    abilities:
      - {trigger: {after: Play}, target: PlayerSelf, effects: [{draw: 1}]}
  search:
    type: spell
    abilities:
      - trigger: OnPlay
        target: CardSelector
        target_conditions: [it.zone == deck, is_ally, it is character]
        effects: [{move: hand}]
  bargain:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {among: owner.hand, min: 2, max: 2, valid: "sum(picks, it.cost) >= 5"}
            as: given
          - move: discard
            to: given
  pact:
    type: spell
    stats: {cost: 1}
    abilities:
      - {trigger: OnPlay, target: PlayerSelf, effects: [{damage: 10}, {change: {owner.mana: 20}}]}
  meteor:
    type: spell
    stats: {cost: 20}
    abilities:
      - {trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 20}]}
  top:
    type: artifact
    stats: {hp: 1}
    abilities:
      - {trigger: Activate, target: PlayerSelf, effects: [{heal: 1}]}

bots:
  dearest:
    scores: {play: card.cost}
    score: -1
    pick: it.cost
  nosy:
    scores:
      play: if count(opponent.hand where it.cost == 4) > 0 then card.cost else -card.cost
    score: -9

matches:
  one:
    p1: &own
      mana: 4
      hand: [pup, wolf, ogre, search, bargain]
      deck: [pup, snare, wolf, hoard, ogre]
    p2:
      bid: 3
      hand: [ogre, {card: pup, attack: 7}]
      secrets: [snare]
      deck: [wolf, hoard, pup, wolf]
  other:
    p1: {mana: 4, hand: [pup, wolf, ogre, search, bargain], deck: [snare, hoard, ogre, wolf, pup]}
    p2:
      bid: 8
      hand: [wolf, snare]
      secrets: [hoard]
      deck: [pup, ogre, wolf, {card: pup, attack: 7}]
  quiet_one:
    p1: *own
    p2: {hand: [ogre], deck: [wolf, pup]}
  quiet_other:
    p1: {mana: 4, hand: [pup, wolf, ogre, search, bargain], deck: [snare, hoard, ogre, wolf, pup]}
    p2: {hand: [pup], deck: [ogre, wolf]}
  two_steps:
    p1: {hp: 12, mana: 1, hand: [pact, meteor, pup], deck: [pup, wolf, ogre]}
    p2: {hp: 20, board: [ogre], deck: [pup, wolf, ogre]}
  endless:
    p1: {board: [top]}
