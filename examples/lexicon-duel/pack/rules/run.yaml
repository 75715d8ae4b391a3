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
      - plan_move:
        to: foe
  - if: not any(board)
    do:
      - put_tiles_away:
        to: opponent
      - heal: owner.recovery
        to: owner
      - run: reward
      - begin_duel

events:
  DuelStart: {fields: {enemy: entity}, takes: after, text: $enemy steps up}
  Reward:
    doc: The player has taken a tile, or none.
    fields: {fighter: entity, taken: bool, tile: card}
    takes: after
    text: {taken: $fighter take(s) the tile $tile, default: $fighter take(s) no tile}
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
    prompt: You beat $last_foe! Take a tile?
    effects:
      - create: {card: target, zone: deck}
        to: owner
        if: any(targets)
      - raise: {event: Reward, fighter: owner, taken: any(targets), tile: "targets[1]"}

effects:
  begin_duel:
    doc: Shuffles the player's whole deck, clears its statuses, and brings on the next enemy.
    applies_to: [seat]
    do:
      - move: deck
        to: it.hand + it.discard
      - shuffle: deck
      - clear_statuses
      - move: board
        to: first(opponent.waiting, 1)
      - win:
        if: not any(board)
      - set_stat: {stat: hp, value: foe.max_hp * foe.toughness * enemy_hp_factor}
        to: foe
      - raise: {event: DuelStart, enemy: foe}
      - plan_move:
        to: foe
  clear_statuses:
    applies_to: [seat]
    do:
      # The engine's `silence` has nothing to do with this game's Silence. It removes every status,
      # and also the HP that the match gave.
      - let: {hp_left: it.hp, most_hp: it.max_hp}
      - silence
      - set_stat: {stat: hp, value: most_hp}
      - set: {it.hp: hp_left}
  put_tiles_away:
    doc: Clears the table of the tiles that a beaten enemy has played with.
    applies_to: [seat]
    do:
      - do:
          - move: bag
            to: it.deck + it.hand + it.rack + it.discard
        if: any(it.hand + it.rack + it.discard)
