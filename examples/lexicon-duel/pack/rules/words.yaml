# The player's move: a word, or a pass. scripts/words.lua knows what a word is.

actions:
  play:
    text: Play a word
    if: can_spell
    reasons: {can_spell: Your tiles spell no word}
    do:
      - ask:
          among: owner.hand
          min: 3
          max: count(owner.hand)
          ordered: true
          valid: spells_a_word
          candidates: best_words
          prompt: Spell a word.
        as: tiles
      - move: rack
        to: tiles
      - do:
          - raise: {event: Laid, tile: it}
        to: tiles
      - let:
          score: word_score(owner.rack, owner has silence)
          amount: hit_size(score, owner, word_multiplier(owner.rack))
          word: spelling(owner.rack)
      - raise: {event: Word, fighter: owner, word: word, score: score, amount: amount}
      - set: {owner.top_word: word, owner.top_hit: amount}
        if: amount > owner.top_hit
      - damage: amount
        to: foe
      - do:
          - raise: {event: Scored, tile: it}
        to: tiles
      - move: discard
        to: tiles
      - end_actions
  pass:
    text: Pass
    ends_turn: true
    do:
      - ask:
          among: owner.hand
          min: 0
          max: count(owner.hand)
          prompt: Discard any tiles.
        as: unwanted
      - move: discard
        to: unwanted

vars:
  top_word: {doc: The word of the run that hit hardest., type: text, applies_to: [seat]}
  top_hit: {doc: What that word hit for., applies_to: [seat]}

events:
  Laid: {doc: "A tile is in the rack, and its word is not yet scored.", fields: {tile: entity}, takes: after}
  Word:
    doc: The word in the rack is about to hit for `amount`, before Block.
    fields: {fighter: entity, word: text, score: int, amount: int}
    text: $fighter play(s) $word for $amount
    takes: after
  Scored: {doc: A tile's word has hit., fields: {tile: entity}, takes: after}

triggers:
  OnLaid: {after: Laid, when: event.tile == self, active_in: [rack], timing: immediate}
  OnScored: {after: Scored, when: event.tile == self, active_in: [rack], timing: immediate}

targets:
  LetterSelector:
    doc: A letter of the alphabet.
    asks: on_resolving
    among: every_definition where it is letter

conditions:
  can_spell: {doc: The owner's hand holds a word., lua: words.can_spell}
  spells_a_word: {doc: "The picks, in order, are a word.", lua: words.spells_a_word}

filters:
  completes_word:
    doc: Keeps the letters that the first Wildcard in the owner's rack could be.
    lua: words.completes_word

values:
  best_words: {doc: The tiles of the owner's best word., lua: words.best_words}
  best_of:
    doc: The best word of some tiles and its damage without statuses, as `WORD 9`, or else `- 0`.
    params: {tiles: list}
    type: text
    lua: words.best_of
  spelling: {doc: "What some tiles spell, in capitals.", params: {tiles: list}, type: text, lua: words.spelling}
  word_score: {params: {tiles: list, silenced: bool}, lua: words.word_score}
  word_multiplier: {params: {tiles: list}, type: decimal, lua: words.word_multiplier}
