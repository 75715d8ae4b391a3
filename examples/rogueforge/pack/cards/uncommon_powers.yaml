cards:
  combust:
    type: power
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 5}
    text: At the end of your turn, lose 1 HP and deal $dose damage to all enemies.
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: combust, value: dose}
          - change: {owner.combusts: 1}
  combust_plus: {extends: combust, name: Combust+, numbers: {dose: 7}}

  dark_embrace:
    type: power
    tags: [uncommon]
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: dark_embrace
  dark_embrace_plus: {extends: dark_embrace, name: Dark Embrace+, stats: {cost: 1}}

  evolve:
    type: power
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: evolve, value: dose}
  evolve_plus: {extends: evolve, name: Evolve+, numbers: {dose: 2}}

  feel_no_pain:
    type: power
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: feel_no_pain, value: dose}
  feel_no_pain_plus: {extends: feel_no_pain, name: Feel No Pain+, numbers: {dose: 4}}

  fire_breathing:
    type: power
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 6}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: fire_breathing, value: dose}
  fire_breathing_plus: {extends: fire_breathing, name: Fire Breathing+, numbers: {dose: 10}}

  inflame:
    type: power
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_status: {status: strength, value: dose}
  inflame_plus: {extends: inflame, name: Inflame+, numbers: {dose: 3}}

  metallicize:
    type: power
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: metallicize, value: dose}
  metallicize_plus: {extends: metallicize, name: Metallicize+, numbers: {dose: 4}}

  rupture:
    type: power
    tags: [uncommon]
    stats: {cost: 1}
    numbers: {dose: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_power: {status: rupture, value: dose}
  rupture_plus: {extends: rupture, name: Rupture+, numbers: {dose: 2}}
