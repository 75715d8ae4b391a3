targets:
  AllCardsBoard:
    doc: Every minion on a board, in seat order.
    text:
      noun: minion(s)
    value: board
  AllSecrets:
    doc: Every secret in play.
    text:
      noun: secret(s)
    value: secrets
  AllWeapons:
    doc: Both seats' weapons.
    text:
      noun: weapon(s)
    value: weapon
  OwnWeapon:
    doc: The owner's weapon, if there is one.
    text: your weapon
    value: owner.weapon[1]
  EnemyWeapon:
    doc: The opponent's.
    text: your opponent's weapon
    value: opponent.weapon[1]
  Discover:
    doc: Asks the owner to pick one of three random, different candidates, as the ability resolves.
    asks: revealing
    among: collectible where fits_hero
    filters: [different, random: 3]

filters:
  different:
    doc: Keeps the first of each card.
    text: ""
    value: distinct(targets, it.id)

values:
  characters:
    doc: Both heroes, and every minion.
    text: {noun: character(s)}
    value: seats + board
  allies:
    doc: The owner's hero and minions.
    text: {noun: friendly character(s)}
    value: owner + owner.board
  enemies:
    doc: The opponent's hero and minions.
    text: {noun: (enemy/enemies)}
    value: opponent + opponent.board
  random_enemy:
    doc: One of the `enemies` that are not dying.
    text: a random enemy
    value: random(enemies where is_alive)
  collectible:
    doc: The definition of every card that may be in a deck, but the starting heroes.
    text: {noun: card(s)}
    value: every_definition where it is not token and not is_starting_hero and it is not power
  own_class:
    doc: The class of the owner's hero.
    text: your class
    value: owner.hero[1].class

conditions:
  is_standing:
    doc: The same as `is_alive`, but it goes without saying in rules text.
    text: ""
    test: is_alive
  fits_hero:
    doc: It is neutral, or of the class of the owner's hero.
    text: {suffix: that your hero may use}
    test: it.class == "neutral" or it.class == own_class
  is_concealed:
    doc: It has `stealth` or `immune`, so enemies can neither attack nor pick it.
    test: it has stealth or it has immune
  is_exposed:
    doc: The ability may pick it.
    test: >-
      not (is_concealed and is_enemy and in_play(it))
      and not (it has elusive and (self is spell or self is power) and in_play(it))
    reasons:
      not is_concealed: $it cannot be targeted by enemies
      not it has elusive: $it cannot be targeted by spells or hero powers
