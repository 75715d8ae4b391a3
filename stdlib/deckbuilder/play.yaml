actions:
  play:
    text: Play $card
    params:
      card: owner.hand where it.cost <= owner.energy and requirements_met(it)
      target: aims(card, OnPlay)
    reasons:
      owner.hand: $it is not in your hand
      it.cost <= owner.energy: Not enough energy
      no card: You have no card that you can play
      aims(card, OnPlay): $card takes no target
      no target: $card has no legal target
    do:
      - let:
          price: if card is x_cost then owner.energy else card.cost
      - change: {owner.energy: -price}
      - move: resolving
        to: card
      - raise:
          event: Play
          card: card
          target: target
          x: price
          then:
            - put_away_instead: card
              to: event.card
              if: it != card
        as: played
      - put_away: {played: played}
        to: card

events:
  Play:
    doc: A card is played. Its own steps run at once, so it reaches its pile before the queue runs.
    fields:
      card: entity
      target: {type: entity, default: none}
      x: {type: int, default: 0, doc: "The energy paid, or that a free `x_cost` card counts as paid."}
      free: {type: bool, default: false, doc: An effect played it and not the player.}
      repeat: {type: bool, default: false, doc: The effect `replay` played it.}
    void_if_moved: [card]
    text:
      default: $card is played[ at $target]
      counted: $card played

triggers:
  OnPlay:
    doc: As it is played, wherever it is. It is `immediate`.
    after: Play
    when: event.card == self
    aim: target
    card_in: resolving
    active_in: all
    timing: immediate
    text: ""
  OnPlayOther:
    doc: After another card is played and has taken its own steps. The triggerer is that card.
    after: Play
    when: event.card != self
    triggerer: event.card
    text: Whenever you play $triggerer

effects:
  gain_energy:
    doc: Adds to a seat's `energy`, which may pass `max_energy`.
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    text: Gain $value energy
    do:
      - change: {it.energy: value}
  put_away:
    doc: Takes a card that is still in `resolving` to `powers`, `exhaust` or `discard`.
    applies_to: [card]
    params:
      exhausts: {type: bool, default: false, doc: Whether it is exhausted even without the tag.}
      played: {type: bool, default: true, doc: A Power that was not played does not go to `powers`.}
    text: ""
    do:
      - do:
          - move: discard
            if: not (exhausts or it is exhaust or (played and it is power))
            else:
              - move: powers
                if: played and it is power
                else: [exhaust]
        if: it.zone == resolving
  put_away_instead:
    doc: Puts away a card that a `before` ability had played in place of another, and that other as unplayed.
    applies_to: [card]
    params: {unplayed: entity}
    text: ""
    do:
      - put_away: {played: false}
        to: unplayed
      - move: resolving
      - put_away
  play:
    doc: >-
      Moves a card to `resolving` at once. When the queue is empty it is played without paying, at a
      random enemy, with X as the energy there is. One that cannot be played is put away unplayed.
    applies_to: [card]
    params:
      exhausts: {type: bool, default: false, doc: Whether it is exhausted afterwards.}
    text:
      default: Play $target for free
      exhausts=true: Play $target for free, then exhaust it
    do:
      - move: resolving
      - when_idle:
          - let:
              legal: aims(it, OnPlay)
          - raise:
              event: Play
              card: it
              target: random(legal)
              x: if it is x_cost then it.owner.energy else 0
              free: true
              then:
                - let: {meant: it}
                - put_away_instead: meant
                  to: event.card
                  if: it != meant
            if: it.zone == resolving and any(legal) and requirements_met(it)
            as: played
          - put_away: {exhausts: exhausts, played: played}
  play_top:
    doc: Plays the top card of the draw pile as `play` does, reshuffling first if there is none.
    applies_to: [seat]
    params:
      exhausts: {type: bool, default: false, doc: Whether it is exhausted afterwards.}
    text:
      default: Play the top card of your draw pile for free
      exhausts=true: Play the top card of your draw pile for free, then exhaust it
    do:
      - reshuffle:
        if: not any(it.deck)
      - play: exhausts
        to: first(it.deck, 1)
  replay:
    doc: >-
      When the queue is empty, plays a card again without paying and without moving it, unless its
      enemy is dead or its `requires` fail.
    applies_to: [card]
    params:
      aim: {type: entity, default: none, doc: The enemy that it is played at.}
      x: {type: int, default: 0}
    text: Play $target again
    do:
      - when_idle:
          - raise: {event: Play, card: it, target: aim, x: x, free: true, repeat: true}
            if: (aim == none or is_alive(aim)) and requirements_met(it)
