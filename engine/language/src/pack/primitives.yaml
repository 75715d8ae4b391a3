# What the engine itself does. Every pack has these names, and every other effect is made of them.

events:
  Move:
    doc: A card changes zone. A `before` ability may change `to`, but not cancel it.
    text:
      default: $card move(s)
      again from: its origin
      again to: its destination
      counted: $card moved
    fields: {card: entity, from: zone, to: zone}
    void_if_moved: [card]
  Trigger:
    doc: An `after` ability is about to be queued, or to run where the game's `timing` is `immediate`. A `before` ability may cancel it or raise `times`.
    text:
      default: An ability of $card trigger(s)
      again times: the number of times
    fields: {card: entity, trigger: trigger, times: int}
    takes: before

triggers:
  None:
    doc: Runs only from a chain, `run` or a pattern.
    builtin: none
  Ongoing:
    doc: Applies for as long as its card is where it listens, and its conditions hold.
    builtin: ongoing

targets:
  Self:
    doc: The card or seat that has the ability.
    value: self
  ParentTargets:
    doc: In a chain, the targets of the ability that it follows.
    builtin: parent_targets

filters:
  random:
    doc: Keeps this many, picked at random.
    params: {count: {type: int, default: 1}}
    builtin: random
  first:
    doc: Keeps the first so many.
    params: {count: {type: int, default: 1}}
    builtin: first
  last:
    doc: Keeps the last so many.
    params: {count: {type: int, default: 1}}
    builtin: last
  highest:
    doc: Keeps those for which the value, with `it` as each, is highest. Ties are all kept.
    params: {value: decimal}
    builtin: highest
  lowest:
    doc: Keeps those for which the value, with `it` as each, is lowest. Ties are all kept.
    params: {value: decimal}
    builtin: lowest
  duplicates:
    doc: Keeps the cards whose id occurs more than once in the list.
    builtin: duplicates

values:
  all:
    doc: More than there can be, as in `remove_status`'s default.
    value: 1000000000000

