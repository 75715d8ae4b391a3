# Each deck has one of every card of its two colours, and 45 cards in all.

decks:
  wildfire:
    name: Wildfire
    cards: [
      {card: caldera, count: 8}, {card: thicket, count: 7}, dozing_hillock, pilgrims_well, humming_geode,
      tinkers_kettle,
      soot_runner, powder_imp, kiln_apprentice, rooftop_slinger, slag_hurler, drum_major, banked_ember,
      chimney_drake, hot_rivet, searing_lesson, rain_of_clinker, open_the_sluice, hobnail_fury,
      moss_gleaner, hedge_boar, canopy_weaver, shy_stag, puffball_sow, loam_digger, mossy_boulderback,
      orchard_mammoth, sap_rush, fern_cover, creeping_rot, spring_stampede, oak_shape,
    ]
  harbour_watch:
    name: Harbour Watch
    cards: [
      {card: meadow, count: 8}, {card: lagoon, count: 7}, dozing_hillock, pilgrims_well, humming_geode,
      tinkers_kettle,
      gate_cadet, almshouse_cook, toll_warden, belfry_dove, pennant_captain, hooded_lancer, noon_herald,
      ring_the_muster, level_the_field, turned_at_the_gate, drilled_reflex, oath_of_idleness,
      garrison_charter,
      quay_pickpocket, undertow_sprite, masked_objector, reef_beguiler, silt_archivist, squall_heron,
      flat_refusal, harbour_dues, lost_thread, ebb_away, read_the_tides, newt_shape, pearl_leash,
    ]
  steamworks:
    name: Steamworks
    cards: [
      {card: lagoon, count: 8}, {card: caldera, count: 7}, dozing_hillock, pilgrims_well, humming_geode,
      tinkers_kettle,
      quay_pickpocket, undertow_sprite, masked_objector, reef_beguiler, silt_archivist, squall_heron,
      flat_refusal, harbour_dues, lost_thread, ebb_away, read_the_tides, newt_shape, pearl_leash,
      soot_runner, powder_imp, kiln_apprentice, rooftop_slinger, slag_hurler, drum_major, banked_ember,
      chimney_drake, hot_rivet, searing_lesson, rain_of_clinker, open_the_sluice, hobnail_fury,
    ]
  harvest_guard:
    name: Harvest Guard
    cards: [
      {card: thicket, count: 8}, {card: meadow, count: 7}, dozing_hillock, pilgrims_well, humming_geode,
      tinkers_kettle,
      moss_gleaner, hedge_boar, canopy_weaver, shy_stag, puffball_sow, loam_digger, mossy_boulderback,
      orchard_mammoth, sap_rush, fern_cover, creeping_rot, spring_stampede, oak_shape,
      gate_cadet, almshouse_cook, toll_warden, belfry_dove, pennant_captain, hooded_lancer, noon_herald,
      ring_the_muster, level_the_field, turned_at_the_gate, drilled_reflex, oath_of_idleness,
      garrison_charter,
    ]

matches:
  wildfire_harbour:
    first: random
    p1: {name: Wildfire, deck: wildfire}
    p2: {name: Harbour Watch, deck: harbour_watch}
  steam_harvest:
    first: random
    p1: {name: Steamworks, deck: steamworks}
    p2: {name: Harvest Guard, deck: harvest_guard}
  harbour_steam:
    first: random
    p1: {name: Harbour Watch, deck: harbour_watch}
    p2: {name: Steamworks, deck: steamworks}
