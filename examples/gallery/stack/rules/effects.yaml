# The effects that cards are written with.

effects:
  enter:
    text: Put $target onto the battlefield
    applies_to: [card]
    do:
      - move: battlefield
      - arrive
  arrive:
    applies_to: [card]
    do:
      - set: {it.arrived: true}
      - raise: {event: Enter, card: it}
  change_sides:
    doc: A creature with a new controller leaves combat and is summoning sick. That seat may look at its face.
    applies_to: [card]
    do:
      - leave_combat
      - set: {it.arrived: true}
      - reveal: it.owner
        if: it.face_down
  create_token:
    text: Create a $card
    applies_to: [seat]
    params: {card: card}
    do:
      - create: {card: card, zone: battlefield}
        as: made
      - {arrive: , to: made}
  deal:
    text:
      default: Deal $value damage to $target
      source: $source deal(s) $value damage to $target
    applies_to: [seat, card]
    params:
      value: int
      source: {type: entity, default: self}
    comes_to: {value: Damage.amount}
    do:
      - raise: {event: Damage, source: source, target: it, amount: value}
  destroy:
    text: Destroy $target
    applies_to: [card]
    do:
      - let: {dies: it is creature}
      - move: discard
      - raise: {event: Death, card: last_in_play(it)}
        if: dies
  return_to_hand:
    text:
      default: Return $target to its owner's hand
      many: Return $target to their owners' hands
    applies_to: [card]
    do: [move: hand]
  pacify:
    text: $target cannot attack or block
    applies_to: [card]
    do: [add_status: pacified]
  boost:
    text: $target get(s) $+power/$+toughness[ $lasting]
    applies_to: [card]
    params: {power: int, toughness: int, duration: {type: int, default: 0}}
    do:
      - add_stat: {stat: power, value: power, duration: duration}
      - add_stat: {stat: toughness, value: toughness, duration: duration}
  set_base:
    doc: Bonuses lie on top of this, even earlier ones.
    text: $target (has/have) base power and toughness $power/$toughness[ $lasting]
    applies_to: [card]
    params: {power: int, toughness: int, duration: {type: int, default: 0}}
    do:
      - set_stat: {stat: power, value: power, duration: duration}
      - set_stat: {stat: toughness, value: toughness, duration: duration}
  animate:
    text: $target become(s) a $power/$toughness creature this turn, and is still a land
    applies_to: [card]
    params: {power: int, toughness: int}
    do:
      - add_tag: {tag: creature, duration: 1}
      - set_base: {power: power, toughness: toughness, duration: 1}
  tap:
    text: Tap $target
    applies_to: [card]
    do: [set: {it.tapped: true}]
  untap:
    text: Untap $target
    applies_to: [card]
    do: [set: {it.tapped: false}]
  gain_life:
    text: {default: $target gain(s) $value life, you: You gain $value life}
    applies_to: [seat]
    params: {value: int}
    do: [change: {it.life: value}]
  draw:
    doc: A player who has too few cards left loses.
    text: {default: $target draw(s) $value card(s), you: Draw $value card(s)}
    applies_to: [seat]
    params:
      value: {type: int, default: 1}
    do:
      - move: hand
        to: first(it.deck, value)
        as: drawn
      - lose:
        if: count(drawn) < value
  mill:
    text: $target discard(s) $value card(s) from the top of their library
    applies_to: [seat]
    params: {value: int}
    do:
      - move: discard
        to: first(it.deck, value)
  discard_cards:
    text: {default: $target discard(s) $value card(s), you: Discard $value card(s)}
    applies_to: [seat]
    params: {value: int}
    do:
      - ask: {seat: it, among: it.hand, min: value, max: value, prompt: Discard $value card(s).}
        as: picked
      - {move: discard, to: picked}
  counter_unless_paid:
    text: Counter $target unless its controller pays $amount mana
    applies_to: [card]
    params: {amount: int}
    do:
      - let: {spell: it}
      - ask: {seat: spell.owner, yes_or_no: Pay $amount mana to save $spell?}
        if: count(sources_of(spell.owner)) >= amount
        as: pays
      - counter:
        if: not pays
        else:
          - pay_any: amount
            to: spell.owner
