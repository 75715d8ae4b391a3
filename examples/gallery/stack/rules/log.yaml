log:
  events:
    PlayLand: $owner play(s) $card
    Resolve: {ahead_of: [Damage, Death, Counter]}
    Cast: $owner cast(s) $card[ on $target]
    Enter: ""
    Damage: $source deal(s) $amount damage to $target
  moves:
    hand to discard: $owner discard(s) $cards
    battlefield to hand: $cards return(s) to $to
    discard to hand: $cards return(s) to $to
    stack to battlefield: ""
    new in battlefield: $cards enter(s) $to
    battlefield to ceased: $cards cease(s) to be
  changes:
    host: ""
    tapped: {rules: "", up: $thing (is/are) tapped, down: $thing (is/are) untapped}
