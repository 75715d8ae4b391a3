game:
  format: 1
  name: Kuhn Poker
  doc: The smallest poker, with three cards and one bet.
  modules: [standard_deck]
  score: it.chips
  play_for: score

seats:
  p1: {name: Player 1}
  p2: {name: Player 2}

families:
  standard_deck:
    extends: standard_deck
    only: {suit: [spades], rank: [jack, queen, king]}

vars:
  stake: {doc: The chips that the seat has put in., applies_to: [seat], default: 1}
  chips: {doc: What the seat has won or lost., name: chip(s), applies_to: [seat]}
  folded: {type: bool, applies_to: [seat]}

matches:
  heads_up: {deck: standard_deck}

setup:
  - shuffle: deck
  - deal: 1 - count(it.hand)
    to: seats

turn:
  - id: betting
    actions: [check, bet, fold, call]

conditions:
  faces_a_bet: {test: owner.stake < opponent.stake}

actions:
  check:
    if: not faces_a_bet
    reasons: {not faces_a_bet: There is a bet to call}
    do:
      - raise: {event: Check, seat: owner}
      - let_act:
        to: opponent
        if: owner == active
        else: [show_down]
  bet:
    text: Bet 1
    if: not faces_a_bet
    reasons: {not faces_a_bet: There are no raises}
    do:
      - raise: {event: Bet, seat: owner}
      - change: {owner.stake: 1}
      - let_act:
        to: opponent
  fold:
    if: faces_a_bet
    reasons: {faces_a_bet: Nobody has bet}
    do:
      - raise: {event: Fold, seat: owner}
      - set: {owner.folded: true}
      - settle: owner
  call:
    text: Call 1
    if: faces_a_bet
    reasons: {faces_a_bet: Nobody has bet}
    do:
      - raise: {event: Call, seat: owner}
      - change: {owner.stake: 1}
      - show_down

effects:
  show_down:
    text: Show the cards
    do:
      - reveal:
        to: hand
      - settle: if owner.hand[1].rank < opponent.hand[1].rank then owner else opponent
  settle:
    params: {loser: entity}
    text: $loser lose(s) the stake
    do:
      - set: {loser.chips: -loser.stake, loser.next_seat.chips: loser.stake}
      - end_by_score

events:
  Check: {fields: {seat: entity}, takes: after, text: $seat check(s)}
  Bet: {fields: {seat: entity}, takes: after, text: $seat bet(s) 1}
  Fold: {fields: {seat: entity}, takes: after, text: $seat fold(s)}
  Call: {fields: {seat: entity}, takes: after, text: $seat call(s)}

endings:
  fold: {winner: it.next_seat.folded, text: $it (takes/take) the pot without a showdown}
  showdown: {winner: true, text: $it (has/have) the higher card}
