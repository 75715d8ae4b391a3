bots:
  tags:
    doc: Scores an action by its kind and its card's tags, and heals less eagerly when healthy.
    scores:
      draw: 4
      play: 10 + appeal(card)
      execute: 10 + appeal(card)
      hero_skill: 10 + appeal(card)
      end_turn: 0

values:
  appeal:
    doc: What a card's tags add to the score of using it.
    value: >-
      (if it is finisher then 3 else 0)
      + (if it is strong then 2 else 0)
      + (if it is buff then 2 else 0)
      + (if it is debuff then 1 else 0)
      + (if it is heal then 1 - wasted_healing else 0)
      + (if it is shield then 1 else 0)
      - (if it is risky then 1 else 0)
      - (if it is weak then 1 else 0)
  wasted_healing:
    value: if owner.hp >= 100 then 4 else if owner.hp >= 80 then 2 else 0
