cards:
  elven_archer:
    type: minion
    stats: {cost: 1, attack: 1, hp: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}
  goldshire_footman: {type: minion, stats: {cost: 1, attack: 1, hp: 2}, statuses: [taunt]}
  grimscale_oracle:
    type: minion
    tags: [murloc]
    stats: {cost: 1, attack: 1, hp: 1}
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other and it is murloc, effects: [buff: {attack: 1}]}
  murloc_raider: {type: minion, tags: [murloc], stats: {cost: 1, attack: 2, hp: 1}}
  stonetusk_boar: {type: minion, tags: [beast], stats: {cost: 1, attack: 1, hp: 1}, statuses: [charge]}
  voodoo_doctor:
    type: minion
    stats: {cost: 1, attack: 2, hp: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [heal: 2]}
  acidic_swamp_ooze:
    type: minion
    stats: {cost: 2, attack: 3, hp: 2}
    abilities:
      - {trigger: OnPlay, target: EnemyWeapon, effects: [destroy]}
  bloodfen_raptor: {type: minion, tags: [beast], stats: {cost: 2, attack: 3, hp: 2}}
  bluegill_warrior: {type: minion, tags: [murloc], stats: {cost: 2, attack: 2, hp: 1}, statuses: [charge]}
  frostwolf_grunt: {type: minion, stats: {cost: 2, attack: 2, hp: 2}, statuses: [taunt]}
  kobold_geomancer: {type: minion, stats: {cost: 2, attack: 2, hp: 2}, statuses: {spell_damage: 1}}
  murloc_tidehunter:
    type: minion
    tags: [murloc]
    stats: {cost: 2, attack: 2, hp: 1}
    abilities:
      - {trigger: OnPlay, effects: [summon: murloc_scout]}
  novice_engineer:
    type: minion
    stats: {cost: 2, attack: 1, hp: 1}
    abilities:
      - {trigger: OnPlay, effects: [draw]}
  river_crocolisk: {type: minion, tags: [beast], stats: {cost: 2, attack: 2, hp: 3}}
  dalaran_mage: {type: minion, stats: {cost: 3, attack: 1, hp: 4}, statuses: {spell_damage: 1}}
  ironforge_rifleman:
    type: minion
    stats: {cost: 3, attack: 2, hp: 2}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}
  ironfur_grizzly: {type: minion, tags: [beast], stats: {cost: 3, attack: 3, hp: 3}, statuses: [taunt]}
  magma_rager: {type: minion, tags: [elemental], stats: {cost: 3, attack: 5, hp: 1}}
  raid_leader:
    type: minion
    stats: {cost: 3, attack: 2, hp: 2}
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other, effects: [buff: {attack: 1}]}
  razorfen_hunter:
    type: minion
    stats: {cost: 3, attack: 2, hp: 3}
    abilities:
      - {trigger: OnPlay, effects: [summon: boar]}
  shattered_sun_cleric:
    type: minion
    stats: {cost: 3, attack: 3, hp: 2}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: owner.board, effects: [buff: {attack: 1, hp: 1}]}
  silverback_patriarch: {type: minion, tags: [beast], stats: {cost: 3, attack: 1, hp: 4}, statuses: [taunt]}
  wolfrider: {type: minion, stats: {cost: 3, attack: 3, hp: 1}, statuses: [charge]}
  chillwind_yeti: {type: minion, stats: {cost: 4, attack: 4, hp: 5}}
  dragonling_mechanic:
    type: minion
    stats: {cost: 4, attack: 2, hp: 4}
    abilities:
      - {trigger: OnPlay, effects: [summon: mechanical_dragonling]}
  gnomish_inventor:
    type: minion
    stats: {cost: 4, attack: 2, hp: 4}
    abilities:
      - {trigger: OnPlay, effects: [draw]}
  oasis_snapjaw: {type: minion, tags: [beast], stats: {cost: 4, attack: 2, hp: 7}}
  ogre_magi: {type: minion, stats: {cost: 4, attack: 4, hp: 4}, statuses: {spell_damage: 1}}
  senjin_shieldmasta: {type: minion, stats: {cost: 4, attack: 3, hp: 5}, statuses: [taunt]}
  stormwind_knight: {type: minion, stats: {cost: 4, attack: 2, hp: 5}, statuses: [charge]}
  booty_bay_bodyguard: {type: minion, stats: {cost: 5, attack: 5, hp: 4}, statuses: [taunt]}
  darkscale_healer:
    type: minion
    stats: {cost: 5, attack: 4, hp: 5}
    abilities:
      - {trigger: OnPlay, target: allies, effects: [heal: 2]}
  frostwolf_warlord:
    type: minion
    stats: {cost: 5, attack: 4, hp: 4}
    abilities:
      - trigger: OnPlay
        effects: [buff: {attack: count(owner.board where is_other), hp: count(owner.board where is_other)}]
  gurubashi_berserker:
    type: minion
    stats: {cost: 5, attack: 2, hp: 7}
    abilities:
      - {trigger: OnDamaged, effects: [buff: {attack: 3}]}
  nightblade:
    type: minion
    stats: {cost: 5, attack: 4, hp: 4}
    abilities:
      - {trigger: OnPlay, target: opponent, effects: [damage: 3]}
  stormpike_commando:
    type: minion
    stats: {cost: 5, attack: 4, hp: 2}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, effects: [damage: 2]}
  archmage: {type: minion, stats: {cost: 6, attack: 4, hp: 7}, statuses: {spell_damage: 1}}
  boulderfist_ogre: {type: minion, stats: {cost: 6, attack: 6, hp: 7}}
  lord_of_the_arena: {type: minion, stats: {cost: 6, attack: 6, hp: 5}, statuses: [taunt]}
  reckless_rocketeer: {type: minion, stats: {cost: 6, attack: 5, hp: 2}, statuses: [charge]}
  core_hound: {type: minion, tags: [beast], stats: {cost: 7, attack: 9, hp: 5}}
  stormwind_champion:
    type: minion
    stats: {cost: 7, attack: 6, hp: 6}
    abilities:
      - {trigger: Ongoing, target: owner.board where is_other, effects: [buff: {attack: 1, hp: 1}]}
  war_golem: {type: minion, stats: {cost: 7, attack: 7, hp: 7}}
