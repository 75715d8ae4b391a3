# Where fireplace's rules are not those of `heroes`, which follows the real game.

effects:
  # A recording says what is dealt, and has no mulligan.
  deal: {extends: deal, do: []}

checks:
  # Minions that die together leave one at a time.
  deaths:
    extends: deaths
    together: []
    then:
      - do:
          - move: discard
          - raise: {event: Death, card: it}
  # The second seat wins if both heroes die.
  defeat:
    extends: defeat
    together:
      - lose:
        to: if count(targets) > 1 then seats[1] else targets

# Minions die after each of these abilities, and not after them all.
triggers:
  StartOfTurn: {extends: StartOfTurn, timing: queued}
  EndOfTurn: {extends: EndOfTurn, timing: queued}

values:
  # What a dead minion summons for the opponent goes to its own place in their row.
  summoning_place:
    extends: summoning_place
    value: >-
      if left_play(self) and self is minion then seat.slots[self.position]
      else if self.zone == board and self.owner == seat then seat.slots[min(self.position + 1, 7)]
      else seat

# What a spell has a dying minion summon goes to the caster, at the right end.
abilities:
  leaves_a_treant:
    extends: leaves_a_treant
    effects:
      - summon: treant
        to: giver.owner.slots[-1]
  returns_once:
    extends: returns_once
    effects:
      - summon: self.id
        to: giver.owner.slots[-1]

cards:
  # It draws for the durability that has been used up too.
  harrison_jones:
    extends: harrison_jones
    abilities:
      - {trigger: OnPlay, target: EnemyWeapon, effects: [draw: target.max_durability, destroy]}
