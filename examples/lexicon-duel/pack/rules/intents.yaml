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
  intent_word: {doc: "The word that it attacks with, if any.", type: text, applies_to: [enemy]}

fields:
  intent:
    doc: The kind of its move, by the part that matters most.
    applies_to: [enemy]
    value: >-
      if it.intent_hits > 0 then "attack"
      else if it.intent_weakness + it.intent_bleed + it.intent_silence > 0 then "debuff"
      else if it.intent_block > 0 then "defend"
      else if it.intent_strength > 0 then "buff"
      else if it.intent_heal > 0 then "heal"
      else "unknown"
  intent_text:
    doc: Its whole move in words, such as `will play BIRD for 8`.
    applies_to: [enemy]
    value: intent_in_words(it)
  intent_damage:
    doc: What each hit will come to, before the player's Block.
    applies_to: [enemy]
    value: >-
      if it.intent_hits > 0
      then hit_size(it.intent_attack, it, it.multiplier * enemy_hit_factor)
      else 0

values:
  intent_in_words: {params: {enemy: entity}, type: text, lua: intents.in_words}

events:
  Announce:
    doc: An enemy has planned a word. `move` is its `intent_text`.
    fields: {enemy: entity, move: text}
    takes: after
    text: $enemy $move
  Attack:
    doc: An enemy is about to hit, each time for `amount` before Block.
    fields: {enemy: entity, amount: int, hits: int, spells: bool, word: text}
    takes: after
    text:
      spells hits=1: $enemy plays $word for $amount
      spells hits=2: $enemy plays $word for $amount twice
      spells: $enemy plays $word for $amount, $hits times
      hits=1: $enemy attacks for $amount
      hits=2: $enemy attacks for $amount twice
      default: $enemy attacks for $amount, $hits times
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
          event.enemy.intent_word: '""'

triggers:
  OnPlan: {doc: As it plans its next move., after: Plan, when: event.enemy == self}

effects:
  plan_move:
    doc: Has an enemy plan, and announces its word once each ability has added its part.
    applies_to: [enemy]
    do:
      - let: {actor: it}
      - raise: {event: Plan, enemy: actor}
      - when_idle:
          - raise: {event: Announce, enemy: actor, move: actor.intent_text}
            if: actor.intent_word != ""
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
      - raise:
          event: Attack
          enemy: actor
          amount: amount
          hits: actor.intent_hits
          spells: actor.intent_word != ""
          word: actor.intent_word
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
