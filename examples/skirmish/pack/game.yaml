game:
  format: 1
  name: Skirmish
  doc: Wolves swarm, mages burn, knights outlast. Bring the other player from 30 health to 0.
  extends: tcg
  meta:
    terminal:
      names: {attack: atk}

vars:
  charge:
    doc: Counters on an artifact.
    min: 0
    applies_to: [artifact]

# The first match is the default.
matches:
  wolves_mages:
    first: random
    p1: {deck: wolves}
    p2: {deck: mages}
  wolves_knights:
    first: random
    p1: {deck: wolves}
    p2: {deck: knights}
  mages_knights:
    first: random
    p1: {deck: mages}
    p2: {deck: knights}
