game:
  format: 1
  name: standard_deck
  doc: >-
    The 52 cards from `two_of_clubs` to `ace_of_spades`, which are the family and the deck `standard_deck`,
    with a `deck` to deal them from.
  meta: {terminal: {hide: [rank, suit, suit_rank, colour]}}

zones:
  deck: {doc: The cards that have not been dealt., shared: true, seen_by: nobody}
  hand: {doc: A seat's cards., seen_by: owner}

card_types:
  playing_card: {doc: A card with a rank and a suit., name: card}

vars:
  rank:
    doc: From 2 to 10, then 11 for a jack, 12 for a queen, 13 for a king and 14 for an ace.
    applies_to: [playing_card]
  suit:
    doc: "`clubs`, `diamonds`, `hearts` or `spades`."
    applies_to: [playing_card]
    one_of: [clubs, diamonds, hearts, spades]
  suit_rank:
    doc: From 1 for clubs to 4 for spades, in that order.
    applies_to: [playing_card]
  colour:
    doc: "`black` or `red`."
    applies_to: [playing_card]
    one_of: [black, red]

families:
  standard_deck:
    for_each:
      suit:
        clubs: {sign: ♣, rank: 1, colour: black}
        diamonds: {sign: ♦, rank: 2, colour: red}
        hearts: {sign: ♥, rank: 3, colour: red}
        spades: {sign: ♠, rank: 4, colour: black}
      rank:
        two: {sign: 2, value: 2}
        three: {sign: 3, value: 3}
        four: {sign: 4, value: 4}
        five: {sign: 5, value: 5}
        six: {sign: 6, value: 6}
        seven: {sign: 7, value: 7}
        eight: {sign: 8, value: 8}
        nine: {sign: 9, value: 9}
        ten: {sign: 10, value: 10}
        jack: {sign: J, value: 11}
        queen: {sign: Q, value: 12}
        king: {sign: K, value: 13}
        ace: {sign: A, value: 14}
    id: $(rank)_of_$(suit)
    card:
      type: playing_card
      name: $(rank.sign)$(suit.sign)
      stats: {rank: $(rank.value), suit: $(suit), suit_rank: $(suit.rank), colour: $(suit.colour)}

effects:
  deal:
    doc: Deals a seat the top cards of the deck, or as many as are left, sorted by suit and rank. Gives the cards.
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    text: Deal $target $value card(s)
    do:
      - let: {taker: it}
      - move: {zone: hand, seat: taker}
        to: sort(first(taker.deck, value), 100 * it.suit_rank + it.rank)

log:
  moves:
    shuffle deck: The deck is shuffled
    deck to hand: {you: You are dealt $names, default: $owner is dealt $count card(s)}
