# A minion that leaves its row is not made new. It keeps the place at which it last came in, and takes that
# in a hand or in the other row. In a hand it keeps its shield, stealth, frost and readiness too.

vars:
  last_place: {resets: never}
  last_state: {one_of: [new, ready, spent], default: new, resets: never}

card_types:
  minion:
    extends: minion
    abilities:
      - trigger: {after: Play}
        trigger_conditions: [event.card == self]
        effects:
          - set: {self.last_place: self.position}
          - set: {self.exhausted: self.last_state == "spent"}
            if: self.last_state != "new"

effects:
  summon:
    extends: summon
    do:
      - create: {card: card, zone: board}
        to: if it is slot then it else summoning_place(it)
        as: made
      - set: {it.last_place: it.position}
        to: made
        if: self is minion and (self.owner == it.owner or left_play(self))
      - arrive:
        to: made
  bounce:
    extends: bounce
    do:
      - set: {it.last_state: if has_attacked and not is_attacking then "spent" else if is_asleep and it.owner == active then "new" else "ready"}
      - let: {minion: it, shields: it.shield, frost: it.frozen, hides: it has stealth}
      - do:
          - move: hand
          - move: {zone: hand, position: bottom}
            to: it.owner.hand where it != minion and minion.last_place > 0 and it.position >= minion.last_place
          - remove_status: shield
          - add_status: {status: shield, value: shields}
          - add_status: {status: frozen, value: frost}
          - remove_status: stealth
            if: not hides
        if: room(it.owner, hand) > 0
        else: [destroy]
  # One that changes sides is healed, and summoned anew.
  take_control:
    extends: take_control
    do:
      - do:
          - move: {zone: board, seat: "if it.last_place > 0 then seat.slots[it.last_place] else seat"}
          - set: {it.hp: it.max_hp}
          - arrive
        if: room(seat, board) > 0
        else: [destroy]
