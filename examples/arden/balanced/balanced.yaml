# Written by `onplay balance`, which replaces this file as long as this line is here.
#
# Study polish
#
#   Number               Before  After
#   tinker.guard              4      5
#   patch_up.healing          6      8
#   steam_mortar.damage      11     10
#   second_wind.healing      19     20
#
# Played by tags, p1 should win 50.0% ± 2.0, in 30 to 60 turns:
#   Match                           Before  Turns  Games                 After  Turns   Games
#   guardian_artisan  51.1% (49.2 to 53.1)   43.1  2,500  50.4% (49.7 to 51.1)   44.3  20,000
#   guardian_smasher  51.0% (49.0 to 52.9)   37.3  2,500  50.8% (50.1 to 51.5)   37.4  20,000
#   artisan_smasher   49.5% (47.5 to 51.4)   29.8  2,500  48.9% (48.2 to 49.5)   30.3  20,000
#
# Played by greedy, p1 should win 50.0% ± 5.0, in 20 to 60 turns:
#   Match                           Before  Turns  Games                 After  Turns  Games
#   guardian_artisan  47.0% (42.2 to 51.9)   32.3    400  48.8% (47.1 to 50.5)   32.8  3,200
#   guardian_smasher  50.5% (45.6 to 55.4)   30.3    400  46.9% (45.2 to 48.6)   30.0  3,200
#   artisan_smasher   52.2% (47.4 to 57.1)   26.0    400  47.7% (46.0 to 49.5)   26.5  3,200
#
# The goal is met, on seeds that the search had not used.
# The search played 771,420 games.

game:
  format: 1
  extends: ../rough

cards:
  patch_up:
    extends: patch_up
    numbers:
      healing: 8 # was 6
  second_wind:
    extends: second_wind
    numbers:
      healing: 20 # was 19
  steam_mortar:
    extends: steam_mortar
    numbers:
      damage: 10 # was 11
  tinker:
    extends: tinker
    numbers:
      guard: 5 # was 4
