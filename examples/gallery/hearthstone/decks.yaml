decks:
  mage_basic:
    - jaina_proudmoore
    - {card: arcane_missiles, count: 2}
    - {card: frostbolt, count: 2}
    - {card: arcane_intellect, count: 2}
    - {card: fireball, count: 2}
    - {card: polymorph, count: 2}
    - {card: water_elemental, count: 2}
    - {card: flamestrike, count: 2}
    - {card: acidic_swamp_ooze, count: 2}
    - {card: kobold_geomancer, count: 2}
    - {card: shattered_sun_cleric, count: 2}
    - {card: chillwind_yeti, count: 2}
    - {card: senjin_shieldmasta, count: 2}
    - {card: gurubashi_berserker, count: 2}
    - {card: boulderfist_ogre, count: 2}
    - {card: stormwind_champion, count: 2}
  warrior_basic:
    - garrosh_hellscream
    - {card: execute, count: 2}
    - {card: whirlwind, count: 2}
    - {card: cleave, count: 2}
    - {card: fiery_war_axe, count: 2}
    - {card: heroic_strike, count: 2}
    - {card: shield_block, count: 2}
    - {card: korkron_elite, count: 2}
    - {card: arcanite_reaper, count: 2}
    - {card: murloc_tidehunter, count: 2}
    - {card: raid_leader, count: 2}
    - {card: wolfrider, count: 2}
    - {card: gnomish_inventor, count: 2}
    - {card: frostwolf_warlord, count: 2}
    - {card: stormpike_commando, count: 2}
    - {card: lord_of_the_arena, count: 2}
  hunter_classic:
    - rexxar
    - {card: explosive_trap, count: 2}
    - {card: freezing_trap, count: 2}
    - {card: snake_trap, count: 2}
    - {card: eaglehorn_bow, count: 2}
    - {card: animal_companion, count: 2}
    - {card: kill_command, count: 2}
    - {card: unleash_the_hounds, count: 2}
    - {card: scavenging_hyena, count: 2}
    - {card: savannah_highmane, count: 2}
    - {card: houndmaster, count: 2}
    - {card: leper_gnome, count: 2}
    - {card: knife_juggler, count: 2}
    - {card: dire_wolf_alpha, count: 2}
    - {card: harvest_golem, count: 2}
    - {card: stranglethorn_tiger, count: 2}
  paladin_classic:
    - uther_lightbringer
    - {card: redemption, count: 2}
    - {card: repentance, count: 2}
    - {card: equality, count: 2}
    - {card: aldor_peacekeeper, count: 2}
    - {card: truesilver_champion, count: 2}
    - {card: consecration, count: 2}
    - {card: blessing_of_kings, count: 2}
    - {card: avenging_wrath, count: 2}
    - {card: argent_squire, count: 2}
    - {card: wild_pyromancer, count: 2}
    - {card: ironbeak_owl, count: 2}
    - {card: defender_of_argus, count: 2}
    - {card: cairne_bloodhoof, count: 2}
    - {card: abomination, count: 2}
    - {card: sunwalker, count: 2}
  rogue_classic:
    - valeera_sanguinar
    - {card: backstab, count: 2}
    - {card: deadly_poison, count: 2}
    - {card: cold_blood, count: 2}
    - {card: eviscerate, count: 2}
    - {card: sap, count: 2}
    - {card: defias_ringleader, count: 2}
    - {card: si_7_agent, count: 2}
    - {card: fan_of_knives, count: 2}
    - {card: preparation, count: 2}
    - {card: shadowstep, count: 2}
    - {card: loot_hoarder, count: 2}
    - {card: questing_adventurer, count: 2}
    - {card: violet_teacher, count: 2}
    - {card: gadgetzan_auctioneer, count: 2}
    - {card: argent_commander, count: 2}
  shaman_classic:
    - thrall
    - {card: lightning_bolt, count: 2}
    - {card: earth_shock, count: 2}
    - {card: rockbiter_weapon, count: 2}
    - {card: flametongue_totem, count: 2}
    - {card: feral_spirit, count: 2}
    - {card: lightning_storm, count: 2}
    - {card: hex, count: 2}
    - {card: mana_tide_totem, count: 2}
    - {card: unbound_elemental, count: 2}
    - {card: doomhammer, count: 2}
    - {card: fire_elemental, count: 2}
    - {card: bloodlust, count: 2}
    - {card: amani_berserker, count: 2}
    - {card: twilight_drake, count: 2}
    - {card: sea_giant, count: 2}

matches:
  mage_warrior: {p1: {deck: mage_basic}, p2: {deck: warrior_basic}}
  hunter_paladin: {p1: {deck: hunter_classic}, p2: {deck: paladin_classic}}
  rogue_shaman: {p1: {deck: rogue_classic}, p2: {deck: shaman_classic}}
