vars:
  # Set when an enemy starts one of these on the player, which then skips that round's drop.
  new_weak: {type: bool, private: true, seen_by: all, applies_to: [seat]}
  new_vulnerable: {type: bool, private: true, seen_by: all, applies_to: [seat]}
  new_frail: {type: bool, private: true, seen_by: all, applies_to: [seat]}
  ritual_begun: {type: bool, private: true, seen_by: all, applies_to: [seat, enemy]}

events:
  Debuff:
    doc: The effect `apply_status` has got past Artifact.
    fields: {source: entity, target: entity, status: status, amount: int}
    takes: after
    text: $target get(s)[ $amount] $status

effects:
  gain_status:
    doc: The fighter who acts gains stacks, whatever the ability's target is.
    applies_to: [seat]
    params:
      status: status
      value: {type: int, default: 1}
      duration: {type: int, default: 0, doc: "Rounds that it lasts: 1 is this one, 0 the fight."}
      until: {type: trigger, default: none, doc: It lasts until this trigger next fires.}
    text:
      default: Gain <$value $status>[ $lasting]
      keyword: Gain $status[ $lasting]
    do:
      - add_status: {status: status, value: value, duration: duration, until: until}
        to: fighter
  gain_power:
    doc: The same as `gain_status`, but its rules text says what the status does.
    applies_to: [seat]
    params:
      status: status
      value: {type: int, default: 1}
      duration: {type: int, default: 0, doc: "Rounds that it lasts: 1 is this one, 0 the fight."}
      until: {type: trigger, default: none, doc: It lasts until this trigger next fires.}
    text: "[$lasting, ]${status.text}"
    do:
      - gain_status: {status: status, value: value, duration: duration, until: until}
  apply_status:
    doc: Gives the recipient stacks that do it harm. One Artifact stops the whole application.
    applies_to: [hp]
    params:
      status: status
      value: {type: int, default: 1}
    text:
      default: Apply <$value $status>[ to $target]
      you: Gain <$value $status>
      value<0: Apply $+value $status[ to $target]
    do:
      - do:
          - remove_status: {status: artifact, value: 1}
            if: it has artifact
            else:
              - do:
                  - set: {it.new_weak: true}
                    if: status == weak and not it has weak
                  - set: {it.new_vulnerable: true}
                    if: status == vulnerable and not it has vulnerable
                  - set: {it.new_frail: true}
                    if: status == frail and not it has frail
                if: self is enemy and it is seat
              - add_status: {status: status, value: value}
              - raise: {event: Debuff, source: self, target: it, status: status, amount: value}
        if: value != 0 and is_alive(it)

statuses:
  strength:
    text: Each of its hits deals that much more.
    min: -999
    max: 999
  dexterity:
    text: Each of its cards and moves gives that much more Block.
    min: -999
    max: 999
  weak:
    text: Its hits deal a quarter less. Drops by 1 each round.
    abilities:
      - trigger: EndOfRound
        effects:
          - remove_status: {status: weak, value: 1}
            if: not self.new_weak
            else:
              - set: {self.new_weak: false}
  vulnerable:
    text: Hits on it deal half as much again. Drops by 1 each round.
    abilities:
      - trigger: EndOfRound
        effects:
          - remove_status: {status: vulnerable, value: 1}
            if: not self.new_vulnerable
            else:
              - set: {self.new_vulnerable: false}
  frail:
    text: Its cards and moves give a quarter less Block. Drops by 1 each round.
    abilities:
      - trigger: EndOfRound
        effects:
          - remove_status: {status: frail, value: 1}
            if: not self.new_frail
            else:
              - set: {self.new_frail: false}
  artifact:
    text: Each stack stops one harmful status.
  barricade:
    text: Block is kept from turn to turn.
    keyword: true
    max: 1
  no_draw:
    text: You draw no more cards.
    keyword: true
    max: 1
  poison:
    text: It loses $stacks HP as its turn starts. Then this drops by 1.
    abilities:
      - trigger: StartOfTurn
        effects:
          - lose_hp: stacks
          - remove_status: {status: poison, value: 1}
  regeneration:
    text: It heals $stacks HP as its turn ends. Then this drops by 1.
    abilities:
      - trigger: EndOfTurn
        effects:
          - heal: stacks
          - remove_status: {status: regeneration, value: 1}
  metallicize:
    abilities:
      - trigger: EndOfTurn
        effects:
          - add_block: stacks
  thorns:
    abilities:
      - trigger: OnHit
        target: AbilityTriggerer
        effects:
          - damage: stacks
  ritual:
    text: It gains $stacks $strength at the end of each round but the first.
    abilities:
      - trigger: EndOfRound
        effects:
          - add_status: {status: strength, value: stacks}
            if: self.ritual_begun
            else:
              - set: {self.ritual_begun: true}
  enrage:
    text: It gains $stacks $strength whenever a Skill is played.
    abilities:
      - trigger: OnPlayOther
        trigger_conditions: [it is skill]
        timing: immediate
        effects:
          - add_status: {status: strength, value: stacks}
  free:
    doc: For cards.
    text: It costs nothing until it leaves the hand or the turn ends.
    keyword: true
    max: 1
    abilities:
      - trigger: Ongoing
        active_in: [hand]
        effects:
          - set_stat: {stat: cost, value: 0}
      - trigger: {after: Move}
        trigger_conditions: [event.card == self]
        active_in: all
        timing: immediate
        effects:
          - remove_status: free
      - trigger: OnCleanup
        active_in: all
        effects:
          - remove_status: free
