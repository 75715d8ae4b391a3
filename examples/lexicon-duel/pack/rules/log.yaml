log:
  events:
    Word: Your word hits for $amount
    Damage:
      text:
        amount=0: $target lose(s) no HP
        default: $target lose(s) $amount HP
  moves:
    deck to hand: {you: You draw $count tile(s), default: ""}
    hand to rack: {you: You spell $names, default: The enemy lays out $names}
    hand to discard: {you: You discard $count tile(s), default: ""}
    from rack: ""
    hand to deck: ""
    discard to deck: {you: Your tiles are shuffled, default: ""}
    new in deck: {you many: "", you: A new tile joins your draw pile, default: ""}
    shuffle deck: ""
    to beaten: $cards is beaten
  changes:
    letter: $thing stands for $value
    phase: $thing enter(s) phase $value
    # The table shows an intent as a whole.
    intent_attack: ""
    intent_hits: ""
    intent_block: ""
    intent_strength: ""
    intent_weakness: ""
    intent_bleed: ""
    intent_silence: ""
    intent_heal: ""