effects:
  add_stat:
    doc: Adds to a stat. On a pool it changes the maximum.
    text:
      ongoing: $target (has/have) <$+value $stat>
      ongoing value<0: $target (has/have) <$+value $stat>
      default: Give $target <$+value $stat>[ $lasting]
      self: $target gain(s) <$+value $stat>[ $lasting]
      you: Gain <$+value $stat>[ $lasting]
      self value<0: $target lose(s) <$-value $stat>[ $lasting]
      you value<0: Lose <$-value $stat>[ $lasting]
    params:
      stat: stat
      value: int
      duration: &duration
        type: int
        default: 0
        doc: Lasts until this many turns, of any seat, have ended; 1 is this turn, 0 for good.
      until: &until
        type: trigger
        default: none
        doc: Lasts until this trigger next fires for `self`.
    builtin: add_stat
  set_stat:
    doc: Sets a stat. On a pool it sets the maximum and fills it.
    text:
      default: Set the $stat of $target to $value[ $lasting]
      ongoing: $target (has/have) $value $stat
    params: {stat: stat, value: int, duration: *duration, until: *until}
    builtin: set_stat
  add_status:
    doc: Adds stacks of a status. Each grant has its own duration.
    text:
      ongoing: $target (has/have) <$status $value>
      ongoing keyword: $target (has/have) <$status>
      ongoing keyword value<0: $target lose(s) <$status>
      default: Give $target <$status $value>[ $lasting]
      self: $target gain(s) <$status $value>[ $lasting]
      you: Gain <$status $value>[ $lasting]
      keyword: Give $target <$status>[ $lasting]
      self keyword: $target gain(s) <$status>[ $lasting]
      you keyword: Gain <$status>[ $lasting]
      keyword value<0: $target lose(s) <$status>[ $lasting]
      self keyword value<0: $target lose(s) <$status>[ $lasting]
      you keyword value<0: Lose <$status>[ $lasting]
    params: {status: status, value: {type: int, default: 1}, duration: *duration, until: *until}
    builtin: add_status
  remove_status:
    doc: Removes stacks of a status, the soonest to expire first. Gives how many.
    text:
      default: Remove <$status> from $target
      value: Remove <$value $status> from $target
      result: the stacks removed
    params: {status: status, value: {type: int, default: all}}
    builtin: remove_status
  add_ability:
    doc: Gives an ability to the recipient, which is its `self`.
    text:
      ongoing: $target (has/have) <$ability>
      default: Give $target <$ability>[ $lasting]
      self: $target gain(s) <$ability>[ $lasting]
      you: Gain <$ability>[ $lasting]
    params: {ability: ability, duration: *duration, until: *until}
    builtin: add_ability
  add_tag:
    doc: Gives a tag. With a card type, the card counts as that type too.
    text:
      ongoing: $target (is/are) <a $tag>
      ongoing keyword: $target (has/have) <$tag>
      default: $target become(s) <a $tag>[ $lasting]
      keyword: $target gain(s) <$tag>[ $lasting]
    params: {tag: tag, duration: *duration, until: *until}
    builtin: add_tag
  remove_tag:
    doc: Takes a tag away, even a printed one. With a card type, the card no longer counts as that.
    text:
      ongoing: $target (is/are) no longer a $tag
      ongoing keyword: $target lose(s) <$tag>
      default: $target stop(s) being a $tag[ $lasting]
      keyword: $target lose(s) <$tag>[ $lasting]
    params: {tag: tag, duration: *duration, until: *until}
    builtin: remove_tag
  switch_off:
    doc: Keeps one of the recipient's abilities from working, or all but those of its type.
    text:
      ongoing: $target (has/have) no abilities
      ongoing ability: $target lose(s) <$ability>
      default: $target lose(s) all abilities[ $lasting]
      ability: $target lose(s) <$ability>[ $lasting]
    params: {ability: {type: ability, default: none}, duration: *duration, until: *until}
    builtin: switch_off
  silence:
    doc: Removes abilities, statuses and one-off changes. What others' `Ongoing` abilities give stays.
    text: Silence $target
    builtin: silence
  move:
    doc: Moves a card, raising `Move`. Gives the card, or none if it did not move.
    text:
      default: Move $target to $pile
      position=top: Put $target on top of $pile
      position=bottom: Put $target at the bottom of $pile
      position=random: Shuffle $target into $pile
      position=below_top: Shuffle $target into $pile
      result: it
    applies_to: [card]
    reaches: true
    params:
      zone: zone
      seat: &seat
        type: entity
        default: none
        doc: Whose zone, or which slot. The default is the card's owner.
      position: &position
        one_of: [usual, top, bottom, random, below_top]
        default: usual
        doc: Where in the pile. `usual` is the zone's own end; `below_top` is random but never first.
    builtin: move
  create:
    doc: Makes a new card in a seat's zone, or in a free slot. Gives the card, or none without room.
    text:
      default: Add a $card to $pile
      position=random: Shuffle a $card into $pile
      position=below_top: Shuffle a $card into $pile
      position=top: Put a $card on top of $pile
      position=bottom: Put a $card at the bottom of $pile
      to=slot: Put a $card in $target
      to=slot many: Put a $card in each of $target
      result: it
    applies_to: [seat, slot]
    params: {card: card, zone: zone, position: *position}
    builtin: create
  duplicate:
    doc: Makes a new card just like the recipient, with its changes, vars and statuses. Gives the card.
    text:
      default: Add a copy of $target to $pile
      result: the copy
    applies_to: [card]
    reaches: true
    params: {zone: zone, seat: *seat, position: *position}
    builtin: duplicate
  become:
    doc: Gives a card another definition, where it is.
    text: Turn $target into a $card
    applies_to: [card]
    params:
      card: card
      keep: {type: bool, default: false, doc: "Whether it keeps its changes, vars and statuses."}
    builtin: become
  become_copy:
    doc: Makes a card just like another, with its changes, vars and statuses, where it is.
    text:
      default: $target become(s) a copy of $of
      many: $target become(s) copies of $of
      for_good=false: $target become(s) a copy of $of for the time being
      many for_good=false: $target become(s) copies of $of for the time being
    applies_to: [card]
    params:
      of: entity
      for_good: {type: bool, default: true, doc: "If not, it is its old self again when it resets."}
    builtin: become_copy
  turn_face_down:
    doc: Has a card be the card `back`, with its changes, until it is turned up or resets.
    text:
      default: Turn $target face down as a $back
      many: Turn $target face down, each as a $back
      known=false: Turn $target face down as a $back, hidden even from its owner
      many known=false: Turn $target face down, each as a $back, hidden even from their owners
    applies_to: [card]
    params:
      back: card
      known: {type: bool, default: true, doc: "Whether its owner may look at its face."}
    builtin: turn_face_down
  turn_face_up:
    doc: Has a face-down card be itself again, with its changes.
    text: Turn $target face up
    applies_to: [card]
    builtin: turn_face_up
  reveal:
    doc: >-
      Shows a card until it moves or its pile is shuffled. Of a face-down card it shows the face
      too, for as long as that is down.
    text:
      default: Reveal $target
      seat=owner: Look at $target
      seat: Reveal $target to $seat
    applies_to: [card]
    params:
      seat: {type: entity, default: none, doc: "Who gets to see it. The default is everyone."}
    builtin: reveal
  conceal:
    doc: Undoes `reveal`. Nobody may look at a face-down card any longer.
    text: Hide $target again
    applies_to: [card]
    builtin: conceal
  shuffle:
    doc: Shuffles a seat's zone.
    text: Shuffle $pile
    applies_to: [seat]
    params: {zone: zone}
    builtin: shuffle
  perform:
    doc: Runs an ability at once, with the recipient as its `self`.
    text: $target use(s) $ability
    params: {ability: ability}
    builtin: perform
  use:
    doc: Pays for one of the recipient's abilities that has a `manual` trigger, and queues or stacks it.
    text: $it use(s) $ability
    params: {ability: ability, target: {type: entity, default: none}}
    builtin: use
  unstack:
    doc: Runs the ability that a card on the stack stands for, once, and gives whether it ran.
    text: Resolve $target
    applies_to: [card]
    builtin: unstack
  plan:
    doc: Picks the recipient's next ability by its `pattern`, and keeps it in `.planned`. Gives it.
    text: $target plan(s) a new move
    applies_to: [card]
    builtin: plan
  win:
    doc: Ends the game, won by the recipients and their teams.
    text: $target win(s) the game
    applies_to: [seat]
    builtin: win
  lose:
    doc: Puts the recipients out of the game. It ends when one seat or team, or none, is left.
    text: $target lose(s) the game
    applies_to: [seat]
    builtin: lose
  end_by_score:
    doc: Ends the game, won by the seats or teams with the best score. It is a draw if all are level.
    text: The game ends, and the best score wins
    builtin: end_by_score
  end_in_draw:
    doc: Ends the game in a draw.
    text: The game is a draw
    builtin: end_in_draw
  next_turn:
    doc: Gives the next turn to the recipient.
    text: $target take(s) the next turn
    applies_to: [seat]
    builtin: next_turn
  extra_turn:
    doc: Gives a turn after this one, besides the usual ones. They add up, and the latest comes first.
    text:
      default: $target take(s) an extra turn after this one
      you: Take an extra turn after this one
    applies_to: [seat]
    builtin: extra_turn
  let_act:
    doc: Has the recipient take the actions of this stage from now on, whoever's turn it is.
    text: $target get(s) the right to act
    applies_to: [seat]
    builtin: let_act
  end_actions:
    doc: Ends the `actions` stage once the queue is empty, if it is the recipient's turn or right to act.
    text: End $target's turn
    applies_to: [seat]
    builtin: end_actions
  resolve:
    doc: Checks the state and empties the queue before the next step.
    text: ""
    applies_to: [seat]
    builtin: resolve
