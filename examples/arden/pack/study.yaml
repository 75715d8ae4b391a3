studies:
  launch:
    matches: &matches [guardian_artisan, guardian_smasher, artisan_smasher]
    goal: &goal {win_rate: 0.5, within: 0.02, turns: [30, 60]}
    bots: &bots
      tags: {}
      greedy: {within: 0.05, turns: [20, 60]}
    # `tags` aims at random and `greedy` does not, and healing and shields pay only in the long games of `tags`.
    # Both can be fair only with less of those and a weaker Toy Box, so many ranges leave the draft behind.
    tune:
      tinker.guard: [4, 6]
      toy_box.damage: [3, 4]
      toy_box.charges: [3, 4]
      bolt_thrower.damage: [16, 18]
      bolt_thrower.hp: [9, 15]
      steam_mortar.damage: [11, 14]
      wrench_toss.damage: [3, 5]
      patch_up.healing: [6, 10]
      one_two_punch.damage: [3, 4]
      haymaker.damage: [14, 17]
      skull_crack.damage: [6, 10]
      second_wind.healing: [16, 22]
      bulwark.guard: [3, 4]
      shield_bash.damage: [6, 8]
      shield_bash.guard: [2, 2]
      shield_bash.charges: [2, 2]
      shield_bash.hp: [5, 8]
      spear_thrust.damage: [6, 7]
      smite.damage: [11, 14]
      smite.hp: [5, 7]
      mend.healing: [5, 7]
      mend.charges: [1, 1]
      shield_wall.guard: [5, 6]
      watchtower.damage: [5, 8]
      watchtower.hp: [8, 10]
      healing_font.healing: [3, 4]
      judgment.damage: [17, 22]
    keep: &keep
      # What takes more AP does more.
      - smite.damage > spear_thrust.damage + 2
      - shield_bash.damage + shield_bash.guard > spear_thrust.damage
      - haymaker.damage > reckless_charge.damage
      - shield_wall.guard >= iron_skin.guard
      # A card beats the hero skill, which needs none.
      - iron_skin.guard > bulwark.guard
      # A finisher is its hero's hardest blow.
      - judgment.damage > smite.damage
      - wrecking_ball.damage >= haymaker.damage

  polish:
    doc: The same goal with a few fine numbers, for a game that is nearly fair.
    matches: *matches
    goal: *goal
    bots: *bots
    keep: *keep
    tune:
      tinker.guard: [3, 6]
      patch_up.healing: [7, 10]
      steam_mortar.damage: [9, 13]
      magick_cube.healing: [8, 16]
      headbutt.damage: [5, 7]
      skull_crack.damage: [7, 10]
      second_wind.healing: [20, 25]
      spear_thrust.hp: [6, 9]
      sanctuary.healing: [6, 10]
      judgment.damage: [18, 23]
