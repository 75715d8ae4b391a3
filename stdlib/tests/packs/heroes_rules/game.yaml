game: {format: 1, name: Rules of Heroes, extends: heroes}

vars:
  class: {extends: class, one_of: [neutral, red, blue]}

cards:
  ruby: {type: hero, stats: {class: red, hero_power: poke}}
  frail: {type: hero, stats: {class: blue, hero_power: poke, hero_hp: 12}}
  poke: {type: power, stats: {cost: 2}, abilities: [{trigger: OnUse, target: PlayTarget, effects: [damage: 1]}]}
  pup: {type: minion, stats: {attack: 1, hp: 1}}
  ox: {type: minion, stats: {attack: 2, hp: 5}}
  red_ant: {type: minion, stats: {hp: 1, class: red}}
  blue_jay: {type: minion, stats: {hp: 1, class: blue}}
  chick: {type: minion, tags: [token], stats: {hp: 1}}
  cub: {type: minion, tags: [token], stats: {hp: 1}}
  hen: {type: minion, stats: {hp: 1}, abilities: [{trigger: OnDeath, effects: [summon: chick]}]}
  bear: {type: minion, stats: {hp: 1}, abilities: [{trigger: OnDeath, effects: [{summon: cub, times: 2}]}]}
  bomb: {type: minion, stats: {hp: 1}, abilities: [{trigger: OnDeath, target: opponent, effects: [damage: 2]}]}
  axe: {type: weapon, stats: {attack: 3, durability: 2}, abilities: [{trigger: OnBreak, effects: [gain_armor: 4]}]}
  fang: {type: weapon, stats: {attack: 1, durability: 3}, statuses: [poisonous, lifesteal, windfury]}
  zap: {type: spell, statuses: {overload: 2}, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}]}
  quake: {type: spell, abilities: [{trigger: OnPlay, target: characters, effects: [damage: 1]}]}
  chill: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [freeze]}]}
  recall: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, among: board, effects: [bounce]}]}
  seek: {type: spell, abilities: [{trigger: OnPlay, target: Discover, target_conditions: [it is red_ant or it is blue_jay or it is chick or it is pup], effects: [copy: hand]}]}
  fork:
    type: spell
    abilities:
      - {id: hurt, trigger: ChooseOne, target: PlayTarget, among: board, effects: [damage: 1]}
      - {id: breed, trigger: ChooseOne, trigger_conditions: [owner.hp > 10], effects: [summon: pup]}
  veto:
    type: secret
    abilities:
      - {trigger: OnPlay, effects: [gain_armor: 1]}
      - {trigger: OnCastOther, trigger_conditions: [it is spell], effects: [counter]}
  spite:
    type: secret
    abilities: [{trigger: {after: Damage}, target: opponent, effects: [damage: 5]}]

  # Cards that bend the rules themselves.
  last_stand:
    type: secret
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [event.target == owner, event.amount >= owner.hp + owner.armor]
        effects: [cancel_event, {add_status: {status: immune, duration: 1}, to: owner}]
  dark_healer:
    type: minion
    stats: {hp: 5}
    abilities:
      - trigger: {before: Heal}
        trigger_conditions: [is_ally(event.source)]
        effects: [cancel_event, {damage: {value: event.amount, source: event.source}, to: event.target}]
  doubler:
    type: minion
    stats: {hp: 5}
    statuses: {spell_damage: 1}
    abilities:
      - trigger: {before: Damage}
        trigger_conditions: [is_ally(event.source), event.source is spell or event.source is power]
        effects: [set_event: {amount: event.amount * 2}]
  mend: {type: spell, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [heal: 3]}]}
  patron:
    type: minion
    stats: {hp: 5}
    abilities: [{trigger: StartOfGame, target: owner.power, effects: [set_stat: {stat: cost, value: 1}]}]
  herald:
    type: minion
    stats: {hp: 5}
    abilities:
      - trigger: {before: Trigger}
        trigger_conditions: [is_ally(event.card), event.card is minion, event.trigger == OnPlay or event.trigger == OnDeath]
        effects: [set_event: {times: 2}]
  archer: {type: minion, stats: {hp: 1}, abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}]}
  mourner: {type: minion, stats: {hp: 5}, abilities: [{trigger: OnDeathOther, effects: [gain_armor: 1]}]}
  usurper:
    type: hero
    stats: {cost: 1, class: blue, hero_power: poke}
    abilities: [{trigger: OnPlay, effects: [gain_armor: 5]}]
  vigil: {type: secret, abilities: [{trigger: StartOfTurn, effects: [gain_armor: 2]}]}
  rob:
    type: spell
    abilities: [{trigger: OnPlay, target: opponent.weapon + opponent.secrets, effects: [take_control, buff: {hp: 2}]}]
  peer: {type: spell, abilities: [{trigger: OnPlay, target: Discover, among: owner.deck, effects: [fetch]}]}
  keepsake: {type: spell, abilities: [{trigger: OnDiscard, effects: [gain_armor: 3]}]}
  forget: {type: spell, abilities: [{trigger: OnPlay, target: owner.hand, effects: [discard]}]}
