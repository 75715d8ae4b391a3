# The words that agents and locations are written in.

values:
  lanes: {value: "range(1, 3)"}
  location_of:
    params: {lane: int}
    text: the location of $lane
    value: locations[lane]
  power_in:
    params: {side: entity, lane: int}
    value: sum(side.board where it.lane == lane and it is agent, it.power)
  lead_in:
    doc: The owner's lead, which is below 0 if the opponent is ahead.
    params: {lane: int}
    value: power_in(owner, lane) - power_in(opponent, lane)
  favoured_by:
    params: {lead: int}
    value: if lead > 0 then owner else if lead < 0 then opponent else none
  last_place:
    doc: A lane closes its gaps, so a card that is sent here joins the end of the line.
    params: {side: entity, lane: int}
    value: slot_at(side, board, lane, 4)

targets:
  Agents:
    doc: Face-down cards are no agents yet, so nothing that names agents reaches them.
    text: {noun: agent(s)}
    value: board where it is agent
  YourAgents: {value: owner.board where it is agent}
  EnemyAgents: {value: opponent.board where it is agent}
  LeaderHere:
    text: whoever is ahead here
    value: favoured_by(lead_in(self.lane))

conditions:
  has_room:
    params: {side: entity, lane: int}
    test: last_place(side, lane).card == none
  is_here:
    text: {suffix: here, not suffix: in other lanes, default: $it (is/are) here}
    test: it.lane == self.lane
  is_next_door:
    text: {suffix: in adjacent lanes}
    test: abs(it.lane - self.lane) == 1
  is_behind_here:
    text: you are behind here
    test: lead_in(self.lane) < 0
  is_turn:
    params: {number: int}
    text: it is turn $number
    test: turn == number
  is_last_turn:
    text: {default: it is the last turn, not: it is not the last turn}
    test: turn == 6
  is_alone:
    text: $it (is/are) your only card here
    test: count(owner.board where is_here) == 1

events:
  TurnStart: {text: A turn starts, takes: after}
  TurnEnd: {text: A turn ends, takes: after}
  Reveal:
    text: ${card:card} (is/are) revealed
    fields: {card: entity}
    do:
      - turn_face_up:
        to: event.card
  Shift:
    text: ${card:agent} move(s) to another lane
    fields: {card: entity}
    takes: after
  Destroy:
    fields: {card: entity}
    void_if_moved: [card]
    takes: before
  Death:
    doc: The agent reads as it last was on the board, so `here` is still its lane.
    text: ${card:agent} (is/are) destroyed
    fields: {card: entity}
    takes: after

triggers:
  StartOfTurn:
    text: {default: At the start of each turn, next: Next turn}
    after: TurnStart
  EndOfTurn:
    text: At the end of each turn
    after: TurnEnd
  OnReveal:
    text: On reveal
    after: Reveal
    when: event.card == self
  OnAgentRevealed:
    text: When ${card:agent} (is/are) revealed
    after: Reveal
    when: event.card is agent and event.card != self
    triggerer: event.card
  BeforeRevealed:
    text: When ${card:card} would be revealed
    before: Reveal
    when: event.card.face_down
    triggerer: event.card
  OnMoved:
    text: When $self move(s)
    after: Shift
    when: event.card == self
  OnDestroyed:
    after: Death
    when: event.card == self
  OnOtherDestroyed:
    after: Death
    when: event.card != self
    triggerer: event.card
  BeforeDestroyed:
    text: When ${card:agent} would be destroyed
    before: Destroy
    triggerer: event.card

effects:
  draw:
    doc: With a full hand or an empty deck, nothing happens.
    text: {default: $target draw(s) $value card(s), you: Draw $value card(s)}
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    do:
      - move: hand
        to: first(it.deck, value)
  gain_energy:
    text: {default: $target gain(s) $value energy, you: Gain $value energy}
    applies_to: [seat]
    params: {value: int}
    do:
      - change: {it.energy: value}
  boost:
    text:
      default: Give $target $+value power
      self: $target gain(s) $+value power
    applies_to: [agent]
    params: {value: int}
    do:
      - add_stat: {stat: power, value: value}
  unveil:
    doc: Turns a card up, and lets all that this sets off happen before the next one.
    text: Reveal $target
    applies_to: [card]
    do:
      - raise: {event: Reveal, card: it}
        if: it.face_down
      - resolve:
        to: active
  destroy:
    text: Destroy $target
    applies_to: [agent]
    do:
      - raise:
          event: Destroy
          card: it
          then:
            - move: graveyard
            - raise: {event: Death, card: last_in_play(it)}
  send_to:
    doc: An agent stays where it is if there is no such lane, or no room in it.
    text: Move $target to lane $lane
    applies_to: [agent]
    params: {lane: int}
    do:
      - do:
          - move_to: last_place(it.owner, lane)
          - raise: {event: Shift, card: it}
        if: lane in lanes and lane != it.lane and has_room(it.owner, lane)
  push_left:
    text: Move $target one lane to the left
    applies_to: [agent]
    do:
      - send_to: it.lane - 1
  push_right:
    text: Move $target one lane to the right
    applies_to: [agent]
    do:
      - send_to: it.lane + 1
  pull_here:
    text: Move $target to this lane
    applies_to: [agent]
    do:
      - send_to: self.lane
  add_here:
    text:
      default: Add a $card here for $target
      you: Add a $card to your side here
      many: Add a $card to each side here
    applies_to: [seat]
    params: {card: card}
    do:
      - create: {card: card, zone: board}
        to: last_place(it, self.lane)
  rebuild:
    text: Replace this location with a new one
    applies_to: [card]
    do:
      - let:
          old: location_of(it.lane)
          site: old.slot
          new: atlas[1]
      - do:
          - move: {zone: atlas, position: bottom}
            to: old
          - move_to: site
            to: new
          - raise: {event: Reveal, card: new}
        if: new != none
