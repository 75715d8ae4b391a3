# The rules follow the capstone of the course learn-godot by bjamba; docs/lexicon-duel.md has them.
game:
  format: 1
  name: Lexicon Duel
  doc: Spell words with letter tiles to beat a row of enemies. One game is a whole run.
  meta:
    terminal:
      names: {hp: HP}
      show: [rack]
      hide:
        [letter, copies, multiplier, hand_size, known_words, longest_word, phase, waiting, beaten,
         intent_attack, intent_hits, intent_block, intent_strength, intent_weakness, intent_bleed,
         intent_silence, intent_heal]

data:
  words:
    doc: A few hundred words, so that the pack runs alone. A host hands over a full list.
    file: words.txt
    format: words

# What a difficulty patch overrides.
values:
  enemy_hp_factor: {doc: Multiplies each enemy's HP as it arrives., value: 1}
  enemy_hit_factor: {doc: Multiplies each enemy's hits., value: 1}

matches:
  run:
    enemy:
      waiting:
        - goblin_scribe
        - thesaurus_rat
        - etymology_wolf
        - mnemonic_specter
        - punctuation_golem
        - grammar_lich
  parrot:
    enemy: {waiting: [parrot]}
  rival:
    enemy: {waiting: [rival]}

bots:
  best_word:
    doc: Plays the best word there is, clears a dead hand, and takes any reward.
    scores: {play: 1, pass: 0}
    pick: 1
