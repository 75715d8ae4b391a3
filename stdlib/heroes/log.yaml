log:
  events:
    UsePower: $owner use(s) $card[ on $target]
    # Each of these only marks a later moment of what has been told.
    Cast: ""
    Played: ""
    Summoned: ""
    Blows: ""
    GameStart: ""
    Reveal: ""
  changes:
    cards_played: ""
