log:
  events:
    Hit: $owner use(s) $card[ on $target]
    Miss: $owner use(s) $card, but it misses
    Damage:
      text: $target (is/are) struck for $amount
      ahead_of: [shield]
  moves:
    hand to field: $owner put(s) $cards on the field
    field to discard: $cards leave(s) the field
    field to hand: $cards return(s) to $to
    discard to deck: {shuffled: $from is shuffled into $to}
  changes:
    stun: {rules: "", default: $thing (is/are) stunned for $amount AP}
    build: {gone: $thing (is/are) now built, default: $thing (has/have) $value stage(s) left to build}
