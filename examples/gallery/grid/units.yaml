# Moving and fighting. A unit is a general or a minion.

actions:
  move:
    text: Move $unit
    params:
      unit: field where is_ready and not it.moved and not it has provoked
      square: if unit has flying then slots where is_empty else reachable(unit, unit.speed)
    reasons:
      not it.moved: $it has moved this turn
      not it has provoked: $it is provoked, and cannot move
      no unit: You have no unit that can move
      reachable(unit, unit.speed): $unit cannot get there
      is_empty: That square is taken
      no square: $unit has nowhere to go
    do:
      - set: {unit.moved: true}
      - move_to: square
        to: unit
      - raise: {event: Walk, unit: unit}
  attack:
    text: Attack with $unit
    params:
      unit: field where is_ready and it.attack > 0
      target: >-
        if unit has provoked
        then units_around(unit) where is_enemy and it has provoke
        else in_reach(unit) where is_enemy
    reasons:
      it.attack > 0: $it has no attack
      no unit: You have no unit that can attack
      not unit has provoked: $unit is provoked, and must attack what provokes it
      in_reach(unit): $it is out of reach
      is_enemy: $it is on your side
      no target: No enemy is in reach of $unit
    do:
      - set: {unit.exhausted: true}
      - raise: {event: Attack, attacker: unit, defender: target}
      # Deaths are checked after the action, so a dying defender strikes back too.
      - damage: {value: unit.attack, source: unit}
        to: target
      - damage: {value: target.attack, source: target}
        to: unit
        if: unit in in_reach(target)

conditions:
  is_ready:
    test: is_ally and not it.exhausted
    reasons:
      is_ally: $it is not yours
      not it.exhausted: $it is exhausted

values:
  in_reach:
    params: {unit: entity}
    value: if unit has ranged then field else units_around(unit)

statuses:
  provoke:
    keyword: true
    text: Enemies around it cannot move, and can attack only a unit with Provoke.
    abilities:
      - trigger: Ongoing
        target: units_around(self) where is_enemy
        effects: [add_status: provoked]
  provoked: {keyword: true, max: 1, text: "Cannot move, and can attack only a unit with Provoke around it."}
  ranged: {keyword: true, text: Attacks and strikes back at any distance.}
  flying: {keyword: true, text: Moves to any empty square.}
  rush: {keyword: true, text: Can move and attack on the turn that it is summoned.}

events:
  Walk:
    text: ${unit:unit} move(s)
    fields: {unit: entity}
    takes: after
  Attack:
    text: ${attacker:unit} attack(s)[ $defender]
    fields: {attacker: entity, defender: entity}
    takes: after
  Damage:
    text: $target take(s)[ $amount] damage
    fields: {source: entity, target: entity, amount: int}
    void_when: event.amount < 1
    do:
      - change: {event.target.hp: -event.amount}
  Death:
    text: ${card:minion} die(s)
    fields: {card: entity}
    takes: after

triggers:
  OnMove:
    after: Walk
    when: event.unit == self
  OnAttack:
    text: {default: After $self attack(s), triggerer: the defender}
    after: Attack
    when: event.attacker == self
    triggerer: event.defender
  OnDeath:
    after: Death
    when: event.card == self

effects:
  damage:
    text: Deal $value damage to $target
    applies_to: [general, minion]
    params:
      value: int
      source: {type: entity, default: self}
    comes_to: {value: Damage.amount}
    do:
      - raise: {event: Damage, source: source, target: it, amount: value}
  heal:
    text: Restore $value health to $target
    applies_to: [general, minion]
    params: {value: int}
    do:
      - set:
          it.hp: min(it.hp + value, it.max_hp)
  destroy:
    text: Destroy $target
    applies_to: [minion]
    do:
      - move: discard
      - raise: {event: Death, card: last_in_play(it)}
  refresh:
    text: $target can move and attack again
    applies_to: [general, minion]
    do:
      - set: {it.moved: false, it.exhausted: false}
  pull:
    text: Pull $target up to your general
    applies_to: [minion]
    do:
      - move_to: between(your_general, it)[1]
