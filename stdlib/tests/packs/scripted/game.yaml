# What scripts can do with questions, boards, the stack and the state of cards. The YAML names no
# feature that a script uses, so that the scripts alone must switch each on.
game: {format: 1, name: Scripted, modules: [priority], max_turns: 6}

seats: {p1: {}, p2: {}}
zones:
  hand: {seen_by: owner}
  field: {shared: true, in_play: true, grid: {columns: 4, rows: 3}}
  front: {in_play: true, lanes: 2, slots: 2, packed: true}
stats: {attack: {}}
tags: {beast: {changes: true}, relic: {changes: true}, stone: {}}
card_types:
  unit: {}
  relic: {}
  spell: {abilities: [{trigger: OnResolve, effects: [script]}]}
vars:
  score: int
  motto: text
  chosen: entity
  marked: list
  bids: numbers
  pot: {default: 1, applies_to: [game]}
  suit: {type: {one_of: [spades, hearts]}, applies_to: [game]}
  history: {type: numbers, applies_to: [game]}
  in_secret: {type: bool, applies_to: [game]}

events:
  Bell: {takes: after}
  Cast: {fields: {card: entity}, takes: after}

turn:
  - actions: [cast, use, ring, everyone_bids, everyone_bids_by_script, pass]
  - {sealed: seats, actions: [haggle, done], if: game.in_secret}
actions:
  cast:
    params: {card: owner.hand where it is spell}
    do: [{put_on_stack: none, to: card}, raise: {event: Cast, card: card}]
  use:
    params: {card: owner.hand where it is spell}
    do: [{move: discard, to: card}, {perform: at_once, to: card}]
  ring: {do: [raise: Bell]}
  everyone_bids: {if: owner.score == 0, do: [all_bid]}
  everyone_bids_by_script: {if: owner.score == 0, do: [auction]}
  haggle: {if: owner.score == 0, do: [bid]}
  done: {ends_turn: true}

conditions:
  was_given: {lua: calls.was_given}
effects:
  script: {text: Run the script that is named as this card is, lua: calls.by_id}
  heckle: {text: Heckle, lua: spells.heckle}
  bid: {text: Bid, lua: calls.bid}
  all_bid: {text: All bid, do: [{sealed: [bid], to: seats}]}
  auction: {text: Hold an auction, lua: calls.auction}
  thank: {text: Thank the giver, params: {value: int}, lua: calls.thank}

abilities:
  at_once: {effects: [script]}
  roar: {trigger: {after: Bell}, switchable: true, effects: [change: {owner.score: 1}]}
  tribute:
    trigger: {after: Bell}
    trigger_conditions: [was_given]
    effects: [thank: 1, queue: [thank: 2]]

cards:
  ant: {type: unit, stats: {attack: 1}}
  lion: {type: unit, tags: [beast], stats: {attack: 4}, abilities: [roar]}
  husk: {type: unit, stats: {attack: 2}}
  vassal: {type: unit, abilities: [tribute]}
  heckler:
    type: unit
    abilities:
      - trigger: {after: Cast}
        timing: stacked
        effects: [heckle]
  pickpocket: {type: spell}
  wager: {type: spell}
  name_suit: {type: spell}
  dare: {type: spell}
  raise_pot: {type: spell}
  mark: {type: spell}
  recall: {type: spell}
  survey: {type: spell}
  charge: {type: spell}
  tame: {type: spell}
  shave: {type: spell}
  animate: {type: spell}
  hush: {type: spell}
  jail: {type: spell}
  mimic: {type: spell}
  cloak: {type: spell}
  unmask: {type: spell}
  spy: {type: spell}
  expose: {type: spell}
  steal: {type: spell}
  warp: {type: spell}
  hand_over: {type: spell}
  bless: {type: spell}
  deny: {type: spell}
  petrify: {type: spell}
  riddle: {type: spell}
  misread_game: {type: spell}
  misread_seat: {type: spell}
  short_distance: {type: spell}
  no_giver: {type: spell}

matches:
  duel:
    game: {in_secret: true}
    p1: &side
      hand: [pickpocket, wager, name_suit, dare, raise_pot, mark, recall, cloak, unmask, bless, deny]
      field: [ant]
      front: [lion, heckler]
    p2: *side
