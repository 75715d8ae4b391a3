game:
  format: 1
  name: Harbour Nights
  doc: >-
    Two crews send agents into three lanes, both at once and face down. After six turns, the one
    with more power in two lanes wins the stake.
  max_turns: 6
  meta: {terminal: {hide: [atlas]}}

seats:
  p1: {name: Player 1}
  p2: {name: Player 2}

zones:
  deck: {seen_by: nobody, joins: top}
  hand: {seen_by: owner, limit: 7}
  board: {lanes: 3, slots: 4, packed: true, in_play: true, resets: [on_leaving]}
  locations: {shared: true, lanes: 3, slots: 1, in_play: true, resets: [on_leaving], stock: places}
  atlas: {doc: The locations that are not in play., shared: true, seen_by: nobody, stock: places}
  graveyard: {}

card_types:
  agent: {needs: [cost, power]}
  location: {doc: It lies between the two sides of a lane.}
  back: {doc: What a card is while it is face down., name: face-down card}

cards:
  stranger: {type: back}
  unexplored: {type: back}

stats:
  cost: {doc: The energy that playing it takes., min: 0}
  power: {doc: What it adds to its side of the lane. It may be below 0.}

vars:
  energy:
    doc: What a seat can still spend this turn. It would give away a face-down card's cost.
    applies_to: [seat]
    min: 0
    seen_by: owner

# A seat's power in each lane, for views and bots.
fields:
  left: {name: in lane 1, applies_to: [seat], value: "power_in(it, 1)"}
  middle: {name: in lane 2, applies_to: [seat], value: "power_in(it, 2)"}
  right: {name: in lane 3, applies_to: [seat], value: "power_in(it, 3)"}
