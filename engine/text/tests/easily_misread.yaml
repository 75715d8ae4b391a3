# Cards whose text is wrong if it loses track of who does what to whom.
game: {format: 1, name: Text, extends: tcg}
vars: {home: {type: entity, private: true}}
effects:
  cards: {applies_to: [seat], params: {value: int}, text: +$value Card(s), do: [{draw: value}]}
  cards2: {applies_to: [seat], params: {value: int}, text: $+value Card(s), do: [{draw: value}]}
  use_it: {applies_to: [card], do: [{send: resolving}, {damage: 1, to: opponent}]}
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
