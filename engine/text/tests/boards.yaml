# Cards that are here only for their rules text, on a grid.
game: {format: 1, name: Grid}

seats: {p1: {}, p2: {}}
zones: {field: {shared: true, in_play: true, grid: {columns: 5, rows: 5}}}
stats: {reach: {}}
turn: [actions: [pass]]
actions: {pass: {ends_turn: true}}
events: {Arrive: {fields: {card: entity}, takes: after, text: $card arrive(s)}}
triggers: {Now: {after: Arrive, when: event.card == self, text: ""}}
targets:
  AllSlots: {extends: AllSlots, text: {noun: space(s)}}
  TargetUnit: {asks: on_resolving, among: field, text: target unit}
  Direction: {asks: on_resolving, among: around(self), text: a direction}
  Units: {value: field, text: {noun: unit(s)}}
values:
  ring: {params: {centre: entity}, text: {noun: unit(s) ringing $centre}, value: "each(around(centre), it.card)"}
  beam: {params: {way: entity}, text: all units in that direction, value: "each(line(self, way), it.card)"}
  doorstep: {text: {noun: nearby space(s)}, value: adjacent(self)}
conditions:
  is_cornered: {text: {suffix: that (is/are) cornered}, test: count(adjacent(it)) == 2}
effects: {hit: {text: Hit $target, do: [add_stat: {stat: reach, value: -1}]}}
card_types: {unit: {}}

cards:
  ant: {type: unit}
  cards_nearby:
    type: unit
    abilities:
      - {trigger: Now, target: "each(around(self), it.card) where is_enemy", effects: [hit]}
      - {trigger: Now, target: "field where it.slot in adjacent(self) and it.reach > 1", effects: [hit]}
      - {trigger: Now, target: "each(within(self, 2), it.card)", effects: [hit]}
      - {trigger: Now, target: "field where not it.slot in around(self)", effects: [hit]}
      - {trigger: Now, target: self.opposite.card, effects: [hit]}
      - {trigger: Now, target: "each(reachable(self, 1), it.card)", effects: [hit]}
  distances:
    type: unit
    abilities:
      - {trigger: Now, target: "field where is_enemy and distance(self, it) <= 2", effects: [hit]}
      - {trigger: Now, target: "field where distance(it, self) > self.reach", effects: [hit]}
      - trigger: Now
        target: random(field)
        effects: [hit, {hit: , to: "field where distance(it, target) <= 1"}]
      - trigger: Now
        target: random(field)
        effects: [add_stat: {stat: reach, value: "distance(self, it)"}]
      - trigger: {after: Arrive}
        trigger_conditions: [event.card.owner != owner, "distance(event.card, self) == 1"]
        effects: [{hit: , to: event.card}]
  lines:
    type: unit
    abilities:
      - trigger: Now
        target: random(field where is_enemy)
        effects: [hit, {hit: , to: "each(line(self, target), it.card)"}]
      - {trigger: Now, target: "field where any(line(self, it))", effects: [hit]}
      - trigger: {after: Arrive}
        effects: [{hit: , to: "each(between(self, event.card), it.card)"}]
      - {trigger: Now, target: field where it.row == self.row, effects: [hit]}
      - {trigger: Now, target: field where it.column == 2 and it.row <= 2, effects: [hit]}
      - {trigger: Now, effects: [{hit: , if: self.row == 1 and self.opposite.card == none}]}
  own_words:
    type: unit
    abilities:
      - {trigger: Now, target: random(field), effects: [hit, {hit: , to: ring(target) where is_enemy}]}
      - {trigger: Now, target: random(doorstep where is_empty), effects: [create: {card: ant, zone: field}]}
      - {trigger: Now, target: field where is_cornered, effects: [hit]}
      - {trigger: Now, target: random(field where is_cornered), effects: [{hit: , if: turn >= 3}]}
      - {trigger: Now, target: field where it.row == self.row, target_filters: [highest: it.reach], effects: [hit]}
      - {trigger: Now, target: Direction, effects: [{hit: , to: beam(target)}]}
      - {trigger: Now, target: TargetUnit, effects: [hit]}
      - {trigger: Now, target: TargetUnit, target_conditions: [is_other, "distance(it, self) <= 2"], effects: [hit]}
  spaces:
    type: unit
    abilities:
      - {trigger: Now, target: around(self) where is_empty, effects: [create: {card: ant, zone: field}]}
      - {trigger: Now, target: "slot_at(owner, field, 3, self.row)", effects: [create: {card: ant, zone: field}]}
      - {trigger: Now, effects: [move: {zone: field, seat: "random(reachable(self, 2))"}]}
      - {trigger: Now, effects: [move: {zone: field, seat: "random(reachable(self, 3, slots))"}]}
      - {trigger: Now, effects: [move: {zone: field, seat: self.opposite}]}
      - trigger: Now
        effects: [add_stat: {stat: reach, value: "count(slots_in(owner, field) where is_empty)"}]
