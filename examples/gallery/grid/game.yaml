game:
  format: 1
  name: Salt and Fen
  doc: >-
    Two generals meet on a field of 9 by 5 squares. Summon minions next to your units, move and
    attack with them, and bring the other general down.
  max_turns: 100

seats:
  p1: {name: Player 1}
  p2: {name: Player 2}

zones:
  deck: {seen_by: nobody, joins: top}
  hand: {seen_by: owner, limit: 6, overflow: discard}
  field: {shared: true, in_play: true, grid: {columns: 9, rows: 5}, resets: [on_leaving]}
  discard: {name: discard pile}

card_types:
  general: {doc: Its owner loses when it dies., needs: [attack, hp], stats: {speed: 2}}
  minion: {needs: [cost, attack, hp], stats: {speed: 2}}
  spell: {needs: [cost], never_in_play: true}

stats:
  cost: {doc: The mana that playing it takes., min: 0}
  attack: {doc: The damage that it deals in a fight., min: 0}
  hp: {name: health, pool: keeps_loss}
  speed: {explanation: How many squares it can move in a turn., min: 0}

vars:
  mana: {doc: What a seat can still spend this turn., applies_to: [seat], min: 0}
  max_mana: {doc: What `mana` refills to., applies_to: [seat], default: 1, max: 9}
  moved:
    explanation: It cannot move again this turn.
    type: bool
    resets: each_turn
  exhausted:
    explanation: It has attacked or has just arrived, and can neither move nor attack this turn.
    type: bool
    resets: each_turn

fields:
  life: {doc: The health of a seat's general., applies_to: [seat], value: general_of(it).hp}

log:
  moves: {hand to deck: "", shuffle deck: ""}
  changes: {moved: "", exhausted: ""}
