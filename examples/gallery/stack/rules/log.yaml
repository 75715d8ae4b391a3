log:
  events:
    PlayLand: $owner play(s) $card
    Cast: $owner cast(s) $card[ on $target]
    Enter: {implied_by: [PlayLand, Resolve]}
    Damage: $source deal(s) $amount damage to $target
  moves:
    hand to discard: $owner discard(s) $cards
    battlefield to hand: $cards return(s) to $to
    discard to hand: $cards return(s) to $to
    stack to battlefield: ""
    new in battlefield: ""
    battlefield to ceased: $cards cease(s) to be
  changes:
    host: ""
    tapped: {rules: "", up: $thing (is/are) tapped, down: $thing (is/are) untapped}
