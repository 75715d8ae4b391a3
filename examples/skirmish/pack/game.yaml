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
    name: charge(s)
    doc: Counters on an artifact.
    min: 0
    applies_to: [artifact]

# The first match is the default.
matches:
  wolves_mages:
    first: random
    p1: {name: Wolves, deck: wolves}
    p2: {name: Mages, deck: mages}
  wolves_knights:
    first: random
    p1: {name: Wolves, deck: wolves}
    p2: {name: Knights, deck: knights}
  mages_knights:
    first: random
    p1: {name: Mages, deck: mages}
    p2: {name: Knights, deck: knights}
