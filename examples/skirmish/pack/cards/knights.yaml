# Knights hold a line, mend it and arm it. Where they stand matters.

vars:
  prisoner:
    doc: The card that a Jailer holds.
    type: entity

conditions:
  is_flanked:
    text:
      default: $it (has/have) a unit on both sides
      suffix: with a unit on both sides
    lua: knights.is_flanked

filters:
  outermost:
    text: the leftmost and the rightmost of $targets
    lua: knights.outermost

values:
  costs_in_hand:
    text: the number of different costs in your hand
    lua: knights.costs_in_hand

effects:
  levy:
    applies_to: [seat]
    text: $target return(s) a unit of their choice to their hand. Gain mana equal to its cost
    lua: knights.levy

statuses:
  regrowth:
    abilities:
      - trigger: EndOfTurn
        effects:
          - heal: stacks

cards:
  palisade:
    doc: Made by the Sapper.
    type: artifact
    tags: [token]
    stats: {cost: 1, hp: 3}
    statuses: [taunt]

  squire:
    type: character
    stats: {cost: 1, attack: 1, hp: 2}
    statuses: [shield]

  shield_bearer:
    type: character
    stats: {cost: 2, attack: 2, hp: 3}
    statuses: [taunt]

  chaplain:
    type: character
    stats: {cost: 2, attack: 2, hp: 4}
    abilities:
      - trigger: Activate
        cost: {exhaust: true}
        target: PlayTarget
        target_conditions: [is_ally, is_damaged]
        effects:
          - heal: 3

  penitent:
    type: character
    stats: {cost: 2, attack: 1, hp: 4}
    abilities:
      - trigger: OnDamaged
        timing: immediate
        effects:
          - add_stat: {stat: attack, value: 1}
      - trigger: OnHealed
        effects:
          - draw: 1

  standard_bearer:
    type: character
    stats: {cost: 2, attack: 2, hp: 3}
    abilities:
      - trigger: Ongoing
        target: self.neighbors
        effects:
          - add_stat: {stat: attack, value: 1}

  sapper:
    type: character
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: OnPlay
        target: SelectTarget
        among: AllSlots
        target_conditions: [is_slot, is_ally, is_empty]
        prompt: Place a Palisade
        effects:
          - summon: palisade

  veteran:
    type: character
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: OnAfterAttack
        effects:
          - heal: 2

  smith:
    type: character
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - create: {card: longsword, zone: hand}
            as: blade
          - add_stat: {stat: cost, value: -1}
            to: blade
            chance: 50%

  inquisitor:
    type: character
    stats: {cost: 3, attack: 3, hp: 4}
    abilities:
      - trigger: OnPlay
        target: SelectTarget
        choose: {min: 0, max: 2}
        target_conditions: [is_enemy, is_card]
        prompt: Silence up to 2 enemy units
        effects:
          - silence

  censor:
    type: character
    stats: {cost: 4, attack: 4, hp: 4}
    abilities:
      - trigger: OnPlay
        target: AllCardsAllPiles
        target_conditions: [it in opponent.hand]
        target_filters: [duplicates]
        effects:
          - send: discard

  gate_warden:
    type: character
    stats: {cost: 4, attack: 2, hp: 4}
    statuses: [taunt, armor]
    abilities:
      - trigger: OnAfterDefend
        text: After this character survives an attack, you regain 1 health.
        target: PlayerSelf
        effects:
          - heal: 1

  jailer:
    type: character
    stats: {cost: 5, attack: 4, hp: 4}
    abilities:
      - trigger: OnPlay
        text: When you play this character, lock an enemy unit up in its owner's discard pile.
        target: PlayTarget
        target_conditions: [is_enemy, is_card]
        effects:
          - send: discard
          - set: {self.prisoner: target}
      - trigger: OnLeavePlay
        text: When this character leaves play, its prisoner returns.
        target: self.prisoner
        effects:
          - send: board

  abbess:
    type: character
    stats: {cost: 5, attack: 2, hp: 5}
    abilities:
      - trigger: EndOfTurn
        target: owner.board where not is_self
        effects:
          - heal: 2

  quartermaster:
    type: character
    stats: {cost: 5, attack: 3, hp: 5}
    abilities:
      - trigger: OnPlay
        target: PlayerSelf
        effects:
          - heal: costs_in_hand

  marshal:
    type: character
    stats: {cost: 6, attack: 3, hp: 6}
    abilities:
      - trigger: OnPlay
        target: owner.board
        target_conditions: [is_flanked]
        effects:
          - add_status: shield
      - trigger: {after: Death}
        trigger_conditions:
          - event.card.owner != owner
        effects:
          - queue:
              - damage: 1
                to: opponent

  ballista:
    type: artifact
    stats: {cost: 3, hp: 4, charge: 3}
    abilities:
      - trigger: Activate
        text: "Starts with 3 charges. Activate (exhaust, 1 charge): Deal 3 damage to an enemy unit, or 2 to your opponent."
        cost:
          exhaust: true
          self.charge: 1
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - damage: 2
            if: is_player
            else:
              - damage: 3

  grail:
    name: The Grail
    type: artifact
    stats: {cost: 5, hp: 4}
    numbers: {needed: 6}
    abilities:
      - trigger: StartOfTurn
        effects:
          - change: {self.charge: 1}
          - win:
            if: self.charge >= needed

  longsword:
    type: equipment
    stats: {cost: 2}
    abilities:
      - trigger: Ongoing
        target: Bearer
        effects:
          - add_stat: {stat: attack, value: 3}

  tower_plate:
    type: equipment
    stats: {cost: 3}
    abilities:
      - trigger: Ongoing
        target: Bearer
        effects:
          - add_stat: {stat: hp, value: 3}
          - add_status: armor
          - add_status: taunt

  humble:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy, it is character]
        effects:
          - set_stat: {stat: attack, value: 1}

  vigil:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_ally, it is character]
        effects:
          - let:
              might: target.attack
          - exhaust
          - add_stat: {stat: hp, value: might}

  cleanse:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: owner.board
        effects:
          - do:
              - remove_status: poison
              - remove_status: paralyzed
          - draw: 1

  truce:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: AllPlayers
        effects:
          - draw: 2
          - heal: 4
            to: owner

  levy:
    type: spell
    stats: {cost: 3}
    requires:
      - any(opponent.board)
    abilities:
      - trigger: OnPlay
        target: PlayerOpponent
        effects:
          - levy

  pincer:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        target: opponent.board
        target_filters: [outermost]
        effects:
          - damage: 3

  edict:
    type: spell
    stats: {cost: 5}
    requires:
      - count(opponent.board) >= 2
    abilities:
      - trigger: OnPlay
        effects:
          - ask:
              seat: opponent
              among: opponent.board
              min: 2
              max: 2
              prompt: Give up 2 units
            as: victims
          - destroy:
            to: victims

  judgement:
    type: spell
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        target: opponent.board
        target_filters:
          - highest: it.attack
        effects:
          - destroy

  hospitaller:
    type: character
    stats: {cost: 4, attack: 4, hp: 5}
    statuses: {regrowth: 2}

  reliquary:
    type: artifact
    stats: {cost: 2, hp: 4}
    abilities:
      - trigger: {before: Heal}
        text: Your healing restores 50% more health, rounded down.
        trigger_conditions:
          - event.source.owner == owner
        effects:
          - set_event: {amount: event.amount * 1.5}

  champion:
    type: character
    stats: {cost: 5, attack: 4, hp: 5}
    abilities:
      - trigger: Activate
        text: "Activate (1 mana): Until the end of this turn, this character gains attack equal to the highest attack among enemies. Once per game."
        cost: {mana: 1}
        limit: {per_game: 1}
        trigger_conditions:
          - any(opponent.board)
        effects:
          - add_stat:
              stat: attack
              value: max(opponent.board, it.attack)
              duration: 1
