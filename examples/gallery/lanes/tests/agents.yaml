tests:
  plain agents add their power to their lanes:
    given:
      p1:
        board: [{card: wick_trimmer, lane: 1}, {card: net_mender, lane: 1}, {card: dock_bruiser, lane: 2}, {card: bell_founder, lane: 3}]
    steps:
      - expect: {p1.left: 5, p1.middle: 5, p1.right: 7}
  the tide clerk's gift stays on a card as it is played:
    given:
      p1: {energy: 6, hand: [tide_clerk, net_mender]}
    steps:
      - play: {card: tide_clerk, lane: 2}
      - end_turn
      - end_turn
      - play: {card: net_mender, lane: 1}
      - end_turn
      - end_turn
      - expect: {p1.left: 5}
  the roof runner runs to the last lane and stays:
    given:
      p1: {board: [{card: roof_runner, lane: 1}]}
    steps:
      - end_turn
      - end_turn
      - expect: {roof_runner.lane: 2}
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - expect: {roof_runner.lane: 3}
  the keg roller hurts enemies where it was destroyed:
    given:
      p1: {energy: 6, hand: [cellar_arsonist], board: [{card: keg_roller, lane: 2}]}
      p2: {board: [{card: dock_bruiser, lane: 2}, {card: net_mender, lane: 3}]}
    steps:
      - play: {card: cellar_arsonist, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.graveyard: [keg_roller], p2.middle: 3, p2.right: 3}
  the corner busker is strong only alone:
    given:
      p1: {energy: 6, hand: [net_mender], board: [{card: corner_busker, lane: 2}]}
      p2: {board: [{card: pigeon, lane: 2}]}
    steps:
      - expect: {corner_busker.power: 4}
      - play: {card: net_mender, lane: 2}
      - expect: {corner_busker.power: 1}
  the keyhole spy looks at two cards:
    seeds: 5
    given:
      p1: {energy: 6, hand: [keyhole_spy]}
      p2: {hand: [pigeon, net_mender, dock_bruiser]}
    steps:
      - play: {card: keyhole_spy, lane: 2}
      - end_turn
      - end_turn
      - expect: {"count(p2.hand where sees(p1, it))": 2}
  the early baker brings energy once, from behind:
    given:
      p1: {energy: 6, hand: [early_baker]}
      p2: {board: [{card: net_mender, lane: 2}]}
    steps:
      - play: {card: early_baker, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.energy: 4, p2.energy: 2}
      - end_turn
      - end_turn
      - expect: {p1.energy: 3}
  but none from ahead:
    given:
      p1: {energy: 6, hand: [early_baker]}
    steps:
      - play: {card: early_baker, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.energy: 2}
  the toll keeper grows for enemies in its lane:
    given:
      p1: {energy: 6, hand: [wick_trimmer, net_mender]}
      p2: {board: [{card: toll_keeper, lane: 2}]}
    steps:
      - play: {card: wick_trimmer, lane: 2}
      - play: {card: net_mender, lane: 1}
      - end_turn
      - end_turn
      - expect: {toll_keeper.power: 3}
  the rope swinger cheers the lane that it comes to:
    given:
      p1: {energy: 6, hand: [crane_driver], board: [{card: rope_swinger, lane: 2}, {card: pigeon, lane: 3}]}
    steps:
      - play: {card: crane_driver, lane: 2}
      - end_turn
      - end_turn
      - expect: {rope_swinger.lane: 3, rope_swinger.power: 5, pigeon.power: 2}
  the ferry hand fetches the weakest from next door:
    given:
      p1:
        energy: 6
        hand: [ferry_hand]
        board: [{card: net_mender, lane: 2}, {card: dock_bruiser, lane: 2}, {card: pigeon, lane: 3}]
    steps:
      - play: {card: ferry_hand, lane: 1}
      - end_turn
      - end_turn
      - expect: {net_mender.lane: 1, net_mender.power: 4, dock_bruiser.lane: 2, pigeon.lane: 3}
  the rag picker profits from a loss:
    given:
      p1:
        energy: 6
        hand: [cellar_arsonist]
        board: [{card: rag_picker, lane: 1}, {card: pigeon, lane: 2}]
        deck: [net_mender, net_mender, net_mender]
    steps:
      - play: {card: cellar_arsonist, lane: 2}
      - end_turn
      - end_turn
      - expect: {rag_picker.power: 3, count(p1.hand): 2}
  the pigeon keeper brings a pigeon:
    given:
      p1: {energy: 6, hand: [pigeon_keeper]}
    steps:
      - play: {card: pigeon_keeper, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.board: [pigeon_keeper, pigeon], pigeon.lane: 2}
  but not into a full lane:
    given:
      p1:
        energy: 6
        hand: [pigeon_keeper]
        board: [{card: net_mender, lane: 2}, {card: wick_trimmer, lane: 2}, {card: dock_bruiser, lane: 2}]
    steps:
      - play: {card: pigeon_keeper, lane: 2}
      - end_turn
      - end_turn
      - expect: {count(p1.board): 4}
  the cellar arsonist burns itself if it is the weakest:
    given:
      p1: {energy: 6, hand: [cellar_arsonist], board: [{card: bell_founder, lane: 2}]}
    steps:
      - play: {card: cellar_arsonist, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.graveyard: [cellar_arsonist], p1.board: [bell_founder]}
  the guild drummer is heard next door:
    given:
      p1:
        board: [{card: guild_drummer, lane: 1}, {card: pigeon, lane: 1}, {card: pigeon, lane: 2}, {card: pigeon, lane: 3}]
      p2: {board: [{card: pigeon, lane: 2}]}
    steps:
      - expect: {p1.left: 3, p1.middle: 2, p1.right: 1, p2.middle: 1}
  the tavern doorman throws out the strongest:
    given:
      p1: {energy: 6, hand: [tavern_doorman]}
      p2: {board: [{card: dock_bruiser, lane: 2}, {card: pigeon, lane: 2}]}
    steps:
      - play: {card: tavern_doorman, lane: 2}
      - end_turn
      - end_turn
      - expect: {dock_bruiser.lane: 1, dock_bruiser.owner: p2, pigeon.lane: 2}
  the hush warden silences cheap enemies:
    given:
      p1: {board: [{card: hush_warden, lane: 2}]}
      p2: {board: [{card: corner_busker, lane: 2, as: hushed}, {card: corner_busker, lane: 3, as: elsewhere}]}
    steps:
      - expect: {hushed.power: 1, elsewhere.power: 4}
  also as they are revealed:
    given:
      p1: {energy: 6, hand: [pigeon_keeper]}
      p2: {board: [{card: hush_warden, lane: 2}]}
    steps:
      - play: {card: pigeon_keeper, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.board: [pigeon_keeper]}
  the salvage diver brings one back, stronger:
    given:
      p1: {energy: 6, hand: [salvage_diver], graveyard: [net_mender]}
    steps:
      - play: {card: salvage_diver, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.hand: [net_mender], net_mender.power: 5}
  the surgeon saves an ally in its lane:
    given:
      p1: {energy: 6, hand: [cellar_arsonist], board: [{card: back_room_surgeon, lane: 2}, {card: pigeon, lane: 2}]}
    steps:
      - play: {card: cellar_arsonist, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.graveyard: [], pigeon.power: 2}
  the mask maker counts enemies in its lane:
    given:
      p1: {energy: 6, hand: [mask_maker]}
      p2: {board: [{card: pigeon, lane: 2}, {card: net_mender, lane: 2}, {card: dock_bruiser, lane: 1}]}
    steps:
      - play: {card: mask_maker, lane: 2}
      - end_turn
      - end_turn
      - expect: {mask_maker.power: 4}
  the smog stoker weakens enemies in its lane:
    given:
      p1: {board: [{card: smog_stoker, lane: 2}]}
      p2: {board: [{card: net_mender, lane: 2}, {card: pigeon, lane: 1}]}
    steps:
      - expect: {p2.middle: 2, p2.left: 1, p1.middle: 4}
  the quay bailiff takes a cheap enemy:
    seeds: 5
    given:
      p1: {energy: 6, hand: [quay_bailiff]}
      p2: {board: [{card: dock_bruiser, lane: 2}, {card: net_mender, lane: 2}, {card: pigeon, lane: 1}]}
    steps:
      - play: {card: quay_bailiff, lane: 2}
      - end_turn
      - end_turn
      - expect: {p2.graveyard: [net_mender]}
  the crane driver lifts allies to the right:
    given:
      p1: {energy: 6, hand: [crane_driver], board: [{card: pigeon, lane: 2}, {card: net_mender, lane: 2}]}
    steps:
      - play: {card: crane_driver, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.middle: 5, p1.right: 6}
  the city surveyor builds a new location, which is revealed:
    given:
      p1: {energy: 6, hand: [city_surveyor], locations: [empty_square, flea_market], atlas: [old_belfry]}
    steps:
      - play: {card: city_surveyor, lane: 2}
      - end_turn
      - end_turn
      - expect: {old_belfry.lane: 2, atlas: [flea_market], p2.board: [pigeon]}
  the bone auctioneer counts your graveyard:
    given:
      p1: {board: [{card: bone_auctioneer, lane: 1}], graveyard: [pigeon, pigeon]}
      p2: {graveyard: [pigeon]}
    steps:
      - expect: {bone_auctioneer.power: 11}
  the parade marshal cheers the other lanes:
    given:
      p1:
        energy: 6
        hand: [parade_marshal]
        board: [{card: pigeon, lane: 1}, {card: pigeon, lane: 2}, {card: pigeon, lane: 3}]
    steps:
      - play: {card: parade_marshal, lane: 2}
      - end_turn
      - end_turn
      - expect: {p1.left: 2, p1.middle: 6, p1.right: 2}
  the tugboat titan crowds its allies:
    given:
      p1: {board: [{card: tugboat_titan, lane: 1}, {card: net_mender, lane: 1}, {card: pigeon, lane: 2}]}
    steps:
      - expect: {tugboat_titan.power: 14, net_mender.power: 2, pigeon.power: 1}
  the midnight gambler gains the stake:
    given:
      game: {stake: 4, next_stake: 4}
      p1: {energy: 6, hand: [midnight_gambler]}
    steps:
      - play: {card: midnight_gambler, lane: 2}
      - end_turn
      - end_turn
      - expect: {midnight_gambler.power: 12}
