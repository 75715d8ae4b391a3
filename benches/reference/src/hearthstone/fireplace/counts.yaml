# Two counts that show in a recording while it is the other seat's turn, when they have no effect.

vars:
  spare_mana: int
  has_played_minion: bool

seats:
  p1: &counting
    extends: p1
    abilities:
      - {trigger: StartOfTurn, effects: [set: {owner.has_played_minion: false}]}
      - {trigger: AfterPlayOther, trigger_conditions: [is_ally, it is minion], effects: [set: {owner.has_played_minion: true}]}
      - {trigger: OnPlayOther, trigger_conditions: [is_ally], effects: [spend_spare_mana: event.paid]}
      - {trigger: OnUseOther, trigger_conditions: [is_ally], effects: [spend_spare_mana: triggerer.cost]}
      - {trigger: EndOfTurn, effects: [change: {owner.mana: -owner.spare_mana}, set: {owner.spare_mana: 0}]}
  p2: {<<: *counting, extends: p2}

conditions:
  has_played_a_minion: {extends: has_played_a_minion, test: owner.has_played_minion}

effects:
  gain_mana:
    extends: gain_mana
    do:
      - change: {it.spare_mana: "min(value, 10 - it.mana)"}
      - change: {it.mana: value}
  spend_spare_mana:
    params: {value: int}
    do:
      - set: {owner.spare_mana: "max(owner.spare_mana - value, 0)"}
