cards:
  tabbed:
    type: spell
    # Slip: a tab
	stats: {cost: 1}

  crier:
    type: spell
    # Slip: a colon in text
    text: Battlecry: wake the town.

  bold:
    type: spell
    # Slip: text that starts with a bracket
    text: [Quick] Wake the town.

  quoted:
    type: spell
    # Slip: a quote that is never closed
    name: "The Open Door
    stats: {cost: 1}

  curled:
    type: spell
    # Slip: curly quotes from a word processor
    text: “Warcry: wake the town.”

  open:
    type: spell
    # Slip: a brace that is never closed
    stats: {cost: 1

  squeezed:
    # Slip: no space after a colon
    type:spell
    stats: {cost: 1}

  colonless:
    type: spell
    # Slip: no colon
    name The Wanderer
    stats: {cost: 1}

  commaless:
    type: spell
    # Slip: no comma
    stats: {cost: 1 attack: 2}

  adrift:
    type: spell
    # Slip: one space too many
     stats: {cost: 1}

  astray:
    type: spell
    stats:
      cost: 1
    # Slip: one space too few
     attack: 2

  pasted:
    type: spell
    # Slip: non-breaking spaces from a web page
    stats: {cost: 1}

  crammed:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
        # Slip: two keys on a line
          - add_status: status: shield

  negated:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        # Slip: `!` for `not`
        target_conditions: [!is_ally]
        effects: [destroy]

  starred:
    type: spell
    # Slip: Markdown in text
    text: *Fleeting*
