game:
  format: 1
  name: Skirmish
  doc: Wolves swarm, mages burn, knights outlast. Bring the other player from 30 health to 0.
  extends: tcg
  meta:
    terminal:
      names: {attack: atk}
      first: [attack]

vars:
  charge:
    name: charge(s)
    doc: Counters on an artifact.
    min: 0
    applies_to: [artifact]

# The first match is the default. Names are singular, as the log has "Wolf Pack draws a card".
matches:
  wolves_mages:
    first: random
    p1: {name: Wolf Pack, deck: wolves}
    p2: {name: Mage Guild, deck: mages}
  wolves_knights:
    first: random
    p1: {name: Wolf Pack, deck: wolves}
    p2: {name: Knight Order, deck: knights}
  mages_knights:
    first: random
    p1: {name: Mage Guild, deck: mages}
    p2: {name: Knight Order, deck: knights}
