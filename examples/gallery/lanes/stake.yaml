# The stake rises a turn after it is doubled, so that the other seat can retreat at the old one.

vars:
  stake:
    explanation: What the winner gets.
    applies_to: [game]
    default: 1
  next_stake:
    explanation: What the stake becomes in this turn, unless someone retreats.
    applies_to: [game]
    default: 1
  has_doubled: {name: doubled, type: bool, applies_to: [seat]}
  has_retreated: {name: retreated, type: bool, applies_to: [seat]}

actions:
  double:
    text: Double the stake
    if: not owner.has_doubled and not is_last_turn
    reasons:
      not owner.has_doubled: You have doubled the stake already
      not is_last_turn: The last turn doubles the stake by itself
    do:
      - set: {owner.has_doubled: true}
      - raise: {event: Double, seat: owner}
  retreat:
    text: Retreat, and lose before the stake rises
    if: game.next_stake > game.stake and not any(this_turn(Play) where it.seat == owner)
    reasons:
      game.next_stake > game.stake: You can retreat only when the stake is about to rise
      not any(this_turn(Play) where it.seat == owner): You have played a card this turn
    do:
      - set: {owner.has_retreated: true}
      - end_actions

events:
  Double:
    text: $seat double(s) the stake
    fields: {seat: entity}
    takes: after

effects:
  announce_stake:
    applies_to: [seat]
    do:
      - let:
          doublings: count(seats where it.has_doubled) + (if is_last_turn then 1 else 0)
      - set:
          game.next_stake: pow(2, doublings)
  settle_stake:
    applies_to: [seat]
    do:
      - set: {game.stake: game.next_stake}
