game:
  format: 1
  name: Goofspiel
  doc: Both seats bid for each of 13 prizes at the same time, with cards that can be spent once.
  score: it.points
  meta: {terminal: {hide: [worth, spent, unclaimed], show: [prize]}}

seats:
  p1: {name: Player 1}
  p2: {name: Player 2}

zones:
  prizes: {doc: Those that are still face down., shared: true, seen_by: nobody}
  prize: {doc: The one that is bid for., shared: true}
  hand: {doc: "Anyone can tell what is left in it, so it is open."}
  bid: {}
  spent: {}
  won: {}
  unclaimed: {doc: The prizes of tied rounds., shared: true}

card_types:
  bid_card: {name: card}
  prize_card: {name: prize}

vars:
  worth: {applies_to: [card]}
  points: {name: point(s), applies_to: [seat]}

families:
  bids:
    for_each:
      worth: range(1, 13)
    id: bid_$(worth)
    card: {type: bid_card, name: $(worth), stats: {worth: $(worth)}}
  prizes:
    for_each:
      worth: range(1, 13)
    id: prize_$(worth)
    card: {type: prize_card, stats: {worth: $(worth)}}

matches:
  thirteen:
    prizes: prizes
    p1: {hand: bids}
    p2: {hand: bids}

setup:
  - shuffle: prizes

turn:
  - do:
      - move: prize
        to: first(prizes, 1)
  # The last round leaves no choice.
  - if: not any(prizes)
    do:
      - move: bid
        to: hand
  - id: bidding
    if: any(prizes)
    sealed: seats
    actions: [bid]
  - do:
      - let: {lead: "owner.bid[1].worth - opponent.bid[1].worth"}
      - award:
        to: if lead > 0 then owner else opponent
        if: lead != 0
      - move: unclaimed
        to: prize
      - move: spent
        to: bid
      - end_by_score:
        if: not any(prizes)

actions:
  bid:
    text: Bid $card
    params: {card: owner.hand}
    do:
      - move: bid
        to: card
      - end_actions

effects:
  award:
    applies_to: [seat]
    text: $target take(s) the prize
    do:
      - let: {winner: it}
      - change: {winner.points: "prize[1].worth"}
      - move: {zone: won, seat: winner}
        to: prize

log:
  moves:
    shuffle prizes: The prizes are shuffled
    prizes to prize: $cards is turned up
    hand to bid: $owner bid(s) $cards
    prize to won: $owner win(s) $cards
    prize to unclaimed: The bids are equal, so nobody wins $cards
    bid to spent: ""
