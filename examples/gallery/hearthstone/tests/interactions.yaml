tests:
  twisting nether leaves each token where its minion stood:
    given:
      p1: {mana: 8, hand: [twisting_nether]}
      p2: {board: [harvest_golem, wisp, savannah_highmane, cairne_bloodhoof]}
    steps:
      - play: twisting_nether
      - expect: {p2.board: [damaged_golem, hyena, hyena, baine_bloodhoof]}

  flamestrike leaves each token between the same survivors:
    given:
      p1: {mana: 7, hand: [flamestrike]}
      p2: {board: [wisp, wisp, harvest_golem, war_golem, {card: cairne_bloodhoof, hp: 1}, boulderfist_ogre]}
    steps:
      - play: flamestrike
      - expect: {p2.board: [damaged_golem, war_golem, baine_bloodhoof, boulderfist_ogre]}

  hellfire leaves tokens in order when the minion on the right is the older:
    given:
      p1: {mana: 10, hand: [harvest_golem, hellfire], board: [{card: cairne_bloodhoof, hp: 1}]}
    steps:
      - play: {card: harvest_golem, slot: "p1.slots[1]"}
      - play: hellfire
      - expect: {p1.board: [damaged_golem, baine_bloodhoof]}

  savannah highmane leaves one hyena on a full board:
    given:
      p1: {mana: 5, hand: [assassinate]}
      p2: {board: [wisp, savannah_highmane, {card: wisp, count: 5}]}
    steps:
      - play: {card: assassinate, target: savannah_highmane}
      - expect: {p2.board: [wisp, hyena, wisp, wisp, wisp, wisp, wisp]}

  abomination hits the token of an older minion, but not of a younger:
    given:
      p1: {mana: 8, hand: [twisting_nether]}
      p2: {board: [cairne_bloodhoof, abomination, harvest_golem]}
    steps:
      - play: twisting_nether
      - expect: {p2.board: [baine_bloodhoof, damaged_golem], baine_bloodhoof.hp: 3, p1.hp: 28, p2.hp: 28}

  stormwind champion adds to stats that are set:
    given:
      p1: {mana: 5, hand: [equality, humility]}
      p2: {board: [war_golem, stormwind_champion]}
    steps:
      - play: equality
      - play: {card: humility, target: war_golem}
      - expect: {war_golem.attack: 2, war_golem.hp: 2, stormwind_champion.hp: 1}

  stormwind champion takes no hurt minion with it:
    given:
      p1: {mana: 6, hand: [whirlwind, assassinate]}
      p2: {board: [wisp, stormwind_champion]}
    steps:
      - play: whirlwind
      - play: {card: assassinate, target: stormwind_champion}
      - expect: {p2.board: [wisp], wisp.hp: 1, wisp.attack: 1}

  crazed alchemist swaps what an aura gave, and the aura is added again:
    given:
      p1: {mana: 2, hand: [crazed_alchemist]}
      p2: {board: [oasis_snapjaw, stormwind_champion]}
    steps:
      - play: {card: crazed_alchemist, target: oasis_snapjaw}
      - expect: {oasis_snapjaw.attack: 9, oasis_snapjaw.hp: 4}

  youthful brewmaster takes back a minion as it was printed:
    given:
      p1: {mana: 10, hand: [blessing_of_kings, youthful_brewmaster], board: [argent_squire]}
      p2: {board: [river_crocolisk]}
    steps:
      - play: {card: blessing_of_kings, target: argent_squire}
      - attack: {card: argent_squire, target: river_crocolisk}
      - play: {card: youthful_brewmaster, target: argent_squire}
      - play: argent_squire
      - refuse: {attack: {card: argent_squire, target: p2}}
      - expect: {argent_squire.attack: 1, argent_squire.hp: 1, argent_squire has shield: true}

  shadowstep lets a charging minion attack again, and cheapens it once:
    given:
      p1: {mana: 1, hand: [shadowstep, dream], board: [wolfrider]}
    steps:
      - attack: {card: wolfrider, target: p2}
      - play: {card: shadowstep, target: wolfrider}
      - play: wolfrider
      - attack: {card: wolfrider, target: p2}
      - play: {card: dream, target: wolfrider}
      - expect: {p2.hp: 24, wolfrider.cost: 3}

  sap kills a minion whose hand is full:
    given:
      p1: {mana: 2, hand: [sap]}
      p2: {board: [harvest_golem], hand: [{card: wisp, count: 10}]}
    steps:
      - play: {card: sap, target: harvest_golem}
      - expect: {p2.board: [damaged_golem], harvest_golem.zone: discard}

  shadow madness ends at once on silence:
    given:
      p1: {mana: 3, hand: [shadow_madness, silence]}
      p2: {board: [bloodfen_raptor], deck: [sap]}
    steps:
      - play: {card: shadow_madness, target: bloodfen_raptor}
      - attack: {card: bloodfen_raptor, target: p2}
      - play: {card: silence, target: bloodfen_raptor}
      - expect: {p2.hp: 27, p1.board: [], p2.board: [bloodfen_raptor]}
      - end_turn
      - expect: {p2.board: [bloodfen_raptor]}

  shadow madness gives back a minion that can attack in its own turn:
    given:
      p1: {mana: 3, hand: [shadow_madness]}
      p2: {board: [bloodfen_raptor, war_golem], deck: [sap]}
    steps:
      - play: {card: shadow_madness, target: bloodfen_raptor}
      - attack: {card: bloodfen_raptor, target: p2}
      - end_turn
      - attack: {card: bloodfen_raptor, target: p1}
      - expect: {p2.board: [war_golem, bloodfen_raptor], bloodfen_raptor has charge: false, p1.hp: 27}

  shadow madness leaves the token with the borrower:
    given:
      p1: {mana: 3, hand: [shadow_madness]}
      p2: {board: [harvest_golem, war_golem], deck: [sap]}
    steps:
      - play: {card: shadow_madness, target: harvest_golem}
      - attack: {card: harvest_golem, target: war_golem}
      - end_turn
      - expect: {p1.board: [damaged_golem], p2.board: [war_golem]}

  shadow madness kills a minion that has no slot to go back to:
    given:
      p1: {mana: 5, hand: [shadow_madness, shadow_word_death]}
      p2: {board: [bloodfen_raptor, savannah_highmane, {card: wisp, count: 5}], deck: [sap]}
    steps:
      - play: {card: shadow_madness, target: bloodfen_raptor}
      - play: {card: shadow_word_death, target: savannah_highmane}
      - end_turn
      - expect: {p1.board: [], count(p2.board): 7, bloodfen_raptor.zone: discard}

  shadow madness needs a free slot:
    given:
      p1: {mana: 3, hand: [shadow_madness], board: [{card: wisp, count: 7}]}
      p2: {board: [bloodfen_raptor]}
    steps:
      - refuse: {play: {card: shadow_madness, target: bloodfen_raptor}}
      - expect: {p1.mana: 3}

  cabal shadow priest kills what it has no slot for:
    given:
      p1: {mana: 6, hand: [cabal_shadow_priest], board: [{card: wisp, count: 6}]}
      p2: {board: [river_crocolisk]}
    steps:
      - play: {card: cabal_shadow_priest, target: river_crocolisk}
      - expect: {p2.board: [], river_crocolisk.zone: discard}

  spellbender takes a spell aimed at any minion, but not at a hero:
    given:
      p1: {mana: 4, hand: [moonfire, blessing_of_kings], board: [wisp]}
      p2: {secrets: [spellbender]}
    steps:
      - play: {card: moonfire, target: p2}
      - expect: {p2.secrets: [spellbender]}
      - play: {card: blessing_of_kings, target: wisp}
      - expect: {wisp.attack: 1, p2.board: [spellbender_token], spellbender_token.attack: 5, spellbender_token.hp: 7}

  spellbender takes a spell that could not have picked its token:
    given:
      p1: {mana: 2, hand: [shadow_word_death]}
      p2: {secrets: [spellbender], board: [war_golem]}
    steps:
      - play: {card: shadow_word_death, target: war_golem}
      - expect: {p2.board: [war_golem], spellbender_token.zone: discard}

  counterspell stops a secret:
    given:
      p1: {mana: 2, hand: [snipe]}
      p2: {secrets: [counterspell]}
    steps:
      - play: snipe
      - expect: {p1.secrets: [], p2.secrets: [], snipe.zone: discard, p1.mana: 0}

  counterspell stops overload, but not what hears of the play:
    given:
      p1: {mana: 1, hand: [lightning_bolt], board: [mana_wyrm]}
      p2: {secrets: [counterspell]}
    steps:
      - play: {card: lightning_bolt, target: p2}
      - expect: {p2.hp: 30, p1.overloaded: 0, mana_wyrm.attack: 2}

  counterspell keeps wild pyromancer quiet:
    given:
      p1: {hand: [the_coin], board: [wild_pyromancer]}
      p2: {secrets: [counterspell]}
    steps:
      - play: the_coin
      - expect: {p1.mana: 0, wild_pyromancer.hp: 2}

  wild pyromancer finishes what equality starts:
    given:
      p1: {mana: 4, hand: [equality], board: [wild_pyromancer]}
      p2: {board: [war_golem, sunwalker]}
    steps:
      - play: equality
      - expect: {board: [sunwalker], sunwalker.hp: 1}

  gorehowl loses attack to a minion, and durability to a hero:
    given:
      p1: {weapon: [gorehowl], deck: [sap]}
      p2: {board: [oasis_snapjaw], deck: [sap]}
    steps:
      - attack: {card: p1, target: oasis_snapjaw}
      - expect: {p2.board: [], gorehowl.attack: 6, gorehowl.durability: 1, p1.hp: 28}
      - end_turn
      - end_turn
      - attack: {card: p1, target: p2}
      - expect: {p2.hp: 24, p1.weapon: []}

  gladiators longbow guards its hero in each attack, and only then:
    given:
      p1: {mana: 1, weapon: [{card: gladiators_longbow, durability: 1}], hand: [flame_imp]}
      p2: {board: [war_golem]}
    steps:
      - attack: {card: p1, target: war_golem}
      - expect: {p1.hp: 30, war_golem.hp: 2, p1.weapon: []}
      - play: flame_imp
      - expect: {p1.hp: 27}

  gladiators longbow guards against explosive trap:
    given:
      p1: {weapon: [gladiators_longbow], board: [wisp]}
      p2: {secrets: [explosive_trap]}
    steps:
      - attack: {card: p1, target: p2}
      - expect: {p1.hp: 30, p1.board: [], p2.hp: 25, p1 has immune: false}

  explosive trap kills an attacker before it strikes:
    given:
      p1: {board: [wolfrider]}
      p2: {secrets: [explosive_trap]}
    steps:
      - attack: {card: wolfrider, target: p2}
      - expect: {p2.hp: 30, p1.hp: 28, p1.board: []}

  freezing trap leaves a younger vaporize nothing to destroy:
    given:
      p1: {board: [wolfrider]}
      p2: {secrets: [freezing_trap, vaporize]}
    steps:
      - attack: {card: wolfrider, target: p2}
      - expect: {p1.hand: [wolfrider], wolfrider.cost: 5, p2.hp: 30, p2.secrets: [vaporize]}

  frost nova costs a minion one turn:
    given:
      p1: {mana: 3, hand: [frost_nova], deck: [sap]}
      p2: {board: [war_golem], deck: [sap]}
    steps:
      - play: frost_nova
      - end_turn
      - refuse: {attack: {card: war_golem, target: p1}}
      - end_turn
      - expect: {war_golem has frozen: false}

  water elemental freezes an attacker through its next turn:
    given:
      p1: {board: [oasis_snapjaw], deck: [sap, sap]}
      p2: {board: [water_elemental], deck: [sap, sap]}
    steps:
      - attack: {card: oasis_snapjaw, target: water_elemental}
      - end_turn
      - end_turn
      - refuse: {attack: {card: oasis_snapjaw, target: p2}}
      - end_turn
      - expect: {oasis_snapjaw has frozen: false}

  frostbolt on an own minion thaws in that turn only if it could have attacked:
    given:
      p1: {mana: 10, hand: [chillwind_yeti, frostbolt, frostbolt], board: [war_golem]}
      p2: {deck: [sap]}
    steps:
      - play: chillwind_yeti
      - play: {card: frostbolt, target: chillwind_yeti}
      - play: {card: frostbolt, target: war_golem}
      - end_turn
      - expect: {war_golem has frozen: false, chillwind_yeti has frozen: true}

  harrison jones draws for the durability that is left, into fatigue:
    given:
      p1: {mana: 5, hand: [harrison_jones], deck: [sap], weapon: [fiery_war_axe]}
      p2: {weapon: [{card: assassins_blade, durability: 3}]}
    steps:
      - play: harrison_jones
      - expect: {p1.hand: [sap], p1.hp: 27, p2.weapon: [], p1.weapon: [fiery_war_axe]}

  corruption is undone by silence, but not by a change of sides:
    given:
      p1: {mana: 8, hand: [corruption, corruption, silence, cabal_shadow_priest], deck: [sap]}
      p2: {board: [war_golem, wisp], deck: [sap]}
    steps:
      - play: {card: corruption, target: war_golem}
      - play: {card: corruption, target: wisp}
      - play: {card: silence, target: war_golem}
      - play: {card: cabal_shadow_priest, target: wisp}
      - end_turn
      - expect: {wisp.owner: p1}
      - end_turn
      - expect: {board: [cabal_shadow_priest, war_golem]}

  faceless manipulator copies buffs, wounds and what happens at death:
    given:
      p1: {mana: 9, hand: [mark_of_the_wild, faceless_manipulator, shadow_word_death]}
      p2: {board: [{card: cairne_bloodhoof, hp: 2}]}
    steps:
      - play: {card: mark_of_the_wild, target: cairne_bloodhoof}
      - play: {card: faceless_manipulator, target: cairne_bloodhoof}
      - expect:
          p1.board: [cairne_bloodhoof]
          p1.board[1].attack: 6
          p1.board[1].hp: 4
          p1.board[1].max_hp: 7
          p1.board[1] has taunt: true
      - refuse: {attack: {card: "p1.board[1]", target: "p2.board[1]"}}
      - play: {card: shadow_word_death, target: "p1.board[1]"}
      - expect: {p1.board: [baine_bloodhoof]}

  faceless manipulator copies a silence, but not what an aura gives:
    given:
      p1: {mana: 5, hand: [silence, faceless_manipulator]}
      p2: {board: [sunwalker, stormwind_champion]}
    steps:
      - play: {card: silence, target: sunwalker}
      - play: {card: faceless_manipulator, target: sunwalker}
      - expect:
          p1.board[1].attack: 4
          p1.board[1].hp: 5
          p1.board[1] has taunt: false
          p1.board[1] has shield: false

  faceless manipulator can attack as a charging minion that has attacked:
    given:
      p1: {mana: 5, hand: [{card: faceless_manipulator, as: double}], board: [{card: wolfrider, as: rider}]}
    steps:
      - attack: {card: rider, target: p2}
      - play: {card: faceless_manipulator, target: rider}
      - attack: {card: double, target: p2}
      - expect: {p2.hp: 24}

  mirror entity copies a minion after its own effect:
    given:
      p1: {mana: 3, hand: [injured_blademaster]}
      p2: {secrets: [mirror_entity]}
    steps:
      - play: injured_blademaster
      - expect:
          p2.board: [injured_blademaster]
          p2.board[1].hp: 3
          p2.board[1].max_hp: 7

  redemption brings back only the first of two that die together:
    given:
      p1: {mana: 8, hand: [twisting_nether]}
      p2: {secrets: [redemption], board: [sunwalker, war_golem]}
    steps:
      - play: twisting_nether
      - expect:
          p2.board: [sunwalker]
          p2.board[1].hp: 1
          p2.board[1].max_hp: 5
          p2.board[1] has shield: true

  hellfire that kills both heroes is a draw:
    given:
      p1: {hp: 3, mana: 4, hand: [hellfire]}
      p2: {hp: 2}
    steps:
      - play: hellfire
      - expect: {over: true, winner: none}

  leper gnome makes a draw of the spell that kills its hero:
    given:
      p1: {hp: 2, mana: 4, hand: [consecration]}
      p2: {hp: 2, board: [leper_gnome]}
    steps:
      - play: consecration
      - expect: {over: true, winner: none}
