cards:
  # The hero and its power
  anduin_wrynn: {type: hero, stats: {class: priest, hero_power: lesser_heal}}
  lesser_heal:
    type: power
    stats: {cost: 2, class: priest}
    abilities:
      - {trigger: OnUse, target: PlayTarget, effects: [heal: 2]}

  # Basic
  power_word_shield:
    type: spell
    stats: {cost: 0, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {hp: 2}]}
  holy_smite:
    type: spell
    stats: {cost: 1, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [damage: 3]}
  mind_vision:
    type: spell
    stats: {cost: 1, class: priest}
    abilities:
      - {trigger: OnPlay, target: random(opponent.hand), effects: [copy: hand]}
  psychic_conjurer:
    type: minion
    stats: {cost: 1, attack: 1, hp: 1, class: priest}
    abilities:
      - {trigger: OnPlay, target: random(opponent.deck), effects: [copy: hand]}
  radiance:
    type: spell
    stats: {cost: 1, class: priest}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [heal: 5]}
  shadow_word_death:
    type: spell
    stats: {cost: 2, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board where it.attack >= 5, effects: [destroy]}
  shadow_word_pain:
    type: spell
    stats: {cost: 2, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board where it.attack <= 3, effects: [destroy]}
  holy_nova:
    type: spell
    stats: {cost: 4, class: priest}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [damage: 2, {heal: 2, to: allies}]}
  power_infusion:
    type: spell
    stats: {cost: 4, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 2, hp: 6}]}
  mind_control:
    type: spell
    stats: {cost: 10, class: priest}
    requires: [has_room]
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board, effects: [take_control]}

  # Classic
  circle_of_healing:
    type: spell
    stats: {cost: 0, class: priest}
    abilities:
      - {trigger: OnPlay, target: board, effects: [heal: 4]}
  silence:
    type: spell
    stats: {cost: 0, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [silence]}
  inner_fire:
    type: spell
    stats: {cost: 1, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [set_attack: it.hp]}
  scarlet_subjugator:
    type: minion
    stats: {cost: 1, attack: 2, hp: 1, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board, effects: [buff: {attack: -2, until: StartOfTurn}]}
  kul_tiran_chaplain:
    type: minion
    stats: {cost: 2, attack: 2, hp: 3, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [buff: {hp: 2}]}
  lightwell:
    type: minion
    stats: {cost: 2, attack: 0, hp: 5, class: priest}
    abilities:
      - {trigger: StartOfTurn, target: random(allies where is_damaged), effects: [heal: 3]}
  thoughtsteal:
    type: spell
    stats: {cost: 2, class: priest}
    abilities:
      - {trigger: OnPlay, target: opponent.deck, target_filters: [random: 2], effects: [copy: hand]}
  shadow_madness:
    type: spell
    stats: {cost: 3, class: priest}
    requires: [has_room]
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board where it.attack <= 3, effects: [borrow]}
  lightspawn:
    type: minion
    tags: [elemental]
    stats: {cost: 4, attack: 0, hp: 5, class: priest}
    abilities:
      - {trigger: Ongoing, priority: 100, effects: [set_stat: {stat: attack, value: self.hp}]}
  mass_dispel:
    type: spell
    stats: {cost: 4, class: priest}
    abilities:
      - {trigger: OnPlay, target: opponent.board, effects: [silence, draw]}
  mindgames:
    type: spell
    stats: {cost: 4, class: priest}
    requires: [has_room]
    abilities:
      - trigger: OnPlay
        target: random(opponent.deck where it is minion)
        effects: [copy: board, {summon: shadow_of_nothing, if: not any(opponent.deck where it is minion)}]
  shadow_word_ruin:
    type: spell
    stats: {cost: 4, class: priest}
    abilities:
      - {trigger: OnPlay, target: board where it.attack >= 5, effects: [destroy]}
  temple_enforcer:
    type: minion
    stats: {cost: 5, attack: 5, hp: 6, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [buff: {hp: 3}]}
  cabal_shadow_priest:
    type: minion
    stats: {cost: 6, attack: 4, hp: 5, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board where it.attack <= 2, effects: [take_control]}
  natalie_seline:
    type: minion
    tags: [legendary]
    stats: {cost: 8, attack: 8, hp: 1, class: priest}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [{buff: {hp: target.hp}, to: self}, destroy]}

  # Tokens
  shadow_of_nothing: {type: minion, tags: [token], stats: {cost: 0, attack: 0, hp: 1, class: priest}}
