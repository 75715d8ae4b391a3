game:
  format: 1
  name: Hearts
  doc: One hand. Take no hearts and not the queen of spades, or else take them all.
  modules: [tricks]
  score: after_the_moon(it.points)
  best_score: lowest
  play_for: score
  meta: {terminal: {hide: [rank, suit, suit_rank, colour, taken, trumps], show: [trick]}}

seats:
  p1: {name: Player 1}
  p2: {name: Player 2}
  p3: {name: Player 3}
  p4: {name: Player 4}

zones:
  passed: {doc: The cards that a seat has picked to pass., seen_by: owner}

vars:
  penalty: {name: point(s), applies_to: [playing_card]}
  passing:
    doc: Where cards are passed. Chance picks it, unless a match does.
    applies_to: [game]
    one_of: [nowhere, left, across, right]
  hearts_broken: {type: bool, applies_to: [game]}

fields:
  points: {name: point(s), applies_to: [seat], value: "sum(it.taken, it.penalty)"}

families:
  standard_deck:
    extends: standard_deck
    for_each: {suit: {hearts: {penalty: 1}}}
    card: {stats: {penalty: $(suit.penalty)}}

cards:
  queen_of_spades: {extends: queen_of_spades, stats: {penalty: 13}}

matches:
  one_hand: {deck: standard_deck}

setup:
  - shuffle: deck
  - deal: 13 - count(it.hand)
    to: seats
  - one_of:
      - effects: [set: {game.passing: nowhere}]
      - effects: [set: {game.passing: left}]
      - effects: [set: {game.passing: across}]
      - effects: [set: {game.passing: right}]
    if: game.passing == none

turn:
  - id: passing
    if: turn == 1 and game.passing != nowhere
    sealed: seats
    actions: [pass]
  - id: trick
    do:
      - do:
          - hand_over:
            to: seats
          - let_act:
            to: (hand where it is two_of_clubs)[1].owner
        if: turn == 1
    actions: [play]
    tests_start_here: true
  - if: not any(owner.hand)
    do: [end_by_score]

actions:
  pass:
    text: Pass $card ${game.passing}
    params: {card: owner.hand}
    do:
      - move: passed
        to: card
      - end_actions:
        if: count(owner.passed) == 3
  play:
    extends: play
    do:
      - set: {game.hearts_broken: true}
        if: card.penalty > 0
      - play_to_trick: card

effects:
  hand_over:
    applies_to: [seat]
    text: Hand over the cards that $target passed
    do:
      - let: {left_seat: it.next_seat}
      - move:
          zone: hand
          seat: >-
            if game.passing == left then left_seat
            else if game.passing == across then left_seat.next_seat
            else left_seat.next_seat.next_seat
        to: it.passed

conditions:
  is_first_trick: {test: count(owner.hand) == 13}

values:
  after_the_moon:
    doc: A seat that takes all 26 points gives them to each of the others instead.
    params: {taken_points: int}
    value: >-
      if taken_points == 26 then 0
      else if taken_points == 0 and any(seats where it.points == 26) then 26
      else taken_points
  leads:
    override: true
    value: >-
      if is_first_trick then owner.hand where it is two_of_clubs
      else if game.hearts_broken then owner.hand
      else owner.hand where it.suit != hearts
  discards:
    override: true
    value: if is_first_trick then owner.hand where it.penalty == 0 else owner.hand

endings:
  moon: {winner: it.points == 26, text: $it (has/have) shot the moon}

log:
  moves:
    hand to passed: {seen: $owner pick(s) $names to pass, default: $owner pick(s) $count card(s) to pass}
    passed to hand: {seen: $owner get(s) $names, default: $owner get(s) $count card(s)}
