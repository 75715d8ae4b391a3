game:
  format: 1
  name: deckbuilder
  doc: One player's deck against a row of enemies, in the style of Slay the Spire.
  meta:
    terminal:
      hide: [draws, times_hurt, extra_hp, extra_upgrades]

seats:
  player: {stats: {hp: 80, energy: 3, max_energy: 3, draws: 5}}
  enemy: {doc: Holds the enemies on its `board`., passive: true}

zones:
  deck: {name: draw pile, seen_by: nobody, joins: top}
  hand: {seen_by: owner, limit: 10, overflow: discard}
  resolving: {doc: Where a card is while it is played.}
  discard: {name: discard pile}
  exhaust:
    name: exhaust pile
    on_redirect:
      - raise: {event: Exhaust, card: it}
  powers: {doc: "Played Powers, whose abilities listen there.", in_play: true}
  board: {doc: "The living enemies, left to right.", in_play: true}

card_types:
  attack: {name: Attack, plural: Attacks, never_in_play: true}
  skill: {name: Skill, plural: Skills, never_in_play: true}
  power:
    doc: Stays in `powers` once it is played.
    name: Power
    plural: Powers
  status:
    doc: Clutter that a fight adds. It cannot be played without the tag `playable`.
    name: Status card
    never_in_play: true
    requires: [self is playable]
    reasons:
      self is playable: $self is a Status card, and cannot be played
  curse:
    doc: Clutter that a deck starts with. It cannot be played without the tag `playable`.
    name: Curse
    never_in_play: true
    requires: [self is playable]
    reasons:
      self is playable: $self is a Curse, and cannot be played
  enemy:
    doc: Stands on `enemy.board`, and each round makes the move that its `pattern` planned.
    plural: enemies
    needs: [hp]

tags:
  exhaust:
    doc: Once played, it is exhausted and not discarded.
    text: Exhaust.
    explanation: Once played, it is gone for the rest of the fight.
  ethereal:
    doc: It is exhausted if it is in the hand when the turn ends.
    text: Ethereal.
    explanation: If it is in your hand when your turn ends, it is gone for the rest of the fight.
  innate:
    doc: It is in the first hand.
    text: Innate.
    explanation: You start each fight with it in your hand.
  retain:
    doc: It stays in the hand when the turn ends.
    text: Retain.
    explanation: It stays in your hand when your turn ends.
  x_cost: {doc: "It costs all the energy there is, which is `event.x`.", text: 'Spend all your energy, and X is that amount.'}
  playable: {doc: It can be played although it is a Status or a Curse.}
  endless_upgrades:
    doc: It can always be upgraded; `extra_upgrades` counts those past its last `_plus`.
    text: There is no limit to its upgrades.

stats:
  cost: {doc: The energy that playing it takes., min: 0}

vars:
  energy: {doc: What the player can still spend this turn., min: 0, applies_to: [seat]}
  max_energy: {doc: What `energy` is set to as a turn starts., min: 0, applies_to: [seat]}
  draws: {doc: How many cards the player draws as a turn starts., min: 0, applies_to: [seat]}

targets:
  PlayerOpponent:
    doc: The other side's seat. To an enemy, that is the player.
    value: opponent
    text:
      type=enemy: the player
      default: your opponent
  PlayTarget:
    doc: An enemy, picked as part of the action.
    asks: with_action
    among: opponent.board
    reasons:
      opponent.board: The target must be an enemy
    text:
      default: ""
      noun: (enemy/enemies)
      again: the enemy
  SelectTarget:
    doc: An enemy, picked as the ability resolves.
    asks: on_resolving
    among: opponent.board
    text:
      noun: (enemy/enemies)
      again: the enemy
  HandSelector:
    doc: A card in the owner's hand, picked as the ability resolves.
    asks: on_resolving
    among: owner.hand
  AllEnemies:
    doc: Every living enemy, left to right.
    value: board
    text:
      default: all enemies
      noun: (enemy/enemies)
  RandomEnemy:
    doc: One living enemy, at random.
    value: random(board)
    text: a random enemy
