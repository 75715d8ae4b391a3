# The fights of a run: the Ironclad pack, with a bot and the decks that forged content is tried on.

game:
  format: 1
  name: RogueForge run
  extends: ../../pack

values:
  incoming:
    doc: What the enemies mean to deal this round, before Block.
    value: sum(opponent.board, it.intent_damage * it.intent_hits)

effects:
  # Events, camps and the shop say it this way too.
  heal:
    extends: heal
    text: {you: Heal $value HP}

bots:
  # It knows no card by name. It plays Powers, then what is free, then Skills that may set up the
  # Attacks, and last the basic cards: one Defend if a hit is coming, and Strikes.
  # It stops after 40 cards, since free cards that draw each other would last for ever.
  steady:
    scores:
      end_turn: 0
      play: >-
        1000 * (if count(this_turn(Play)) >= 40 then -1
        else if card is power then 9
        else if card is x_cost then 5
        else if card.cost == 0 then 8
        else if card is not basic then (if card is skill then 7 else 6)
        else if card is attack then 2 + card.cost
        else if owner.block == 0 and incoming > 0 then 5
        else 1) - min(target.hp, 999)
    # From the hand it gives up what it misses least, and from a pile it takes the best.
    pick: >-
      if it.zone == hand then (if it is status then 4 else if it is not basic then 1
      else if it is skill then 3 else 2)
      else (if it is status then 1 else if it is basic then 2 else 3 + it.cost)

decks:
  halfway:
    - {card: strike, count: 5}
    - {card: defend, count: 4}
    - bash
    - twin_strike
    - shrug_it_off
    - carnage
  finished:
    - {card: strike, count: 4}
    - {card: defend, count: 4}
    - bash_plus
    - twin_strike
    - shrug_it_off
    - carnage
    - inflame
    - bludgeon

matches:
  first_fight:
    player: {deck: starter}
    enemy: {board: [jaw_worm]}
  # In a trial the player has the health to finish any fight, so that HP lost is a fair measure.
  trial_normal:
    player: {deck: starter, max_hp: 999, hp: 999}
    enemy: {board: [jaw_worm]}
  trial_elite:
    player: {deck: halfway, max_hp: 999, hp: 999}
    enemy: {board: [gremlin_nob]}
  trial_boss:
    player: {deck: finished, max_hp: 999, hp: 999}
    enemy: {board: [hexaghost]}
