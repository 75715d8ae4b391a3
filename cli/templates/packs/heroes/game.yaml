# `extends: heroes` brings heroes, hero powers, weapons, secrets and a row of minions.
game:
  format: 1
  name: My Game
  extends: heroes

vars:
  class: {extends: class, one_of: [neutral, smith, witch]}

# The usual is 30 cards. These decks are smaller, so that each card comes up often.
deck_rules:
  size: {extends: size, size: 20, text: "A deck has 20 cards besides its hero, and this one has $count"}

decks:
  smith:
    - hilda
    - {card: mallet, count: 2}
    - {card: apprentice, count: 2}
    - {card: quench, count: 2}
    - {card: two_tempers, count: 2}
    - {card: alley_cat, count: 2}
    - {card: mule, count: 2}
    - {card: stable_hand, count: 2}
    - {card: beekeeper, count: 2}
    - {card: drummer, count: 2}
    - {card: bridge_troll, count: 2}
  witch:
    - morwen
    - {card: hailstone, count: 2}
    - {card: bramble_snare, count: 2}
    - {card: toad_familiar, count: 2}
    - {card: old_recipe, count: 2}
    - {card: alley_cat, count: 2}
    - {card: mule, count: 2}
    - {card: stable_hand, count: 2}
    - {card: beekeeper, count: 2}
    - {card: drummer, count: 2}
    - {card: bridge_troll, count: 2}

# `onplay sim .` has bots play this.
matches:
  duel:
    first: random
    p1: {deck: smith}
    p2: {deck: witch}
