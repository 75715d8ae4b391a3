log:
  events:
    Play:
      text:
        owner repeat: $owner play(s) $card again[ at $target]
        owner: $owner play(s) $card[ at $target]
        default: $card is played[ at $target]
    Hit: {ahead_of: [block, Damage, Kill, Death]}
    Debuff: ""
    # A death tells of a kill, and the moves tell of the rest.
    Kill: ""
    Draw: ""
    Discard: ""
    Reshuffle: ""
  moves:
    to resolving: ""
    resolving to discard: ""
    resolving to powers: ""
    hand to discard: $owner discard(s) $cards
    discard to deck: {shuffled: $from is shuffled into $to}
    hand to deck: $owner put(s) $cards back on $to
    new in board: $cards join(s) the fight
  changes:
    block: {rules gone: ""}
    times_hurt: ""
    extra_upgrades: {up: $thing is upgraded}
