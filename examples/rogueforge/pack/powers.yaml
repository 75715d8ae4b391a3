# What the Ironclad's cards leave on the player. Copies of a card add to one stack.

vars:
  combusts: {doc: How many Combusts have been played., applies_to: [seat]}

statuses:
  berserk:
    abilities:
      - trigger: StartOfTurn
        timing: immediate
        effects:
          - gain_energy: stacks
  brutality:
    abilities:
      - trigger: StartOfTurn
        effects:
          - draw: stacks
          - lose_hp: stacks
  demon_form:
    abilities:
      - trigger: StartOfTurn
        effects:
          - gain_status: {status: strength, value: stacks}
  combust:
    text: At the end of your turn, lose 1 HP for each Combust played, and deal $stacks damage to all enemies.
    abilities:
      - trigger: OnCleanup
        effects:
          - lose_hp: self.combusts
          - damage: stacks
            to: AllEnemies
  corruption:
    keyword: true
    max: 1
    text: Your Skills cost 0, and are exhausted when played.
    abilities:
      - trigger: Ongoing
        target: owner.hand where it is skill
        effects:
          - set_stat: {stat: cost, value: 0}
      - trigger: OnPlayOther
        trigger_conditions: [it is skill]
        timing: immediate
        target: AbilityTriggerer
        effects: [exhaust]
  dark_embrace:
    abilities:
      - trigger: OnExhaustOther
        effects:
          - draw: stacks
  feel_no_pain:
    abilities:
      - trigger: OnExhaustOther
        effects:
          - add_block: stacks
  evolve:
    abilities:
      - trigger: OnDraw
        trigger_conditions: [it is status]
        effects:
          - draw: stacks
  fire_breathing:
    abilities:
      - trigger: OnDraw
        trigger_conditions: [it is status or it is curse]
        target: AllEnemies
        effects:
          - damage: stacks
  juggernaut:
    abilities:
      - trigger: OnGainBlock
        target: RandomEnemy
        effects:
          - damage: stacks
  rupture:
    text: Whenever your own cards make you lose HP, gain $stacks $strength.
    abilities:
      - trigger: OnDamaged
        trigger_conditions: [is_ally]
        timing: immediate
        effects:
          - gain_status: {status: strength, value: stacks}
  rage:
    abilities:
      - trigger: OnPlayOther
        trigger_conditions: [it is attack]
        timing: immediate
        effects:
          - add_block: stacks
  double_tap:
    text: Attacks that you play are repeated, up to $stacks in all.
    abilities:
      - trigger: OnPlayOther
        trigger_conditions: [it is attack, not event.repeat]
        timing: immediate
        effects:
          - remove_status: {status: double_tap, value: 1}
          - replay: {aim: event.target, x: event.x}
            to: AbilityTriggerer
