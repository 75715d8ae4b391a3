game:
  format: 1
  name: tcg
  doc: A duel in the style of Hearthstone.

zones:
  deck: {seen_by: nobody, joins: top}
  hand: {seen_by: owner, limit: 10, overflow: discard}
  board: {slots: 7, in_play: true, resets: [on_leaving], on_redirect: [arrive]}
  secrets: {seen_by: owner, in_play: true, resets: [on_leaving]}
  equipment: {in_play: true, resets: [on_leaving]}
  resolving: {}
  discard: {name: discard pile, resets: [on_entering]}

card_types:
  character:
    doc: Takes a slot, attacks and strikes back.
    needs: [hp]
    stats: {played_to: board}
  artifact:
    doc: Takes a slot, but cannot attack or strike back.
    needs: [hp]
    stats: {played_to: board}
  spell:
    doc: Waits in `resolving` until the queue is empty, then is discarded.
    never_in_play: true
  secret:
    doc: Lies hidden until one of its abilities, other than `OnPlay`, triggers.
    stats: {played_to: secrets}
    on_trigger:
      - move: discard
        if: trigger != OnPlay and self.zone == secrets
  equipment:
    doc: Is played on an allied character, replaces what that bore, and leaves play with it.
    plural: equipment
    stats: {played_to: equipment}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_ally, it is character]
        reasons:
          is_ally: Equipment goes on one of your own characters
          it is character: Only a character can bear equipment

vars:
  mana: {doc: What a seat can still spend this turn. It may pass `max_mana`., min: 0}
  max_mana: {doc: What `mana` refills to., min: 0}
  fatigue: {doc: How many draws a seat has missed., min: 0}
  bearer: {doc: The character that bears this equipment., type: entity}
  played_to:
    doc: The zone that playing a card takes it to. Card types set it.
    type: zone
    default: resolving
    applies_to: [card]
    seen_by: nobody
  spent: {type: bool, private: true, seen_by: all}
  fresh: {type: bool, private: true, seen_by: all}
  doomed: {type: bool, private: true, seen_by: all}

fields:
  exhausted:
    doc: It has acted, or has just arrived and has no `haste`.
    explanation: It has just arrived or has acted, and cannot attack yet.
    applies_to: [card]
    value: it.spent or (it.fresh and not it has haste)
    sets: [spent, fresh]
    reasons:
      not it.spent: $it is exhausted
      not it.fresh: $it has only just arrived
