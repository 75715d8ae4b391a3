tests:
  battle trance+:
    given:
      player: {hand: [battle_trance_plus], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: battle_trance_plus
      - expect: {count(player.hand): 4, player.no_draw: 1}

  blood for blood+:
    given:
      player: {hand: [blood_for_blood_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: blood_for_blood_plus, target: hexaghost}
      - expect: {hexaghost.hp: 228, player.energy: 0}

  bloodletting+:
    given:
      player: {hand: [bloodletting_plus], block: 5}
      enemy: {board: [hexaghost]}
    steps:
      - play: bloodletting_plus
      - expect: {player.hp: 77, player.energy: 6, player.block: 5}

  burning pact+:
    given:
      player: {hand: [burning_pact_plus, wound], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: burning_pact_plus
      - choose: wound
      - expect: {player.exhaust: [wound], count(player.hand): 3}

  carnage+:
    given:
      player: {hand: [carnage_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: carnage_plus, target: hexaghost}
      - expect: {hexaghost.hp: 222, player.discard: [carnage_plus]}

  combust+:
    given:
      player: {hand: [combust_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: combust_plus
      - end_turn
      - expect: {hexaghost.hp: 243, player.hp: 79}

  dark embrace+:
    given:
      player: {hand: [dark_embrace_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: dark_embrace_plus
      - expect: {player.dark_embrace: 1, player.energy: 2}

  disarm+:
    given:
      player: {hand: [disarm_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: disarm_plus, target: hexaghost}
      - expect: {hexaghost.strength: -3, player.exhaust: [disarm_plus]}

  dropkick+:
    given:
      player: {hand: [dropkick_plus], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: dropkick_plus, target: hexaghost}
      - expect: {hexaghost.hp: 242, player.energy: 2, player.hand: []}

  dual wield+:
    given:
      player: {hand: [dual_wield_plus, bash, defend]}
      enemy: {board: [hexaghost]}
    steps:
      - play: dual_wield_plus
      - options: [bash]
      - choose: bash
      - expect: {player.hand: [bash, defend, bash, bash]}

  entrench+:
    given:
      player: {hand: [entrench_plus], block: 7}
      enemy: {board: [hexaghost]}
    steps:
      - play: entrench_plus
      - expect: {player.block: 14, player.energy: 2}

  evolve+:
    given:
      player: {hand: [evolve_plus, shrug_it_off], deck: [wound, strike, strike, strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: evolve_plus
      - play: shrug_it_off
      - expect: {count(player.hand): 3}

  feel no pain+:
    given:
      player: {hand: [feel_no_pain_plus, intimidate]}
      enemy: {board: [hexaghost]}
    steps:
      - play: feel_no_pain_plus
      - play: intimidate
      - expect: {player.block: 4}

  fire breathing+:
    given:
      player: {hand: [fire_breathing_plus, shrug_it_off], deck: [wound]}
      enemy: {board: [hexaghost]}
    steps:
      - play: fire_breathing_plus
      - play: shrug_it_off
      - expect: {hexaghost.hp: 240}

  flame barrier+:
    given:
      player: {hand: [flame_barrier_plus]}
      enemy: {board: [{card: hexaghost, planned: tackle}]}
    steps:
      - play: flame_barrier_plus
      - expect: {player.block: 16}
      - end_turn
      - expect: {hexaghost.hp: 238, player.hp: 80}

  ghostly armor+:
    given:
      player: {hand: [ghostly_armor_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: ghostly_armor_plus
      - expect: {player.block: 13}

  hemokinesis+:
    given:
      player: {hand: [hemokinesis_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: hemokinesis_plus, target: hexaghost}
      - expect: {hexaghost.hp: 230, player.hp: 78}

  infernal blade+:
    given:
      player: {hand: [infernal_blade_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: infernal_blade_plus
      - expect: {player.energy: 3, count(player.hand): 1, player.exhaust: [infernal_blade_plus]}

  inflame+:
    given:
      player: {hand: [inflame_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: inflame_plus
      - expect: {player.strength: 3, player.powers: [inflame_plus]}

  intimidate+:
    given:
      player: {hand: [intimidate_plus]}
      enemy: {board: [hexaghost, cultist]}
    steps:
      - play: intimidate_plus
      - expect: {hexaghost.weak: 2, cultist.weak: 2, player.exhaust: [intimidate_plus]}

  metallicize+:
    given:
      player: {hand: [metallicize_plus]}
      enemy: {board: [{card: hexaghost, planned: tackle}]}
    steps:
      - play: metallicize_plus
      - end_turn
      - expect: {player.hp: 74}

  power through+:
    given:
      player: {hand: [power_through_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: power_through_plus
      - expect: {player.block: 20, player.hand: [wound, wound]}

  pummel+:
    given:
      player: {hand: [pummel_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: pummel_plus, target: hexaghost}
      - expect: {hexaghost.hp: 240, player.exhaust: [pummel_plus]}

  rage+:
    given:
      player: {hand: [rage_plus, strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: rage_plus
      - play: {card: strike, target: hexaghost}
      - expect: {player.block: 5}

  rampage+:
    given:
      player: {hand: [rampage_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: rampage_plus, target: hexaghost}
      - expect: {hexaghost.hp: 242}
      - end_turn
      - play: {card: rampage_plus, target: hexaghost}
      - expect: {hexaghost.hp: 226}

  reckless charge+:
    given:
      player: {hand: [reckless_charge_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: reckless_charge_plus, target: hexaghost}
      - expect: {hexaghost.hp: 240, player.deck: [dazed]}

  rupture+:
    given:
      player: {hand: [rupture_plus, bloodletting]}
      enemy: {board: [hexaghost]}
    steps:
      - play: rupture_plus
      - play: bloodletting
      - expect: {player.strength: 2}

  searing blow+:
    given:
      player: {hand: [searing_blow_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: searing_blow_plus, target: hexaghost}
      - expect: {hexaghost.hp: 234}

  second wind+:
    given:
      player: {hand: [second_wind_plus, wound, strike, inflame]}
      enemy: {board: [hexaghost]}
    steps:
      - play: second_wind_plus
      - expect: {player.block: 14, player.hand: [strike]}

  seeing red+:
    given:
      player: {hand: [seeing_red_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: seeing_red_plus
      - expect: {player.energy: 5, player.exhaust: [seeing_red_plus]}

  sentinel+:
    given:
      player: {hand: [sentinel_plus, sentinel_plus, true_grit]}
      enemy: {board: [hexaghost]}
    steps:
      - play: sentinel_plus
      - expect: {player.block: 8}
      - play: true_grit
      - expect: {player.energy: 4}

  sever soul+:
    given:
      player: {hand: [sever_soul_plus, defend, strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: sever_soul_plus, target: hexaghost}
      - expect: {hexaghost.hp: 228, player.exhaust: [defend], player.hand: [strike]}

  shockwave+:
    given:
      player: {hand: [shockwave_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: shockwave_plus
      - expect: {hexaghost.weak: 5, hexaghost.vulnerable: 5, player.exhaust: [shockwave_plus]}

  spot weakness+:
    given:
      player: {hand: [spot_weakness_plus]}
      enemy: {board: [{card: hexaghost, planned: sear}]}
    steps:
      - play: {card: spot_weakness_plus, target: hexaghost}
      - expect: {player.strength: 4}

  uppercut+:
    given:
      player: {hand: [uppercut_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: uppercut_plus, target: hexaghost}
      - expect: {hexaghost.hp: 237, hexaghost.weak: 2, hexaghost.vulnerable: 2}

  whirlwind+:
    given:
      player: {hand: [whirlwind_plus]}
      enemy: {board: [hexaghost, cultist]}
    steps:
      - play: whirlwind_plus
      - expect: {hexaghost.hp: 226, cultist.hp: 24, player.energy: 0}
