game:
  format: 1
  name: Leduc Poker
  doc: A small hold'em, with six cards and two rounds of betting. Each round is a turn.
  modules: [standard_deck]
  score: it.chips
  play_for: score

seats:
  p1: {name: Player 1}
  p2: {name: Player 2}

families:
  standard_deck:
    extends: standard_deck
    only: {suit: [hearts, spades], rank: [jack, queen, king]}

zones:
  board: {doc: The card that is turned up for both., shared: true}

vars:
  stake: {doc: The chips that the seat has put in., applies_to: [seat], default: 1}
  chips: {doc: What the seat has won or lost., name: chip(s), applies_to: [seat]}
  folded: {type: bool, applies_to: [seat]}
  raises: {doc: Those of this round. The first bet is one., applies_to: [game]}
  raise_size: {applies_to: [game], default: 2}

matches:
  heads_up: {deck: standard_deck}

setup:
  - shuffle: deck
  - deal: 1 - count(it.hand)
    to: seats

turn:
  - id: betting
    actions: [fold, call, raise]
  - if: any(board)
    do: [show_down]
  - do:
      - move: board
        to: first(deck, 1)
      - set: {game.raises: 0, game.raise_size: 4}
      - next_turn

actions:
  fold:
    if: owner.stake < opponent.stake
    reasons: {owner.stake < opponent.stake: Nobody has bet}
    do:
      - raise: {event: Fold, seat: owner}
      - set: {owner.folded: true}
      - settle: owner
  call:
    text: Check or call
    do:
      - raise: {event: Check, seat: owner}
        if: game.raises == 0
        else:
          - raise: {event: Call, seat: owner}
      - set: {owner.stake: opponent.stake}
      - end_actions:
        if: game.raises > 0 or owner != active
      - let_act:
        to: opponent
  raise:
    text: Raise by ${game.raise_size}
    if: game.raises < 2
    reasons: {game.raises < 2: A round has at most two raises}
    do:
      - raise: {event: Raise, seat: owner, amount: game.raise_size}
      - set: {owner.stake: opponent.stake + game.raise_size}
      - change: {game.raises: 1}
      - let_act:
        to: opponent

conditions:
  has_a_pair: {test: "it.hand[1].rank == board[1].rank"}

values:
  hand_value:
    doc: Any pair is above an ace.
    value: if has_a_pair then 15 else it.hand[1].rank

effects:
  show_down:
    text: Show the cards
    do:
      - reveal:
        to: hand
      - let: {lead: hand_value(owner) - hand_value(opponent)}
      - settle: if lead < 0 then owner else opponent
        if: lead != 0
      - end_by_score
  settle:
    params: {loser: entity}
    text: $loser lose(s) the stake
    do:
      - set: {loser.chips: -loser.stake, loser.next_seat.chips: loser.stake}
      - end_by_score

events:
  Fold: {fields: {seat: entity}, takes: after, text: $seat fold(s)}
  Check: {fields: {seat: entity}, takes: after, text: $seat check(s)}
  Call: {fields: {seat: entity}, takes: after, text: $seat call(s)}
  Raise: {fields: {seat: entity, amount: int}, takes: after, text: $seat raise(s) by $amount}

endings:
  fold: {winner: it.next_seat.folded, text: $it (takes/take) the pot without a showdown}
  pair: {winner: has_a_pair, text: $it (has/have) a pair}
  high_card: {winner: true, text: $it (has/have) the higher card}
  split: {draw: true, text: "The cards are of one rank, so the pot is split"}

log:
  moves:
    deck to board: $cards is turned up
