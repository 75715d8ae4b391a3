# An aura is one more change in time order, so setting a stat covers the auras that then apply.

vars:
  under_attack: list
  under_hp: list

# Silence takes these away with what was set.
statuses:
  attack_was_set: {}
  hp_was_set: {}

values:
  auras:
    doc: The minions whose auras may add to its stats now.
    value: >-
      (it.neighbors where it is dire_wolf_alpha or it is flametongue_totem)
      + (if is_damaged and is_enraged then it else none)
      + (it.owner.board where lord -> lord != it and is_lord(lord))

conditions:
  is_enraged:
    test: it is amani_berserker or it is angry_chicken or it is raging_worgen or it is tauren_warrior or it is grommash_hellscream
  is_lord:
    test: >-
      it is raid_leader or it is stormwind_champion or it is leokk or it is timber_wolf or it is grimscale_oracle
      or it is murloc_warleader or it is southsea_captain or it is siegebreaker or it is warsong_commander

effects:
  set_attack:
    extends: set_attack
    do:
      - set: {it.under_attack: auras}
      - add_status: attack_was_set
      - set_stat: {stat: attack, value: value}
  set_health:
    extends: set_health
    do:
      - set: {it.under_hp: auras}
      - add_status: hp_was_set
      - set_stat: {stat: hp, value: value}
  buff:
    extends: buff
    do:
      - add_stat: {stat: attack, value: attack, duration: duration, until: until}
        if: not (it has attack_was_set and self in it.under_attack)
      - add_stat: {stat: hp, value: hp, duration: duration, until: until}
        if: hp != 0 and not (it has hp_was_set and self in it.under_hp)

checks:
  lapsed_auras:
    doc: One that stops applying is a new change if it applies again.
    each: board where any(it.under_attack where aura -> aura not in auras)
    then:
      - set: {it.under_attack: it.under_attack where aura -> aura in auras}
