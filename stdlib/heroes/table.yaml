game:
  format: 1
  name: heroes
  doc: A duel of heroes, with weapons, hero powers and a row of minions, by the rules of Hearthstone.
  timing: immediate
  listener_order: oldest_first
  meta: {terminal: {hide: [class, hero_power]}}

zones:
  deck: {seen_by: nobody, joins: top}
  hand: {seen_by: owner, limit: 10, overflow: discard}
  board: {slots: 7, packed: true, in_play: true, resets: [on_leaving], on_redirect: [arrive]}
  hero: {limit: 1, in_play: true, resets: [on_leaving]}
  power: {name: hero power, limit: 1, in_play: true, resets: [on_leaving]}
  weapon: {in_play: true, resets: [on_leaving]}
  secrets: {seen_by: owner, limit: 5, in_play: true, resets: [on_leaving]}
  resolving: {}
  discard: {name: discard pile, resets: [on_entering]}

card_types:
  minion:
    doc: Takes a place in the row, attacks and strikes back.
    needs: [hp]
    stats: {played_to: board}
    requires: ["room(owner, board) > 0"]
    reasons:
      room(owner, board) > 0: Your board is full
  spell:
    doc: Waits in `resolving` while it is played, then is discarded.
    never_in_play: true
  secret:
    doc: A spell that lies hidden until an event in another seat's turn sets it off, or the start or end of its owner's.
    tags: [spell]
    stats: {played_to: secrets}
    requires:
      - room(owner, secrets) > 0
      - not any(owner.secrets where it.id == self.id)
    reasons:
      room(owner, secrets) > 0: You have no room for another secret
      not any(owner.secrets where it.id == self.id): You already have that secret in play
    trigger_conditions:
      - >-
        trigger == OnPlay or trigger == Combo
        or (active != owner or trigger == StartOfTurn or trigger == EndOfTurn) and not left_play(self)
    on_trigger:
      - do:
          - move: discard
          - raise: {event: Reveal, card: self}
        if: self.zone == secrets and trigger != OnPlay and trigger != Combo
  weapon:
    doc: Gives its `attack` to the hero in the owner's turn, and loses 1 `durability` with each attack.
    needs: [attack, durability]
    stats: {played_to: weapon}
    abilities:
      - trigger: Ongoing
        trigger_conditions: [active == owner]
        priority: 1000
        target: PlayerSelf
        effects:
          - add_stat: {stat: attack, value: self.attack}
  hero:
    doc: Gives a seat its class and its `hero_power`. One with no `cost` starts in play, and any other is played.
    plural: heroes
    stats: {played_to: hero}
  power:
    doc: A hero power, which may be used once a turn for its `cost`.
    name: hero power

conditions:
  is_starting_hero:
    doc: It is a hero with no `cost`, which the set-up brings into play.
    text: {noun: starting (hero/heroes)}
    test: it is hero and it.cost == 0

stats:
  durability: {doc: How many more attacks a weapon lasts., pool: caps}

vars:
  mana: {doc: What a seat can still spend this turn., min: 0, max: 10}
  max_mana: {doc: A seat's crystals. `mana` refills to this., name: crystal(s), min: 0, max: 10}
  overloaded: {doc: How much less mana the seat gets in its next turn., min: 0}
  armor: {doc: What a seat loses before its `hp`., min: 0}
  fatigue: {doc: How many draws a seat has missed., min: 0}
  class:
    doc: Which heroes may have the card in their decks. A pack extends this with its own `one_of`.
    one_of: [neutral]
    default: neutral
    applies_to: [card]
  hero_power: {doc: The power that a hero comes with., type: card}
  hero_hp: {doc: The health of a hero that does not have the usual., name: starting health}
  played_to:
    doc: The zone that playing a card takes it to. Card types set it.
    type: zone
    default: resolving
    applies_to: [card]
    seen_by: nobody
  spent: {type: bool, private: true, seen_by: all}
  fresh: {type: bool, private: true, seen_by: all}
  doomed: {type: bool, private: true, seen_by: all}
  plays: {private: true, seen_by: all}
  attacks: {private: true, seen_by: all}
  attacking: {type: bool, private: true, seen_by: all}

tags:
  legendary: {doc: A deck may have one copy of it.}
  token: {doc: "It is made by other cards, so it is in no deck and never `collectible`."}

deck_rules:
  hero: {only: is_starting_hero, size: 1, text: A deck needs exactly one hero}
  size:
    only: not is_starting_hero
    size: 30
    text: A deck has 30 cards besides its hero, and this one has $count
  copies: if it is legendary then 1 else 2
  collectible:
    each: it is not token and it is not power
    text: $card cannot be in a deck
  class:
    each: it.class == "neutral" or not any(cards where leader -> is_starting_hero(leader) and leader.class != it.class)
    text: $card is a ${card.class} card
