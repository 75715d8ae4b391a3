# Mages answer what the other side plays, then finish with fire.

effects:
  arc:
    params: {value: int}
    text: >-
      Deal $value damage to $target. The bolt then jumps along the row both ways, 1 weaker each time,
      until it meets a gap
    lua: mages.arc

cards:
  toad:
    doc: Made by Toadify.
    type: character
    tags: [token]
    stats: {cost: 0, attack: 1, hp: 1}

  apprentice:
    type: character
    stats: {cost: 1, attack: 1, hp: 3}
    abilities:
      - trigger: OnPlayOther
        trigger_conditions: [is_ally, it is spell]
        effects:
          - add_stat: {stat: attack, value: 1}

  scribe:
    type: character
    stats: {cost: 2, attack: 2, hp: 2}
    abilities:
      - trigger: OnDeath
        effects:
          - draw: 1

  flame_adept:
    type: character
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: Activate
        cost: {mana: 2}
        limit: {per_turn: 1}
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - damage: 1

  tutor:
    type: character
    stats: {cost: 3, attack: 3, hp: 3}
    abilities:
      - trigger: Ongoing
        target: AllCardsHand
        target_conditions: [is_ally, it is spell]
        effects:
          - add_stat: {stat: cost, value: -1}

  gargoyle:
    type: character
    stats: {cost: 3, attack: 3, hp: 5}
    statuses: [taunt]

  echo_weaver:
    type: character
    stats: {cost: 4, attack: 3, hp: 4}
    abilities:
      - trigger: OnPlay
        target: owner.discard
        target_conditions: [it is spell]
        target_filters:
          - last: 1
        effects:
          - send: hand

  archivist:
    type: character
    stats: {cost: 4, attack: 4, hp: 5}
    abilities:
      - trigger: OnDraw
        trigger_conditions: [it is spell]
        target: PlayerOpponent
        effects:
          - damage: triggerer.cost

  phoenix:
    type: character
    stats: {cost: 5, attack: 5, hp: 4}
    abilities:
      - trigger: OnDeath
        chance: 50%
        effects:
          - send: hand

  storm_giant:
    type: character
    stats: {cost: 9, attack: 7, hp: 7}
    abilities:
      - trigger: Ongoing
        active_in: [hand]
        effects:
          - add_stat:
              stat: cost
              value: -count(owner.discard where it is spell)

  mana_well:
    type: artifact
    stats: {cost: 2, hp: 4}
    abilities:
      - trigger: StartOfTurn
        effects:
          - gain_mana: 1

  burning_lens:
    type: artifact
    stats: {cost: 2, hp: 4}
    abilities:
      - trigger: {before: Damage}
        trigger_conditions:
          - event.source is spell
          - event.source.owner == owner
        priority: -10
        effects:
          - set_event: {amount: event.amount + 1}

  spark:
    type: spell
    stats: {cost: 1}
    numbers: {blow: 2}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - damage: blow

  fireball:
    extends: spark
    stats: {cost: 4}
    numbers: {blow: 6}

  research:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        target: CardSelector
        among: AllCardData
        target_conditions: [it is spell]
        target_filters:
          - random: 3
        prompt: Add a spell to your hand
        effects:
          - copy: hand

  ember_storm:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - damage: 1
            to: random((opponent.board + opponent) where is_alive)
            times: 4

  wild_surge:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - one_of:
              - weight: 2
                effects:
                  - draw: 2
              - weight: 1
                effects:
                  - summon: gargoyle
              - weight: 1
                effects:
                  - damage: 5
                    to: opponent

  last_gambit:
    type: spell
    stats: {cost: 0}
    requires:
      - owner.hp <= 8
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 3
          - gain_mana: 5
          - later:
              trigger: StartOfTurn
              effects:
                - lose

  frost_ring:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        target: opponent.board
        effects:
          - damage: 1
          - add_status: {status: paralyzed, until: StartOfTurn}

  blind_casting:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        target: owner.deck
        target_filters:
          - first: 1
        effects:
          - play

  arc_lightning:
    type: spell
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy, is_card]
        effects:
          - arc: 4

  toadify:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy, is_card]
        effects:
          - transform: toad

  beguile:
    type: spell
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy, it is character]
        effects:
          - take_control
          - add_status: {status: haste, duration: 1}
          - later:
              trigger: EndOfTurn
              effects:
                - take_control: {seat: opponent}
                  to: target

  inferno:
    type: spell
    stats: {cost: 6}
    abilities:
      - trigger: OnPlay
        target: opponent.board
        effects:
          - damage: 4
          - when_idle:
              - draw: 1
                if: not any(opponent.board)

  veto:
    type: secret
    stats: {cost: 2}
    abilities:
      - trigger: {before: Play}
        trigger_conditions:
          - event.card.owner != owner
          - event.card is spell
        effects:
          - cancel_event

  mirror_trap:
    type: secret
    stats: {cost: 3}
    abilities:
      - trigger: OnSummonOther
        trigger_conditions: [is_enemy, it is character]
        target: AbilityTriggerer
        effects:
          - copy: board

  stargazer:
    type: character
    stats: {cost: 2, attack: 3, hp: 3}
    abilities:
      - trigger: OnPlay
        text: When you play this character, look at the top 3 cards of your deck. Put one on the bottom.
        target: CardSelector
        among: owner.deck where it.position <= 3
        prompt: Put a card on the bottom of your deck
        effects:
          - send: {zone: deck, position: bottom}

  archmage:
    type: character
    stats: {cost: 5, attack: 4, hp: 6}
    abilities:
      - trigger: {before: Trigger}
        text: When you play a character, its abilities that trigger on being played trigger twice.
        trigger_conditions:
          - event.trigger == OnPlay
          - event.card is character and event.card != self
          - event.card.owner == owner
        effects:
          - set_event: {times: event.times + 1}

  crescendo:
    type: spell
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        text: Deal 2 damage to an enemy for each card played this turn, including this one, to a maximum of 8 damage.
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - damage: min(8, 2 * count(this_turn(Play)))

  recollect:
    type: spell
    stats: {cost: 1}
    abilities:
      - trigger: OnPlay
        text: >-
          Put up to 3 cards with a total cost of 6 or less from your discard pile on top of your deck,
          in any order. Draw a card.
        effects:
          - ask:
              among: owner.discard
              min: 0
              max: 3
              ordered: true
              valid: sum(picks, it.cost) <= 6
              prompt: Cards that cost 6 or less in all; the last goes on top
            as: memories
          - send: deck
            to: memories
          - draw: 1
