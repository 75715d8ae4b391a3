# Lands and artifacts, which any deck can use.

cards:
  meadow: {type: land, tags: [white_source]}
  lagoon: {type: land, tags: [blue_source]}
  caldera: {type: land, tags: [red_source]}
  thicket: {type: land, tags: [green_source]}
  dozing_hillock:
    type: land
    tags: [plain_source]
    abilities:
      - trigger: Activate
        cost: {mana: 3}
        limit: {per_turn: 1}
        effects: [animate: {power: 3, toughness: 3}]
  pilgrims_well:
    name: Pilgrim's Well
    type: land
    tags: [plain_source]
    abilities:
      - trigger: OnEnter
        effects: [gain_life: 2]

  humming_geode: {type: artifact, tags: [plain_source], stats: {cost: 2}}
  tinkers_kettle:
    name: Tinker's Kettle
    type: artifact
    stats: {cost: 2}
    abilities:
      - trigger: Activate
        cost: {sacrifice: true}
        target: AnyTarget
        effects: [deal: 2]
