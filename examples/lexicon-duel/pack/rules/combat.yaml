# Hits and statuses. A fighter is the player or an enemy.

values:
  hit_size:
    doc: What a hit comes to before Block. It is rounded once, at the end.
    params: {base: int, attacker: entity, factor: decimal}
    value: floor((base + attacker.strength) * factor * (if attacker has weakness then 0.75 else 1))

events:
  Damage:
    doc: A fighter loses `amount` HP, after its Block has soaked up `blocked`.
    fields: {target: entity, amount: int, blocked: int}
    text: $target lose(s) $amount HP
    do:
      - change: {event.target.hp: -event.amount}
  Heal:
    fields: {target: entity, amount: int}
    text: $target recover(s) $amount HP
    do:
      - change: {event.target.hp: event.amount}

effects:
  damage:
    doc: Takes Block and then HP. A fighter left with none loses at once.
    applies_to: [hp]
    params: {value: int}
    do:
      - let:
          blocked: min(value, it.block)
      - remove_status: {status: block, value: blocked}
      - raise:
          event: Damage
          target: it
          amount: min(value - blocked, it.hp)
          blocked: blocked
      - lose:
        to: seats[1]
        if: it.hp <= 0
      - do:
          - move: beaten
          - win:
            to: seats[1]
            if: not any(waiting)
        if: it is enemy and it.hp <= 0
  heal:
    applies_to: [hp]
    params: {value: int}
    do:
      - let:
          gain: min(value, it.max_hp - it.hp)
      - raise: {event: Heal, target: it, amount: gain}
        if: gain > 0

statuses:
  strength:
    text: Each hit deals $stacks more.
  block:
    text: Soaks up $stacks damage, and stays until it has.
  weakness:
    text: Hits deal a quarter less. Drops by 1 each turn.
    abilities:
      - trigger: EndOfTurn
        effects:
          - remove_status: {status: weakness, value: 1}
  bleed:
    text: Deals $stacks damage as the turn starts, and then drops by 1.
    abilities:
      - trigger: StartOfTurn
        effects:
          - damage: stacks
          - remove_status: {status: bleed, value: 1}
  silence:
    text: Vowels count half, for one turn.
    keyword: true
    max: 1
    abilities:
      - trigger: EndOfTurn
        effects:
          - remove_status: silence

endings:
  no_health:
    loser: it.hp <= 0
    text: $it (has/have) no HP left
  no_enemies:
    winner: not any(board + waiting)
    text: Every enemy is beaten
