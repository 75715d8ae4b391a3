# Small, but with work for each of the optimiser's passes.
game: {format: 1, name: Duel, max_turns: 30}

seats:
  north: {}
  south: {}
zones:
  deck: {seen_by: nobody}
  hand: {seen_by: owner}
  table: {in_play: true}
  grave: {}
card_types:
  unit: {needs: [power]}
stats:
  power: {}
  life: {applies_to: [seat, unit], default: 6, pool: caps}
events:
  Struck:
    fields: {victim: entity, amount: int}
  Played:
    fields: {card: entity, target: entity}
triggers:
  OnPlay: {after: Played, when: event.card == self, aim: target}
  OnStruck: {after: Struck, when: event.victim == self}
targets:
  Enemy: {asks: with_action, among: table where it.owner != owner}

effects:
  strike:
    params: {amount: int}
    do:
      - let: {left: it.life}
      - change: {it.life: -amount}
        if: left > 0
      - raise: {event: Struck, victim: it, amount: amount}

setup:
  - shuffle: deck
    to: seats
turn:
  - do:
      - move: hand
        to: first(owner.deck, 2)
  - actions: [play, pass]
  - do:
      - strike: sum(table where it.owner == owner, it.power)
        to: opponent
fields:
  strongest_troll:
    applies_to: [seat]
    value: (table where it is troll)[1].power + count(table where it.power == max(table, it.power))
actions:
  play:
    params:
      card: owner.hand
      target: aims(card, OnPlay)
    do:
      - move: table
        to: card
      - raise: {event: Played, card: card, target: target}
  pass: {ends_turn: true}
checks:
  death:
    each: table where it.life < 1
    together: [move: grave]
  defeat:
    each: seats where it.life < 1
    together: [lose]

cards:
  archer:
    type: unit
    stats: {power: 1, life: 2}
    abilities:
      - {trigger: OnPlay, target: Enemy, effects: [strike: 1]}
  troll:
    type: unit
    stats: {power: 0, life: 3}
    abilities:
      - {trigger: OnStruck, effects: [add_stat: {stat: power, value: 1}]}
matches:
  duel:
    north: {deck: [{card: archer, count: 3}, {card: troll, count: 3}]}
    south: {deck: [{card: archer, count: 2}, {card: troll, count: 4}]}
