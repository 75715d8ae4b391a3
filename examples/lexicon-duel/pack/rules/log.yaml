log:
  events:
    Damage:
      text:
        amount=0: $target lose(s) no HP
        default: $target lose(s) $amount HP
  moves:
    deck to hand: ""
    hand to rack: ""
    hand to discard: {you: You discard $names, default: ""}
    from rack: ""
    hand to deck: ""
    discard to deck: ""
    to bag: ""
    from bag: ""
    new in deck: ""
    shuffle deck: ""
    to beaten: $cards is beaten
  changes:
    letter: $thing stands for $value
    phase: ""
    # A status explains itself as it reaches the player.
    weakness:
      you up: You get $amount Weakness, so your hits deal a quarter less
      you down: ""
      you down gone: Your Weakness wears off
    silence:
      you up: You are silenced, so vowels count half
      you down: ""
    # Damage and Heal have their own sentences; the rest is a duel's set-up.
    hp: {rules: ""}
    max_hp: {rules: ""}
    top_word: ""
    top_hit: ""
    # The table shows an intent as a whole.
    intent_attack: ""
    intent_hits: ""
    intent_block: ""
    intent_strength: ""
    intent_weakness: ""
    intent_bleed: ""
    intent_silence: ""
    intent_heal: ""
    intent_word: ""
