seats:
  player: {name: Wordsmith, stats: {hp: 30}}
  enemy:
    name: Haunted Library
    doc: Holds the enemies, and the tiles of one that has its own.
    passive: true

zones:
  deck: {name: draw pile, seen_by: nobody}
  hand: {seen_by: owner}
  rack: {doc: "The tiles of the word being played, in order."}
  discard: {name: discard pile, resets: [on_entering]}
  bag: {doc: "The enemies' tiles, between the duels that use them.", seen_by: nobody}
  waiting: {doc: "The enemies still to come, in order."}
  board: {doc: The enemy of this duel., in_play: true}
  beaten: {doc: The enemies that have lost.}

card_types:
  letter: {doc: A plain tile.}
  special: {doc: A tile with an effect., name: special tile}
  enemy: {plural: enemies, needs: [hp]}

tags:
  vowel: {doc: Silence halves it.}

stats:
  hp: {name: HP, pool: caps}

vars:
  letter:
    doc: What a tile spells, in lower case. `?` is any letter; a tile without one adds no length.
    type: text
    applies_to: [letter, special]
  value:
    name: point(s)
    doc: What a tile scores.
    explanation: A word scores its tiles' points, plus 1, 4, 7 or 12 for 4 to 7 letters.
    applies_to: [letter, special]
  copies: {doc: How many of a tile a starter deck has., applies_to: [letter, special]}
  multiplier:
    doc: On a tile, multiplies its word's damage; on an enemy, its hits.
    type: decimal
    default: 1
  hand_size: {doc: A seat draws until it holds this many., default: 7, applies_to: [seat]}
  recovery: {doc: The HP that a seat gets back after each duel., default: 5, applies_to: [seat]}
  toughness:
    doc: Multiplies an enemy's HP as it arrives.
    type: decimal
    default: 1
    applies_to: [enemy]

values:
  foe: {doc: "The enemy of this duel, or none between duels.", value: "board[1]"}
  last_foe: {doc: The enemy that was beaten last., value: "beaten[-1]"}
  every_tile: {value: every_definition where it is not enemy}

effects:
  deal_tiles:
    doc: Adds the starter copies of a tile to a seat's draw pile.
    applies_to: [definition]
    params: {seat: entity}
    do:
      - let: {tile: it}
      - create: {card: tile, zone: deck}
        to: seat
        times: tile.copies
  refill:
    doc: Draws up to `hand_size`, shuffling the discards into a new pile if the old one runs out.
    applies_to: [seat]
    do:
      - take_top
      - do:
          - move: deck
            to: it.discard
          - shuffle: deck
          - take_top
        if: count(it.hand) < it.hand_size
  take_top:
    doc: Draws as many of the missing tiles as the draw pile has.
    applies_to: [seat]
    do:
      - move: hand
        to: first(it.deck, max(0, it.hand_size - count(it.hand)))
