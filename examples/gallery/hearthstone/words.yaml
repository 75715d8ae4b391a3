# What these cards say beyond the rule set's own names.

values:
  weapon_attack:
    text: your weapon's attack
    value: sum(owner.weapon, it.attack)
  missing_totems:
    text: {noun: basic totem(s) that you lack}
    value: >-
      (card("searing_totem") + card("stoneclaw_totem") + card("wrath_of_air_totem") + card("healing_totem"))
      where not any(owner.board where own -> own.id == it)
  dreams:
    text: {noun: dream card(s)}
    value: every_definition where it.class == "dream"
  all_minions_but_one:
    text: all minions but a random one
    value: without(board, random(board))
  bystanders:
    text: {noun: other character(s)}
    value: characters where it != event.attacker and it != event.defender and is_alive
  other_enemies:
    text: {noun: other (enemy/enemies)}
    value: enemies where it != target
  without:
    params: {things: list, thing: entity}
    value: things where it != thing

conditions:
  has_played_a_minion:
    text:
      default: you have played a minion this turn
      not: you have played no minion this turn
    test: any(this_turn(Play) where it.card is minion and it.card.owner == owner)
  has_bystanders: {text: "", test: any(bystanders)}
  is_for_mages: {text: {adjective: mage}, test: it.class == "mage"}
  is_of_another_class:
    text: {suffix: of another class}
    test: it.class != "neutral" and it.class != own_class
  is_demon:
    doc: A demon, or a seat whose hero is one.
    text: {suffix: that (is/are) a demon}
    test: it is demon or it is seat and it.hero[1] is demon

effects:
  set_attack:
    text: Set $target's attack to $value
    params: {value: int}
    do:
      - set_stat: {stat: attack, value: value}
  set_health:
    text: Set $target's health to $value
    params: {value: int}
    do:
      - set_stat: {stat: hp, value: value}
  set_current_health:
    text: Set $target's remaining health to $value
    params: {value: int}
    do:
      - set_stat: {stat: hp, value: value}
        if: it.max_hp < value
      - set: {it.hp: value}
  swap_stats:
    text: Swap $target's attack and health
    do:
      - let: {was_attack: it.attack, was_hp: it.hp}
      - set_attack: was_hp
      - set_health: was_attack
  double_attack:
    text: Double $target's attack
    do:
      - buff: {attack: it.attack}
  heal_fully:
    text: Restore $target to full health
    do:
      - heal: it.max_hp
  slay:
    text: Destroy $target
    do:
      - destroy
      - lose:
        to: it
  cheapen:
    text: $target cost(s) $value less, but not less than $least
    params: {value: int, least: int}
    do:
      - add_stat: {stat: cost, value: "-min(value, it.cost - least)"}
        if: it.cost > least
  trade_places:
    text: Swap $self with $target
    applies_to: [card]
    do:
      - let: {place: self.slot}
      - do:
          - move: resolving
          - move: hand
            to: self
          - send: {zone: board, seat: place}
        if: in_play(self)
  vanish:
    text: $target leave(s) the board
    applies_to: [card]
    do:
      - move: discard
  copy_for_the_other:
    text: The opponent of whoever played it gets a copy of $target
    do:
      - copy: {zone: hand, seat: it.next_seat}
  find_a_demon:
    text: Draw a random demon from your deck (or get a Worthless Imp if your deck has none)
    applies_to: [seat]
    do:
      - let:
          found: random(it.deck where it is demon)
      - get: worthless_imp
        if: found == none
      - fetch:
        to: found
  for_this_turn:
    text: This turn, ${status.text}
    applies_to: [seat]
    params: {status: status}
    do:
      - add_status: {status: status, duration: 1}
  make_spells_free:
    text: Your opponent's spells cost 0 until your next turn
    do:
      - add_status: {status: free_spells, until: StartOfTurn}
        to: opponent

abilities:
  corrupted:
    text: When the caster's next turn starts, destroy this.
    trigger: {after: TurnStart}
    trigger_conditions: [event.seat == giver.owner]
    effects: [destroy]
  leaves_a_treant: {trigger: OnDeath, effects: [summon: treant]}
  returns_once: {trigger: OnDeath, effects: [revive]}
  draws_for_its_giver:
    text: When this attacks, the caster draws a card.
    trigger: OnBeforeAttack
    target: giver.owner
    effects: [draw]

statuses:
  prepared:
    text: Your next spell costs 2 less.
    abilities:
      - {trigger: Ongoing, target: owner.hand where it is spell, effects: [add_stat: {stat: cost, value: -2 * stacks}]}
      - {trigger: OnSpell, effects: [remove_status: prepared]}
  free_secret:
    text: Your next secret costs 0.
    keyword: true
    abilities:
      - {trigger: Ongoing, priority: 1, target: owner.hand where it is secret, effects: [set_stat: {stat: cost, value: 0}]}
      - {trigger: OnSpell, trigger_conditions: [it is secret], effects: [remove_status: free_secret]}
  free_spells:
    text: Your spells cost 0.
    keyword: true
    abilities:
      - {trigger: Ongoing, priority: 1, target: owner.hand where it is spell, effects: [set_stat: {stat: cost, value: 0}]}
  unyielding:
    keyword: true
    text: Damage cannot take your minions below 1 health.
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target is minion, is_ally(event.target)]
        priority: 30
        effects:
          - set_event: {amount: "min(event.amount, event.target.hp - 1)"}
