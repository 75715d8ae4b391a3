setup:
  - do:
      - let: {place: it}
      - create: {card: place, zone: atlas}
        to: owner
    to: every_definition where it is location
  - shuffle: atlas
  - do:
      - turn_face_down: {back: unexplored, known: false}
      - move: locations
    to: first(atlas, 3)
  - shuffle: deck
    to: seats
  - draw: 3
    to: seats

# Both seats play in every turn. The active one is the one that reveals first.
turn:
  - do:
      - set: {it.energy: turn}
        to: seats
      - unveil:
        to: location_of(turn)
      - draw: 1
        to: seats
      - announce_stake
      - raise: {event: TurnStart}
  - id: plan
    sealed: seats
    actions: [play, double, end_turn, retreat]
  - do:
      - lose:
        to: seats where it.has_retreated
      - settle_stake
      - unveil:
        to: in_order(board where it.face_down)
      - raise: {event: TurnEnd}
  - if: not is_last_turn
    do:
      - next_turn:
        to: leader
  - if: is_last_turn
    do:
      - win:
        to: leader

actions:
  play:
    text: Play $card in lane $lane
    params:
      card: owner.hand where it.cost <= owner.energy
      lane: lanes where has_room(owner, it)
    reasons:
      owner.hand: $it is not in your hand
      it.cost <= owner.energy: Not enough energy
      no card: You have no card that you can play
      has_room(owner, it): Your side of that lane is full
      no lane: All your lanes are full
    do:
      - change: {owner.energy: -card.cost}
      - turn_face_down: stranger
        to: card
      - move_to: last_place(owner, lane)
        to: card
      - raise: {event: Play, seat: owner}
  end_turn: {ends_turn: true}

events:
  Play: {text: $seat play(s) a card, fields: {seat: entity}, takes: after}

log:
  # The card's move says as much.
  events: {Play: ""}

values:
  leader:
    doc: The seat that is ahead in more lanes, or else in total power. It is none in a tie.
    value: favoured_by(with_tie_break(lead_in_lanes))
  lead_in_lanes:
    value: sum(lanes, max(-1, min(1, lead_in(it))))
  with_tie_break:
    params: {lead: int}
    value: if lead != 0 then lead else sum(YourAgents, it.power) - sum(EnemyAgents, it.power)

endings:
  retreat: {loser: it.has_retreated, text: $it (has/have) retreated}
  two_lanes:
    winner: count(lanes where lane -> favoured_by(lead_in(lane)) == it) >= 2
    text: $it (holds/hold) two lanes
  total_power:
    winner: not it.has_retreated
    text: Nobody holds two lanes, and $it (has/have) more power in all
  turn_limit: {text: "Nobody holds two lanes, and the total power is equal"}
