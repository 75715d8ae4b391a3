# The events, triggers and targets that cards are written with.

events:
  TurnStart: {text: $seat start(s) a turn, fields: {seat: entity}, takes: after}
  TurnEnd: {text: $seat end(s) a turn, fields: {seat: entity}, takes: after}
  Enter: {text: "${card:permanent} enter(s)", fields: {card: entity}, takes: after}
  Death: {text: "${card:creature} die(s)", fields: {card: entity}, takes: after}
  Damage:
    text:
      default: $target (is/are) dealt[ $amount] damage
      source: $source deal(s)[ $amount] damage[ to $target]
      again amount: that much
    fields: {source: entity, target: entity, amount: int}
    void_when: event.amount < 1
    void_if_moved: [target]
    do:
      - change: {event.target.life: -event.amount}
        if: event.target is seat
        else:
          - change: {event.target.damage: event.amount}
    result: event.amount

triggers:
  Activate: {manual: true, timing: stacked}
  OnEnter: {text: When $self enter(s), after: Enter, when: event.card == self, timing: stacked}
  OnOtherEnter:
    text: Whenever ${card:permanent} enter(s)
    after: Enter
    when: event.card != self
    triggerer: event.card
    timing: stacked
  OnDeath: {text: When $self die(s), after: Death, when: event.card == self, timing: stacked}
  OnAttack: {text: Whenever $self attack(s), after: Attack, when: event.card == self, timing: stacked}
  OnBlock:
    text: {default: Whenever $self block(s), triggerer: the attacker}
    after: Block
    when: event.card == self
    triggerer: event.attacker
    timing: stacked
  OnHit:
    text: Whenever $self deal(s) damage to a player
    after: Damage
    when: event.source == self and event.target is seat
    timing: stacked
  OnCast: {after: Cast, triggerer: event.card, timing: stacked}
  OnTurnUp: {text: When $self (is/are) turned face up, after: TurnUp, when: event.card == self, timing: stacked}
  Upkeep: {text: At the start of your turn, after: TurnStart, when: event.seat == owner, timing: stacked}
  EndStep: {text: At the end of your turn, after: TurnEnd, when: event.seat == owner, timing: stacked}

values:
  creatures:
    text: {noun: creature(s)}
    value: battlefield where it is creature

conditions:
  can_be_targeted:
    text: ""
    test: not (it has hexproof and is_enemy)
    reasons:
      can_be_targeted: $it has Hexproof

targets:
  Permanents:
    text: {noun: permanent(s)}
    value: battlefield
  Host: {text: enchanted creature, value: self.host}
  AnyTarget:
    text: any target
    asks: with_action
    among: creatures + seats
    conditions: [can_be_targeted]
  TargetCreature:
    text: {default: target creature, noun: creature(s)}
    asks: with_action
    among: creatures
    conditions: [can_be_targeted]
  TargetPermanent:
    text: {default: target permanent, noun: permanent(s)}
    asks: with_action
    among: battlefield
    conditions: [can_be_targeted]
  TargetInGraveyard:
    text: target card in your graveyard
    asks: with_action
    among: owner.discard
