# Written by `onplay balance`, which replaces this file as long as this line is here.
#
# Study launch
#
#   Number                Before  After
#   tinker.guard               3      4
#   toy_box.damage             7      4
#   toy_box.charges            4      3
#   bolt_thrower.damage       10     16
#   bolt_thrower.hp           12     15
#   steam_mortar.damage        8     11
#   wrench_toss.damage         5      3
#   patch_up.healing           5      6
#   one_two_punch.damage       4      3
#   skull_crack.damage         7      9
#   second_wind.healing       12     19
#   shield_bash.damage         5      6
#   shield_bash.guard          1      2
#   shield_bash.charges        3      2
#   shield_bash.hp            10      8
#   spear_thrust.damage        5      6
#   smite.hp                   9      7
#   mend.healing               6      5
#   mend.charges               2      1
#   shield_wall.guard          8      5
#   watchtower.hp             15     10
#   healing_font.healing       4      3
#   judgment.damage           15     21
#
# Played by tags, p1 should win 50.0% ± 2.0, in 30 to 60 turns:
#   Match                           Before  Turns  Games                 After  Turns  Games
#   guardian_artisan  76.8% (75.1 to 78.5)   51.8  2,500  51.0% (49.9 to 52.1)   43.2  7,500
#   guardian_smasher  54.3% (52.3 to 56.2)   38.1  2,500  51.5% (50.3 to 52.6)   37.3  7,500
#   artisan_smasher   28.6% (26.9 to 30.4)   32.2  2,500  48.3% (47.2 to 49.5)   29.8  7,500  missed
#
# Played by greedy, p1 should win 50.0% ± 5.0, in 20 to 60 turns:
#   Match                           Before  Turns  Games                 After  Turns  Games
#   guardian_artisan  27.0% (22.9 to 31.6)   32.7    400  50.2% (47.4 to 53.1)   32.3  1,200
#   guardian_smasher  39.2% (34.6 to 44.1)   30.5    400  49.6% (46.8 to 52.4)   30.0  1,200
#   artisan_smasher   43.5% (38.7 to 48.4)   24.0    400  53.6% (50.8 to 56.4)   25.8  1,200
#
# Stopped early. These are the best numbers so far, and fresh seeds have not confirmed them.
# The search played 698,264 games.

game:
  format: 1
  extends: ../draft

cards:
  bolt_thrower:
    extends: bolt_thrower
    numbers:
      damage: 16 # was 10
    stats:
      hp: 15 # was 12
  healing_font:
    extends: healing_font
    numbers:
      healing: 3 # was 4
  judgment:
    extends: judgment
    numbers:
      damage: 21 # was 15
  mend:
    extends: mend
    numbers:
      healing: 5 # was 6
    stats:
      charges: 1 # was 2
  one_two_punch:
    extends: one_two_punch
    numbers:
      damage: 3 # was 4
  patch_up:
    extends: patch_up
    numbers:
      healing: 6 # was 5
  second_wind:
    extends: second_wind
    numbers:
      healing: 19 # was 12
  shield_bash:
    extends: shield_bash
    numbers:
      damage: 6 # was 5
      guard: 2 # was 1
    stats:
      charges: 2 # was 3
      hp: 8 # was 10
  shield_wall:
    extends: shield_wall
    numbers:
      guard: 5 # was 8
  skull_crack:
    extends: skull_crack
    numbers:
      damage: 9 # was 7
  smite:
    extends: smite
    stats:
      hp: 7 # was 9
  spear_thrust:
    extends: spear_thrust
    numbers:
      damage: 6 # was 5
  steam_mortar:
    extends: steam_mortar
    numbers:
      damage: 11 # was 8
  tinker:
    extends: tinker
    numbers:
      guard: 4 # was 3
  toy_box:
    extends: toy_box
    numbers:
      damage: 4 # was 7
    stats:
      charges: 3 # was 4
  watchtower:
    extends: watchtower
    stats:
      hp: 10 # was 15
  wrench_toss:
    extends: wrench_toss
    numbers:
      damage: 3 # was 5
