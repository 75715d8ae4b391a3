# A pack on rules of its own, which loads several times as fast as one that extends `tcg`.
game: {format: 1, name: Small}
seats:
  p1: {stats: {hp: 20}}
  p2: {stats: {hp: 20}}
zones:
  deck: {seen_by: nobody}
  hand: {seen_by: owner}
  board: {slots: 5, in_play: true, resets: [on_leaving]}
  discard: {}
card_types:
  character: {needs: [hp]}
stats:
  hp: {pool: caps}
  attack: {min: 0}
  cost: {}
vars:
  mana: {applies_to: [seat]}
statuses:
  taunt: {}
events:
  Play: {fields: {card: entity}}
  Damage: {fields: {target: entity, amount: int}}
triggers:
  OnPlay: {after: Play, when: event.card == self}
  OnDamaged: {after: Damage, when: event.target == self}
effects:
  damage:
    params: {value: int}
    do:
      - change: {it.hp: -value}
      - raise: {event: Damage, target: it, amount: value}
turn:
  - do:
      - move: hand
        to: first(owner.deck, 1)
  - actions: [play, end_turn]
actions:
  play:
    params:
      card: owner.hand where room(owner, board) > 0
    do:
      - move: board
        to: card
      - raise: {event: Play, card: card}
      - damage: card.attack
        to: opponent.board
  end_turn: {ends_turn: true}
checks:
  deaths:
    each: board where it.hp <= 0
    together:
      - move: discard
  beaten:
    each: seats where it.hp <= 0
    together: [lose]
cards:
  pup: {type: character, tags: [wolf], stats: {attack: 1, hp: 3}, statuses: {taunt: 1}}
  odd: {type: character, stats: {attack: 1, hp: 9, cost: 2}, abilities: [ABILITY]}
matches:
  duel:
    p1: {hand: [odd, odd], board: [odd, pup], deck: [pup, odd, odd]}
    p2: {hand: [odd, pup], board: [pup], deck: [odd, odd, pup]}
