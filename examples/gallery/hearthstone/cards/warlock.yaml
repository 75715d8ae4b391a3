cards:
  # The hero and its power
  guldan: {type: hero, stats: {class: warlock, hero_power: life_tap}}
  life_tap:
    type: power
    stats: {cost: 2, class: warlock}
    abilities:
      - {trigger: OnUse, target: owner, effects: [draw, damage: 2]}

  # Basic
  sacrificial_pact:
    type: spell
    stats: {cost: 0, class: warlock}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: allies where is_demon, effects: [slay, {heal: 5, to: owner}]}
  corruption:
    type: spell
    stats: {cost: 1, class: warlock}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board, effects: [add_ability: corrupted]}
  mortal_coil:
    type: spell
    stats: {cost: 1, class: warlock}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: 1, {draw: 1, if: not is_alive(target)}]}
  soulfire:
    type: spell
    stats: {cost: 1, class: warlock}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 4, {discard: , to: random(owner.hand)}]}
  voidwalker: {type: minion, tags: [demon], stats: {cost: 1, attack: 1, hp: 3, class: warlock}, statuses: [taunt]}
  felstalker:
    type: minion
    tags: [demon]
    stats: {cost: 2, attack: 4, hp: 3, class: warlock}
    abilities:
      - {trigger: OnPlay, target: random(owner.hand), effects: [discard]}
  drain_life:
    type: spell
    stats: {cost: 3, class: warlock}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 2, {heal: 2, to: owner}]}
  shadow_bolt:
    type: spell
    stats: {cost: 3, class: warlock}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: 4]}
  hellfire:
    type: spell
    stats: {cost: 4, class: warlock}
    abilities:
      - {trigger: OnPlay, target: characters, effects: [damage: 3]}
  dread_infernal:
    type: minion
    tags: [demon]
    stats: {cost: 6, attack: 6, hp: 6, class: warlock}
    abilities:
      - {trigger: OnPlay, target: characters where is_other, effects: [damage: 1]}

  # Classic
  blood_imp:
    type: minion
    tags: [demon]
    stats: {cost: 1, attack: 0, hp: 1, class: warlock}
    statuses: [stealth]
    abilities:
      - {trigger: EndOfTurn, target: random(owner.board where is_other and is_standing), effects: [buff: {hp: 1}]}
  call_of_the_void:
    type: spell
    stats: {cost: 1, class: warlock}
    abilities:
      - {trigger: OnPlay, target: random(collectible where it is demon), effects: [copy: hand]}
  flame_imp:
    type: minion
    tags: [demon]
    stats: {cost: 1, attack: 3, hp: 2, class: warlock}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [damage: 3]}
  demonfire:
    type: spell
    stats: {cost: 2, class: warlock}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: board
        effects: [{buff: {attack: 2, hp: 2}, if: is_ally and it is demon, else: [damage: 2]}]
  felguard:
    type: minion
    tags: [demon]
    stats: {cost: 3, attack: 3, hp: 5, class: warlock}
    statuses: [taunt]
    abilities:
      - {trigger: OnPlay, effects: [lose_crystals: 1]}
  sense_demons:
    type: spell
    stats: {cost: 3, class: warlock}
    abilities:
      - {trigger: OnPlay, effects: [{find_a_demon: , times: 2}]}
  void_terror:
    type: minion
    tags: [demon]
    stats: {cost: 3, attack: 3, hp: 3, class: warlock}
    abilities:
      - trigger: OnPlay
        target: self.neighbors
        effects: [{buff: {attack: "sum(targets, it.attack)", hp: "sum(targets, it.hp)"}, to: self}, destroy]
  pit_lord:
    type: minion
    tags: [demon]
    stats: {cost: 4, attack: 5, hp: 6, class: warlock}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [damage: 5]}
  shadowflame:
    type: spell
    stats: {cost: 4, class: warlock}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: owner.board
        effects: [{damage: target.attack, to: opponent.board}, destroy]
  summoning_portal:
    type: minion
    stats: {cost: 4, attack: 0, hp: 4, class: warlock}
    abilities:
      - {trigger: Ongoing, target: owner.hand where it is minion, effects: [cheapen: {value: 2, least: 1}]}
  bane_of_doom:
    type: spell
    stats: {cost: 5, class: warlock}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - damage: 2
          - {summon: random(collectible where it is demon), to: owner, if: not is_alive(target)}
  siphon_soul:
    type: spell
    stats: {cost: 6, class: warlock}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [destroy, {heal: 3, to: owner}]}
  siegebreaker:
    type: minion
    tags: [demon]
    stats: {cost: 7, attack: 5, hp: 8, class: warlock}
    statuses: [taunt]
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other and it is demon, effects: [buff: {attack: 1}]}
  twisting_nether:
    type: spell
    stats: {cost: 8, class: warlock}
    abilities:
      - {trigger: OnPlay, target: board, effects: [destroy]}
  lord_jaraxxus:
    type: minion
    tags: [demon, legendary]
    stats: {cost: 9, attack: 3, hp: 15, class: warlock}
    abilities:
      - {trigger: OnPlay, effects: [vanish, replace_hero: lord_jaraxxus_hero, equip: blood_fury]}

  # Tokens
  lord_jaraxxus_hero:
    name: Lord Jaraxxus
    type: hero
    tags: [demon, token]
    stats: {class: warlock, hero_power: inferno, hero_hp: 15}
  worthless_imp: {type: minion, tags: [demon, token], stats: {cost: 1, attack: 1, hp: 1, class: warlock}}
  inferno:
    type: power
    stats: {cost: 2, class: warlock}
    requires: [has_room]
    abilities:
      - {trigger: OnUse, effects: [summon: infernal]}
  blood_fury: {type: weapon, tags: [token], stats: {cost: 3, attack: 3, durability: 8, class: warlock}}
  infernal: {type: minion, tags: [demon, token], stats: {cost: 6, attack: 6, hp: 6, class: warlock}}
