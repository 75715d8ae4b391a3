decks:
  starter: [{card: copper, count: 7}, {card: estate, count: 3}]
  whole_set:
    [copper, silver, gold, estate, duchy, province, curse, cellar, chapel, moat, harbinger, merchant, vassal, village,
     workshop, bureaucrat, gardens, militia, moneylender, poacher, remodel, smithy, throne_room, bandit, council_room,
     festival, laboratory, library, market, mine, sentry, witch, artisan]

# A match names the seats that play, and one card for each pile. The set-up fills the piles.
matches:
  two:
    supply: whole_set
    p1: {deck: starter}
    p2: {deck: starter}
  three:
    supply: whole_set
    p1: {deck: starter}
    p2: {deck: starter}
    p3: {deck: starter}
  four:
    supply: whole_set
    p1: {deck: starter}
    p2: {deck: starter}
    p3: {deck: starter}
    p4: {deck: starter}
  ten_piles:
    doc: A game as it is usually played, with ten kingdom cards.
    supply:
      [copper, silver, gold, estate, duchy, province, curse, cellar, moat, merchant, village, workshop, militia,
       remodel, smithy, market, mine]
    p1: {deck: starter}
    p2: {deck: starter}
