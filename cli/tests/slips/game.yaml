# The slips that designers make, all in one pack. Each stands on the line below its `# Slip` comment.
game: {format: 1, name: Slips, extends: tcg}

cards:
  pup:
    type: character
    tags: [wolf]
    stats: {cost: 1, attack: 1, hp: 2}
