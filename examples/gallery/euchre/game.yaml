game:
  format: 1
  name: Euchre
  doc: One hand for two teams. The team that names trumps must take three of the five tricks.
  modules: [tricks]
  score: it.points
  play_for: score
  meta: {terminal: {hide: [rank, suit, suit_rank, colour, taken, passes], show: [trick, upcard]}}

seats:
  p1: {name: Player 1, team: odd}
  p2: {name: Player 2, team: even}
  p3: {name: Player 3, team: odd}
  p4: {name: Player 4, team: even}

families:
  standard_deck:
    extends: standard_deck
    only: {rank: [nine, ten, jack, queen, king, ace]}

zones:
  upcard: {name: up-card, shared: true}
  discard: {doc: The card that the dealer puts away., seen_by: owner}

vars:
  dealer: {type: entity, applies_to: [game]}
  maker: {doc: The seat that named trumps., type: entity, applies_to: [game]}
  left_bower: {doc: The other jack of the trumps' colour., type: card, applies_to: [game]}
  passes: {applies_to: [game]}
  points: {name: point(s), applies_to: [seat]}

# The first seat is the dealer.
matches:
  one_hand: {deck: standard_deck, first: p1}
  any_dealer: {deck: standard_deck, first: random}

setup:
  - set: {game.dealer: owner}
  - shuffle: deck
  - deal: 5 - count(it.hand)
    to: seats
  - move: upcard
    to: first(deck, 1 - count(upcard))
  - next_turn:
    to: owner.next_seat

turn:
  - id: bidding
    if: turn == 1
    actions: [pass, order_up, name_clubs, name_diamonds, name_hearts, name_spades]
  - id: discarding
    if: turn == 1 and is_round_1
    do:
      - let_act:
        to: game.dealer
    actions: [discard]
  - id: going alone
    if: turn == 1
    do:
      - let_act:
        to: game.maker
    actions: [with_partner, go_alone]
  - id: trick
    do:
      - let_act:
        to: player_after(game.dealer)
        if: turn == 1
    actions: [play]
    tests_start_here: true
  - if: not any(owner.hand) and not owner.sits_out
    do:
      - let: {gain: makers_gain}
      - set: {it.points: if it.team == game.maker.team then gain else -gain}
        to: seats
      - end_by_score

conditions:
  is_round_1: {test: game.passes < 4}
  may_name:
    params: {named: text}
    test: not is_round_1 and named != upcard[1].suit
    reasons:
      not is_round_1: Only the up-card's suit can be trumps in the first round
      named != upcard[1].suit: That suit has been turned down

actions:
  pass:
    if: game.passes < 7
    reasons: {game.passes < 7: The dealer must name trumps}
    do:
      - raise: {event: Pass, seat: owner}
      - change: {game.passes: 1}
      - let_act:
        to: owner.next_seat
  order_up:
    text: Order up the up-card
    if: is_round_1
    reasons: {is_round_1: The up-card has been turned down}
    do:
      - name_trumps: upcard[1].suit
  name_clubs: {text: Name clubs, if: may_name("clubs"), do: [name_trumps: clubs]}
  name_diamonds: {text: Name diamonds, if: may_name("diamonds"), do: [name_trumps: diamonds]}
  name_hearts: {text: Name hearts, if: may_name("hearts"), do: [name_trumps: hearts]}
  name_spades: {text: Name spades, if: may_name("spades"), do: [name_trumps: spades]}
  discard:
    text: Discard $card
    params: {card: owner.hand}
    do:
      - move: discard
        to: card
      - move: {zone: hand, seat: owner}
        to: upcard
      - end_actions
  with_partner:
    text: Play with your partner
    do: [end_actions]
  go_alone:
    text: Go alone
    do:
      - raise: {event: Alone, seat: owner}
      - set: {it.sits_out: true}
        to: owner.teammates
      - end_actions

effects:
  name_trumps:
    params: {named: {one_of: [clubs, diamonds, hearts, spades]}}
    text: Make $named trumps
    do:
      - set: {game.trumps: named, game.maker: owner, game.left_bower: other_jack}
      - raise: {event: Name, seat: owner, suit: named}
      - end_actions

values:
  other_jack:
    value: >-
      if game.trumps == clubs then card("jack_of_spades")
      else if game.trumps == spades then card("jack_of_clubs")
      else if game.trumps == hearts then card("jack_of_diamonds")
      else card("jack_of_hearts")
  suit_of:
    override: true
    value: if it.id == game.left_bower then game.trumps else it.suit
  strength:
    override: true
    value: if it.id == game.left_bower then 15 else if it.rank == 11 and it.suit == game.trumps then 16 else it.rank
  makers_tricks:
    value: game.maker.tricks + game.maker.teammates[1].tricks
  makers_gain:
    value: >-
      if makers_tricks < 3 then -2
      else if makers_tricks < 5 then 1
      else if game.maker.teammates[1].sits_out then 4
      else 2

events:
  Pass: {fields: {seat: entity}, takes: after, text: $seat (passes/pass)}
  Name: {fields: {seat: entity, suit: text}, takes: after, text: $seat make(s) $suit trumps}
  Alone: {fields: {seat: entity}, takes: after, text: $seat (goes/go) alone}

endings:
  euchred: {winner: it.team != game.maker.team, text: "$it (has/have) euchred the makers"}
  march: {winner: it.points > 1, text: $it (has/have) taken all five tricks}
  made: {winner: true, text: $it (has/have) made the bid}

log:
  moves:
    deck to upcard: $cards is turned up
    upcard to hand: $owner take(s) $cards
    hand to discard: $owner discard(s) $cards
