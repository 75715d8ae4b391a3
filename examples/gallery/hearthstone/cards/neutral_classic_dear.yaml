cards:
  ancient_brewmaster:
    type: minion
    stats: {cost: 4, attack: 5, hp: 4}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [bounce]}
  ancient_mage:
    type: minion
    stats: {cost: 4, attack: 2, hp: 5}
    abilities:
      - {trigger: OnPlay, target: self.neighbors, effects: [add_status: spell_damage]}
  cult_master:
    type: minion
    stats: {cost: 4, attack: 4, hp: 2}
    abilities:
      - {trigger: OnDeathOther, trigger_conditions: [is_ally], effects: [draw]}
  dark_iron_dwarf:
    type: minion
    stats: {cost: 4, attack: 4, hp: 4}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 2, duration: 1}]}
  defender_of_argus:
    type: minion
    stats: {cost: 4, attack: 2, hp: 3}
    abilities:
      - {trigger: OnPlay, target: self.neighbors, effects: [buff: {attack: 1, hp: 1}, add_status: taunt]}
  dread_corsair:
    type: minion
    tags: [pirate]
    stats: {cost: 4, attack: 3, hp: 3}
    statuses: [taunt]
    abilities:
      - {trigger: Ongoing, active_in: [hand], effects: [add_stat: {stat: cost, value: -weapon_attack}]}
  mogushan_warden: {type: minion, stats: {cost: 4, attack: 1, hp: 7}, statuses: [taunt]}
  si_7_infiltrator:
    name: "SI:7 Infiltrator"
    type: minion
    stats: {cost: 4, attack: 5, hp: 4}
    abilities:
      - {trigger: OnPlay, target: random(opponent.secrets), effects: [destroy]}
  silvermoon_guardian: {type: minion, stats: {cost: 4, attack: 3, hp: 3}, statuses: [shield]}
  twilight_drake:
    type: minion
    tags: [dragon]
    stats: {cost: 4, attack: 4, hp: 1}
    abilities:
      - {trigger: OnPlay, effects: [buff: {hp: count(owner.hand)}]}
  violet_teacher:
    type: minion
    stats: {cost: 4, attack: 3, hp: 5}
    abilities:
      - {trigger: OnSpell, effects: [summon: violet_apprentice]}
  abomination:
    type: minion
    stats: {cost: 5, attack: 4, hp: 4}
    statuses: [taunt]
    abilities:
      - {trigger: OnDeath, target: characters, effects: [damage: 2]}
  big_game_hunter:
    type: minion
    stats: {cost: 5, attack: 4, hp: 2}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board where it.attack >= 7, effects: [destroy]}
  captain_greenskin:
    type: minion
    tags: [pirate, legendary]
    stats: {cost: 5, attack: 5, hp: 4}
    abilities:
      - {trigger: OnPlay, target: OwnWeapon, effects: [buff: {attack: 1}, add_stat: {stat: durability, value: 1}]}
  faceless_manipulator:
    type: minion
    stats: {cost: 5, attack: 3, hp: 3}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [mimic]}
  fen_creeper: {type: minion, stats: {cost: 5, attack: 3, hp: 6}, statuses: [taunt]}
  harrison_jones:
    type: minion
    tags: [legendary]
    stats: {cost: 5, attack: 5, hp: 4}
    abilities:
      - {trigger: OnPlay, target: EnemyWeapon, effects: [{draw: target.durability}, destroy]}
  silver_hand_knight:
    type: minion
    stats: {cost: 5, attack: 4, hp: 4}
    abilities:
      - {trigger: OnPlay, effects: [summon: squire]}
  spiteful_smith:
    type: minion
    stats: {cost: 5, attack: 4, hp: 6}
    abilities:
      - {trigger: Ongoing, trigger_conditions: [is_damaged], target: OwnWeapon, effects: [buff: {attack: 2}]}
  stampeding_kodo:
    type: minion
    tags: [beast]
    stats: {cost: 5, attack: 3, hp: 5}
    abilities:
      - {trigger: OnPlay, target: random(opponent.board where it.attack <= 2), effects: [destroy]}
  stranglethorn_tiger: {type: minion, tags: [beast], stats: {cost: 5, attack: 5, hp: 5}, statuses: [stealth]}
  venture_co_mercenary:
    type: minion
    stats: {cost: 5, attack: 7, hp: 6}
    abilities:
      - {trigger: Ongoing, target: owner.hand where it is minion, effects: [add_stat: {stat: cost, value: 3}]}
  argent_commander: {type: minion, stats: {cost: 6, attack: 4, hp: 2}, statuses: [charge, shield]}
  cairne_bloodhoof:
    type: minion
    tags: [legendary]
    stats: {cost: 6, attack: 4, hp: 5}
    abilities:
      - {trigger: OnDeath, effects: [summon: baine_bloodhoof]}
  frost_elemental:
    type: minion
    tags: [elemental]
    stats: {cost: 6, attack: 5, hp: 5}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [freeze]}
  gadgetzan_auctioneer:
    type: minion
    stats: {cost: 6, attack: 4, hp: 4}
    abilities:
      - {trigger: OnSpell, effects: [draw]}
  hogger:
    type: minion
    tags: [legendary]
    stats: {cost: 6, attack: 4, hp: 4}
    abilities:
      - {trigger: EndOfTurn, effects: [summon: gnoll]}
  priestess_of_elune:
    type: minion
    stats: {cost: 6, attack: 5, hp: 4}
    abilities:
      - {trigger: OnPlay, target: owner, effects: [heal: 4]}
  sunwalker: {type: minion, stats: {cost: 6, attack: 4, hp: 5}, statuses: [taunt, shield]}
  the_beast:
    type: minion
    tags: [beast, legendary]
    stats: {cost: 6, attack: 9, hp: 7}
    abilities:
      - {trigger: OnDeath, target: opponent, effects: [summon: finkle_einhorn]}
  the_black_knight:
    type: minion
    tags: [legendary]
    stats: {cost: 6, attack: 4, hp: 5}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: opponent.board where it has taunt, effects: [destroy]}
  windfury_harpy: {type: minion, stats: {cost: 6, attack: 4, hp: 5}, statuses: [windfury]}
  xavius:
    type: minion
    tags: [demon, legendary]
    stats: {cost: 6, attack: 7, hp: 5}
    abilities:
      - {trigger: AfterPlayOther, trigger_conditions: [is_ally], effects: [summon: xavian_satyr]}
  baron_geddon:
    type: minion
    tags: [elemental, legendary]
    stats: {cost: 7, attack: 7, hp: 5}
    abilities:
      - {trigger: EndOfTurn, target: characters where is_other, effects: [damage: 2]}
  barrens_stablehand:
    type: minion
    stats: {cost: 7, attack: 4, hp: 4}
    abilities:
      - {trigger: OnPlay, effects: [summon: random(collectible where it is beast)]}
  high_inquisitor_whitemane:
    type: minion
    tags: [legendary]
    stats: {cost: 7, attack: 6, hp: 8}
    abilities:
      - {trigger: OnPlay, target: "each(this_turn(Death), it.card) where is_ally", effects: [revive]}
  ravenholdt_assassin: {type: minion, stats: {cost: 7, attack: 7, hp: 5}, statuses: [stealth]}
  arcane_devourer:
    type: minion
    tags: [elemental]
    stats: {cost: 8, attack: 5, hp: 5}
    abilities:
      - {trigger: OnSpell, effects: [buff: {attack: 2, hp: 2}]}
  gruul:
    type: minion
    tags: [legendary]
    stats: {cost: 8, attack: 7, hp: 7}
    abilities:
      - {trigger: {after: TurnEnd}, effects: [buff: {attack: 1, hp: 1}]}
  alexstrasza:
    type: minion
    tags: [dragon, legendary]
    stats: {cost: 9, attack: 8, hp: 8}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: seats, effects: [set_current_health: 15]}
  malygos: {type: minion, tags: [dragon, legendary], stats: {cost: 9, attack: 4, hp: 12}, statuses: {spell_damage: 5}}
  nozdormu: {type: minion, tags: [dragon, legendary], stats: {cost: 9, attack: 8, hp: 8}}
  onyxia:
    type: minion
    tags: [dragon, legendary]
    stats: {cost: 9, attack: 8, hp: 8}
    abilities:
      - {trigger: OnPlay, effects: [{flank: whelp, times: 3}]}
  ysera:
    type: minion
    tags: [dragon, legendary]
    stats: {cost: 9, attack: 4, hp: 12}
    abilities:
      - {trigger: EndOfTurn, target: random(dreams), effects: [copy: hand]}
  deathwing:
    type: minion
    tags: [dragon, legendary]
    stats: {cost: 10, attack: 12, hp: 12}
    abilities:
      - {trigger: OnPlay, target: board where is_other, effects: [destroy, {discard: , to: owner.hand}]}
  sea_giant:
    type: minion
    stats: {cost: 10, attack: 8, hp: 8}
    abilities:
      - {trigger: Ongoing, active_in: [hand], effects: [add_stat: {stat: cost, value: -count(board)}]}
