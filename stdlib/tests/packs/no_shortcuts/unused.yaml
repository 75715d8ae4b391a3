cards:
  charm: {type: equipment}
  buckler: {type: equipment, stats: {hp: 2}}
  drain:
    type: spell
    abilities:
      - trigger: OnPlay
        target: opponent.board + opponent.equipment
        effects: [{damage: 2, as: dealt}, gain_mana: dealt]
  recall:
    type: spell
    abilities:
      - trigger: OnPlay
        target: owner.board
        effects:
          - set: {owner.pal: it}
          - move: hand
          - let: {friend: owner.pal}
          - {add_stat: {stat: cost, value: -1}, to: friend}
  epitaph:
    type: spell
    abilities:
      - trigger: OnPlay
        target: owner.board
        effects:
          - add_stat: {stat: attack, value: 3}
          - move: hand
          - let: {was: last_in_play(target)}
          - {move: discard, to: opponent.secrets}  # There are none.
          - set: {owner.tally: was.attack}
  volley:
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        effects:
          - {damage: 1, times: 3}
          - gain_mana: count(distinct(each(this_turn(Damage), it.target), it))

tests:
  a card has a stat if it prints it, whatever others of its type do:
    given:
      p1: {mana: 0, hand: [drain]}
      p2: {board: [ogre], equipment: [charm, buckler]}
    steps: [play: drain, expect: {p1.mana: 4, charm.hp: 0, buckler.hp: 0}]
  or if it is given some:
    given:
      p1: {mana: 0, hand: [drain]}
      p2: {equipment: [{card: charm, max_hp: 5}]}
    steps: [play: drain, expect: {p1.mana: 2, charm.hp: 3}]
  an ability follows a card that it has moved through a var too:
    given: {p1: {hand: [recall], board: [ogre]}}
    steps: [play: recall, expect: {ogre.cost: 2}]
  a step for nobody leaves a name as it was:
    given: {p1: {hand: [epitaph], board: [pup]}}
    steps: [play: epitaph, expect: {p1.tally: 4, pup.attack: 1}]
  a thing that is listed three times is one distinct thing:
    given: {p1: {mana: 0, hand: [volley]}, p2: {board: [ogre]}}
    steps:
      - play: {card: volley, target: ogre}
      - expect:
          p1.mana: 1
          count(distinct(board + p2.board, it.cost)): 1
