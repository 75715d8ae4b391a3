# What a card is: its type, its numbers and its keywords.

card_types:
  land:
    doc: Is played without the stack, one a turn.
  creature:
    needs: [power, toughness]
    abilities:
      - {trigger: OnResolve, effects: [enter]}
      # A token that leaves the battlefield ceases to be.
      - trigger: {before: Move}
        trigger_conditions: [event.card == self, self is token, not event.to.in_play]
        effects: [set_event: {to: ceased}]
      - trigger: {after: ControlChange}
        timing: immediate
        trigger_conditions: [event.card == self]
        effects: [change_sides]
  artifact:
    abilities:
      - {trigger: OnResolve, effects: [enter]}
  enchantment:
    abilities:
      - {trigger: OnResolve, effects: [enter]}
  aura:
    doc: Is cast on a creature, which is its `host`, and goes to the graveyard when that is gone.
    abilities:
      - trigger: OnResolve
        target: TargetCreature
        effects:
          - set: {self.host: target}
          - {enter: , to: self}
  sorcery: {never_in_play: true}
  instant: {never_in_play: true}

stats:
  power: {min: 0}
  toughness: {}
  morph:
    name: morph
    explanation: >-
      You may cast it face down for 3 mana, as a 2/2 creature. Turn it up at any time for this much mana,
      with the colours that its cost has.

vars:
  life: {applies_to: [seat]}
  tapped: {type: bool, explanation: It untaps at the start of its controller's turn.}
  damage: {resets: each_turn, explanation: It dies if this reaches its toughness. Damage wears off as the turn ends.}
  host: {name: attached to, type: entity}
  arrived:
    doc: Its controller has not had it since the start of their latest turn.
    type: bool
    private: true
    seen_by: all

fields:
  summoning_sick:
    name: summoning sick
    explanation: It cannot attack or pay with a tap until its controller's next turn.
    applies_to: [card]
    value: it.arrived and it is creature and not it has haste
    sets: [arrived]

tags:
  token: {text: Token., explanation: It ceases to be when it leaves the battlefield.}
  flash: {text: Flash., explanation: You may cast it whenever you could cast an instant.}

statuses:
  flying: {keyword: true, text: Only creatures with Flying or Reach can block it.}
  reach: {keyword: true, text: It can block creatures with Flying.}
  first_strike: {keyword: true, text: It deals its combat damage before creatures without First Strike.}
  trample: {keyword: true, text: Combat damage beyond what kills its blockers goes to the defending player.}
  haste: {keyword: true, text: It is never summoning sick.}
  vigilance: {keyword: true, text: Attacking does not tap it.}
  defender: {keyword: true, text: It cannot attack.}
  pacified: {keyword: true, text: It cannot attack or block.}
  hexproof: {keyword: true, text: Your opponent's spells and abilities cannot target it.}
  lifelink:
    keyword: true
    text: Its controller gains as much life as it deals damage.
    abilities:
      - trigger: {after: Damage}
        timing: immediate
        trigger_conditions: [event.source == self]
        effects: [gain_life: event.amount]

cards:
  veiled_one:
    doc: What a card is while it is face down.
    type: creature
    stats: {power: 2, toughness: 2}
