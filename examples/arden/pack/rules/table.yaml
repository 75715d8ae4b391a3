seats:
  p1: {name: Player 1, stats: {hp: 100}}
  p2: {name: Player 2, stats: {hp: 100}}

zones:
  deck: {seen_by: nobody}
  hand: {seen_by: owner, limit: 6, overflow: discard}
  field: {slots: 4, in_play: true, resets: [on_leaving]}
  hero: {doc: Holds the hero skill., name: hero skill, limit: 1}
  discard: {name: discard pile}
  spent: {doc: Specials that have been played., name: spent pile}

card_types:
  skill:
    doc: Takes a field slot, and can be executed at once.
    needs: [hp, charges]
    requires: &room
      - room(owner, field) > 0
    reasons: &full
      room(owner, field) > 0: Your field is full
  construct:
    doc: Takes a field slot, and must be built before it can be executed.
    needs: [hp, charges, build]
    requires: *room
    reasons: *full
  enhancement:
    doc: Runs at once, buffs the hero, and is discarded.
  special:
    doc: Runs at once, and only once a match.
    requires:
      - not any(owner.spent where it.id == self.id)
    reasons:
      not any(owner.spent where it.id == self.id): $self can be played only once a match
  hero_skill:
    doc: Is always at hand, and never runs out of charges.

stats:
  hp: {name: HP, doc: A hero loses at 0 and a field card is destroyed., pool: caps}
  accuracy:
    doc: The chance in 100 that an execution hits.
    name: Accuracy
    default: 100
    min: 0
    applies_to: [seat]
  strength: {name: Strength, doc: Added to each of the hero's strikes.}
  cost: {doc: The AP that playing it takes., min: 0}
  effort: {doc: The AP that executing it takes., min: 0}
  cooldown: {doc: How many of its hero's turns must start before it is executed again., min: 0}

vars:
  ap: {name: AP, doc: The action points that a hero can still spend this turn., min: 0}
  stun: {doc: The AP that a hero will lack next turn., min: 0, max: 3}
  shield: {doc: Damage that is absorbed before any HP is lost., min: 0, max: 30}
  charges: {doc: Executions left before it is discarded., min: 0}
  build: {doc: Stages of building left., min: 0}
  wait: {doc: What is left of its cooldown., min: 0}
