actions:
  attack:
    text: Attack with $card
    params:
      card: (owner + owner.board) where can_attack
      target: attackable where it is card or can_reach_heroes(card)
    reasons:
      owner + owner.board: $it is not one of your characters
      no card: You have no character that can attack
      no target: There is nothing to attack
      it is card or can_reach_heroes(card): $card cannot attack a hero this turn
    do:
      - change: {card.attacks: 1}
      - set: {card.attacking: true}
      - raise: {event: Declare, attacker: card, defender: target}
      - raise:
          event: Attack
          attacker: card
          defender: target
          then:
            - do:
                - strike: event.attacker
                - raise: {event: Blows, attacker: event.attacker, defender: it}
              to: event.defender
              if: is_alive(event.attacker) and is_alive
      - set: {card.attacking: false}

conditions:
  is_asleep:
    doc: It arrived this turn, and has neither `charge` nor `rush`.
    text: {default: $it (has/have) only just arrived}
    test: it.fresh and not it has charge and not it has rush
  has_attacks_left:
    doc: It has attacked less often than it may this turn.
    text: {default: $it can still attack}
    test: >-
      not it.spent and (it.attacks == 0 or it.attacks == 1
      and (it has windfury or it is seat and any(it.weapon where it has windfury)))
  can_attack:
    doc: It has some `attack`, and nothing keeps it from attacking.
    text:
      default: $it can attack
      not: $it cannot attack
    test: it.attack > 0 and not is_asleep and has_attacks_left and not it has frozen and not it has cant_attack
    reasons:
      it.attack > 0: $it has no attack
      not is_asleep: $it has only just arrived
      has_attacks_left: $it has already attacked
      not it has frozen: $it is frozen
      not it has cant_attack: $it cannot attack
  can_reach_heroes:
    doc: It may attack a hero too.
    test: (not it.fresh or it has charge) and not it has cant_attack_heroes
  has_attacked:
    doc: It has attacked this turn.
    text:
      default: $it (has/have) attacked this turn
      not: $it (has/have) not attacked this turn
    test: it.attacks > 0 and it.owner == active
  is_attacking:
    doc: Its attack is under way.
    text: {default: $it (is/are) attacking, adjective: attacking}
    test: it.attacking
  guards:
    doc: It has `taunt`, and can be attacked.
    test: it has taunt and not is_concealed

values:
  attackable:
    doc: What the owner's characters may attack.
    value: >-
      if any(opponent.board where guards)
      then opponent.board where guards
      else (opponent.board + opponent) where not is_concealed
    reasons:
      not any(opponent.board where guards): A minion with Taunt is in the way
      not is_concealed: $it cannot be attacked
      opponent.board + opponent: Only $opponent and their minions can be attacked

fields:
  exhausted:
    doc: It has no attack left this turn, or has just arrived. Of a hero power, it has been used.
    explanation: It has just arrived or has acted, and must wait for the next turn.
    applies_to: [minion, power]
    value: is_asleep or not has_attacks_left
    sets: [spent, fresh]

effects:
  redirect:
    doc: As an attack is declared, makes the recipient the defender.
    text: The attack goes to $target instead
    do:
      - set_event: {defender: it}
  strike:
    doc: An attacker and the recipient deal their `attack` to each other at once.
    text: $attacker and $target fight
    params: {attacker: entity}
    do:
      - let: {foe: it, answer: it.attack}
      - remove_status: stealth
        to: attacker
        if: it has stealth
      - damage: {value: attacker.attack, source: attacker}
        as: dealt
      - do:
          - heal: {value: dealt, source: attacker}
            to: attacker
            if: any(attacker.weapon where it has lifesteal)
          - destroy:
            if: any(attacker.weapon where it has poisonous)
        if: attacker is seat and dealt > 0
      - damage: {value: answer, source: foe}
        to: attacker
      - do:
          - raise: {event: Wear, weapon: it, defender: foe}
        to: attacker.weapon
        if: attacker is seat

events:
  Declare:
    doc: An attack is declared, ahead of anything that may stop it.
    text: ${attacker:character} attack(s)[ $defender]
    fields: {attacker: entity, defender: entity}
    takes: after
  Attack:
    doc: An attack is under way. The blows follow, unless either side is dying or gone by then.
    text:
      default: ${attacker:character} attack(s)[ $defender]
      counted: ${attacker:attack} made
    fields: {attacker: entity, defender: entity}
    void_if_moved: [attacker, defender]
  Blows:
    doc: The blows have landed. Nothing has died of them yet.
    text: ${attacker:character} attack(s)[ $defender]
    fields: {attacker: entity, defender: entity}
    takes: after
  Wear:
    doc: A weapon loses 1 `durability` for an attack.
    text: $weapon lose(s) durability[ by hitting $defender]
    fields: {weapon: entity, defender: entity}
    do:
      - change: {event.weapon.durability: -1}

triggers:
  OnBeforeAttack:
    doc: When it attacks, before the blows. The triggerer is the defender.
    text:
      default: When $self attack(s)[ $defender]
      triggerer: the defender
    only_for: [minion]
    before: Attack
    when: event.attacker == self
    triggerer: event.defender
  OnBeforeDefend:
    doc: When it is attacked, before the blows. The triggerer is the attacker.
    text:
      default: When $self (is/are) attacked[ by ${attacker:character}]
      triggerer: the attacker
    only_for: [minion]
    before: Attack
    when: event.defender == self
    triggerer: event.attacker
  OnAnyAttack:
    doc: When any attack is declared; `redirect` works here. The triggerer is the attacker.
    text:
      default: When ${attacker:character} attack(s)[ $defender]
      triggerer: the attacker
    before: Attack
    triggerer: event.attacker
  OnAfterAttack:
    doc: After it attacks and survives. The triggerer is the defender.
    text:
      default: After $self attack(s)[ $defender] and survives
      triggerer: the defender
    only_for: [minion]
    after: Blows
    when: event.attacker == self and is_alive(self)
    triggerer: event.defender
  AfterAnyAttack:
    doc: After the blows of any attack. The triggerer is the attacker.
    text:
      default: After ${attacker:character} attack(s)[ $defender]
      triggerer: the attacker
    after: Blows
    triggerer: event.attacker
