# The ways in which an enemy plans. It lists one among its abilities, and tunes it with its stats.

vars:
  known_words:
    doc: For `random_word`, the words to pick from, with spaces between.
    type: text
    default: >-
      cat dog bird fish tree word nest seed wing beak
      egg fly sky sun sea rum map gem oar net
      sail ship mast rope gold coin deck crew tide wave
      song talk echo chat tail nut fig lime pear plum
      hello melon perch parrot pirate sailor treat isle ahoy cage
    applies_to: [enemy]
  longest_word: {doc: "For `greedy_word`, the most letters.", default: 6, applies_to: [enemy]}

abilities:
  fixed_pattern:
    doc: Makes its moves in a fixed order.
    text: ""
    trigger: OnPlan
    effects:
      - plan
      - perform: self.planned
      # A view would show the move's printed numbers beside the intent's real ones.
      - set: {self.planned: none}

  random_word:
    doc: Attacks with a random word that it knows.
    text: ""
    trigger: OnPlan
    target: every_definition where it is letter
    effects:
      - score_random_word:
        to: self
        as: score
      - intend: score
        to: self

  greedy_word:
    doc: Attacks with the best word in its own tiles. Without one, it discards them all.
    text: ""
    trigger: OnPlan
    effects:
      - do:
          - do:
              - deal_tiles: owner
                to: every_definition where it is letter
            if: not any(owner.bag)
          - move: deck
            to: owner.bag
          - shuffle: deck
        if: not any(owner.deck + owner.hand + owner.rack + owner.discard)
      - move: discard
        to: owner.rack
      - refill
      - lay_best_word
      - set:
          self.intent_word: spelling(owner.rack)
      - intend: word_score(owner.rack, self has silence)
        if: any(owner.rack)
        else:
          - move: discard
            to: owner.hand

effects:
  score_random_word:
    doc: Makes one of its `known_words` the enemy's `intent_word`, and gives its score. The targets are the alphabet.
    applies_to: [enemy]
    lua: words.score_random_word
  lay_best_word:
    doc: Moves the best word of the enemy's hand to its rack.
    applies_to: [enemy]
    lua: words.lay_best_word
