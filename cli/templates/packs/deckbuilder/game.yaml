game:
  format: 1
  name: My Game
  extends: deckbuilder

decks:
  starter:
    - {card: slash, count: 4}
    - {card: parry, count: 4}
    - slash_plus
    - venom_dart
    - keen_eye

# Who starts with what. `onplay play` and `onplay sim` take one with `--match`.
matches:
  cellar:
    player: {hp: 50, max_hp: 50, deck: starter}
    enemy: {board: [rat, toad]}
