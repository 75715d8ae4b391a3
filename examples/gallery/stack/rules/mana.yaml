# There is no mana pool: paying taps the lands. `cost: 3, red: 1` is three mana, one of them red.

stats:
  cost: {explanation: How much mana it takes in all., min: 0}
  white: {explanation: A colour of mana. As a card's number it is how much of the cost must be white.}
  blue: {explanation: A colour of mana. As a card's number it is how much of the cost must be blue.}
  red: {explanation: A colour of mana. As a card's number it is how much of the cost must be red.}
  green: {explanation: A colour of mana. As a card's number it is how much of the cost must be green.}

tags:
  white_source: {text: Taps for a white mana.}
  blue_source: {text: Taps for a blue mana.}
  red_source: {text: Taps for a red mana.}
  green_source: {text: Taps for a green mana.}
  plain_source: {text: Taps for one colourless mana.}

conditions:
  is_source:
    text: $it tap(s) for mana
    test: it is white_source or it is blue_source or it is red_source or it is green_source or it is plain_source
  can_tap:
    text: $it can be tapped
    test: not it.tapped and not it.summoning_sick
    reasons:
      not it.tapped: $it is tapped
      not it.summoning_sick: $it is summoning sick
  can_pay:
    doc: The owner can pay so much mana, with the colours that a card's cost has.
    params: {total: int, colours: card}
    test: >-
      total <= count(sources)
      and (colours.white == 0 or colours.white <= count(sources where it is white_source))
      and (colours.blue == 0 or colours.blue <= count(sources where it is blue_source))
      and (colours.red == 0 or colours.red <= count(sources where it is red_source))
      and (colours.green == 0 or colours.green <= count(sources where it is green_source))
    reasons:
      total <= count(sources): Not enough mana
      can_pay: Not enough mana of the right colours

values:
  sources:
    doc: What the owner can tap for mana now.
    text: your untapped sources of mana
    value: sources_of(owner)
  sources_of:
    value: it.battlefield where is_source and can_tap

effects:
  pay:
    doc: Pays so much mana, with the colours that a card's cost has.
    text: Pay $total mana
    applies_to: [seat]
    params: {total: int, colours: card}
    do:
      - tap:
        to: >-
          first(sources where it is white_source, colours.white)
          + first(sources where it is blue_source, colours.blue)
          + first(sources where it is red_source, colours.red)
          + first(sources where it is green_source, colours.green)
      - pay_any: total - colours.white - colours.blue - colours.red - colours.green
  pay_any:
    doc: Pays mana of any colour. The seat is asked only if it matters which sources stay untapped.
    text: Pay $amount mana
    applies_to: [seat]
    params: {amount: int}
    do:
      - let: {spare: sources_of(it)}
      - do:
          - ask: {seat: it, among: spare, min: amount, max: amount, prompt: Pay $amount mana of any colour.}
            as: picked
          - {tap: , to: picked}
        if: amount > 0 and count(spare) > amount and count(distinct(spare, it.id)) > 1
        else:
          - {tap: , to: "first(spare, amount)"}

costs:
  mana:
    text: $amount mana
    test: amount <= count(sources)
    reasons:
      amount <= count(sources): Not enough mana
    do: [pay_any: amount]
  red:
    text: $amount red mana
    test: amount <= count(sources where it is red_source)
    reasons:
      amount <= count(sources where it is red_source): Not enough red mana
    do:
      - tap:
        to: first(sources where it is red_source, amount)
  tap:
    type: bool
    text: tap
    test: can_tap(self)
    do: [{tap: , to: self}]
  sacrifice:
    type: bool
    text: sacrifice $self
    test: in_play(self)
    do: [{destroy: , to: self}]
