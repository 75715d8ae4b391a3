# A seat's hero, power, weapon, armor and crystals.

actions:
  use_power:
    text: Use $card
    params:
      card: owner.power where not it.spent and it.cost <= owner.mana and requirements_met(it)
      target: aims(card, OnUse)
    reasons:
      owner.power: $it is not your hero power
      not it.spent: You have already used your hero power
      it.cost <= owner.mana: Not enough mana
      no card: You cannot use your hero power
      aims(card, OnUse): $card takes no target
      no target: $card has no legal target
    do:
      - change: {owner.mana: -card.cost}
      - set: {card.spent: true}
      - raise: {event: UsePower, card: card, target: target}

events:
  UsePower:
    doc: A hero power is used.
    text:
      default: ${card:hero power} (is/are) used[ on $target]
      card=ally: You use your hero power[ on $target]
      card=enemy: $opponent use(s) their hero power[ on $target]
    fields: {card: entity, target: entity}
  Break:
    doc: A weapon is destroyed or replaced. It reads as it last was in play.
    text: ${card:weapon} break(s)
    fields: {card: entity}
    takes: after

triggers:
  OnUse:
    doc: When it is used as a hero power.
    text: ""
    only_for: [power]
    after: UsePower
    when: event.card == self
    aim: target
  OnUseOther:
    doc: When any seat uses another hero power. The triggerer is that power.
    text:
      default: When a hero power is used
      card=ally: When you use your hero power
      card=enemy: When $opponent use(s) their hero power
    after: UsePower
    when: event.card != self
    triggerer: event.card
  OnBreak:
    doc: After it, a weapon, is destroyed or replaced.
    only_for: [weapon]
    after: Break
    when: event.card == self

effects:
  gain_armor:
    doc: Adds to a seat's `armor`.
    text:
      default: $target gain(s) <$value armor>
      you: Gain <$value armor>
    applies_to: [seat]
    params: {value: int}
    do:
      - change: {it.armor: value}
  gain_crystals:
    doc: Adds to a seat's `max_mana`, up to 10. Unless they are `empty`, it gains `mana` for each new one.
    text:
      default: $target gain(s) $value mana crystal(s)
      you: Gain $value mana crystal(s)
      empty: $target gain(s) $value empty mana crystal(s)
      you empty: Gain $value empty mana crystal(s)
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
      empty: {type: bool, default: false}
    do:
      - change: {it.mana: "min(value, 10 - it.max_mana)"}
        if: not empty
      - change: {it.max_mana: value}
  lose_crystals:
    doc: Takes from a seat's `max_mana`, the empty crystals first.
    text:
      default: $target lose(s) $value mana crystal(s)
      you: Lose $value mana crystal(s)
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    do:
      - change: {it.mana: "-max(value - max(it.max_mana - it.mana, 0), 0)"}
      - change: {it.max_mana: -value}
  equip:
    doc: Gives a seat a new weapon, which destroys the old. Gives the weapon.
    text:
      default: $target equip(s) a $card
      you: Equip a $card
      result: it
    applies_to: [seat]
    params: {card: card}
    do:
      - break_weapon:
        to: it.weapon
      - create: {card: card, zone: weapon}
  break_weapon:
    doc: Discards a weapon at once, and raises `Break`.
    text: Destroy $target
    applies_to: [card]
    do:
      - move: discard
      - raise: {event: Break, card: last_in_play(it)}
  wear:
    doc: Takes from a weapon's `durability`.
    text:
      default: Remove $value durability from $target
      self: $target lose(s) $value durability
    applies_to: [weapon]
    params:
      value: {type: int, default: 1}
    do:
      - change: {it.durability: -value}
  replace_power:
    doc: Gives a seat another hero power, which it may use this turn.
    text: $target's hero power becomes $card
    applies_to: [seat]
    params: {card: card}
    do:
      - move: discard
        to: it.power
      - create: {card: card, zone: power}
  replace_hero:
    doc: Gives a seat another hero, and its power. One with `hero_hp` starts at that health, with no armor.
    text: $target's hero becomes $card
    applies_to: [seat]
    params: {card: card}
    do:
      - move: discard
        to: it.hero
      - create: {card: card, zone: hero}
      - crown: card
  crown:
    doc: Gives a seat the health and the power of the hero that has just taken the place of its old one.
    text: ""
    applies_to: [seat]
    params: {card: card}
    do:
      - do:
          - set_stat: {stat: hp, value: card.hero_hp}
          - set: {it.armor: 0}
          - remove_status: frozen
        if: card.hero_hp > 0
      - replace_power: card.hero_power
        if: card.hero_power != none
  take_hero:
    doc: In the set-up, brings the hero of a seat's deck into play, with its health and its power.
    text: ""
    applies_to: [seat]
    do:
      - move: hero
        to: first(it.deck where is_starting_hero, 1)
      - let:
          leader: it.hero[1]
      - set_stat: {stat: hp, value: leader.hero_hp}
        if: leader.hero_hp > 0
      - create: {card: leader.hero_power, zone: power}
        if: leader.hero_power != none and not any(it.power)

checks:
  broken_weapons:
    doc: Of two weapons, the older breaks.
    each: weapon where it.durability <= 0 or it.doomed or it.position < count(it.owner.weapon)
    together:
      - move: discard
    then:
      - do:
          - raise: {event: Break, card: it}
