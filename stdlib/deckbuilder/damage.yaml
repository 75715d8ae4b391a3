# Hits, plain damage and HP loss, each ending in the next. A fighter is the player or an enemy.

vars:
  times_hurt: {doc: How many times a fighter has lost HP in this fight., applies_to: [seat, enemy]}

values:
  fighter:
    doc: Who acts in an ability. That is `self` for an enemy, and `owner` for anything else.
    value: if self is enemy then self else owner
  hit_size:
    doc: What a hit comes to before Block. Intents show this too.
    params: {base: int, attacker: entity, defender: entity}
    value: >-
      max(0, floor(
        (base + hit_bonus(attacker, defender))
        * (if attacker has weak then 0.75 else 1)
        * (if defender has vulnerable then 1.5 else 1)
        * hit_factor(attacker, defender)))
  hit_bonus:
    doc: Added to each hit, beside Strength. Override it for modifiers of your own.
    params: {attacker: entity, defender: entity}
    value: 0
  hit_factor:
    doc: Multiplies each hit, beside Weak and Vulnerable. Override it for modifiers of your own.
    params: {attacker: entity, defender: entity}
    value: 1

conditions:
  is_alive:
    doc: It is a seat, or an enemy that is still on the board.
    test: in_play(it)
    text:
      default: $it (is/are) alive
      adjective: living

events:
  Hit:
    doc: A hit has landed, even if it was blocked or 0. `amount` is its size before Block.
    fields: {attacker: entity, target: entity, amount: int}
    takes: after
    text: $attacker hit(s) $target[ for $amount]
  IncomingDamage:
    doc: Damage is about to reach a fighter. Block has not been taken off yet.
    fields: {source: entity, target: entity, amount: int}
    takes: before
    void_if_moved: [target]
    text: $target take(s)[ $amount] damage before Block
    do:
      - let: {soak: event.target.block}
      - set: {event.target.block: soak - event.amount}
        if: soak > 0 and event.amount > 0
      - lose_hp: {value: event.amount - soak, source: event.source}
        to: event.target
        as: lost
    result: lost
  Damage:
    doc: A fighter loses HP. Block has been taken off, and it is cut to the HP that is left.
    fields: {source: entity, target: entity, amount: int}
    void_when: event.amount < 1
    void_if_moved: [target]
    adjust:
      amount: min(event.amount, event.target.hp)
    text: $target lose(s)[ $amount] HP
    do:
      - change: {event.target.hp: -event.amount, event.target.times_hurt: 1}
    result: event.amount
  Kill:
    doc: An enemy has died, and `killer` is the source of the damage.
    fields: {killer: entity, victim: entity}
    takes: after
    text: $killer kill(s) $victim

triggers:
  OnHit:
    doc: After it is hit, even for nothing. The triggerer is the attacker. It is `immediate`.
    after: Hit
    when: event.target == self
    triggerer: event.attacker
    timing: immediate
    text:
      default: Whenever $self (is/are) hit
      triggerer: the attacker
  OnDamaged:
    doc: After it loses HP. The triggerer is the source.
    after: Damage
    when: event.target == self
    triggerer: event.source
    text:
      default: Whenever $self lose(s) HP
      triggerer: its source
  OnDealDamage:
    doc: >-
      After it makes a fighter, the triggerer, lose HP. It is `immediate`, so it counts on the
      fight's last blow too.
    after: Damage
    when: event.source == self
    triggerer: event.target
    active_in: all
    timing: immediate
    text:
      default: Whenever this takes HP
      triggerer: the victim
  OnKill:
    doc: After it kills an enemy, the triggerer. It is `immediate`, so it counts on the last kill too.
    after: Kill
    when: event.killer == self
    triggerer: event.victim
    active_in: all
    timing: immediate
    text:
      default: If this kills
      triggerer: the victim

effects:
  hit:
    doc: Attack damage, changed by Strength, Weak and Vulnerable. Gives the HP that was lost.
    applies_to: [hp]
    params:
      value: int
      strength: {type: int, default: fighter.strength, doc: The Strength that counts.}
    text:
      default: Hit[ $target] for $value
      result: the HP lost
    comes_to: {value: Hit.amount}
    do:
      - let: {hitter: fighter}
      - land_hit: hit_size(value + strength, hitter, it)
        if: is_alive(it) and is_alive(hitter)
  land_hit:
    doc: A hit whose size is already worked out. Gives the HP that was lost.
    applies_to: [hp]
    params: {value: int}
    text: Hit[ $target] for exactly $value
    do:
      - damage: value
        as: lost
      - raise: {event: Hit, attacker: fighter, target: it, amount: value}
    result: lost
  damage:
    doc: Plain damage, which only Block lessens. Gives the HP that was lost.
    applies_to: [hp]
    params:
      value: int
      source: {type: entity, default: self}
    text:
      default: Deal $value damage[ to $target]
      you: Take $value damage
      self: Take $value damage
      result: the HP lost
    do:
      - raise: {event: IncomingDamage, source: source, target: it, amount: value}
  lose_hp:
    doc: Takes HP, whatever the Block, and kills at 0. Gives the HP that was lost.
    applies_to: [hp]
    params:
      value: int
      source: {type: entity, default: self}
    text:
      default: $target lose(s) $value HP
      you: Lose $value HP
      self: Lose $value HP
      result: the HP lost
    do:
      - let: {meant: it}
      - raise:
          event: Damage
          source: source
          target: it
          amount: value
          # A `before` ability may have changed who takes it, or from whom.
          then:
            - kill: event.source
              to: event.target
              if: (it != meant or event.source != source) and it.hp <= 0
        as: lost
      - kill: source
        if: it.hp <= 0
    result: lost
  kill:
    doc: The player loses, or an enemy dies, at once. The last enemy's death wins the fight.
    applies_to: [hp]
    params:
      source: {type: entity, default: self}
    text: Kill[ $target]
    do:
      - let: {victim: it}
      - lose:
        to: seats[1]
        if: it == victim
      - do:
          - move: discard
            as: gone
          # A `before` ability may have kept it on the board, or taken it away first.
          - do:
              - raise: {event: Kill, killer: source, victim: last_in_play(victim)}
              - raise: {event: Death, card: last_in_play(victim)}
            if: any(gone) and not in_play(victim)
          - win:
            to: seats[1]
            if: not any(board)
        if: it is card and is_alive(it)
