# A test starts after the turn's first stage, so it gives `actions` and `buys` itself.

tests:
  cellar discards first, so it may draw what it discarded:
    given:
      p1: {actions: 1, hand: [cellar, estate, curse, gold], deck: [silver]}
    steps:
      - play: cellar
      - choose: [estate, curse]
      - expect: {p1.actions: 1, count(p1.hand): 3, count(p1.deck): 1, p1.discard: [], "p1.hand[2]": silver}

  cellar may discard nothing:
    given:
      p1: {actions: 1, hand: [cellar, estate], deck: [silver]}
    steps:
      - play: cellar
      - choose: []
      - expect: {p1.hand: [estate]}

  chapel trashes four cards at most:
    given:
      p1: {actions: 1, hand: [chapel, estate, curse, copper, silver, gold]}
    steps:
      - play: chapel
      - refuse: {choose: [estate, curse, copper, silver, gold]}
      - choose: [estate, curse, copper, silver]
      - expect: {p1.hand: [gold], count(trash): 4, p1.cards: 2}

  moat draws two:
    given:
      p1: {actions: 1, hand: [moat], deck: [copper, silver, gold]}
    steps:
      - play: moat
      - expect: {p1.hand: [copper, silver]}

  moat spares only a holder that shows it, and stays in hand:
    given:
      supply: [{card: curse, left: 9}]
      p1: {actions: 1, hand: [witch]}
      p2: {hand: [moat, moat]}
      p3: {hand: [moat]}
      p4: {deck: [moat]}
    steps:
      - play: witch
      - as: p2
      - choose: yes
      - as: p3
      - choose: no
      - expect: {p2.hand: [moat, moat], p2.discard: [], p3.discard: [curse], p4.discard: [curse]}

  harbinger may put a discarded card on the deck, after it draws:
    given:
      p1: {actions: 1, hand: [harbinger], deck: [copper, estate], discard: [gold, curse]}
    steps:
      - play: harbinger
      - options: [gold, curse]
      - choose: gold
      - expect: {p1.hand: [copper], p1.deck: [gold, estate], p1.actions: 1}

  each merchant adds a coin to the first silver only:
    given:
      p1: {actions: 1, hand: [merchant, merchant, silver], deck: [silver, estate], buys: 1}
    steps:
      - play: merchant
      - play: merchant
      - play_treasures
      - expect: {p1.coins: 6}

  merchant gives nothing without a silver, or in a later turn:
    given:
      p1: {actions: 1, hand: [merchant, copper], deck: [estate, {card: silver, count: 5}], buys: 1}
    steps:
      - play: merchant
      - play_treasures
      - expect: {p1.coins: 1}
      - end_turn
      - play_treasures
      - end_turn
      - play_treasures
      - expect: {p1.coins: 10}

  vassal may play an action card, spending no action:
    given:
      p1: {actions: 1, hand: [vassal], deck: [village, gold]}
    steps:
      - play: vassal
      - choose: yes
      - expect: {p1.coins: 2, p1.actions: 2, p1.hand: [gold], p1.table: [vassal, village]}

  vassal discards what it does not play:
    given:
      p1: {actions: 1, hand: [village, vassal, vassal], deck: [copper, smithy, gold]}
    steps:
      - play: village
      - play: vassal
      - choose: no
      - play: vassal
      - expect: {p1.coins: 4, p1.discard: [smithy, gold]}

  vassal reshuffles for its card, and may play another vassal:
    given:
      p1: {actions: 1, hand: [vassal], discard: [vassal]}
    steps:
      - play: vassal
      - choose: yes
      - expect: {p1.coins: 4, p1.table: [vassal, vassal]}

  village draws one and gives two actions:
    given:
      p1: {actions: 1, hand: [village], deck: [gold, copper]}
    steps:
      - play: village
      - expect: {p1.hand: [gold], p1.actions: 2}

  workshop gains a card of cost 4 or less from a pile that has one:
    given:
      supply: [{card: silver, left: 9}, {card: smithy, left: 1}, {card: duchy, left: 9}]
      empty_piles: [moat]
      p1: {actions: 1, hand: [workshop]}
    steps:
      - play: workshop
      - options: [silver, smithy]
      - choose: smithy
      - expect: {p1.discard: [smithy], empty_piles: [moat, smithy]}

  bureaucrat gains a silver on the deck, and has the others put back a victory card:
    given:
      supply: [{card: silver, left: 9}]
      p1: {actions: 1, hand: [bureaucrat], deck: [copper]}
      p2: {hand: [estate, gardens, copper], deck: [gold]}
      p3: {hand: [curse]}
    steps:
      - play: bureaucrat
      - as: p2
      - options: [estate, gardens]
      - choose: gardens
      - expect: {p1.deck: [silver, copper], p2.deck: [gardens, gold], p3.hand: [curse], "sees(p1, p2.deck[1])": false}

  gardens scores a point for each full ten cards:
    given:
      supply: [{card: copper, left: 9}]
      p1: {actions: 1, hand: [gardens, gardens], deck: [{card: copper, count: 17}], buys: 2}
    steps:
      - expect: {p1.points: 2}
      - play_treasures
      - buy: copper
      - expect: {p1.points: 4}

  militia has the others discard down to three:
    given:
      p1: {actions: 1, hand: [militia]}
      p2: {hand: [estate, curse, copper, silver, gold]}
      p3: {hand: [estate, estate, estate]}
    steps:
      - play: militia
      - as: p2
      - refuse: {choose: [estate]}
      - choose: [estate, curse]
      - expect: {p1.coins: 2, p2.hand: [copper, silver, gold], count(p3.hand): 3}

  moneylender may trash a copper for three coins:
    given:
      p1: {actions: 1, hand: [village, moneylender, moneylender, copper, silver]}
    steps:
      - play: village
      - play: moneylender
      - choose: []
      - expect: {p1.coins: 0}
      - play: moneylender
      - options: [copper]
      - choose: copper
      - expect: {p1.coins: 3, trash: [copper]}

  moneylender gives nothing without a copper:
    given:
      p1: {actions: 1, hand: [moneylender, silver]}
    steps:
      - play: moneylender
      - expect: {p1.coins: 0}

  poacher discards a card for each empty pile:
    given:
      empty_piles: [curse, moat]
      p1: {actions: 1, hand: [poacher, estate, copper], deck: [gold]}
    steps:
      - play: poacher
      - refuse: {choose: [estate]}
      - choose: [estate, copper]
      - expect: {p1.hand: [gold], p1.actions: 1, p1.coins: 1}

  poacher discards nothing while no pile is empty:
    given:
      p1: {actions: 1, hand: [poacher, estate], deck: [gold]}
    steps:
      - play: poacher
      - expect: {p1.hand: [estate, gold]}

  remodel gains a card that costs at most 2 more:
    given:
      supply: [{card: copper, left: 9}, {card: smithy, left: 9}, {card: duchy, left: 9}]
      p1: {actions: 1, hand: [remodel, estate]}
    steps:
      - play: remodel
      - choose: estate
      - options: [copper, smithy]
      - choose: smithy
      - expect: {trash: [estate], p1.discard: [smithy]}

  remodel gains nothing with an empty hand:
    given:
      supply: [{card: copper, left: 9}]
      p1: {actions: 1, hand: [remodel]}
    steps:
      - play: remodel
      - expect: {p1.discard: []}

  smithy draws three, through a reshuffle:
    given:
      p1: {actions: 1, hand: [smithy], deck: [gold], discard: [copper, copper, copper]}
    steps:
      - play: smithy
      - expect: {p1.hand: [gold, copper, copper], p1.deck: [copper]}

  throne room carries a card out twice:
    given:
      p1: {actions: 1, hand: [throne_room, merchant, silver], buys: 1}
    steps:
      - play: throne_room
      - choose: merchant
      - expect: {p1.actions: 2, p1.table: [throne_room, merchant]}
      - play_treasures
      - expect: {p1.coins: 4}

  throne room may double nothing:
    given:
      p1: {actions: 1, hand: [throne_room, festival]}
    steps:
      - play: throne_room
      - choose: []
      - expect: {p1.hand: [festival], p1.coins: 0}

  throne room on a throne room doubles one card and then another:
    given:
      p1: {actions: 1, hand: [throne_room, throne_room, moat], deck: [copper, copper, copper, festival, gold]}
    steps:
      - play: throne_room
      - choose: throne_room
      - choose: moat
      - choose: festival
      - expect: {p1.hand: [copper, copper, copper], p1.coins: 4, p1.actions: 4, count(p1.table): 4}

  a doubled attack is answered twice:
    given:
      supply: [{card: curse, left: 9}]
      p1: {actions: 1, hand: [throne_room, witch]}
      p2: {hand: [moat]}
    steps:
      - play: throne_room
      - choose: witch
      - choose: yes
      - choose: no
      - expect: {p2.discard: [curse]}

  bandit gains a gold, and each victim picks the silver or gold that it loses:
    given:
      supply: [{card: gold, left: 9}]
      p1: {actions: 1, hand: [bandit]}
      p2: {deck: [silver, gold, estate]}
      p3: {deck: [copper], discard: [duchy]}
    steps:
      - play: bandit
      - as: p2
      - options: [silver, gold]
      - choose: gold
      - expect: {p1.discard: [gold], trash: [gold], p2.discard: [silver], p2.deck: [estate], p3.discard: [copper, duchy]}

  council room lets the others draw, moat or not:
    given:
      p1: {actions: 1, hand: [council_room], deck: [{card: copper, count: 5}], buys: 1}
      p2: {hand: [moat], deck: [gold, gold]}
    steps:
      - play: council_room
      - expect: {count(p1.hand): 4, p1.buys: 2, p2.hand: [moat, gold]}

  festival gives two actions, a buy and two coins:
    given:
      p1: {actions: 1, hand: [festival], buys: 1}
    steps:
      - play: festival
      - expect: {p1.actions: 2, p1.buys: 2, p1.coins: 2}

  laboratory draws two and gives an action:
    given:
      p1: {actions: 1, hand: [laboratory], deck: [copper, silver, gold]}
    steps:
      - play: laboratory
      - expect: {p1.hand: [copper, silver], p1.actions: 1}

  library draws to seven, and may set action cards aside:
    given:
      p1: {actions: 1, hand: [library, {card: copper, count: 5}], deck: [smithy, village, gold, silver]}
    steps:
      - play: library
      - choose: yes
      - choose: no
      - expect: {count(p1.hand): 7, p1.discard: [smithy], p1.deck: [silver]}

  library does not shuffle in what it set aside, and discards that when the cards run out:
    given:
      p1: {actions: 1, hand: [library], deck: [smithy], discard: [gold]}
    steps:
      - play: library
      - choose: yes
      - expect: {p1.hand: [gold], p1.discard: [smithy], p1.deck: []}

  market gives one of each:
    given:
      p1: {actions: 1, hand: [market], deck: [gold, copper], buys: 1}
    steps:
      - play: market
      - expect: {p1.hand: [gold], p1.actions: 1, p1.buys: 2, p1.coins: 1}

  mine turns a treasure into one that costs at most 3 more, in hand:
    given:
      supply: [{card: copper, left: 9}, {card: silver, left: 9}, {card: gold, left: 9}, {card: village, left: 9}]
      p1: {actions: 1, hand: [mine, copper, estate]}
    steps:
      - play: mine
      - options: [copper]
      - choose: copper
      - options: [copper, silver]
      - choose: silver
      - expect: {p1.hand: [estate, silver], count(trash): 1}

  mine may trash nothing:
    given:
      supply: [{card: silver, left: 9}]
      p1: {actions: 1, hand: [mine, copper]}
    steps:
      - play: mine
      - choose: []
      - expect: {p1.hand: [copper]}

  sentry trashes and discards among the next two, unseen:
    given:
      p1: {actions: 1, hand: [sentry], deck: [gold, curse, estate, silver]}
    steps:
      - play: sentry
      - expect: {"sees(p2, curse)": false}
      - choose: curse
      - choose: estate
      - expect: {p1.hand: [gold], p1.actions: 1, trash: [curse], p1.discard: [estate], p1.deck: [silver]}

  sentry puts the rest back in either order:
    given:
      p1: {actions: 1, hand: [sentry], deck: [copper, silver, gold, estate]}
    steps:
      - play: sentry
      - choose: []
      - choose: []
      - choose: gold
      - expect: {p1.deck: [gold, silver, estate]}

  witch gives the last curse to the next seat in turn order:
    given:
      supply: [{card: curse, left: 1}]
      p1: {actions: 1, buys: 1}
      p2: {hand: [witch], deck: [copper, gold]}
      p3: {}
    steps:
      - play_treasures
      - end_turn
      - play: witch
      - expect: {p2.hand: [copper, gold], p3.discard: [curse], p1.cards: 0, empty_piles: [curse]}

  artisan gains into the hand, and then puts a card on the deck:
    given:
      supply: [{card: market, left: 9}, {card: gold, left: 9}]
      p1: {actions: 1, hand: [artisan, copper], deck: [estate]}
    steps:
      - play: artisan
      - options: [market]
      - choose: market
      - options: [copper, market]
      - choose: market
      - expect: {p1.hand: [copper], p1.deck: [market, estate]}
