# Cards that are here only for their rules text, in lanes.
game: {format: 1, name: Lanes}

seats: {p1: {}, p2: {}}
zones: {front: {in_play: true, lanes: 3, slots: 4}, camp: {in_play: true}}
stats: {power: {}}
turn: [actions: [pass]]
actions: {pass: {ends_turn: true}}
events: {Arrive: {fields: {card: entity}, takes: after, text: $card arrive(s)}}
triggers: {Now: {after: Arrive, when: event.card == self, text: ""}}
effects: {boost: {text: Boost $target, do: [add_stat: {stat: power, value: 1}]}}
card_types: {unit: {}}

cards:
  ant: {type: unit}
  cards_in_lanes:
    type: unit
    abilities:
      - {trigger: Now, target: owner.front where it.lane == self.lane and is_other, effects: [boost]}
      - {trigger: Now, target: owner.front where it.lane != self.lane, effects: [boost]}
      - {trigger: Now, target: front where it.lane == self.lane + 1, effects: [boost]}
      - {trigger: Now, effects: [{boost: , if: self.lane == 2}]}
      - {trigger: Now, effects: [{boost: , if: not any(opponent.front where it.lane == self.lane)}]}
      - trigger: {after: Arrive}
        effects: [{boost: , to: owner.front where it.lane == event.card.lane}]
      - {trigger: Now, target: self.opposite.card, effects: [boost]}
      - {trigger: Now, target: cards_in_play where is_enemy, effects: [boost]}
  slots_in_lanes:
    type: unit
    abilities:
      - {trigger: Now, target: "slot_at(opponent, front, self.lane, 4)", effects: [create: {card: ant, zone: front}]}
      - trigger: Now
        target: "random(slots_in(owner, front) where is_empty and it.lane == self.lane)"
        effects: [create: {card: ant, zone: front}]
