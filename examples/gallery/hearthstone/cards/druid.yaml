cards:
  # The hero and its power
  malfurion_stormrage: {type: hero, stats: {class: druid, hero_power: shapeshift}}
  shapeshift:
    type: power
    stats: {cost: 2, class: druid}
    abilities:
      - {trigger: OnUse, target: owner, effects: [buff: {attack: 1, duration: 1}, gain_armor: 1]}

  # Basic
  innervate:
    type: spell
    stats: {cost: 0, class: druid}
    abilities:
      - {trigger: OnPlay, effects: [gain_mana: 1]}
  moonfire:
    type: spell
    stats: {cost: 0, class: druid}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}
  claw:
    type: spell
    stats: {cost: 1, class: druid}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [buff: {attack: 2, duration: 1}, gain_armor: 2]}
  mark_of_the_wild:
    type: spell
    stats: {cost: 2, class: druid}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 2, hp: 2}, add_status: taunt]}
  healing_touch:
    type: spell
    stats: {cost: 3, class: druid}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [heal: 8]}
  savage_roar:
    type: spell
    stats: {cost: 3, class: druid}
    abilities:
      - {trigger: OnPlay, target: allies, effects: [buff: {attack: 2, duration: 1}]}
  wild_growth:
    type: spell
    stats: {cost: 3, class: druid}
    abilities:
      - {trigger: OnPlay, effects: [{gain_crystals: {empty: true}, if: owner.max_mana < 10, else: [get: excess_mana]}]}
  swipe:
    type: spell
    stats: {cost: 4, class: druid}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: enemies, effects: [damage: 4, {damage: 1, to: other_enemies}]}
  starfire:
    type: spell
    stats: {cost: 6, class: druid}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 5, draw]}
  ironbark_protector: {type: minion, stats: {cost: 8, attack: 8, hp: 8, class: druid}, statuses: [taunt]}

  # Classic
  savagery:
    type: spell
    stats: {cost: 1, class: druid}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: owner.attack]}
  power_of_the_wild:
    type: spell
    stats: {cost: 2, class: druid}
    abilities:
      - {id: pack, trigger: ChooseOne, trigger_conditions: [has_room], effects: [summon: panther]}
      - {id: strength, trigger: ChooseOne, target: owner.board, effects: [buff: {attack: 1, hp: 1}]}
  wrath:
    type: spell
    stats: {cost: 2, class: druid}
    abilities:
      - {id: blast, trigger: ChooseOne, target: PlayTarget, among: board, effects: [damage: 3]}
      - {id: insight, trigger: ChooseOne, target: PlayTarget, among: board, effects: [damage: 1, draw]}
  mark_of_nature:
    type: spell
    stats: {cost: 3, class: druid}
    abilities:
      - {id: fangs, trigger: ChooseOne, target: PlayTarget, among: board, effects: [buff: {attack: 4}]}
      - {id: bark, trigger: ChooseOne, target: PlayTarget, among: board, effects: [buff: {hp: 4}, add_status: taunt]}
  bite:
    type: spell
    stats: {cost: 4, class: druid}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [buff: {attack: 4, duration: 1}, gain_armor: 4]}
  keeper_of_the_grove:
    type: minion
    stats: {cost: 4, attack: 2, hp: 2, class: druid}
    abilities:
      - {id: sting, trigger: ChooseOne, target: PlayTarget, effects: [damage: 2]}
      - {id: hush, trigger: ChooseOne, target: PlayTarget, among: board, effects: [silence]}
  soul_of_the_forest:
    type: spell
    stats: {cost: 4, class: druid}
    abilities:
      - {trigger: OnPlay, target: owner.board, effects: [add_ability: leaves_a_treant]}
  druid_of_the_claw:
    type: minion
    stats: {cost: 5, attack: 4, hp: 4, class: druid}
    abilities:
      - {id: cat, trigger: ChooseOne, effects: [transform: druid_of_the_claw_cat]}
      - {id: bear, trigger: ChooseOne, effects: [transform: druid_of_the_claw_bear]}
  force_of_nature:
    type: spell
    stats: {cost: 5, class: druid}
    requires: [has_room]
    abilities:
      - {trigger: OnPlay, effects: [{summon: treant, times: 3}]}
  starfall:
    type: spell
    stats: {cost: 5, class: druid}
    abilities:
      - {id: shower, trigger: ChooseOne, target: opponent.board, effects: [damage: 2]}
      - {id: comet, trigger: ChooseOne, target: PlayTarget, among: board, effects: [damage: 5]}
  nourish:
    type: spell
    stats: {cost: 6, class: druid}
    abilities:
      - {id: crystals, trigger: ChooseOne, effects: [gain_crystals: 2]}
      - {id: cards, trigger: ChooseOne, effects: [draw: 3]}
  ancient_of_lore:
    type: minion
    stats: {cost: 7, attack: 5, hp: 5, class: druid}
    abilities:
      - {id: lesson, trigger: ChooseOne, effects: [draw]}
      - {id: remedy, trigger: ChooseOne, target: PlayTarget, effects: [heal: 5]}
  ancient_of_war:
    type: minion
    stats: {cost: 7, attack: 5, hp: 5, class: druid}
    abilities:
      - {id: march, trigger: ChooseOne, effects: [buff: {attack: 5}]}
      - {id: stand, trigger: ChooseOne, effects: [buff: {hp: 5}, add_status: taunt]}
  gift_of_the_wild:
    type: spell
    stats: {cost: 8, class: druid}
    abilities:
      - {trigger: OnPlay, target: owner.board, effects: [buff: {attack: 2, hp: 2}, add_status: taunt]}
  cenarius:
    type: minion
    tags: [legendary]
    stats: {cost: 9, attack: 5, hp: 8, class: druid}
    abilities:
      - {id: blessing, trigger: ChooseOne, target: owner.board where is_other, effects: [buff: {attack: 2, hp: 2}]}
      - {id: guards, trigger: ChooseOne, effects: [flank: treant_taunt]}

  # Tokens
  excess_mana:
    type: spell
    tags: [token]
    stats: {cost: 0, class: druid}
    abilities:
      - {trigger: OnPlay, effects: [draw]}
  panther: {type: minion, tags: [beast, token], stats: {cost: 2, attack: 3, hp: 2, class: druid}}
  treant: {type: minion, tags: [token], stats: {cost: 2, attack: 2, hp: 2, class: druid}}
  treant_taunt:
    name: Guarding Treant
    type: minion
    tags: [token]
    stats: {cost: 2, attack: 2, hp: 2, class: druid}
    statuses: [taunt]
  druid_of_the_claw_cat:
    name: Cat Druid
    type: minion
    tags: [beast, token]
    stats: {cost: 5, attack: 4, hp: 4, class: druid}
    statuses: [charge]
  druid_of_the_claw_bear:
    name: Bear Druid
    type: minion
    tags: [beast, token]
    stats: {cost: 5, attack: 4, hp: 6, class: druid}
    statuses: [taunt]
