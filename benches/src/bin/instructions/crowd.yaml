game: {format: 1, name: Crowd, extends: tcg, max_turns: 40}
zones:
  board: {extends: board, slots: 50}
matches:
  crowd:
    p1: {board: [GROUPS]}
    p2: {board: [GROUPS]}
turn:
  - actions: [poke]
actions:
  attack: {override: true, if: false}
  end_turn: {override: true, if: false}
  poke:
    params: {card: opponent.board}
    do:
      - damage: 1
        to: card
      - end_actions
cards:
  ox: {type: character, stats: {attack: 1, hp: 99}}
  banner:
    type: artifact
    stats: {hp: 99}
    abilities:
      - trigger: Ongoing
        target: self.neighbors where is_damaged
        effects:
          - add_stat: {stat: attack, value: 1}
