# For each buy, a strategy takes the first entry that it can pay for and whose condition holds.

bots:
  pure_money:
    extends: policy
    lists:
      buys: [province, gold, silver]
  money:
    extends: policy
    lists:
      buys: [endgame, gold, silver]
  smithy_1:
    extends: policy
    lists:
      buys: [endgame, gold, smithy if own < 1, silver]
  smithy_2:
    extends: policy
    lists:
      buys: [endgame, gold, smithy if own < 2, silver]
  witch_1:
    extends: policy
    lists:
      buys: [endgame, witch if own < 1, gold, silver]
  witch_2:
    extends: policy
    lists:
      buys: [endgame, witch if own < 2, gold, silver]
  militia_1:
    extends: policy
    lists:
      buys: [endgame, gold, militia if own < 1, silver]
  militia_2:
    extends: policy
    lists:
      buys: [endgame, gold, militia if own < 2, silver]
  moat_2:
    extends: policy
    lists:
      buys: [endgame, gold, moat if own < 1, silver, moat if own < 2]
  council_1:
    extends: policy
    lists:
      buys: [endgame, gold, council_room if own < 1, silver]
  council_2:
    extends: policy
    lists:
      buys: [endgame, gold, council_room if own < 2, silver]
  laboratory_5:
    extends: policy
    lists:
      buys: [endgame, gold, laboratory if own < 5, silver]
  bandit_1:
    extends: policy
    lists:
      buys: [endgame, bandit if own < 1, gold, silver]
  bandit_2:
    extends: policy
    lists:
      buys: [endgame, gold, bandit if own < 2, silver]
  library_1:
    extends: policy
    lists:
      buys: [endgame, gold, library if own < 1, silver]
  library_2:
    extends: policy
    lists:
      buys: [endgame, gold, library if own < 2, silver]
  bureaucrat_2:
    extends: policy
    lists:
      buys: [endgame, gold, bureaucrat if own < 2, silver]
  mine_1:
    extends: policy
    lists:
      buys: [endgame, gold, mine if own < 1, silver]
  moneylender_1:
    extends: policy
    lists:
      buys: [endgame, gold, moneylender if own < 1, silver]
  remodel_2:
    extends: policy
    lists:
      buys: [endgame, gold, remodel if own < 2, silver]
  sentry_2:
    extends: policy
    lists:
      buys: [endgame, gold, sentry if own < 2, silver]
  artisan_1:
    extends: policy
    lists:
      buys: [endgame, artisan if own < 1, gold, laboratory if own < 4, silver]
  chapel_market:
    extends: policy
    lists:
      buys: [endgame, gold, market if own < 3, silver if own < 1, chapel if own < 1, silver]
  gardens_workshop:
    extends: policy
    lists:
      buys: [workshop if own < 3, gardens, workshop, estate, silver, copper]
  village_smithy:
    extends: policy
    lists:
      buys:
        [endgame, gold, smithy if own < 1, silver if own < 2, village if own < 1, smithy if own < 3, village if own < 3,
         silver]
  festival_library:
    extends: policy
    lists:
      buys: [endgame, gold, festival if own < 1, library if own < 1, festival if own < 3, library if own < 2, silver]
  merchant_poacher:
    extends: policy
    lists:
      buys: [endgame, gold, poacher if own < 3, silver if own < 2, merchant if own < 3, silver]
  harbinger_cellar:
    extends: policy
    lists:
      buys: [endgame, gold, silver if own < 2, harbinger if own < 2, silver, cellar if own < 1]
  throne_vassal:
    extends: policy
    lists:
      buys: [endgame, gold, market if own < 4, vassal if own < 2, throne_room if own < 2, silver]
  chapel_witch:
    extends: policy
    lists:
      buys: [endgame, witch if own < 1, gold, silver if own < 1, chapel if own < 1, silver]
  mine_moneylender:
    extends: policy
    lists:
      buys: [endgame, gold, mine if own < 2, moneylender if own < 1, silver]
  sentry_merchant:
    extends: policy
    lists:
      buys: [endgame, gold, sentry if own < 1, silver if own < 2, merchant if own < 4, silver]
  throne_engine:
    extends: policy
    lists:
      buys:
        [endgame, gold if own < 2, witch if own < 1, laboratory if own < 3, festival if own < 1, gold,
         silver if own < 2, throne_room if own < 3, merchant if own < 2, village if own < 2, silver]
  remodel_artisan:
    extends: policy
    lists:
      buys: [endgame, artisan if own < 1, gold, market if own < 2, remodel if own < 1, silver]
  gardens_bureaucrat:
    extends: policy
    lists:
      buys: [province, bureaucrat if own < 2, gardens, duchy, silver, estate, copper]
  poacher_cellar:
    extends: policy
    lists:
      buys: [endgame, gold, poacher, silver, cellar if own < 2]
  vassal_harbinger:
    extends: policy
    lists:
      buys: [endgame, gold, festival if own < 2, vassal if own < 3, harbinger if own < 3, silver]
  workshop_village:
    extends: policy
    lists:
      buys:
        [endgame, gold, workshop if own < 1, smithy if own < 1, village if own < 2, militia if own < 1,
         smithy if own < 2, silver]
