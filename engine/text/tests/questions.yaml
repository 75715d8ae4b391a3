# Cards that are here only for their rules text: questions, loops, plain values and the state of a card.
game: {format: 1, name: Questions, extends: tcg}

zones:
  vault: {returns_cards: true}
  stack: {shared: true, joins: top, stand_in: pup}
tags:
  beast: {}
  elf: {}
  cursed: {}
  flying: {text: Flying., explanation: Only a flyer can block it.}
vars:
  score: int
  pot: {applies_to: [game]}
  paused: {type: bool, applies_to: [game]}
  king: {type: entity, applies_to: [game]}
  suit: {type: {one_of: [hearts, clubs]}, applies_to: [game]}
  marked: {type: list, name: marked cards}
  bids: numbers

abilities:
  roar: {trigger: EndOfTurn, effects: [draw]}
  tribute: {trigger: EndOfTurn, effects: [{add_stat: {stat: attack, value: 1}, to: giver}]}

cards:
  pup: {type: character, stats: {hp: 1}}
  sealed_steps:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {sealed: [{ask: {among: owner.hand}, as: pick}, {send: discard, to: pick}], to: seats}
      - trigger: OnPlay
        effects:
          - sealed: [{ask: {among: "range(0, 3)"}, as: bid}, {damage: bid, to: owner}, {draw: bid}]
            to: opponents
      - trigger: OnPlay
        effects:
          - let: {caster: owner, guards: owner.board}
          - sealed: [may: [{heal: 1, to: caster}, {heal: 2, to: self.owner}, {heal: 3, to: guards}]]
            to: opponent
      - trigger: OnPlay
        effects: [{sealed: [may: [draw]], to: seats, if: it.hp < 10}]
  offers:
    type: character
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlay, effects: [may: [draw]]}
      - {trigger: EndOfTurn, effects: [may: [draw, add_stat: {stat: attack, value: 1}]]}
      - trigger: OnPlay
        effects: [{may: [{damage: 2, to: owner}], as: paid}, {draw: 2, if: paid, else: [gain_mana: 1]}]
      - trigger: OnPlay
        effects: [{may: [gain_mana: 1], as: took}, draw, {damage: 1, to: owner, if: not took}]
      - trigger: OnPlay
        effects:
          - {may: {seat: opponent, effects: [{draw: 2, to: opponent}]}, as: drew}
          - {gain_mana: 2, if: drew}
      - {trigger: OnPlay, effects: [may: {seat: opponent, effects: [draw]}]}
      - {trigger: OnPlay, effects: [may: [{draw: 1, if: owner.hp < 10}]]}
      - {trigger: OnPlay, effects: [may: [{add_tag: beast, to: owner.board}]]}
      - {trigger: OnPlay, target: PlayTarget, effects: [may: [add_ability: tribute]]}
      - {trigger: OnPlay, effects: [may: {seat: opponent, effects: [ask: {seat: opponent, among: opponent.hand}]}]}
  loops:
    type: spell
    abilities:
      - {trigger: OnPlay, effects: [{draw: 1, while: count(owner.hand) < 3}]}
      - trigger: OnPlay
        effects: [{do: [draw, change: {game.pot: -1}], while: game.pot > 0, times: 3}]
      - trigger: OnPlay
        effects:
          - {add_stat: {stat: attack, value: 1}, to: owner.board}
          - {add_stat: {stat: hp, value: 1}, to: owner.board, while: game.paused}
      - {trigger: OnPlay, effects: [{do: [change: {owner.score: it}], to: "range(1, 4)"}]}
      - {trigger: OnPlay, effects: [{do: [draw: it], to: owner.bids, if: it > 2}]}
  numbers:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {ask: {among: "range(1, owner.mana)"}, as: n}
          - {destroy: , to: board where it.cost == n}
          - {add_stat: {stat: attack, value: "pow(2, n)"}, to: owner.board}
      - trigger: OnPlay
        effects:
          - {ask: {among: "range(1, 3)"}, as: mine}
          - {ask: {among: owner.bids, seat: opponent}, as: theirs}
          - {draw: mine, if: mine != theirs}
      - trigger: OnPlay
        effects:
          - {ask: {among: "range(1, 9)", min: 2}, as: picked}
          - {damage: "sum(picked, it)", to: opponent}
      - {trigger: OnPlay, effects: [{damage: "pow(owner.mana + 1, 2)", to: opponent}]}
  words:
    type: spell
    abilities:
      - trigger: OnPlay
        effects: [{ask: {one_of: [hearts, clubs]}, as: named}, set: {game.suit: named}]
      - trigger: OnPlay
        effects:
          - {ask: {one_of: [war, peace, trade], seat: opponent}, as: policy}
          - {damage: 3, to: opponent, if: policy == war}
      - trigger: OnPlay
        effects:
          - {ask: {one_of: [odd, even]}, as: mine}
          - {ask: {one_of: [odd, even], seat: opponent}, as: theirs}
          - {draw: 1, if: mine == theirs}
  yes_or_no:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {ask: {seat: opponent, yes_or_no: "Do you dare?"}, as: dares}
          - {draw: 2, to: opponent, if: dares}
          - {draw: 1, if: not dares}
      - trigger: OnPlay
        effects: [{ask: {yes_or_no: "Pay ${game.pot} for $self?"}, as: pays}, {draw: 1, if: pays}]
  blind:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {ask: {among: opponent.hand, blind: true}, as: loot}
          - {move: {zone: hand, seat: owner}, to: loot}
  tags:
    type: artifact
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlay, effects: [add_tag: {tag: character, duration: 1}]}
      - {trigger: OnPlay, target: owner.board, effects: [add_tag: beast, add_tag: elf]}
      - {trigger: OnPlay, target: random(board), effects: [add_tag: elf, add_tag: cursed]}
      - {trigger: OnPlay, target: random(board), effects: [add_tag: flying]}
      - {trigger: OnPlay, target: board, effects: [remove_tag: {tag: beast, until: EndOfTurn}]}
      - {trigger: OnPlay, target: random(board), effects: [remove_tag: flying]}
      - {trigger: Ongoing, target: owner.board where it is elf, effects: [add_tag: beast, add_tag: flying]}
      - {trigger: Ongoing, target: opponent.board, effects: [remove_tag: character]}
  switches:
    type: artifact
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlay, target: random(board), effects: [switch_off]}
      - {trigger: OnPlay, target: board, effects: [switch_off: {ability: roar, duration: 2}]}
      - {trigger: Ongoing, target: opponent.board, effects: [switch_off]}
      - {trigger: Ongoing, target: owner.board, effects: [switch_off: roar]}
  copies:
    type: character
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlay, effects: [become_copy: random(opponent.board)]}
      - {trigger: OnPlay, target: owner.board, effects: [become_copy: {of: self, for_good: false}]}
  faces:
    type: spell
    abilities:
      - {trigger: OnPlay, target: random(board), effects: [turn_face_down: pup]}
      - {trigger: OnPlay, target: board, effects: [turn_face_down: {back: pup, known: false}]}
      - {trigger: OnPlay, target: opponent.board where it.face_down, effects: [turn_face_up]}
      - {trigger: OnPlay, target: board where not it.face_down, effects: [damage: 1]}
      - {trigger: OnPlay, target: "first(owner.deck, 2)", effects: [reveal]}
      - {trigger: OnPlay, target: owner.hand, effects: [reveal: opponent]}
      - {trigger: OnPlay, target: "opponent.hand where not sees(owner, it)", effects: [look_at]}
      - {trigger: OnPlay, target: owner.hand, effects: [conceal]}
      - {trigger: OnPlay, target: random(board), effects: [{draw: 1, if: self.face_down}]}
  owners:
    type: character
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlay, target: owner.board, effects: [move: vault]}
      - {trigger: OnPlay, target: random(board), effects: [{draw: 1, to: target.original_owner}]}
      - {trigger: OnPlay, target: board where it.original_owner != it.owner, effects: [destroy]}
      - {trigger: OnPlay, target: owner.board where it.original_owner != owner, effects: [destroy]}
      - {trigger: OnPlay, effects: [draw: count(cards_in_play where is_enemy)]}
  turns:
    type: spell
    abilities:
      - {trigger: OnPlay, target: owner, effects: [extra_turn]}
      - {trigger: OnPlay, target: opponent, effects: [extra_turn, let_act]}
      - {trigger: OnPlay, effects: [{damage: 1, to: acting, if: acting != owner}]}
      - {trigger: OnPlay, target: random(stack where is_other), effects: [move: discard]}
  game_vars:
    type: spell
    abilities:
      - {trigger: OnPlay, effects: [change: {game.pot: 2}, set: {game.pot: game.pot * 2}]}
      - {trigger: OnPlay, effects: [{draw: game.pot, if: game.pot >= 3}, set: {game.pot: 0}]}
      - {trigger: OnPlay, effects: [{set: {game.paused: true}, if: game.suit == hearts}]}
      - {trigger: OnPlay, effects: [{damage: 1, to: game.king}, set: {game.king: owner}]}
  list_vars:
    type: spell
    abilities:
      - {trigger: OnPlay, target: random(board), effects: [set: {owner.marked: owner.marked + target}]}
      - {trigger: OnPlay, effects: [set: {owner.marked: owner.marked where it != self}]}
      - {trigger: OnPlay, effects: [{destroy: , to: owner.marked}, set: {owner.marked: none}]}
      - {trigger: OnPlay, effects: [{draw: count(owner.marked), if: count(owner.bids) > 1}]}
      - {trigger: OnPlay, effects: [{set: {owner.bids: owner.bids + 3}, if: not 3 in owner.bids}]}
      - {trigger: OnPlay, effects: [{draw: "max(owner.bids, it)", if: any(owner.marked)}]}
      - {trigger: OnPlay, effects: [{draw: "owner.bids[1]"}]}
  limits:
    type: character
    stats: {hp: 1}
    abilities:
      - {trigger: OnPlayOther, limit: {per_turn: 1, by: seat}, effects: [draw]}
      - {trigger: OnDamaged, limit: {per_game: 1, resets: on_leaving}, effects: [draw]}
      - {trigger: OnDamaged, limit: {per_turn: 2, resets: on_leaving}, effects: [draw]}
