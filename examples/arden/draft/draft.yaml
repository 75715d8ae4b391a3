game:
  format: 1
  name: Arden, first draft
  extends: ../pack

# Every number that the study `launch` may tune, as it was before balancing.
cards:
  toy_box: {extends: toy_box, numbers: {damage: 7}}
  bolt_thrower: {extends: bolt_thrower, numbers: {damage: 10}, stats: {hp: 12}}
  steam_mortar: {extends: steam_mortar, numbers: {splash: 5}}
  tinker: {extends: tinker, numbers: {guard: 3}}
  haymaker: {extends: haymaker, numbers: {damage: 14}}
  ground_slam: {extends: ground_slam, numbers: {damage: 6}}
  demolish: {extends: demolish, numbers: {damage: 12}}
  headbutt: {extends: headbutt, numbers: {backlash: 2}}
  second_wind: {extends: second_wind, numbers: {healing: 12}}
  shield_bash: {extends: shield_bash, numbers: {damage: 5}}
  spear_thrust: {extends: spear_thrust, numbers: {damage: 5}}
  watchtower: {extends: watchtower, numbers: {damage: 5}}
  bulwark: {extends: bulwark, numbers: {guard: 3}}
  iron_skin: {extends: iron_skin, numbers: {guard: 5}}
