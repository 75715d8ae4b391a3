# Attackers, blockers and combat damage. The stages are in game.yaml.

vars:
  attacking: {type: bool}
  blocking: {type: entity}
  blocked: {doc: It stays blocked even if its blockers are gone., type: bool}
  unspent: {doc: The combat damage that it has yet to deal., private: true, seen_by: all}
  has_struck: {type: bool, private: true, seen_by: all}

actions:
  attack:
    text: Attack with $card
    params:
      card: owner.battlefield where can_attack
    reasons:
      owner.battlefield: You do not control $it
    do:
      - set: {card.attacking: true}
      - tap:
        to: card
        if: not it has vigilance
      - end_actions:
        if: not any(owner.battlefield where can_attack)
  block:
    text: Block with $card
    params:
      card: owner.battlefield where can_block
      target: attackers where not it has flying or card has flying or card has reach
    reasons:
      owner.battlefield: You do not control $it
      attackers: $it is not attacking
      not it has flying or card has flying or card has reach: Only Flying or Reach can block $it
      no target: $card cannot block any of the attackers
    do:
      - set: {card.blocking: target, target.blocked: true}
      - end_actions:
        if: not any(able_blockers)
  done:
    doc: Ends the choice of attackers or of blockers.
    ends_turn: true

conditions:
  can_attack:
    test: it is creature and can_tap and not it.attacking and not it has defender and not it has pacified
    reasons:
      it is creature: Only a creature can attack
      not it.attacking: $it is already attacking
      not it has defender: $it has Defender
      not it has pacified: $it is pacified
  can_block:
    test: it is creature and not it.tapped and it.blocking == none and not it has pacified
    reasons:
      it is creature: Only a creature can block
      not it.tapped: $it is tapped
      it.blocking == none: $it is already blocking
      not it has pacified: $it is pacified
  is_attacking:
    text: {adjective: attacking}
    test: it.attacking

values:
  attackers:
    text: {noun: attacking creature(s)}
    value: active.battlefield where it.attacking
  blockers:
    value: battlefield where it.blocking != none
  fighters:
    value: battlefield where it.attacking or it.blocking != none
  lethal:
    doc: The damage that would kill it.
    value: max(0, it.toughness - it.damage)
  able_blockers:
    doc: The defender's creatures that could block one of the attackers.
    value: >-
      battlefield where it.owner != active and can_block
      and (it has flying or it has reach or any(attackers where not it has flying))

events:
  Attack:
    text: ${card:creature} attack(s)
    fields: {card: entity}
    takes: after
  Block:
    text: ${card:creature} block(s)[ $attacker]
    fields: {card: entity, attacker: entity}
    takes: after

effects:
  announce_attackers:
    doc: Abilities trigger once all the attackers are known.
    do:
      - do: [raise: {event: Attack, card: it}]
        to: attackers
  announce_blockers:
    do:
      - do: [raise: {event: Block, card: it, attacker: it.blocking}]
        to: blockers
  strike:
    doc: Deals a creature's combat damage. Nothing dies until all have struck.
    applies_to: [card]
    do:
      - set: {it.has_struck: true}
      - let: {striker: it}
      - strike_blockers:
        if: it.blocked
        else:
          - deal: {value: striker.power, source: striker}
            to: if it.attacking then opponent else it.blocking
            if: it is seat or it.attacking
  strike_blockers:
    doc: >-
      Deals lethal damage to each blocker in turn, in an order that the attacker picks if it cannot kill
      them all. What is left tramples over, or else goes to the last.
    applies_to: [card]
    do:
      - let:
          striker: it
          wall: blockers where it.blocking == striker
          spare: striker.power - sum(wall, lethal)
      - do:
          - ask:
              among: wall
              min: count(wall)
              max: count(wall)
              ordered: true
              prompt: In which order does $striker damage its blockers?
            as: order
          - share_damage: {striker: striker, order: order}
        if: count(wall) > 1 and spare < 0 and striker.power > 0
        else:
          - share_damage: {striker: striker, order: wall}
  share_damage:
    params: {striker: entity, order: list}
    do:
      - set: {striker.unspent: striker.power}
      - do:
          - let:
              takes_the_rest: it == order[-1] and not striker has trample
              share: if takes_the_rest then striker.unspent else min(striker.unspent, lethal)
          - change: {striker.unspent: -share}
          - deal: {value: share, source: striker}
        to: order
      - deal: {value: striker.unspent, source: striker}
        to: opponent
        if: striker has trample
  leave_combat:
    applies_to: [card]
    do:
      - set: {it.attacking: false, it.blocking: none, it.blocked: false, it.has_struck: false}
