actions:
  draw:
    text: Draw a card
    if: owner.ap > 0 and room(owner, hand) > 0 and (any(owner.deck) or any(owner.discard))
    reasons:
      owner.ap > 0: Not enough AP
      room(owner, hand) > 0: Your hand is full
      any(owner.deck) or any(owner.discard): There is nothing left to draw
    do:
      - change: {owner.ap: -1}
      - draw: 1
  play:
    text: Play $card
    params:
      card: owner.hand where it.cost <= owner.ap and requirements_met(it)
      target: aims(card, OnPlay)
    reasons:
      it.cost <= owner.ap: Not enough AP
    do:
      - change: {owner.ap: -card.cost}
      - move: field
        to: card
        if: it is skill or it is construct
        else:
          - move:
              zone: if it is special then spent else discard
          - attempt: target
  execute:
    text: Execute $card
    params:
      card: owner.field where is_ready and it.build == 0
      target: aims(card, OnExecute)
    reasons:
      owner.field: $it is not on your field
      it.build == 0: $it is still being built
    do:
      - change: {owner.ap: -card.effort, card.charges: -1}
      - set: {card.wait: card.cooldown}
      - attempt: target
        to: card
      - move: discard
        to: card
        if: it.charges == 0 and in_play(it)
  hero_skill:
    text: Use $card
    params:
      card: owner.hero where is_ready
      target: aims(card, OnExecute)
    reasons:
      owner.hero: $it is not your hero skill
    do:
      - change: {owner.ap: -card.effort}
      - set: {card.wait: card.cooldown}
      - attempt: target
        to: card
  end_turn:
    ends_turn: true

conditions:
  is_ready:
    doc: Its cooldown is over, and the hero has the AP to execute it.
    test: it.wait == 0 and it.effort <= owner.ap
    reasons:
      it.wait == 0: $it is ready in ${it.wait} turn(s)
      it.effort <= owner.ap: Not enough AP

effects:
  attempt:
    doc: Rolls the hero's Accuracy. On a hit, the card's abilities run.
    applies_to: [card]
    params: {aim: entity}
    do:
      - raise: {event: Hit, card: it, target: aim}
        chance: owner.accuracy / 100
        else:
          - raise: {event: Miss, card: it}

events:
  Hit:
    doc: A card has passed its Accuracy roll.
    fields: {card: entity, target: entity}
    text: $card hits.
  Miss:
    doc: A card has failed its Accuracy roll. Its AP, charge and cooldown are still spent.
    fields: {card: entity}
    text: $card misses.

triggers:
  OnExecute:
    doc: When a field card or a hero skill is executed, and hits.
    after: Hit
    when: event.card == self
    aim: target
    active_in: all
    timing: immediate
    text: ""
  OnPlay:
    doc: When an enhancement or a special is played, and hits.
    after: Hit
    when: event.card == self
    aim: target
    active_in: all
    timing: immediate
    text: ""
