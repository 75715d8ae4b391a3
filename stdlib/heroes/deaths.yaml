events:
  Death:
    doc: A minion has died. It reads as it last was in play.
    text:
      default: ${card:minion} die(s)
      counted: ${card:minion} that died
    fields: {card: entity}
    takes: after

triggers:
  OnDeath:
    doc: After it dies; heard by the abilities that it last had in play.
    only_for: [minion]
    after: Death
    when: event.card == self
  OnDeathOther:
    doc: After another minion of any seat dies. The triggerer is that minion.
    after: Death
    when: event.card != self
    triggerer: event.card

vars:
  # While several minions die together, where each one was before the row closed.
  spot: {private: true, seen_by: all}

values:
  place_of_the_dead:
    doc: The slot that is now where `self` was when it died.
    value: >-
      if self.spot == 0 then self.slot
      else self.owner.slots[max(self.owner.board where it.spot > 0 and it.spot <= self.spot, it.position) + 1]

checks:
  deaths:
    each: board where it.hp <= 0 or it.doomed
    together:
      - set: {it.spot: it.position}
        to: if count(targets) > 1 then board else none
      - move: discard
        if: not left_play(it)
    then:
      # A `before` ability may have kept a minion in play.
      - do:
          - raise: {event: Death, card: it}
        if: left_play(it)
        else:
          - set: {it.doomed: false}
      - set: {it.spot: 0}
        to: if count(targets) > 1 then board else none
  defeat:
    each: seats where it.hp <= 0
    together:
      # What the dying do may yet kill the other hero too.
      - lose:
        if: not any(board where it.hp <= 0 or it.doomed)
