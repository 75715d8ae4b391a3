# Written by `onplay balance`, which replaces this file as long as this line is here.
#
# Study launch: p1 should win 50.0% ± 2.0, in 30 to 60 turns.
#
#   Number               Before  After
#   bolt_thrower.damage      10     13
#   steam_mortar.splash       5      7
#   tinker.guard              3      4
#   ground_slam.damage        6      4
#   second_wind.healing      12      9
#   shield_bash.damage        5      7
#   spear_thrust.damage       5      4
#   bulwark.guard             3      1
#   iron_skin.guard           5      4
#
#   Match                  Before  Turns  Games        After  Turns   Games
#   guardian_artisan  76.8% ± 1.7   51.8  2,500  49.8% ± 0.7   43.5  20,000
#   guardian_smasher  54.3% ± 2.0   38.1  2,500  50.5% ± 0.7   35.3  20,000
#   artisan_smasher   28.6% ± 1.8   32.2  2,500  49.2% ± 0.7   30.8  20,000
#
# The goal is met, on seeds that the search had not used.
# The search played 1,132,200 games.

game:
  format: 1
  extends: ../draft

cards:
  bolt_thrower:
    extends: bolt_thrower
    numbers:
      damage: 13 # was 10
  bulwark:
    extends: bulwark
    numbers:
      guard: 1 # was 3
  ground_slam:
    extends: ground_slam
    numbers:
      damage: 4 # was 6
  iron_skin:
    extends: iron_skin
    numbers:
      guard: 4 # was 5
  second_wind:
    extends: second_wind
    numbers:
      healing: 9 # was 12
  shield_bash:
    extends: shield_bash
    numbers:
      damage: 7 # was 5
  spear_thrust:
    extends: spear_thrust
    numbers:
      damage: 4 # was 5
  steam_mortar:
    extends: steam_mortar
    numbers:
      splash: 7 # was 5
  tinker:
    extends: tinker
    numbers:
      guard: 4 # was 3
