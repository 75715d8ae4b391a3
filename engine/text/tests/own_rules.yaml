# Rules of a designer's own, with no template to word them.
game: {format: 1, name: Own, extends: tcg}
vars:
  gold: {applies_to: [seat]}
  was_hurt: bool
  has_eaten: bool
  prey: entity
  home: {type: entity, private: true}
  tally: {type: int, private: true}
events:
  Howled: {fields: {card: entity, amount: int}}
effects:
  use_it: {applies_to: [card], do: [{send: resolving}, {damage: 1, to: opponent}]}
  rob: {params: {value: int}, do: [{change: {it.gold: -value}}, {change: {owner.gold: value}}]}
conditions:
  is_big: {test: it.attack >= 5}
cards:
  cub: {type: character, tags: [wolf], stats: {hp: 1}}
  a1: {type: spell, abilities: [{trigger: OnPlay, effects: [{do: [{draw: 1}, {change: {it.gold: 1}}], to: opponents}]}]}
  a2: {type: spell, abilities: [{trigger: OnPlay, effects: [{do: [{send: discard, to: random(it.hand)}, {draw: 1}], to: seats where it != owner}]}]}
  a3: {type: spell, abilities: [{trigger: OnPlay, trigger_conditions: ["not any(owner.board where it.id == self.id)"], effects: [draw]}]}
  a4: {type: spell, abilities: [{trigger: OnPlay, trigger_conditions: ["count(owner.hand) > 1"], effects: [draw]}]}
  a5: {type: character, stats: {hp: 1}, abilities: [{trigger: OnDeath, effects: [{damage: last_in_play(self).attack, to: opponent}]}]}
  a6: {type: character, stats: {hp: 1}, abilities: [{trigger: OnDeathOther, effects: [{damage: last_in_play(triggerer).attack, to: opponent}]}]}
  a7: {type: spell, abilities: [{trigger: OnPlay, trigger_conditions: ["count(owner.hand) <= 1", "count(opponent.board) < 1", "count(owner.discard) != 1"], effects: [draw]}]}
  a8: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{damage: 1, times: 3, if: target.hp > 2, else: [draw]}]}]}
  a9: {type: spell, abilities: [{trigger: OnPlay, effects: [{do: [{draw: 1, if: owner.hp > 3}], if: owner.gold > 1, else: [{heal: 2, to: owner}]}]}]}
  b1: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{damage: 3}, {damage: 1, to: board where it != target}]}]}
  b2: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{damage: 3, to: board where it.cost == target.cost}]}]}
  b3: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{damage: 3, to: board where it.id == target.id}]}]}
  b4: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 3, to: board where it.attack > it.hp}]}]}
  b5: {type: spell, abilities: [{trigger: OnPlay, effects: [{destroy: , to: board where it.cost % 2 == 1}]}]}
  b6: {type: spell, abilities: [{trigger: OnPlay, trigger_conditions: ["count(owner.board) > count(opponent.board)"], effects: [draw]}]}
  b7: {type: spell, abilities: [{trigger: OnPlay, trigger_conditions: ["owner.hp < opponent.hp"], effects: [{rob: 2, to: opponent}]}]}
  b8: {type: character, stats: {hp: 1}, abilities: [{trigger: EndOfTurn, trigger_conditions: [self.was_hurt, not self.has_eaten], effects: [{set: {self.was_hurt: false, self.has_eaten: true}}]}]}
  b9: {type: character, stats: {hp: 1}, abilities: [{trigger: EndOfTurn, effects: [{set: {self.was_hurt: self.hp < 3}}]}]}
  c1: {type: character, stats: {hp: 1}, abilities: [{trigger: {after: Howled}, effects: [{draw: event.amount}]}]}
  c2: {type: character, stats: {hp: 1}, abilities: [{trigger: {after: Move}, trigger_conditions: [event.card == self, event.from == hand, event.to == discard], active_in: [discard], effects: [draw]}]}
  c3: {type: spell, abilities: [{trigger: OnPlay, effects: [{summon: "random(card('cub') + card('a5') + card('b8'))"}]}]}
  c4: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 1, to: random(opponent.board), times: count(owner.hand)}]}]}
  c5: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 1, to: opponent, times: owner.gold}]}]}
  c6: {type: spell, abilities: [{trigger: OnPlay, effects: [{draw: 7 - count(owner.hand)}]}]}
  c7: {type: spell, abilities: [{trigger: OnPlay, effects: [{heal: owner.max_hp - owner.hp, to: owner}]}]}
  c8: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: "if owner.hp < 10 then 6 else 3", to: opponent}]}]}
  c9: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: "count(distinct(owner.board, it.type))", to: opponent}]}]}
  d1: {type: spell, abilities: [{trigger: OnPlay, target: board where is_big, effects: [destroy, {change: {owner.gold: count(targets)}}]}]}
  d2: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{set: {self.prey: target}}, {set: {self.tally: 2}}, {damage: self.tally}]}]}
  d3: {type: character, stats: {hp: 1}, abilities: [{trigger: EndOfTurn, trigger_conditions: [self.tally > 2], effects: [draw]}]}
  d4: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{damage: target.attack, to: self.owner}, {damage: target.cost, to: target.owner}]}]}
  d5: {type: character, stats: {hp: 1}, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{set_stat: {stat: attack, value: target.attack}, to: self}, {damage: self.attack}]}]}
  d6: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 2, to: seats where it.gold > 3}, {draw: 1, to: seats where count(it.hand) == 0}]}]}
  d7: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: count(it.hand), to: seats}]}]}
  d8: {type: spell, abilities: [{trigger: OnPlay, effects: [{add_stat: {stat: cost, value: -1}, to: owner.hand where it.type == spell}, {add_stat: {stat: attack, value: -2}, to: opponent.board}]}]}
  d9: {type: character, stats: {hp: 1}, abilities: [{trigger: OnPlay, effects: [{add_stat: {stat: attack, value: -1}}, {destroy: , to: opponent.board where it.attack < self.attack}]}]}
  e1: {type: spell, abilities: [{trigger: OnPlay, effects: [{send: hand, to: "first(owner.deck where it is wolf and it.cost <= 3, 2)"}]}]}
  e2: {type: spell, abilities: [{trigger: OnPlay, trigger_conditions: ["count(owner.hand where it is spell) == count(owner.hand)"], effects: [draw]}]}
  e3: {type: spell, abilities: [{trigger: OnPlay, trigger_conditions: ["owner.deck[1].cost > opponent.deck[1].cost"], effects: [draw]}]}
  e4: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: "max(owner.board, it.attack)", to: opponent}, {heal: "sum(owner.hand, it.cost) / 2", to: owner}]}]}
  e5: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 1, to: board where not it has taunt and it.hp == it.max_hp}]}]}
  e6: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 1, to: "board where it has taunt or it has haste"}]}]}
  e7: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: "count(this_turn(Play))", to: opponent}, {draw: 1, if: "any(this_turn(Death))"}]}]}
  e8: {type: spell, abilities: [{trigger: OnPlay, effects: [{do: [{damage: 1}, {draw: 1, to: owner}], to: opponent.board}]}]}
  e9: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{damage: 2}, {do: [{damage: 1}, {draw: 1, to: owner}], to: target.neighbors}]}]}
  f1: {type: spell, abilities: [{trigger: OnPlay, effects: [{change: {owner.gold: 1}, if: owner.gold == 1}, {draw: 1, if: owner.gold != 0}, {draw: 1, if: "count(owner.hand) >= 1"}]}]}
  f2: {type: spell, abilities: [{trigger: OnPlay, effects: [{set_stat: {stat: hp, value: 15}, to: opponent}, {set: {owner.hp: opponent.hp}}]}]}
  f3: {type: spell, abilities: [{trigger: OnPlay, target: CardSelector, among: owner.hand, effects: [{damage: target.cost, to: opponent, chance: 50%, else: [{send: discard, to: target}]}]}]}
  f4: {type: spell, abilities: [{trigger: OnPlay, effects: [{damage: 1, to: random(board), times: 3}, {damage: "random(1, 6)", to: opponent}]}]}
  f5: {type: spell, abilities: [{trigger: OnPlay, target: board, target_filters: [random], effects: [{damage: 1, times: 3}]}]}
  f6: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{draw: 1, to: owner}]}]}
  f7: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{may: [destroy]}, {heal: 2}]}]}
  f8: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{one_of: [{effects: [destroy]}, {effects: [{heal: 2}]}]}]}]}
  f9: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{later: {trigger: EndOfTurn, effects: [destroy]}}]}]}
  g1: {type: spell, abilities: [{trigger: OnPlay, effects: [{draw: 1, if: turn % 2 == 0}, {draw: 1, if: self.zone == hand}, {draw: 1, if: "count(owner.deck) == 0"}]}]}
  g2: {type: spell, abilities: [{trigger: OnPlay, effects: [{destroy: , to: "board where it.owner.gold > 2"}, {destroy: , to: "board where count(it.neighbors) == 0"}]}]}
