# Written by `onplay balance`, which replaces this file as long as this line is here.
#
# Study launch: p1 should win 50.0% ± 2.0, in 30 to 60 turns.
#
#   Number               Before  After
#   toy_box.damage            7      8
#   steam_mortar.splash       5      9
#   tinker.guard              3      5
#   ground_slam.damage        6      3
#   headbutt.backlash         2      5
#   second_wind.healing      12     19
#   bulwark.guard             3      1
#
#   Match                  Before  Turns  Games        After  Turns   Games
#   guardian_artisan  81.0% ± 1.5   49.2  2,500  49.2% ± 0.9   47.2  12,500
#   guardian_smasher  53.4% ± 2.0   36.4  2,500  48.8% ± 0.9   34.2  12,500
#   artisan_smasher   25.4% ± 1.7   30.6  2,500  50.8% ± 0.9   30.5  12,500
#
# Stopped early. These are the best numbers so far, and fresh seeds have not confirmed them.
# The search played 391,908 games.

game:
  format: 1
  extends: ../draft

cards:
  bulwark:
    extends: bulwark
    numbers:
      guard: 1 # was 3
  ground_slam:
    extends: ground_slam
    numbers:
      damage: 3 # was 6
  headbutt:
    extends: headbutt
    numbers:
      backlash: 5 # was 2
  second_wind:
    extends: second_wind
    numbers:
      healing: 19 # was 12
  steam_mortar:
    extends: steam_mortar
    numbers:
      splash: 9 # was 5
  tinker:
    extends: tinker
    numbers:
      guard: 5 # was 3
  toy_box:
    extends: toy_box
    numbers:
      damage: 8 # was 7
