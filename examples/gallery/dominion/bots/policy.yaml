# How every strategy plays its cards and answers their questions. A strategy only changes `buys`.

bots:
  policy:
    doc: What the strategies share. By itself it buys as `pure_money` does.
    lists:
      buys: [province, gold, silver]
      endgame: [province, duchy if provinces <= 4, estate if provinces <= 2]
      play_order:
        [throne_room, village, festival, laboratory, market, sentry, poacher, merchant, harbinger, cellar, witch,
         council_room, smithy, library, bandit, militia, vassal, artisan, mine, moneylender, bureaucrat, remodel,
         workshop, moat, chapel]
      weak: [curse, estate, duchy, province, gardens, copper]
      worst_first: [weak, reversed play_order, silver, gold]
      junk: [curse, estate if provinces > 4, "copper if sum(owned(owner), it.worth) - sum(picked, it.worth) > 7"]
    scores:
      play: [play_order]
      buy: [buys]
    answers:
      moat: yes
      vassal: yes
      moneylender: [copper]
      throne_room: [play_order]
      militia: [worst_first]
      poacher: [worst_first]
      bureaucrat: [worst_first]
      bandit: [silver, gold]
      cellar: [weak]
      chapel: [junk]
      sentry.trash: [junk]
      sentry.discard: [weak]
      sentry.top: [reversed worst_first]
      harbinger: [gold, silver, play_order]
      library: owner.actions == 0
      mine.trash: [silver if any(supply where it is gold), copper if any(supply where it is silver)]
      mine.gain: [gold, silver]
      remodel.trash:
        [gold if provinces <= 4, curse, estate, copper, silver, reversed play_order, gold, gardens, duchy, province]
      gain: [buys, silver, copper, estate, curse]
      artisan.put_back: [play_order, worst_first]

values:
  own:
    doc: How many cards like `it` the seat has, wherever they are.
    value: count(owned(owner) where card -> card == it.id)
  provinces:
    doc: How many are in the supply.
    value: (supply where it is province)[1].left
