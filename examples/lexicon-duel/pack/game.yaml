# The rules follow the capstone of the course learn-godot by bjamba; docs/lexicon-duel.md has them.
game:
  format: 1
  name: Lexicon Duel
  doc: Spell words with letter tiles to beat a row of enemies. One game is a whole run.
  meta:
    terminal:
      names: {hp: HP}
      hide:
        [letter, copies, multiplier, hand_size, recovery, toughness, known_words,
         longest_word, phase, top_word, top_hit, rack, bag, waiting, beaten,
         intent_attack, intent_hits, intent_block, intent_strength, intent_weakness, intent_bleed,
         intent_silence, intent_heal, intent_word]

data:
  words:
    doc: A few hundred words, so that the pack runs alone. A host hands over a full list.
    file: words.txt
    format: words

# What a difficulty patch overrides.
values:
  enemy_hp_factor: {doc: Multiplies each enemy's HP as it arrives., value: 1}
  enemy_hit_factor: {doc: Multiplies each enemy's hits., value: 1}

# Tune a run here, and not on the cards: a saved run keeps what its match gave it, but takes a
# card's new numbers, which could undo a duel that it has just won.
matches:
  run:
    player: &hero {max_hp: 60, hp: 60, recovery: 30}
    enemy:
      waiting:
        - {card: goblin_scribe, toughness: 4}
        - &parrot {card: parrot, toughness: 2.5}
        - {card: thesaurus_rat, toughness: 3}
        - {card: etymology_wolf, toughness: 3}
        - {card: mnemonic_specter, toughness: 2.5}
        - &rival {card: rival, toughness: 2}
        - {card: punctuation_golem, toughness: 2}
        - {card: grammar_lich, toughness: 2.44}
  easy:
    doc: The same run, for a speller of short words.
    player: *hero
    enemy:
      waiting:
        - {card: goblin_scribe, toughness: 2}
        - {card: parrot, toughness: 1.5}
        - {card: thesaurus_rat, toughness: 2}
        - {card: etymology_wolf, toughness: 2}
        - {card: mnemonic_specter, toughness: 1.5}
        - {card: rival, toughness: 1.2}
        - {card: punctuation_golem, toughness: 1}
        - {card: grammar_lich, toughness: 1.3}
  parrot:
    player: *hero
    enemy: {waiting: [*parrot]}
  rival:
    player: *hero
    enemy: {waiting: [*rival]}

bots:
  best_word:
    doc: Plays the best word there is, clears a dead hand, and takes any reward.
    scores: {play: 1, pass: 0}
    pick: 1
