# What happens between fights. An event or a gamble is a row of choices, and a game is one pick.

game:
  format: 1
  name: RogueForge road

seats:
  player: {stats: {hp: 80}}

zones:
  choices: {in_play: true}

card_types:
  choice: {}

stats:
  hp: {pool: caps}
  price: {doc: The gold that choosing it takes., min: 0}

vars:
  gold: {min: 0, applies_to: [seat]}
  received: {doc: The gold that this choice has brought in., applies_to: [seat]}
  removals: {doc: Cards that the player may now take out of the deck., applies_to: [seat]}
  upgrades: {doc: Cards that the player may now upgrade., applies_to: [seat]}
  right_cup: {doc: "Where the prize was, once a cup is lifted.", applies_to: [seat]}
  spins: {doc: How often a wheel has been spun., applies_to: [seat]}
  first_die: {applies_to: [seat]}
  second_die: {applies_to: [seat]}

events:
  Chosen:
    fields: {card: entity}
    takes: after

triggers:
  OnChosen:
    after: Chosen
    when: event.card == self
    timing: immediate

actions:
  choose:
    params:
      card: owner.choices where it.price <= owner.gold
    do:
      - change: {owner.gold: -card.price}
      - raise: {event: Chosen, card: card}
      - win:
        to: owner

turn:
  - actions: [choose]

effects:
  gain_gold:
    params: {value: int}
    do:
      - change: {it.gold: value, it.received: value}
  heal:
    params: {value: int}
    do:
      - set:
          it.hp: min(it.hp + value, it.max_hp)
  lose_hp:
    doc: The road never kills.
    params: {value: int}
    do:
      - set:
          it.hp: max(it.hp - value, 1)
  gain_max_hp:
    params: {value: int}
    do:
      - add_stat: {stat: hp, value: value}
  remove_card:
    do:
      - change: {it.removals: 1}
  upgrade_card:
    do:
      - change: {it.upgrades: 1}
  stop_wheel:
    params: {value: int}
    do:
      - change: {it.spins: 1}
      - gain_gold: value
  lift_cup:
    params: {cup: int, cups: int, prize: int}
    do:
      - set:
          it.right_cup: random(1, cups)
      - gain_gold: prize
        if: it.right_cup == cup
  roll_dice:
    params: {at_least: int, prize: int}
    do:
      - set:
          it.first_die: random(1, 6)
          it.second_die: random(1, 6)
      - gain_gold: prize
        if: it.first_die + it.second_die >= at_least

cards:
  leave:
    name: Walk on
    type: choice

  rest:
    type: choice
    text: Heal 24 HP.
    abilities:
      - trigger: OnChosen
        target: PlayerSelf
        effects:
          - heal: 24
  smith:
    type: choice
    text: Upgrade a card.
    abilities:
      - trigger: OnChosen
        target: PlayerSelf
        effects: [upgrade_card]
  hire_the_smith:
    name: Rest, and hire a smith
    type: choice
    text: Pay 75 gold. Heal 24 HP. Upgrade a card. Remove a card.
    stats: {price: 75}
    abilities:
      - trigger: OnChosen
        target: PlayerSelf
        effects:
          - heal: 24
          - upgrade_card
          - remove_card

decks:
  camp: [rest, smith, hire_the_smith]
