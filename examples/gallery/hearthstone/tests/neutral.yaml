tests:
  murloc tidecaller grows for each other own murloc, played or summoned:
    given:
      p1: {mana: 3, hand: [murloc_tidecaller, murloc_tidehunter, wisp]}
    steps:
      - play: murloc_tidecaller
      - play: wisp
      - expect: {murloc_tidecaller.attack: 1}
      - play: murloc_tidehunter
      - expect: {murloc_tidecaller.attack: 3, murloc_tidecaller.hp: 2}

  murloc tidecaller ignores enemy murlocs:
    given:
      p1: {mana: 1, hand: [murloc_raider]}
      p2: {board: [murloc_tidecaller]}
    steps:
      - play: murloc_raider
      - expect: {murloc_tidecaller.attack: 1}

  secretkeeper grows for the secrets of either seat, and for no other spell:
    given:
      p1: {mana: 2, hand: [snipe, the_coin], board: [{card: secretkeeper, as: mine}]}
      p2: {board: [{card: secretkeeper, as: theirs}]}
    steps:
      - play: the_coin
      - play: snipe
      - expect: {mine.attack: 2, mine.hp: 3, theirs.attack: 2, theirs.hp: 3}

  young priestess gives health to the other own minion that is rolled:
    given:
      p1: {board: [young_priestess, wisp, war_golem], deck: [sap]}
      p2: {board: [chillwind_yeti], deck: [sap]}
    steps:
      - rolls: [2]
      - end_turn
      - end_turn
      - expect: {war_golem.hp: 8, war_golem.attack: 7, wisp.hp: 1, young_priestess.hp: 1, chillwind_yeti.hp: 5}

  master swordsmith gives attack to the other own minion that is rolled:
    given:
      p1: {board: [master_swordsmith, wisp, war_golem], deck: [sap]}
      p2: {board: [chillwind_yeti], deck: [sap]}
    steps:
      - rolls: [2]
      - end_turn
      - end_turn
      - expect: {war_golem.attack: 8, war_golem.hp: 7, wisp.attack: 1, master_swordsmith.attack: 1, chillwind_yeti.attack: 4}

  young priestess and master swordsmith do nothing alone:
    given:
      p1: {board: [young_priestess], deck: [sap]}
      p2: {board: [master_swordsmith], deck: [sap]}
    steps:
      - end_turn
      - end_turn
      - expect: {young_priestess.hp: 1, young_priestess.attack: 2, master_swordsmith.attack: 1, master_swordsmith.hp: 3}

  knife juggler throws for each other own minion:
    given:
      p1: {mana: 4, hand: [knife_juggler, murloc_tidehunter]}
      p2: {hand: [wisp], deck: [sap]}
    steps:
      - play: knife_juggler
      - expect: {p2.hp: 30}
      - play: murloc_tidehunter
      - end_turn
      - play: wisp
      - expect: {p2.hp: 28, p2.board: [wisp], p1.hp: 30}

  knife juggler can hit a minion, and gains no spell damage:
    given:
      p1: {hand: [wisp], board: [knife_juggler, kobold_geomancer]}
      p2: {board: [war_golem]}
    steps:
      - rolls: [2]
      - play: wisp
      - expect: {war_golem.hp: 6, p2.hp: 30}

  knife juggler wastes no knife on a dying minion:
    seeds: 20
    given:
      p1: {mana: 5, hand: [force_of_nature], board: [knife_juggler]}
      p2: {board: [wisp]}
    steps:
      - play: force_of_nature
      - expect: {p2.hp + count(p2.board): 28}

  mad bomber throws three bombs, none at itself or at a dying minion:
    seeds: 20
    given:
      p1: {mana: 2, hand: [mad_bomber], board: [wisp]}
      p2: {board: [wisp]}
    steps:
      - play: mad_bomber
      - expect: {p1.hp + p2.hp + count(board where it is wisp): 59, mad_bomber.hp: 2}

  mad bomber can hit either hero, and gains no spell damage:
    given:
      p1: {mana: 2, hand: [mad_bomber], board: [dalaran_mage]}
    steps:
      - rolls: [1, 2, 3]
      - play: mad_bomber
      - expect: {p1.hp: 29, p2.hp: 29, dalaran_mage.hp: 3}

  nat pagle draws on a lucky roll, in its owner's turn only:
    given:
      p1: {deck: [sap]}
      p2: {board: [nat_pagle], deck: [wisp, hex, fireball, shiv]}
    steps:
      - rolls: [true]
      - end_turn
      - expect: {p2.hand: [wisp, hex]}
      - end_turn
      - rolls: [false]
      - end_turn
      - expect: {p2.hand: [wisp, hex, fireball], p1.hand: [sap]}

  alarm o bot trades places with a minion in hand, which is not played:
    seeds: 10
    given:
      p2: {board: [wisp, alarm_o_bot, war_golem], hand: [fireball, nightblade], deck: [chillwind_yeti]}
    steps:
      - end_turn
      - expect: {p2.board: [wisp, nightblade, war_golem], p2.hand: [fireball, alarm_o_bot, chillwind_yeti], p1.hp: 30}
      - refuse: {attack: {card: nightblade, target: p1}}

  alarm o bot stays if the hand has no minion before the draw:
    given:
      p2: {board: [alarm_o_bot], hand: [fireball], deck: [wisp]}
    steps:
      - end_turn
      - expect: {p2.board: [alarm_o_bot], p2.hand: [fireball, wisp]}

  alarm o bot trades with a full hand and a full board:
    given:
      p2: {board: [alarm_o_bot, {card: wisp, count: 6}], hand: [war_golem, {card: sap, count: 9}], deck: [hex]}
    steps:
      - end_turn
      - expect:
          p2.board[1]: war_golem
          count(p2.board): 7
          alarm_o_bot.zone: hand
          hex.zone: discard

  alarm o bot comes back as printed, and the other minion counts as summoned:
    given:
      p1: {mana: 4, hand: [blessing_of_kings, wisp], board: [alarm_o_bot, knife_juggler], deck: [sap]}
      p2: {deck: [sap]}
    steps:
      - play: {card: blessing_of_kings, target: alarm_o_bot}
      - end_turn
      - end_turn
      - expect: {alarm_o_bot.zone: hand, alarm_o_bot.attack: 0, p2.hp: 29}

  brightwing gives a legendary minion:
    seeds: 20
    given:
      p1: {mana: 3, hand: [brightwing]}
    steps:
      - play: brightwing
      - expect: {count(p1.hand): 1, count(p1.hand where it is legendary and it is minion and it is not token): 1}

  demolisher hits an enemy for 2 as its owner's turn starts:
    seeds: 10
    given:
      p1: {board: [demolisher], deck: [sap]}
      p2: {board: [war_golem], deck: [sap]}
    steps:
      - end_turn
      - expect: {p2.hp + war_golem.hp: 37}
      - end_turn
      - expect: {p2.hp + war_golem.hp: 35, p2.hp == 28 or war_golem.hp == 5: true, p1.hp: 30, demolisher.hp: 4}

  a second demolisher wastes no shot on a dying minion:
    seeds: 20
    given:
      p1: {board: [wisp]}
      p2: {board: [demolisher, demolisher], deck: [sap]}
    steps:
      - end_turn
      - expect: {p1.hp + 2 * count(p1.board): 28}

  tinkmaster overspark can make a devilsaur of an own minion:
    given:
      p1: {mana: 3, hand: [tinkmaster_overspark], board: [wisp]}
      p2: {board: [war_golem]}
    steps:
      - rolls: [1, true]
      - play: tinkmaster_overspark
      - expect: {p1.board: [devilsaur, tinkmaster_overspark], devilsaur.attack: 5, devilsaur.hp: 5, p2.board: [war_golem]}

  tinkmaster overspark can make a squirrel of an enemy, which does not die:
    given:
      p1: {mana: 3, hand: [tinkmaster_overspark], board: [wisp]}
      p2: {board: [cairne_bloodhoof]}
    steps:
      - rolls: [2, false]
      - play: tinkmaster_overspark
      - expect: {p2.board: [squirrel], squirrel.attack: 1, squirrel.hp: 1, p1.board: [wisp, tinkmaster_overspark]}

  tinkmaster overspark does nothing alone:
    given:
      p1: {mana: 3, hand: [tinkmaster_overspark]}
    steps:
      - play: tinkmaster_overspark
      - expect: {p1.board: [tinkmaster_overspark]}

  ancient mage gives spell damage to its neighbours, which outlasts it:
    given:
      p1: {mana: 10, hand: [ancient_mage, moonfire, shadow_word_pain, moonfire], board: [wisp, kobold_geomancer, war_golem]}
    steps:
      - play: {card: ancient_mage, slot: "p1.slots[2]"}
      - expect: {p1.board: [wisp, ancient_mage, kobold_geomancer, war_golem]}
      - play: {card: moonfire, target: p2}
      - expect: {p2.hp: 26}
      - play: {card: shadow_word_pain, target: ancient_mage}
      - play: {card: moonfire, target: p2}
      - expect: {p2.hp: 22}

  cult master draws for own minions only:
    given:
      p1: {mana: 1, hand: [whirlwind], board: [wisp, cult_master, wisp], deck: [sap, hex, shiv]}
      p2: {board: [wisp]}
    steps:
      - play: whirlwind
      - expect: {p1.hand: [sap, hex]}

  cult master draws nothing for those that die with it:
    given:
      p1: {mana: 4, hand: [hellfire], board: [wisp, cult_master, wisp], deck: [sap, hex, shiv]}
    steps:
      - play: hellfire
      - expect: {p1.board: [], p1.hand: []}

  si 7 infiltrator destroys the enemy secret that is rolled, without setting it off:
    given:
      p1: {mana: 4, hand: [si_7_infiltrator], secrets: [vaporize]}
      p2: {secrets: [ice_barrier, snipe], weapon: [eaglehorn_bow]}
    steps:
      - rolls: [2]
      - play: si_7_infiltrator
      - expect: {p2.secrets: [ice_barrier], p1.secrets: [vaporize], si_7_infiltrator.hp: 4, eaglehorn_bow.durability: 2}

  si 7 infiltrator needs no secret:
    given:
      p1: {mana: 4, hand: [si_7_infiltrator], secrets: [vaporize]}
    steps:
      - play: si_7_infiltrator
      - expect: {p1.board: [si_7_infiltrator], p1.secrets: [vaporize]}

  stampeding kodo destroys one enemy minion of at most 2 attack:
    seeds: 10
    given:
      p1: {mana: 5, hand: [stampeding_kodo], board: [wisp]}
      p2: {board: [bloodfen_raptor, river_crocolisk, oasis_snapjaw]}
    steps:
      - play: stampeding_kodo
      - expect: {count(p2.board): 2, bloodfen_raptor.zone: board, p1.board: [wisp, stampeding_kodo]}

  stampeding kodo counts attack from auras:
    given:
      p1: {mana: 5, hand: [stampeding_kodo]}
      p2: {board: [river_crocolisk, stormwind_champion]}
    steps:
      - play: stampeding_kodo
      - expect: {p2.board: [river_crocolisk, stormwind_champion]}

  xavius summons a satyr to its right for each other card of its owner's:
    given:
      p1: {mana: 6, hand: [xavius, wisp]}
      p2: {hand: [the_coin], deck: [sap]}
    steps:
      - play: xavius
      - expect: {p1.board: [xavius]}
      - play: wisp
      - end_turn
      - play: the_coin
      - expect: {p1.board: [xavius, xavian_satyr, wisp], xavian_satyr.attack: 2, xavian_satyr.hp: 1}

  xavius summons after the card has resolved:
    given:
      p1: {mana: 1, hand: [whirlwind], board: [xavius]}
    steps:
      - play: whirlwind
      - expect: {p1.board: [xavius, xavian_satyr], xavius.hp: 4}

  xavius summons nothing for the card that kills it:
    given:
      p1: {mana: 2, hand: [shadow_word_death], board: [xavius]}
    steps:
      - play: {card: shadow_word_death, target: xavius}
      - expect: {p1.board: []}

  barrens stablehand summons a collectible beast to its right:
    seeds: 20
    given:
      p1: {mana: 7, hand: [barrens_stablehand], board: [wisp]}
    steps:
      - play: {card: barrens_stablehand, slot: "p1.slots[1]"}
      - expect:
          count(p1.board): 3
          p1.board[2] is beast: true
          p1.board[2] is token: false
          p1.board[3]: wisp

  barrens stablehand summons nothing from the last slot:
    given:
      p1: {mana: 7, hand: [barrens_stablehand], board: [{card: wisp, count: 6}]}
    steps:
      - play: barrens_stablehand
      - expect: {count(p1.board): 7, any(board where it is beast): false}
