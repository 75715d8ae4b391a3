# Names that only a few of the cards need.

tags:
  named_strike: {doc: Perfected Strike counts it., name: Strike card}
  exhuming: {doc: Exhume cannot take it back., name: Exhume}
  healing: {doc: Infernal Blade never makes it.}

vars:
  momentum: {doc: What this Rampage has grown by., applies_to: [attack]}

triggers:
  OnOwnerDamaged:
    doc: As the owner loses HP.
    after: Damage
    when: event.target == owner
    timing: immediate
    text: Whenever you lose HP

conditions:
  only_attacks_in_hand:
    test: not any(owner.hand where it is not attack)
    text: every card in your hand is an Attack

values:
  strikes_held:
    doc: Strike cards in the hand, the draw pile and the discard pile.
    params:
      with_this: {type: bool, doc: Whether the card being played counts too.}
    value: >-
      count((owner.hand + owner.deck + owner.discard) where it is named_strike)
      + (if with_this then 1 else 0)
  forgeable_attacks:
    doc: What Infernal Blade picks from. Having a `_plus` marks a card as not upgraded.
    value: >-
      every_definition where it is attack and it is not basic and it is not healing
      and variant(it, "_plus") != none

log:
  changes:
    combusts: ""
    divider: ""
    ablaze: ""
    momentum: $thing will hit for $amount more
