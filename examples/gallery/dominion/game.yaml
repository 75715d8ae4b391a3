game:
  format: 1
  name: Dominion
  doc: >-
    The base set of Donald X. Vaccarino's deck-building game, second edition. Buy cards from the
    supply to improve your deck, and own the most points when the supply runs low.
  modules: [reshuffle]
  score: it.points
  tie_break: 0 - it.turns
  meta:
    terminal:
      show: [supply, table]
      names: {vp_per_ten: vp/10}

seats:
  p1: {name: Player 1}
  p2: {name: Player 2}
  p3: {name: Player 3, optional: true}
  p4: {name: Player 4, optional: true}

zones:
  supply:
    doc: One card stands for each pile, and its `left` says how many the pile holds.
    shared: true
  empty_piles: {name: empty piles, shared: true}
  trash: {shared: true}
  deck: {seen_by: nobody, joins: top}
  hand: {seen_by: owner}
  discard: {name: discard pile, seen_by: owner}
  table: {name: play area}
  aside: {doc: "Cards that lie face up for a moment: gained, turned up or set aside.", name: face-up cards}
  looked_at: {doc: Cards that only their owner looks at for a moment., name: cards looked at, seen_by: owner}

layout: {played_to: [table]}

card_types:
  action: {name: action card, needs: [cost]}
  treasure: {needs: [cost, worth]}
  victory: {name: victory card, needs: [cost]}
  penalty: {doc: It costs points and is no victory card., needs: [cost]}

stats:
  cost: {min: 0}
  worth: {doc: The coins that a treasure gives.}
  vp: {name: point(s)}
  vp_per_ten: {name: point(s) per 10 cards, doc: Points for each full 10 cards that its owner has.}

statuses:
  left: {doc: The cards in a pile of the supply.}

vars:
  actions: {name: action(s), applies_to: [seat], min: 0, resets: each_turn}
  buys: {name: buy(s), applies_to: [seat], min: 0, resets: each_turn}
  coins: {name: coin(s), applies_to: [seat], min: 0, resets: each_turn}
  turns: {name: turn(s), doc: How many it has begun., applies_to: [seat]}

# Every gain and every trashing is public, so these tell no secret.
fields:
  points:
    name: point(s)
    applies_to: [seat]
    value: sum(all_cards, it.vp) + sum(all_cards, it.vp_per_ten) * (it.cards // 10)
  cards:
    name: card(s)
    applies_to: [seat]
    value: count(all_cards)

values:
  all_cards:
    value: it.deck + it.hand + it.discard + it.table + it.aside + it.looked_at

log:
  moves:
    # The event tells of a gain, and a reshuffle has its own.
    new in aside: ""
    table to discard: $owner clear(s) $count card(s) from play
    hand to discard: $owner discard(s) $cards
    discard to deck: ""
