# Playing lands, casting spells, activating abilities and turning morphs up.

actions:
  play_land:
    text: Play $card
    if: has_the_floor and not any(this_turn(PlayLand))
    params:
      card: owner.hand where it is land
    reasons:
      not any(this_turn(PlayLand)): You have already played a land this turn
      owner.hand: $it is not in your hand
      it is land: $it is not a land
      no card: You have no land in your hand
    do:
      - raise: {event: PlayLand, card: card}
  cast:
    text: Cast $card
    if: has_the_floor
    params:
      card: owner.hand where it is not land and not is_fast and can_pay(it.cost, it.id)
      target: aims(card, OnResolve)
    reasons: &casting
      owner.hand: $it is not in your hand
      no card: You have nothing to cast
      aims(card, OnResolve): $card cannot target that
      no target: $card has no legal target
    do: &cast
      - pay: {total: card.cost, colours: card.id}
      - raise: {event: Cast, card: card, target: target}
  cast_instant:
    name: Cast at once
    text: Cast $card
    params:
      card: owner.hand where is_fast and can_pay(it.cost, it.id)
      target: aims(card, OnResolve)
    reasons: *casting
    do: *cast
  cast_face_down:
    text: Cast $card face down
    if: has_the_floor
    params:
      card: owner.hand where it.morph > 0 and count(sources) >= 3
    reasons:
      owner.hand: $it is not in your hand
      it.morph > 0: $it has no morph
      count(sources) >= 3: Not enough mana
      no card: You have nothing to cast face down
    do:
      - pay_any: 3
      - turn_face_down: veiled_one
        to: card
      - raise: {event: Cast, card: card}
  turn_up:
    doc: It does not use the stack, so nobody can respond.
    text: Turn $card face up
    params:
      card: owner.battlefield where it.face_down and can_pay(it.face.morph, it.face)
    reasons:
      owner.battlefield: You do not control $it
      it.face_down: $it is not face down
      no card: You have nothing to turn face up
    do:
      - pay: {total: card.face.morph, colours: card.face}
      - raise: {event: TurnUp, card: card}
  activate:
    text: Activate $card
    params:
      card: listening(Activate) where is_ally
      ability: usable(card, Activate)
      target: aims(card, ability)
    reasons:
      listening(Activate): $it has nothing to activate
      is_ally: You do not control $it
      no card: You have nothing to activate
      no ability: $card cannot use its ability now
      no target: $card has no legal target
    do:
      - use: {ability: ability, target: target}
        to: card

conditions:
  has_the_floor:
    doc: The owner may do what is slower than an instant.
    test: owner == active and not any(stack)
    reasons:
      owner == active: Only on your own turn
      not any(stack): Only while the stack is empty
  is_fast:
    test: it is instant or it is flash
    reasons:
      is_fast: $it is not an instant

events:
  PlayLand:
    text: ${card:land} (is/are) played
    fields: {card: entity}
    do: [{enter: , to: event.card}]
  Cast:
    text:
      default: ${card:spell} (is/are) cast
      card=ally: You cast ${card:spell}
      card=enemy: $opponent cast(s) ${card:spell}
    fields:
      card: entity
      target: {type: entity, default: none}
    do:
      - put_on_stack: event.target
        to: event.card
  TurnUp:
    text: $card (is/are) turned face up
    fields: {card: entity}
    do: [{turn_face_up: , to: event.card}]
