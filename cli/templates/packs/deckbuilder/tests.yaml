# Run these with `onplay test`.
tests:
  poison bites before the enemy moves:
    given:
      player: {hand: [venom_dart]}
      enemy: {board: [{card: rat, hp: 7, planned: gnaw}]}
    steps:
      - play: {card: venom_dart, target: rat}
      - expect: {rat.hp: 4, rat.intent: attack, player.exhaust: [venom_dart]}
      - end_turn
      - expect: {winner: player, player.hp: 80}

  keen eye guards after each attack:
    given:
      player: {hand: [keen_eye, slash, slash_plus]}
      enemy: {board: [toad]}
    steps:
      - play: keen_eye
      - play: {card: slash, target: toad}
      - play: {card: slash_plus, target: toad}
      - expect: {toad.hp: 17, player.block: 4}
