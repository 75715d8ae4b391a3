tests:
  a card is not reshuffled by its own draw:
    given:
      player: {hand: [pommel_strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: pommel_strike, target: hexaghost}
      - expect: {player.hand: [], player.discard: [pommel_strike]}

  a draw that the hand has no room for causes no reshuffle:
    given:
      player: {hand: [battle_trance, {card: wound, count: 9}], deck: [strike], discard: [bash]}
      enemy: {board: [hexaghost]}
    steps:
      - play: battle_trance
      - expect: {count(player.hand): 10, player.discard: [bash, battle_trance]}

  a card made in a full hand is discarded:
    given:
      player: {hand: [power_through, {card: strike, count: 9}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: power_through
      - expect: {count(player.hand): 10, player.discard: [wound, power_through]}

  no draw stops evolve and a second battle trance:
    given:
      player: {hand: [battle_trance, battle_trance], deck: [wound, {card: strike, count: 12}], evolve: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: battle_trance
      - play: battle_trance
      - expect: {count(player.hand): 3}
      - end_turn
      - expect: {count(player.hand): 5}

  evolve chains, and ignores cards made in the hand:
    given:
      player: {hand: [power_through, shrug_it_off], deck: [wound, dazed, strike, bash], evolve: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: power_through
      - expect: {count(player.deck): 4}
      - play: shrug_it_off
      - expect: {player.deck: [bash]}

  a trigger runs after the card has reached its pile:
    given:
      player: {hand: [true_grit, wound], dark_embrace: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: true_grit
      - expect: {player.hand: [true_grit]}

  what dark embrace draws stays through fiend fire:
    given:
      player: {hand: [fiend_fire, wound, wound], deck: [{card: defend, count: 12}], dark_embrace: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: fiend_fire, target: hexaghost}
      - expect: {hexaghost.hp: 236, count(player.hand): 3}

  a power is not exhausted:
    given:
      player: {hand: [inflame], feel_no_pain: 3}
      enemy: {board: [hexaghost]}
    steps:
      - play: inflame
      - expect: {player.block: 0, player.exhaust: []}

  corruption gives sentinel its energy:
    given:
      player: {hand: [corruption, sentinel, strike]}
      enemy: {board: [hexaghost]}
    steps:
      - play: corruption
      - refuse: {play: {card: strike, target: hexaghost}}
      - play: sentinel
      - expect: {player.energy: 2, player.block: 5, player.exhaust: [sentinel]}

  corruption exhausts a card once:
    given:
      player: {hand: [impervious], corruption: 1, feel_no_pain: 3}
      enemy: {board: [hexaghost]}
    steps:
      - play: impervious
      - expect: {player.block: 33}

  a skill upgraded under corruption stays free:
    given:
      player: {hand: [armaments, entrench], corruption: 1, energy: 0, block: 1}
      enemy: {board: [hexaghost]}
    steps:
      - play: armaments
      - choose: entrench
      - play: entrench_plus
      - expect: {player.block: 12}

  armaments offers neither statuses nor upgraded cards:
    given:
      player: {hand: [armaments, burn, strike_plus, bash, searing_blow_plus]}
      enemy: {board: [hexaghost]}
    steps:
      - play: armaments
      - options: [bash, searing_blow_plus]
      - choose: bash

  searing blow has no last upgrade:
    given:
      player: {hand: [{card: armaments_plus, count: 3}, searing_blow], energy: 5}
      enemy: {board: [hexaghost]}
    steps:
      - play: armaments_plus
      - play: armaments_plus
      - play: armaments_plus
      - play: {card: searing_blow_plus, target: hexaghost}
      - expect: {hexaghost.hp: 223}

  burning pact draws with an empty hand:
    given:
      player: {hand: [burning_pact], deck: [{card: defend, count: 12}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: burning_pact
      - expect: {count(player.hand): 2}

  blood for blood counts each loss, but not while exhausted:
    given:
      player: {deck: [{card: blood_for_blood, as: held}], exhaust: [{card: blood_for_blood, as: gone}]}
      enemy: {board: [{card: hexaghost, planned: tackle}]}
    steps:
      - end_turn
      - expect: {held.cost: 2, gone.cost: 4}

  an upgrade keeps the discount of blood for blood:
    given:
      player: {hand: [bloodletting, armaments_plus, {card: blood_for_blood, as: held}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: bloodletting
      - play: armaments_plus
      - expect: {held.cost: 2}

  dual wield copies a discount:
    given:
      player: {hand: [bloodletting, dual_wield, blood_for_blood]}
      enemy: {board: [hexaghost]}
    steps:
      - play: bloodletting
      - play: dual_wield
      - choose: blood_for_blood
      - expect: {"sum(player.hand, it.cost)": 6}

  dual wield copies the growth of rampage, and the two then part:
    given:
      player: {hand: [dual_wield, {card: rampage, momentum: 5}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: dual_wield
      - choose: rampage
      - play: {card: rampage, target: hexaghost}
      - play: {card: rampage, target: hexaghost}
      - expect: {hexaghost.hp: 224}

  infernal blade makes a free attack from its pool:
    seeds: 40
    given:
      player: {hand: [infernal_blade]}
      enemy: {board: [hexaghost]}
    steps:
      - play: infernal_blade
      - expect: {count(forgeable_attacks): 28, count(player.hand where it is attack and it.cost == 0): 1}

  a free card costs again once it leaves the hand:
    given:
      player: {hand: [{card: bludgeon, free: 1}]}
      enemy: {board: [hexaghost]}
    steps:
      - play: {card: bludgeon, target: hexaghost}
      - expect: {player.energy: 3, bludgeon.free: 0, bludgeon.cost: 3}

  a blood for blood from infernal blade counts earlier losses:
    seeds: 150
    given:
      player: {hand: [bloodletting, infernal_blade]}
      enemy: {board: [hexaghost]}
    steps:
      - play: bloodletting
      - play: infernal_blade
      - end_turn
      - expect: {any(player.hand where it is blood_for_blood and it.cost != 3): false}
