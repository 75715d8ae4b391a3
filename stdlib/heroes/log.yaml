log:
  events:
    UsePower: $owner use(s) $card[ on $target]
    Wear: $weapon lose(s) 1 durability
    # Each of these only marks a later moment of what has been told.
    Cast: ""
    Played: ""
    Summoned: ""
    Attack: ""
    Blows: ""
    GameStart: ""
    Reveal: ""
  moves:
    deck to hero: $owner's hero is $cards
    new in power: $owner's hero power is $cards
    power to discard: ""
    hero to discard: ""
