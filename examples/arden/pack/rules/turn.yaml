setup:
  - shuffle: deck
    to: seats
  - draw: 3
    to: seats

turn:
  - do:
      - set: {owner.ap: 4 - owner.stun}
      - set: {owner.stun: 0}
      - change: {it.wait: -1}
        to: (owner.hero + owner.field) where it.wait > 0
      # Building comes first: each unfinished construct takes 1 AP and gains a stage.
      - do:
          - change: {owner.ap: -1, it.build: -1}
        to: owner.field where it.build > 0
        if: owner.ap > 0
  - id: main
    actions: [draw, play, execute, hero_skill, end_turn]

checks:
  destruction:
    each: field where it.hp <= 0
    together:
      - move: discard
  defeat:
    each: seats where it.hp <= 0
    together: [lose]

endings:
  no_health:
    loser: it.hp <= 0
    text: $it (has/have) no HP left
