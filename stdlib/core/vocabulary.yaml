# Names that mean the same in any card game. Every pack has them, with or without `extends`.

targets:
  PlayerSelf:
    doc: The seat that holds the ability.
    value: owner
  PlayerOpponent:
    doc: The next seat in order that is no teammate.
    text: your opponent
    value: opponent
  AllPlayers:
    doc: Every seat, in order.
    text:
      noun: player(s)
    value: seats
  AllCardsAllPiles:
    doc: Every card in the game, in any zone.
    value: every_card
  AllSlots:
    doc: Every slot, free or not.
    value: slots
  AllCardData:
    doc: Every card definition of the pack, as opposed to cards in the game.
    value: every_definition
  AbilityTriggerer:
    doc: What set the ability off.
    value: triggerer
  CardSelector:
    doc: Asks the owner to pick among cards, and shows them, but not a hidden pile's order.
    asks: revealing
    among: every_card
  ChoiceSelector:
    doc: Asks the owner to pick among the `chain_abilities` whose trigger conditions hold.
    asks: for_chain

effects:
  look_at:
    doc: Shows a card to the seat that holds the ability, as `reveal` does.
    text: Look at $target
    applies_to: [card]
    do:
      - reveal: owner
  move_to:
    doc: Moves a card to a slot, as `move` does. Gives the card, or none if there is no such slot or no room.
    text: {default: Move $target to $slot, result: it}
    applies_to: [card]
    reaches: true
    params: {slot: entity}
    do:
      - move: {zone: slot.zone, seat: slot}
        if: slot is slot

conditions:
  is_ally:
    doc: It is the owner or a teammate, or belongs to one.
    text:
      adjective: friendly
      noun: (ally/allies)
    test: it.team == owner.team
  is_enemy:
    doc: It is a seat of another team, or belongs to one.
    text:
      adjective: enemy
      noun: (enemy/enemies)
      default: $it (is/are) an enemy
      not: $it (is/are) not an enemy
    test: it.team != owner.team and it.owner != none
  is_self:
    doc: It is what has the ability.
    test: it == self
  is_other:
    doc: It is not what has the ability.
    test: it != self
  is_card:
    doc: It is a card.
    test: it is card
  is_player:
    doc: It is a seat.
    test: it is seat
  is_slot:
    doc: It is a slot.
    test: it is slot
  is_empty:
    doc: It is a slot with no card in it.
    text:
      adjective: empty
      not adjective: occupied
    test: it is slot and it.card == none
