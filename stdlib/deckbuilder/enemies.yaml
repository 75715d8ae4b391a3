# An enemy's moves are abilities with no trigger. Its `pattern` plans each a round ahead.

vars:
  extra_hp:
    doc: An enemy arrives with its `hp` plus 0 to this much more, rolled evenly.
    min: 0
    applies_to: [enemy]

conditions:
  means_to_attack:
    doc: Its planned move has a `hit` among its own steps.
    test: uses(it.planned, hit)
    text:
      default: $it mean(s) to attack
      adjective: attacking

fields:
  intent:
    doc: The kind of its planned move, which is `attack`, `debuff`, `defend`, `buff` or `unknown`.
    applies_to: [enemy]
    value: >-
      if means_to_attack then "attack"
      else if uses(it.planned, apply_status) or uses(it.planned, create) then "debuff"
      else if uses(it.planned, gain_block) then "defend"
      else if uses(it.planned, gain_status) or uses(it.planned, gain_power)
      or uses(it.planned, heal) then "buff"
      else "unknown"
  intent_damage:
    doc: What each hit of its planned move would come to now, before Block.
    applies_to: [enemy]
    value: >-
      if means_to_attack
      then hit_size(amount(it, it.planned, hit) + it.strength, it, seats[1])
      else 0
  intent_hits:
    doc: How many hits its planned move has.
    applies_to: [enemy]
    value: if means_to_attack then repeats(it, it.planned, hit) else 0
  intent_block:
    doc: The Block that its planned move would gain now.
    applies_to: [enemy]
    value: >-
      if uses(it.planned, gain_block)
      then max(0, block_size(amount(it, it.planned, gain_block), it))
      else 0

effects:
  arrive:
    doc: Rolls a new enemy's HP, and plans its first move.
    applies_to: [enemy]
    text: ""
    do:
      - add_stat:
          stat: hp
          value: random(0, it.extra_hp)
      - plan
  summon:
    doc: Adds an enemy at the right of the board, and gives it.
    applies_to: [seat]
    params: {card: card}
    text: Summon $card
    do:
      - create: {card: card, zone: board}
        to: seats[2]
        as: made
      - arrive:
        to: made
    result: made[1]
  act:
    doc: An enemy makes its planned move, the queue empties, and it plans the next.
    applies_to: [enemy]
    text: $target make(s) its move
    do:
      - perform: it.planned
        if: it.hp > 0
        else: [kill]
      - resolve:
        to: seats[1]
      - plan
