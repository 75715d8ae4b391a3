setup:
  - do:
      - deal_tiles: owner
        to: every_tile
    if: not any(owner.deck)
  - begin_duel

# The enemy's move is part of the player's turn. Once it has lost, the rest of that is skipped.
turn:
  - do:
      - raise: {event: TurnStart, fighter: owner}
  - do:
      - refill
      - raise: {event: HandDrawn}
  - id: main
    actions: [play, pass]
  - do:
      - raise: {event: TurnEnd, fighter: owner}
  - if: any(board)
    do:
      - raise: {event: TurnStart, fighter: foe}
  - if: any(board)
    do:
      - carry_out_intent:
        to: foe
      - raise: {event: TurnEnd, fighter: foe}
  - if: any(board)
    do:
      - raise: {event: Plan, enemy: foe}
  - if: not any(board)
    do:
      - heal: 5
        to: owner
      - run: reward
      - begin_duel

events:
  DuelStart: {fields: {enemy: entity}, takes: after, text: $enemy steps up}
  TurnStart: {doc: The player's or the enemy's., fields: {fighter: entity}, takes: after}
  TurnEnd: {fields: {fighter: entity}, takes: after}
  HandDrawn: {doc: The player has drawn and is about to play., takes: after}

triggers:
  StartOfTurn: {after: TurnStart, when: event.fighter == self}
  EndOfTurn: {after: TurnEnd, when: event.fighter == self}

targets:
  TileSelector: {doc: One of all the tiles there are., asks: on_resolving, among: every_tile}

abilities:
  reward:
    target: TileSelector
    target_filters: [random: 3]
    choose: {min: 0, max: 1}
    prompt: Add a tile to your deck?
    effects:
      - create: {card: target, zone: deck}
        to: owner
        if: any(targets)

effects:
  begin_duel:
    doc: Shuffles the player's whole deck, clears its statuses, and brings on the next enemy.
    applies_to: [seat]
    do:
      - move: deck
        to: it.hand + it.discard
      - shuffle: deck
      # The engine's `silence` removes every status; it has nothing to do with this game's Silence.
      - silence
      - move: board
        to: first(opponent.waiting, 1)
      - win:
        if: not any(board)
      - set_stat: {stat: hp, value: foe.max_hp * enemy_hp_factor}
        to: foe
      - raise: {event: DuelStart, enemy: foe}
      - raise: {event: Plan, enemy: foe}
