targets:
  Hero: {value: owner, text: your hero}
  EnemyHero: {value: opponent, text: the enemy hero}
  Field: {value: owner.field, text: your field cards}
  EnemyField: {value: opponent.field, text: each enemy field card}
  Enemy:
    asks: with_action
    among: opponent + opponent.field
    text: any enemy
  EnemyCard:
    asks: with_action
    among: opponent.field
    text: an enemy field card
  OwnCard:
    asks: with_action
    among: owner.field where is_other
    text: another of your field cards
