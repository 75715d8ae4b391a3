cards:
  copper: {type: treasure, stats: {cost: 0, worth: 1}}
  silver: {type: treasure, stats: {cost: 3, worth: 2}}
  gold: {type: treasure, stats: {cost: 6, worth: 3}}
  estate: {type: victory, stats: {cost: 2, vp: 1}}
  duchy: {type: victory, stats: {cost: 5, vp: 3}}
  province: {type: victory, stats: {cost: 8, vp: 6}}
  curse: {type: penalty, stats: {cost: 0, vp: -1}}
