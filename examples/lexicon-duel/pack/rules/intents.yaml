# An enemy does nothing but carry out the intent that it shows, so the two cannot differ.

vars:
  intent_attack: {doc: The attack's number before Strength and multipliers., applies_to: [enemy]}
  intent_hits: {doc: How many times the attack lands., applies_to: [enemy]}
  intent_block: {doc: The Block that it will gain., applies_to: [enemy]}
  intent_strength: {doc: The Strength that it will gain., applies_to: [enemy]}
  intent_weakness: {doc: The Weakness that the player will get., applies_to: [enemy]}
  intent_bleed: {doc: The Bleed that the player will get., applies_to: [enemy]}
  intent_silence: {doc: 1 if the player will be silenced., applies_to: [enemy]}
  intent_heal: {doc: The HP that it will get back., applies_to: [enemy]}

fields:
  intent_damage:
    doc: What each hit will come to, before the player's Block.
    applies_to: [enemy]
    value: >-
      if it.intent_hits > 0
      then hit_size(it.intent_attack, it, it.multiplier * enemy_hit_factor)
      else 0

events:
  Attack:
    doc: An enemy is about to hit, each time for `amount` before Block.
    fields: {enemy: entity, amount: int, hits: int}
    takes: after
    text:
      hits=1: $enemy attacks for $amount
      default: $enemy attacks $hits times for $amount
  Plan:
    doc: An enemy forgets its last intent. Its `OnPlan` abilities then make the next.
    fields: {enemy: entity}
    takes: after
    do:
      - set:
          event.enemy.intent_attack: 0
          event.enemy.intent_hits: 0
          event.enemy.intent_block: 0
          event.enemy.intent_strength: 0
          event.enemy.intent_weakness: 0
          event.enemy.intent_bleed: 0
          event.enemy.intent_silence: 0
          event.enemy.intent_heal: 0

triggers:
  OnPlan: {doc: As it plans its next move., after: Plan, when: event.enemy == self}

effects:
  intend:
    doc: Adds to an enemy's next move.
    applies_to: [enemy]
    text: ""
    params:
      attack: &nothing {type: int, default: 0}
      extra_hits: *nothing
      block: *nothing
      strength: *nothing
      weakness: *nothing
      bleed: *nothing
      silence: *nothing
      heal: *nothing
    do:
      - change:
          it.intent_attack: attack
          it.intent_hits: extra_hits + (if attack > 0 and it.intent_hits == 0 then 1 else 0)
          it.intent_block: block
          it.intent_strength: strength
          it.intent_weakness: weakness
          it.intent_bleed: bleed
          it.intent_silence: silence
          it.intent_heal: heal
  carry_out_intent:
    applies_to: [enemy]
    do:
      - let: {actor: it, amount: it.intent_damage}
      - raise: {event: Attack, enemy: actor, amount: amount, hits: actor.intent_hits}
        if: actor.intent_hits > 0
      - damage: amount
        to: seats[1]
        times: actor.intent_hits
      - add_status: {status: block, value: actor.intent_block}
      - add_status: {status: strength, value: actor.intent_strength}
      - do:
          - add_status: {status: weakness, value: actor.intent_weakness}
          - add_status: {status: bleed, value: actor.intent_bleed}
          - add_status: {status: silence, value: actor.intent_silence}
        to: seats[1]
      - heal: actor.intent_heal
