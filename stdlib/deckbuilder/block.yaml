vars:
  block:
    doc: Soaks up damage point for point. A fighter loses it as its own turn starts.
    name: Block
    explanation: Soaks up that much damage, until its own next turn.
    min: 0
    max: 999
    applies_to: [seat, enemy]

values:
  block_size:
    doc: What `gain_block` comes to. Intents show this too.
    params: {base: int, holder: entity}
    value: >-
      floor(
        (base + holder.dexterity + block_bonus(holder))
        * (if holder has frail then 0.75 else 1)
        * block_factor(holder))
  block_bonus:
    doc: Added to each `gain_block`, beside Dexterity. Override it for modifiers of your own.
    params: {holder: entity}
    value: 0
  block_factor:
    doc: Multiplies each `gain_block`, beside Frail. Override it for modifiers of your own.
    params: {holder: entity}
    value: 1

events:
  BlockGain:
    doc: A fighter gains Block.
    fields: {target: entity, amount: int}
    void_when: event.amount < 1
    void_if_moved: [target]
    text: $target gain(s)[ $amount] Block
    do:
      - change: {event.target.block: event.amount}
    result: event.amount

triggers:
  OnGainBlock:
    doc: After it gains Block.
    after: BlockGain
    when: event.target == self
    text: Whenever $self gain(s) Block

effects:
  gain_block:
    doc: >-
      The fighter who acts gains Block, changed by Dexterity and Frail, whatever the ability's
      target is. Gives the amount.
    applies_to: [seat]
    params: {value: int}
    text: Gain $value Block
    comes_to: {value: BlockGain.amount}
    do:
      - add_block: block_size(value, fighter)
        to: fighter
  add_block:
    doc: The recipient gains exactly this much Block. Gives the amount.
    applies_to: [hp]
    params: {value: int}
    text:
      default: Give $target $value Block
      you: Gain $value Block
      self: Gain $value Block
    comes_to: {value: BlockGain.amount}
    do:
      - raise: {event: BlockGain, target: it, amount: value}
  drop_block:
    doc: The recipient loses its Block, unless it has `barricade`.
    applies_to: [hp]
    text:
      default: Remove $target's Block
    do:
      - set: {it.block: 0}
        if: not it has barricade
