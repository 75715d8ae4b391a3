# The steps that only a card or two take.

statuses:
  trade:
    doc: It has a stack for each time that a Merchant was carried out this turn.
    abilities:
      - trigger: OnTreasuresPlayed
        trigger_conditions: [any(owner.table where it is silver)]
        effects:
          - coins: stacks

effects:
  improve_first_silver:
    text: The first Silver that you play this turn gives 1 more coin
    applies_to: [seat]
    do:
      - add_status: {status: trade, duration: 1}
  discard_any:
    text: Discard $count card(s)
    applies_to: [seat]
    params: {count: int}
    do:
      - ask: {id: discard, seat: it, among: it.hand, min: count, max: count, prompt: Discard $count card(s)}
        as: cards
      - discard:
        to: cards
  discard_for_empty_piles:
    text: Discard a card for each empty pile of the supply
    applies_to: [seat]
    do:
      - discard_any: count(empty_piles)
  discard_down_to:
    text: $target discard(s) until $count cards are left in hand
    applies_to: [seat]
    params: {count: int}
    do:
      - discard_any: max(0, count(it.hand) - count)
  put_back_victory_card:
    text: $target show(s) a victory card from their hand, if they have one, and put(s) it on top of their deck
    applies_to: [seat]
    do:
      - ask: {seat: it, among: it.hand where it is victory, prompt: Put a victory card on top of your deck}
        as: card
      - show:
        to: card
      - put_on_deck:
        to: card
  rob:
    text: $target turn(s) up the top 2 cards of their deck, trash(es) one Silver or Gold among them, and discard(s) the rest
    applies_to: [seat]
    do:
      - take_from_deck: {count: 2, zone: aside}
      - ask: {seat: it, among: it.aside where it is silver or it is gold, prompt: Trash one of these}
        as: card
      - trash:
        to: card
      - discard:
        to: it.aside
  play_top_card:
    text: Turn up the top card of your deck. If it is an action card, you may play it. Discard it if you do not play it
    applies_to: [seat]
    do:
      - take_from_deck: {count: 1, zone: aside}
        as: card
      - may:
          prompt: Play $card?
          effects:
            - play_card:
              to: card
        if: card is action
      - discard:
        to: it.aside
  fill_hand:
    text: Draw cards until you hold $size. You may set aside each action card as you draw it; discard those at the end
    applies_to: [seat]
    params: {size: int}
    do:
      - do:
          - draw: 1
            as: card
          - may: {prompt: Set $card aside?, effects: [{move: aside, to: card}]}
            if: card is action
        while: count(it.hand) < size and any(it.deck + it.discard)
      - discard:
        to: it.aside
  sift:
    text: Look at the top 2 cards of your deck. Trash any, discard any, and put the rest back in the order that you like
    applies_to: [seat]
    do:
      - take_from_deck: {count: 2, zone: looked_at}
      - ask: {id: trash, among: owner.looked_at, min: 0, max: 2, prompt: Trash any of these}
        as: trashed
      - trash:
        to: trashed
      - ask: {id: discard, among: owner.looked_at, min: 0, max: 2, prompt: Discard any of these}
        as: discarded
      - discard:
        to: discarded
      - ask: {id: top, among: owner.looked_at, prompt: Which goes back on top?}
        if: count(owner.looked_at) == 2
        as: top
      - put_on_deck:
        to: owner.looked_at where it not in top
      - put_on_deck:
        to: top
