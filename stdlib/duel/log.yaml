log:
  events:
    Play:
      text:
        owner: $owner play(s) $card[ on $target]
        default: $card is played[ on $target]
    Damage:
      text:
        source itself: $target take(s) $amount damage
        source: $source deal(s) $amount damage to $target
        default: $target take(s) $amount damage
    Heal: $target regain(s) $amount health
    # The moves tell of draws, also of those whose cards are hidden.
    Draw: ""
  moves:
    # A card that is played from the deck is named as it is played.
    deck to resolving: ""
    hand to resolving: ""
    resolving to discard: ""
    hand to discard: $owner discard(s) $cards
    deck to discard: $cards (is/are) discarded from $from
    board to hand: $cards return(s) to $to
    discard to hand: $cards return(s) to $to
    hand to secrets: {seen: "", default: $owner play(s) a secret}
    secrets to discard: $owner's secret $cards is revealed
  changes:
    fatigue: $thing (has/have) no cards left to draw
