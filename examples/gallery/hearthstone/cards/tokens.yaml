cards:
  frog: {type: minion, tags: [beast, token], stats: {cost: 0, attack: 0, hp: 1}, statuses: [taunt]}
  boar: {type: minion, tags: [beast, token], stats: {cost: 1, attack: 1, hp: 1}}
  mechanical_dragonling: {type: minion, tags: [mechanical, token], stats: {cost: 1, attack: 2, hp: 1}}
  murloc_scout: {type: minion, tags: [murloc, token], stats: {cost: 1, attack: 1, hp: 1}}
  sheep: {type: minion, tags: [beast, token], stats: {cost: 1, attack: 1, hp: 1}}
  dream:
    type: spell
    tags: [token]
    stats: {cost: 0, class: dream}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [bounce]}
  nightmare:
    type: spell
    tags: [token]
    stats: {cost: 0, class: dream}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 5, hp: 5}, add_ability: corrupted]}
  ysera_awakens:
    type: spell
    tags: [token]
    stats: {cost: 2, class: dream}
    abilities:
      - {trigger: OnPlay, target: characters where it is not ysera, effects: [damage: 5]}
  laughing_sister: {type: minion, tags: [token], stats: {cost: 3, attack: 3, hp: 5, class: dream}, statuses: [elusive]}
  emerald_drake: {type: minion, tags: [dragon, token], stats: {cost: 4, attack: 7, hp: 6, class: dream}}
  bananas:
    name: Banana
    type: spell
    tags: [token]
    stats: {cost: 1}
    abilities:
      - {trigger: OnPlay, target: PlayTarget, among: board, effects: [buff: {attack: 1, hp: 1}]}
  damaged_golem: {type: minion, tags: [mechanical, token], stats: {cost: 1, attack: 2, hp: 1}}
  imp: {type: minion, tags: [demon, token], stats: {cost: 1, attack: 1, hp: 1}}
  squire: {type: minion, tags: [token], stats: {cost: 1, attack: 2, hp: 2}}
  squirrel: {type: minion, tags: [beast, token], stats: {cost: 1, attack: 1, hp: 1}}
  violet_apprentice: {type: minion, tags: [token], stats: {cost: 1, attack: 1, hp: 1}}
  whelp: {type: minion, tags: [dragon, token], stats: {cost: 1, attack: 1, hp: 1}}
  xavian_satyr: {type: minion, tags: [demon, token], stats: {cost: 1, attack: 2, hp: 1}}
  gnoll: {type: minion, tags: [token], stats: {cost: 2, attack: 2, hp: 2}, statuses: [taunt]}
  finkle_einhorn: {plural: Finkle Einhorn, type: minion, tags: [token], stats: {cost: 3, attack: 3, hp: 3}}
  baine_bloodhoof: {plural: Baine Bloodhoof, type: minion, tags: [token], stats: {cost: 4, attack: 4, hp: 5}}
  devilsaur: {type: minion, tags: [beast, token], stats: {cost: 5, attack: 5, hp: 5}}
