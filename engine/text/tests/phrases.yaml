# Cards that are here only for their rules text: each takes a turn of phrase that no game's card does.
game: {format: 1, name: Phrases, extends: tcg}

vars: {awake: bool}

conditions:
  is_big: {test: it.attack >= 5}
  costs_over: {params: {price: int}, test: it.cost > price}

effects:
  empower:
    applies_to: [seat]
    params: {status: status, value: int}
    text: ${status.text}
    do: [{add_status: {status: status, value: value}}]

statuses:
  insight:
    abilities:
      - {trigger: OnPlayOther, trigger_conditions: [is_ally, it is spell], effects: [{draw: stacks}]}

cards:
  pup: {type: character, tags: [wolf], stats: {hp: 1}}
  amount_for_each:
    type: spell
    abilities:
      - trigger: OnPlay
        target: AllCardsBoard
        effects:
          - {damage: it.attack}
          - {heal: 1}
  else_for_each:
    type: spell
    abilities:
      - trigger: OnPlay
        target: AllCardsBoard
        effects:
          - {destroy: , if: is_big, else: [{damage: 1}]}
  if_narrows:
    type: spell
    abilities:
      - trigger: OnPlay
        target: AllCardsBoard
        effects:
          - {destroy: , if: is_big and not it has taunt}
  named_result:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_card, costs_over(3)]
        effects:
          - {damage: 3, as: dealt}
          - {heal: dealt, to: owner}
  rolled_amounts:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - {damage: 'random(2, 5)'}
          - {damage: if owner.hp < 10 then 5 else 3, to: opponent}
  that_much:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: OnDamaged
        effects:
          - {damage: event.amount, to: opponent}
          - {draw: event.amount}
          - {set: {self.awake: true}}
  raw_event:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: {after: Damage}
        trigger_conditions: [event.target == owner, event.amount >= 3]
        effects:
          - {damage: 1, to: event.source}
  splash:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_card]
        effects:
          - {damage: 3}
          - {damage: 1, to: target.neighbors}
          - {damage: 2, to: target.owner}
  group_for_each:
    type: spell
    abilities:
      - trigger: OnPlay
        target: opponent.board
        effects:
          - {do: [{damage: 1}, {draw: 1}]}
  rolls_for_each:
    type: spell
    abilities:
      - trigger: OnPlay
        target: opponent.board
        effects:
          - {one_of: [{effects: [destroy]}, {effects: [{heal: 2}]}]}
          - {damage: 1, chance: 50%}
  redirection:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == owner]
        effects:
          - {set_event: {target: self}}
      - trigger: {before: Move}
        trigger_conditions: [event.card == self, event.to == discard]
        effects:
          - {set_event: {to: hand}}
  random_picks:
    type: spell
    abilities:
      - trigger: OnPlay
        target: AllCardData
        target_conditions: [it.cost == 2, it is character]
        target_filters: [random]
        effects:
          - {copy: board}
      - trigger: OnPlay
        target: owner.hand
        target_filters: [{random: 2}]
        effects:
          - {send: discard}
  later_and_until:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {later: {trigger: OnPlayOther, trigger_conditions: [is_ally, it is spell], effects: [{gain_mana: 2}]}}
          - {add_stat: {stat: attack, value: 1, until: OnDamaged}, to: owner.board}
  auras:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: Ongoing
        trigger_conditions: [active == owner]
        target: opponent.board
        effects:
          - {add_stat: {stat: attack, value: -1}}
      - trigger: Ongoing
        effects:
          - {set_stat: {stat: attack, value: self.hp}}
      - trigger: Ongoing
        effects:
          - {add_stat: {stat: attack, value: count(owner.board where is_other and it is wolf)}}
  seats:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_player]
        effects:
          - {draw: 2}
          - {summon: pup, times: 2}
      - trigger: OnPlay
        target: AllPlayers
        effects:
          - {damage: 2}
          - {shuffle: deck}
  unions:
    type: spell
    abilities:
      - trigger: OnPlay
        target: board + seats
        target_conditions: [is_enemy]
        effects:
          - {damage: 'max(owner.board, it.attack)'}
      - trigger: OnPlay
        target: board + seats
        effects:
          - {damage: 1, times: owner.mana}
  triggerers:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: OnAfterAttack
        target: AbilityTriggerer
        target_conditions: [is_card, is_alive]
        effects:
          - {send: hand}
      - trigger: OnBeforeAttack
        trigger_conditions: [is_player]
        effects:
          - {draw: 1}
      - trigger: OnPlayOther
        effects:
          - {draw: 1}
      - trigger: {after: TurnStart}
        effects:
          - {draw: 1, to: event.seat}
  results_as_cards:
    type: spell
    abilities:
      - trigger: OnPlay
        target: CardSelector
        among: 'first(owner.deck, 3)'
        choose: {min: 0, max: 2}
        effects:
          - {send: hand}
      - trigger: OnPlay
        effects:
          - {draw: 2, as: got}
          - {add_stat: {stat: cost, value: -1}, to: got where it is spell}
          - {summon: pup, as: x}
          - {add_status: haste, to: x}
  power:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {empower: {status: insight, value: 2}}
  sorted:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {damage: 2, to: 'first(sort(opponent.board, -it.attack), 2)'}
          - {send: discard, to: 'sort(owner.hand, it.cost)[1]'}
  seats_by_side:
    type: spell
    abilities:
      - {trigger: OnPlay, target: AllPlayers, target_conditions: [is_ally], effects: [draw: 1]}
      - {trigger: OnPlay, target: seats where is_enemy, effects: [damage: 1]}
      - {trigger: OnPlay, target: seats where it != owner, effects: [damage: 2]}
