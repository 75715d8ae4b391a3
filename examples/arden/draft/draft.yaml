game:
  format: 1
  name: Arden, first draft
  extends: ../pack

# Every number that the study `launch` may tune, as it was before balancing.
cards:
  tinker: {extends: tinker, numbers: {guard: 3}}
  toy_box: {extends: toy_box, numbers: {damage: 7}, stats: {charges: 4}}
  bolt_thrower: {extends: bolt_thrower, numbers: {damage: 10}, stats: {hp: 12}}
  steam_mortar: {extends: steam_mortar, numbers: {damage: 8}}
  wrench_toss: {extends: wrench_toss, numbers: {damage: 5}}
  patch_up: {extends: patch_up, numbers: {healing: 5}}
  one_two_punch: {extends: one_two_punch, numbers: {damage: 4}}
  haymaker: {extends: haymaker, numbers: {damage: 14}}
  skull_crack: {extends: skull_crack, numbers: {damage: 7}}
  second_wind: {extends: second_wind, numbers: {healing: 12}}
  bulwark: {extends: bulwark, numbers: {guard: 3}}
  shield_bash: {extends: shield_bash, numbers: {damage: 5, guard: 1}, stats: {charges: 3, hp: 10}}
  spear_thrust: {extends: spear_thrust, numbers: {damage: 5}}
  smite: {extends: smite, numbers: {damage: 12}, stats: {hp: 9}}
  mend: {extends: mend, numbers: {healing: 6}, stats: {charges: 2}}
  shield_wall: {extends: shield_wall, numbers: {guard: 8}}
  watchtower: {extends: watchtower, numbers: {damage: 5}, stats: {hp: 15}}
  healing_font: {extends: healing_font, numbers: {healing: 4}}
  judgment: {extends: judgment, numbers: {damage: 15}}
