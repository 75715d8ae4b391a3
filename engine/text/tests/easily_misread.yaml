# Cards whose text is wrong if it loses track of who does what to whom.
game: {format: 1, name: Text, extends: tcg}
vars: {home: {type: entity, private: true}}
effects:
  cards: {applies_to: [seat], params: {value: int}, text: +$value Card(s), do: [{draw: value}]}
  cards2: {applies_to: [seat], params: {value: int}, text: $+value Card(s), do: [{draw: value}]}
  use_it: {applies_to: [card], do: [{send: resolving}, {damage: 1, to: opponent}]}
  grind: {applies_to: [seat], params: {value: int}, do: [{send: discard, to: "first(it.deck, value)"}]}
cards:
  faceless:
    type: character
    stats: {hp: 3}
    abilities: [{trigger: OnPlay, target: PlayTarget, among: board where is_other, effects: [{transform: target.id, to: self}]}]
  throne:
    type: spell
    abilities: [{trigger: OnPlay, target: CardSelector, among: owner.hand, choose: {min: 0, max: 1}, effects: [{use_it: , times: 2}]}]
  private_var:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{send: {zone: hand, seat: it.home}}]}]
  village: {type: spell, abilities: [{trigger: OnPlay, effects: [{cards: 1}, {cards2: 1}]}]}
  reno:
    type: spell
    abilities: [{trigger: OnPlay, trigger_conditions: ["count(distinct(owner.deck, it.id)) == count(owner.deck)"], effects: [draw]}]
  hero15: {type: spell, abilities: [{trigger: OnPlay, effects: [{set_stat: {stat: hp, value: 15}, to: owner}]}]}
  pup: {type: character, tags: [wolf], stats: {hp: 1}}
  among_top: {type: spell, abilities: [{trigger: OnPlay, target: "first(owner.deck, 3) where it is wolf", effects: [{send: hand}]}]}
  top_if: {type: spell, abilities: [{trigger: OnPlay, target: "first(owner.deck, 1) where it is wolf", effects: [{send: hand}]}]}
  pick_among_top: {type: spell, abilities: [{trigger: OnPlay, target: CardSelector, among: "first(owner.deck, 3)", target_conditions: [it is wolf], effects: [{send: hand}]}]}
  random_then_highest: {type: spell, abilities: [{trigger: OnPlay, target: opponent.board, target_filters: [random: 2, highest: it.attack], effects: [destroy]}]}
  highest_then_random: {type: spell, abilities: [{trigger: OnPlay, target: opponent.board, target_filters: [highest: it.attack, random: 2], effects: [destroy]}]}
  counted_first: {type: spell, abilities: [{trigger: OnPlay, effects: [{let: {n: count(owner.hand)}}, {send: discard, to: owner.hand}, {draw: n}]}]}
  swap: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [{let: {a: target.attack}}, {set_stat: {stat: attack, value: it.hp}}, {set_stat: {stat: hp, value: a}}]}]}
  tested_first: {type: spell, abilities: [{trigger: OnPlay, effects: [{let: {low: owner.hp < 10}}, {heal: 5, to: owner}, {draw: 1, if: low}, {damage: 1, to: opponent, if: not low}]}]}
  listed_first: {type: spell, abilities: [{trigger: OnPlay, effects: [{let: {old: owner.hand}}, {draw: 2}, {send: discard, to: old}]}]}
  both_pups: {type: spell, abilities: [{trigger: OnPlay, effects: [{summon: pup, times: 2, as: w}, {add_status: taunt, to: w}]}]}
  pup_each: {type: spell, abilities: [{trigger: OnPlay, target: AllPlayers, effects: [{summon: pup, as: w}, {add_status: taunt, to: w}]}]}
  drawn_twice: {type: spell, abilities: [{trigger: OnPlay, effects: [{draw: 1, times: 2, as: d}, {add_stat: {stat: cost, value: -1}, to: d}]}]}
  mill_all: {type: spell, abilities: [{trigger: OnPlay, target: AllPlayers, effects: [{grind: 1}]}]}
