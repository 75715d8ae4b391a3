cards:
  wisp: {type: minion, stats: {cost: 0, attack: 1, hp: 1}}
  abusive_sergeant:
    type: minion
    stats: {cost: 1, attack: 1, hp: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 2, duration: 1}]}
  angry_chicken:
    type: minion
    tags: [beast]
    stats: {cost: 1, attack: 1, hp: 1}
    abilities:
      - {trigger: Ongoing, trigger_conditions: [is_damaged], effects: [buff: {attack: 5}]}
  argent_squire: {type: minion, stats: {cost: 1, attack: 1, hp: 1}, statuses: [shield]}
  bloodsail_corsair:
    type: minion
    tags: [pirate]
    stats: {cost: 1, attack: 1, hp: 2}
    abilities:
      - {trigger: OnPlay, target: EnemyWeapon, effects: [wear: 1]}
  hungry_crab:
    type: minion
    tags: [beast]
    stats: {cost: 1, attack: 1, hp: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        among: board where it is murloc
        effects: [do: [destroy, {buff: {attack: 2, hp: 2}, to: self}]]
  leper_gnome:
    type: minion
    stats: {cost: 1, attack: 1, hp: 1}
    abilities:
      - {trigger: OnDeath, target: opponent, effects: [damage: 2]}
  lightwarden:
    type: minion
    stats: {cost: 1, attack: 1, hp: 2}
    abilities:
      - {trigger: {after: Heal}, effects: [buff: {attack: 2}]}
  murloc_tidecaller:
    type: minion
    tags: [murloc]
    stats: {cost: 1, attack: 1, hp: 2}
    abilities:
      - {trigger: OnSummonOther, trigger_conditions: [is_ally, it is murloc], effects: [buff: {attack: 1}]}
  secretkeeper:
    type: minion
    stats: {cost: 1, attack: 1, hp: 2}
    abilities:
      - {trigger: OnPlayOther, trigger_conditions: [it is secret], effects: [buff: {attack: 1, hp: 1}]}
  shieldbearer: {type: minion, stats: {cost: 1, attack: 0, hp: 4}, statuses: [taunt]}
  southsea_deckhand:
    type: minion
    tags: [pirate]
    stats: {cost: 1, attack: 2, hp: 1}
    abilities:
      - {trigger: Ongoing, trigger_conditions: [any(owner.weapon)], effects: [add_status: charge]}
  worgen_infiltrator: {type: minion, stats: {cost: 1, attack: 2, hp: 1}, statuses: [stealth]}
  young_dragonhawk: {type: minion, tags: [beast], stats: {cost: 1, attack: 1, hp: 1}, statuses: [windfury]}
  young_priestess:
    type: minion
    stats: {cost: 1, attack: 2, hp: 1}
    abilities:
      - {trigger: EndOfTurn, target: random(owner.board where is_other and is_standing), effects: [buff: {hp: 1}]}
  amani_berserker:
    type: minion
    stats: {cost: 2, attack: 2, hp: 3}
    abilities:
      - {trigger: Ongoing, trigger_conditions: [is_damaged], effects: [buff: {attack: 3}]}
  ancient_watcher: {type: minion, stats: {cost: 2, attack: 4, hp: 5}, statuses: [cant_attack]}
  bloodmage_thalnos:
    type: minion
    tags: [legendary]
    stats: {cost: 2, attack: 1, hp: 1}
    statuses: {spell_damage: 1}
    abilities:
      - {trigger: OnDeath, effects: [draw]}
  bloodsail_raider:
    type: minion
    tags: [pirate]
    stats: {cost: 2, attack: 2, hp: 3}
    abilities:
      - {trigger: OnPlay, effects: [buff: {attack: weapon_attack}]}
  crazed_alchemist:
    type: minion
    stats: {cost: 2, attack: 2, hp: 2}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [swap_stats]}
  dire_wolf_alpha:
    type: minion
    tags: [beast]
    stats: {cost: 2, attack: 2, hp: 2}
    abilities:
      - {trigger: Ongoing, target: self.neighbors, effects: [buff: {attack: 1}]}
  doomsayer:
    type: minion
    stats: {cost: 2, attack: 0, hp: 7}
    abilities:
      - {trigger: StartOfTurn, target: board, effects: [destroy]}
  faerie_dragon: {type: minion, tags: [dragon], stats: {cost: 2, attack: 3, hp: 2}, statuses: [elusive]}
  knife_juggler:
    type: minion
    stats: {cost: 2, attack: 2, hp: 2}
    abilities:
      - {trigger: AfterSummonOther, trigger_conditions: [is_ally], target: random_enemy, effects: [damage: 1]}
  loot_hoarder:
    type: minion
    stats: {cost: 2, attack: 2, hp: 1}
    abilities:
      - {trigger: OnDeath, effects: [draw]}
  lorewalker_cho:
    type: minion
    tags: [legendary]
    stats: {cost: 2, attack: 0, hp: 4}
    abilities:
      - {trigger: OnPlayOther, trigger_conditions: [it is spell], target: triggerer, effects: [copy_for_the_other]}
  mad_bomber:
    type: minion
    stats: {cost: 2, attack: 3, hp: 2}
    abilities:
      - {trigger: OnPlay, effects: [split_damage: {value: 3, among: characters where is_other}]}
  mana_addict:
    type: minion
    stats: {cost: 2, attack: 1, hp: 3}
    abilities:
      - {trigger: OnSpell, effects: [buff: {attack: 2, duration: 1}]}
  mana_wraith:
    type: minion
    stats: {cost: 2, attack: 2, hp: 2}
    abilities:
      - {trigger: Ongoing, target: hand where it is minion, effects: [add_stat: {stat: cost, value: 1}]}
  master_swordsmith:
    type: minion
    stats: {cost: 2, attack: 1, hp: 3}
    abilities:
      - {trigger: EndOfTurn, target: random(owner.board where is_other and is_standing), effects: [buff: {attack: 1}]}
  millhouse_manastorm:
    type: minion
    tags: [legendary]
    stats: {cost: 2, attack: 4, hp: 4}
    abilities:
      - {trigger: OnPlay, effects: [make_spells_free]}
  nat_pagle:
    type: minion
    tags: [legendary]
    stats: {cost: 2, attack: 0, hp: 4}
    abilities:
      - {trigger: StartOfTurn, chance: 50%, effects: [draw]}
  pint_sized_summoner:
    type: minion
    stats: {cost: 2, attack: 2, hp: 2}
    abilities:
      - trigger: Ongoing
        trigger_conditions: [not has_played_a_minion]
        target: owner.hand where it is minion
        effects: [add_stat: {stat: cost, value: -1}]
  sunfury_protector:
    type: minion
    stats: {cost: 2, attack: 2, hp: 3}
    abilities:
      - {trigger: OnPlay, target: self.neighbors, effects: [add_status: taunt]}
  wild_pyromancer:
    type: minion
    stats: {cost: 2, attack: 3, hp: 2}
    abilities:
      - {trigger: AfterPlayOther, trigger_conditions: [is_ally, it is spell], target: board, effects: [damage: 1]}
  youthful_brewmaster:
    type: minion
    stats: {cost: 2, attack: 3, hp: 2}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [bounce]}
  alarm_o_bot:
    name: Alarm-o-Bot
    type: minion
    tags: [mechanical]
    stats: {cost: 3, attack: 0, hp: 3}
    abilities:
      - {trigger: StartOfTurn, target: random(owner.hand where it is minion), effects: [trade_places]}
  arcane_golem:
    type: minion
    stats: {cost: 3, attack: 4, hp: 4}
    abilities:
      - {trigger: OnPlay, target: opponent, effects: [gain_crystals: 1]}
  blood_knight:
    type: minion
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: OnPlay
        target: board where it has shield
        effects:
          - {buff: {attack: 3 * count(targets), hp: 3 * count(targets)}, to: self}
          - remove_status: shield
  brightwing:
    type: minion
    tags: [dragon, legendary]
    stats: {cost: 3, attack: 3, hp: 2}
    abilities:
      - {trigger: OnPlay, target: random(collectible where it is legendary and it is minion), effects: [copy: hand]}
  coldlight_seer:
    type: minion
    tags: [murloc]
    stats: {cost: 3, attack: 2, hp: 3}
    abilities:
      - {trigger: OnPlay, target: owner.board where is_other and it is murloc, effects: [buff: {hp: 2}]}
  demolisher:
    type: minion
    tags: [mechanical]
    stats: {cost: 3, attack: 1, hp: 4}
    abilities:
      - {trigger: StartOfTurn, target: random_enemy, effects: [damage: 2]}
  earthen_ring_farseer:
    type: minion
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [heal: 3]}
  emperor_cobra: {type: minion, tags: [beast], stats: {cost: 3, attack: 2, hp: 3}, statuses: [poisonous]}
  flesheating_ghoul:
    type: minion
    stats: {cost: 3, attack: 2, hp: 3}
    abilities:
      - {trigger: OnDeathOther, effects: [buff: {attack: 1}]}
  harvest_golem:
    type: minion
    tags: [mechanical]
    stats: {cost: 3, attack: 2, hp: 3}
    abilities:
      - {trigger: OnDeath, effects: [summon: damaged_golem]}
  imp_master:
    type: minion
    stats: {cost: 3, attack: 1, hp: 5}
    abilities:
      - {trigger: EndOfTurn, effects: [damage: 1, summon: imp]}
  injured_blademaster:
    type: minion
    stats: {cost: 3, attack: 4, hp: 7}
    abilities:
      - {trigger: OnPlay, effects: [damage: 4]}
  ironbeak_owl:
    type: minion
    tags: [beast]
    stats: {cost: 3, attack: 2, hp: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [silence]}
  jungle_panther: {type: minion, tags: [beast], stats: {cost: 3, attack: 4, hp: 2}, statuses: [stealth]}
  king_mukla:
    type: minion
    tags: [beast, legendary]
    stats: {cost: 3, attack: 5, hp: 5}
    abilities:
      - {trigger: OnPlay, target: opponent, effects: [{get: bananas, times: 2}]}
  murloc_warleader:
    type: minion
    tags: [murloc]
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other and it is murloc, effects: [buff: {attack: 2}]}
  questing_adventurer:
    type: minion
    stats: {cost: 3, attack: 2, hp: 2}
    abilities:
      - {trigger: OnPlayOther, trigger_conditions: [is_ally], effects: [buff: {attack: 1, hp: 1}]}
  raging_worgen:
    type: minion
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - {trigger: Ongoing, trigger_conditions: [is_damaged], effects: [buff: {attack: 1}, add_status: windfury]}
  scarlet_crusader: {type: minion, stats: {cost: 3, attack: 3, hp: 1}, statuses: [shield]}
  southsea_captain:
    type: minion
    tags: [pirate]
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other and it is pirate, effects: [buff: {attack: 1, hp: 1}]}
  tauren_warrior:
    type: minion
    stats: {cost: 3, attack: 2, hp: 3}
    statuses: [taunt]
    abilities:
      - {trigger: Ongoing, trigger_conditions: [is_damaged], effects: [buff: {attack: 3}]}
  thrallmar_farseer: {type: minion, stats: {cost: 3, attack: 2, hp: 3}, statuses: [windfury]}
  tinkmaster_overspark:
    type: minion
    tags: [legendary]
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: OnPlay
        target: random(board where is_other)
        effects: [{transform: devilsaur, chance: 50%, else: [transform: squirrel]}]
