game:
  format: 1
  name: Blackjack
  doc: One hand against a dealer who has no choices. There is no doubling, splitting or insurance.
  modules: [standard_deck]
  score: it.chips
  play_for: score
  meta: {terminal: {hide: [rank, suit, suit_rank, colour], show: [dealer]}}

seats:
  p1: {name: Player}

zones:
  dealer: {doc: The dealer's open cards., name: dealer's hand, shared: true}
  hole: {doc: The dealer's first card., name: hole card, shared: true, seen_by: nobody}

vars:
  chips: {doc: What the seat has won or lost., name: chip(s), applies_to: [seat]}

fields:
  total: {applies_to: [seat], value: total_of(it.hand)}
  dealer_total: {name: for the dealer, applies_to: [seat], value: total_of(dealer)}

values:
  total_of:
    params: {cards: list}
    value: with_an_ace(sum(cards, if it.rank == 14 then 1 else min(it.rank, 10)), cards)
  with_an_ace:
    doc: One ace counts 11 if the total then stays at or under 21.
    params: {hard: int, cards: list}
    value: if hard <= 11 and any(cards where it.rank == 14) then hard + 10 else hard

matches:
  one_hand: {deck: standard_deck}

setup:
  - shuffle: deck
  - deal: 2
  - move: hole
    to: first(deck, 1)
  - dealer_draws

turn:
  - actions: [hit, stand]

actions:
  hit:
    do:
      - deal: 1
      - settle: -1
        if: owner.total > 21
  stand:
    do:
      - move: dealer
        to: hole
      - dealer_draws:
        while: total_of(dealer) <= 16 and any(deck)
      - let: {theirs: total_of(dealer), mine: owner.total}
      - settle: if theirs > 21 or mine > theirs then 1 else if mine < theirs then -1 else 0

effects:
  dealer_draws:
    text: The dealer draws a card
    do:
      - move: dealer
        to: first(deck, 1)
  settle:
    params: {chips: int}
    text: Win $chips chip(s)
    do:
      - set: {owner.chips: chips}
      - win:
        if: chips > 0
      - lose:
        if: chips < 0
      - end_in_draw

endings:
  bust: {loser: it.total > 21, text: $it (is/are) over 21}
  dealer_bust: {winner: it.dealer_total > 21, text: The dealer is over 21}
  higher: {winner: true, text: $it (has/have) the higher total}
  lower: {loser: true, text: The dealer has the higher total}
  push: {draw: true, text: The totals are equal}

log:
  moves:
    deck to hole: The dealer takes a card face down
    deck to dealer: The dealer draws $cards
    hole to dealer: The dealer turns up $cards
