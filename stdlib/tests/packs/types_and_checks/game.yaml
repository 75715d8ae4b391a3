game: {format: 1, name: Types and checks, max_turns: 4}
seats: {a: {}, b: {}}
zones: {table: {in_play: true}, box: {}, purse: {}}
card_types: {egg: {}, bird: {}}
vars: {total: int, warned: bool, racing: bool, poor_wins: bool, stale: bool}
events: {Bell: {}, Warmth: {}}
turn: [actions: [ring, pass]]
actions:
  ring: {do: [raise: {event: Bell}]}
  pass: {ends_turn: true}
checks:
  poverty:
    each: owner where it.poor_wins and not any(it.purse)
    together: [win]
  warning:  # It goes on finding the same seat.
    each: seats where it.total > 50
    together: [set: {it.warned: true}]
  race:
    each: seats where it.racing and it.total < 5
    together: [change: {it.total: 1}]
  spoilt:
    each: table where it.stale
    together: [move: box]
    then: [count_if_on_table]
effects:
  count_if_on_table: {lua: nest.count_if_on_table}
  e1: {do: [e2]}
  e2: {do: [e3]}
  e3: {do: [e4]}
  e4: {do: [e5]}
  e5: {do: [become: chick]}
  hatch: {lua: nest.hatch}
  sing: {applies_to: [bird], do: [change: {owner.total: 10}]}
  lay: {applies_to: [egg], do: [become: chick, {change: {owner.total: 1}, if: it is bird}]}
cards:
  chick: {type: bird}
  plain: {type: egg}
  leaver:
    type: egg
    abilities: [{trigger: {after: Bell}, effects: [move: box, {count_if_on_table: , to: last_in_play(self)}, count_if_on_table]}]
  deep:
    type: egg
    abilities:
      - trigger: {after: Bell}
        effects: [e1, {change: {owner.total: 1}, if: self is bird}, sing]
  scripted:
    type: egg
    abilities:
      - trigger: {after: Bell}
        effects: [hatch, {change: {owner.total: 1}, if: self is bird}, sing]
  narrowed: {type: egg, abilities: [{trigger: {after: Bell}, effects: [lay]}]}
  warmed:
    type: egg
    abilities:
      - trigger: {after: Bell}
        effects: [raise: {event: Warmth}, {change: {owner.total: 1}, if: self is bird}]
      - {trigger: {after: Warmth}, timing: immediate, effects: [become: chick]}
  queued:
    type: egg
    abilities:
      - {trigger: {after: Bell}, effects: [become: chick]}
      - {trigger: {after: Bell}, effects: [{change: {owner.total: 1}, if: self is bird}]}
  teacher:
    type: bird
    abilities:
      - {id: boast, effects: [{change: {owner.total: 1}, if: self is seat}]}
      - {trigger: {after: Bell}, target: owner, effects: [perform: boast]}
matches:
  m: {a: {table: [deep, scripted, narrowed]}, b: {box: [warmed]}}

tests:
  a card's type changes in effects within effects:
    given: {a: {table: [deep]}}
    steps: [ring, expect: {a.table: [chick], a.total: 11}]
  in a script:
    given: {a: {table: [scripted]}}
    steps: [ring, expect: {a.total: 11}]
  inside an effect that applies to the old type:
    given: {a: {table: [narrowed]}}
    steps: [ring, expect: {a.total: 1}]
  in a listener:
    given: {a: {table: [warmed]}}
    steps: [ring, expect: {a.total: 1}]
  and while an ability waits in the queue:
    given: {a: {table: [queued]}}
    steps: [ring, expect: {a.total: 1}]
  a card's ability may be performed by a seat:
    given: {a: {table: [teacher]}}
    steps: [ring, expect: {a.total: 1}]
  a check that reads `owner` runs when the turn passes:
    given: {a: {purse: [plain], poor_wins: true}, b: {poor_wins: true}}
    steps: [pass, expect: {winner: b}]
  a check that changes nothing more is no endless loop:
    given: {a: {total: 60}}
    steps: [ring, expect: {a.warned: true}, pass, expect: {asked: b}]
  a check runs again for as long as it finds something and changes it:
    given: {a: {racing: true}}
    steps: [ring, expect: {a.total: 5}]
  a script in a check sees a card as it was, as the check's own steps do:
    given: {a: {table: [{card: plain, stale: true}]}}
    steps: [ring, expect: {a.box: [plain], a.total: 1}]
  a script that is given a card as it was does not follow a move made before it:
    given: {a: {table: [leaver]}}
    steps: [ring, expect: {a.total: 1}]
