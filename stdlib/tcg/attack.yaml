actions:
  attack:
    text: Attack with $card
    params:
      card: owner.board where can_attack
      target: attackable
    reasons:
      owner.board: $it is not on your board
      no card: You have no character that can attack
      no target: There is nothing to attack
    do:
      - set: {card.spent: true}
      - remove_status: stealth
        to: card
      - raise:
          event: Attack
          attacker: card
          defender: target
          # A `before` ability may have changed who fights.
          then:
            - resolve
            - do:
                - let:
                    striker: event.attacker
                    blow: striker.attack
                    answer: if it is character then it.attack else 0
                - damage: {value: blow, source: striker}
                - let: {foe: it}
                - damage: {value: answer, source: foe}
                  to: striker
                - raise: {event: Kill, killer: striker, victim: foe}
                  if: foe is card and not is_alive(foe) and not left_play(foe)
                - raise: {event: Kill, killer: foe, victim: striker}
                  if: foe is card and not is_alive(striker) and not left_play(striker)
                - raise: {event: Blows, attacker: striker, defender: foe}
              to: event.defender
              if: in_play(event.attacker) and in_play(it)

conditions:
  can_attack:
    doc: It is a ready character with some `attack`.
    text:
      default: $it can attack
      not: $it cannot attack
    test: not it.exhausted and it is character and it.attack > 0 and not it has paralyzed
    reasons:
      it is character: Only characters can attack
      it.attack > 0: $it has no attack
      not it has paralyzed: $it is paralyzed
  guards:
    doc: It has `taunt`, and no `stealth`.
    test: it has taunt and not it has stealth

values:
  attackable:
    doc: What the owner's characters may attack.
    value: >-
      if any(opponent.board where guards)
      then opponent.board where guards
      else (opponent.board where not it has stealth) + opponent
    reasons:
      not any(opponent.board where guards): A unit with Taunt is in the way
      not it has stealth: $it has Stealth, and cannot be attacked
      (opponent.board where not it has stealth) + opponent: Only $opponent and their units can be attacked

events:
  Attack:
    doc: An attack is declared. The queue empties before the blows.
    text:
      default: ${attacker:character} attack(s)[ $defender]
      counted: ${attacker:attack} made
    fields: {attacker: entity, defender: entity}
    void_if_moved: [attacker, defender]
    result: event.defender
  Kill:
    doc: The blows have left a card dying.
    text: ${killer:character} kill(s) ${victim:unit}
    fields: {killer: entity, victim: entity}
    takes: after
  Blows:
    doc: The blows have landed.
    fields: {attacker: entity, defender: entity}
    takes: after

triggers:
  OnBeforeAttack:
    doc: When it attacks, before the blows. The triggerer is the defender.
    text:
      default: When $self attack(s)[ $defender]
      triggerer: the defender
    after: Attack
    when: event.attacker == self
    triggerer: event.defender
  OnBeforeDefend:
    doc: When it is attacked, before the blows. The triggerer is the attacker.
    text:
      default: When $self (is/are) attacked[ by ${attacker:character}]
      triggerer: the attacker
    after: Attack
    when: event.defender == self
    triggerer: event.attacker
  OnAttackOther:
    doc: When an attack is declared that it has no part in. The triggerer is the attacker.
    text:
      default: When ${attacker:character} attack(s)
      triggerer: the attacker
    after: Attack
    when: event.attacker != self and event.defender != self
    triggerer: event.attacker
  OnKill:
    doc: After its blow leaves a card dying. The triggerer is that card.
    text: When $self kill(s) ${victim:unit}
    after: Kill
    when: event.killer == self
    triggerer: event.victim
  OnAfterAttack:
    doc: After it attacks and survives. The triggerer is the defender.
    text:
      default: After $self attack(s)[ $defender] and survives
      triggerer: the defender
    after: Blows
    when: event.attacker == self and is_alive(self)
    triggerer: event.defender
  OnAfterDefend:
    doc: After it is attacked and survives. The triggerer is the attacker.
    text:
      default: After $self survive(s) an attack[ by ${attacker:character}]
      triggerer: the attacker
    after: Blows
    when: event.defender == self and is_alive(self)
    triggerer: event.attacker
