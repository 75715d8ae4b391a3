studies:
  launch:
    matches: [guardian_artisan, guardian_smasher, artisan_smasher]
    goal: {win_rate: 0.5, within: 0.02, turns: [30, 60]}
    tune:
      toy_box.damage: [5, 9]
      bolt_thrower.damage: [8, 15]
      bolt_thrower.hp: [8, 18]
      steam_mortar.splash: [2, 9]
      tinker.guard: [1, 6]
      haymaker.damage: [10, 15]
      ground_slam.damage: [3, 9]
      demolish.damage: [6, 15]
      headbutt.backlash: [0, 5]
      second_wind.healing: [6, 20]
      shield_bash.damage: [4, 9]
      spear_thrust.damage: [4, 9]
      watchtower.damage: [4, 9]
      bulwark.guard: [1, 6]
      iron_skin.guard: [3, 10]
