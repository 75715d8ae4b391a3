cards:
  cellar:
    type: action
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - actions: 1
          - ask: {among: owner.hand, min: 0, max: all, prompt: "Discard any cards, to draw as many"}
            as: cards
          - discard:
            to: cards
          - draw: count(cards)

  chapel:
    type: action
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {among: owner.hand, min: 0, max: 4, prompt: Trash up to 4 cards}
            as: cards
          - trash:
            to: cards

  moat:
    type: action
    stats: {cost: 2}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 2
      - trigger: WhenAttacked
        text: While this is in your hand, you may show it to keep an attack from reaching you.
        effects:
          - may: {prompt: "Show $self to stop ${event.card}?", effects: [show, cancel_event]}

  harbinger:
    type: action
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 1
          - actions: 1
          - ask: {among: owner.discard, min: 0, max: 1, prompt: You may put a card on top of your deck}
            as: card
          - put_on_deck:
            to: card

  merchant:
    type: action
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 1
          - actions: 1
          - improve_first_silver

  vassal:
    type: action
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - coins: 2
          - play_top_card

  village:
    type: action
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 1
          - actions: 2

  workshop:
    type: action
    stats: {cost: 3}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_up_to: 4

  bureaucrat:
    type: action
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        effects:
          - gain: {card: silver, zone: deck}
          - attack:
            as: victims
          - put_back_victory_card:
            to: victims

  gardens:
    type: victory
    stats: {cost: 4, vp_per_ten: 1}
    text: Worth $vp_per_ten point(s) for every 10 cards that you own, rounded down.

  militia:
    type: action
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        effects:
          - coins: 2
          - attack:
            as: victims
          - discard_down_to: 3
            to: victims

  moneylender:
    type: action
    stats: {cost: 4}
    text: You may trash a Copper in your hand to get 3 coins.
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {among: owner.hand where it is copper, min: 0, max: 1, prompt: You may trash a Copper for 3 coins}
            as: card
          - trash:
            to: card
          - coins: 3
            if: any(card)

  poacher:
    type: action
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 1
          - actions: 1
          - coins: 1
          - discard_for_empty_piles

  remodel:
    type: action
    stats: {cost: 4}
    text: Trash a card in your hand, and gain one that costs at most 2 more.
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {id: trash, among: owner.hand, prompt: Trash a card}
            as: card
          - trash:
            to: card
          - gain_up_to: card.cost + 2
            if: any(card)

  smithy:
    type: action
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 3

  throne_room:
    type: action
    stats: {cost: 4}
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {among: owner.hand where it is action, min: 0, max: 1, prompt: You may play an action card twice}
            as: card
          - play_card: {times: 2}
            to: card

  bandit:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - gain: gold
          - attack:
            as: victims
          - rob:
            to: victims

  council_room:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 4
          - buys: 1
          - draw: 1
            to: in_order(opponents)

  festival:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - actions: 2
          - buys: 1
          - coins: 2

  laboratory:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 2
          - actions: 1

  library:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - fill_hand: 7

  market:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 1
          - actions: 1
          - buys: 1
          - coins: 1

  mine:
    type: action
    stats: {cost: 5}
    text: You may trash a treasure in your hand, to gain into your hand a treasure that costs at most 3 more.
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {id: trash, among: owner.hand where it is treasure, min: 0, max: 1, prompt: You may trash a treasure}
            as: old
          - trash:
            to: old
          - ask: {id: gain, among: supply where it is treasure and it.cost <= old.cost + 3, prompt: Gain a treasure}
            if: any(old)
            as: pile
          - gain_from: {pile: pile, zone: hand}

  sentry:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 1
          - actions: 1
          - sift

  witch:
    type: action
    stats: {cost: 5}
    abilities:
      - trigger: OnPlay
        effects:
          - draw: 2
          - attack:
            as: victims
          - gain: curse
            to: victims

  artisan:
    type: action
    stats: {cost: 6}
    abilities:
      - trigger: OnPlay
        effects:
          - gain_up_to: {cost: 5, zone: hand}
          - ask: {id: put_back, among: owner.hand, prompt: Put a card on top of your deck}
            as: card
          - put_on_deck:
            to: card
