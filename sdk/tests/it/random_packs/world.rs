//! The rules that a random pack starts from, and the names that each gives its cards.

use super::recipe::Choices;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Base {
    /// No `extends`.
    Own,
    Tcg,
    Deckbuilder,
}

/// What an expression is known to give, or an effect to take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Any,
    Card,
    Seat,
    /// A card or a seat that has `hp`.
    Fighter,
}

pub struct Event {
    pub name: &'static str,
    pub things: &'static [&'static str],
    pub numbers: &'static [&'static str],
    pub takes_before: bool,
}

const fn event(
    name: &'static str,
    things: &'static [&'static str],
    numbers: &'static [&'static str],
    takes_before: bool,
) -> Event {
    Event { name, things, numbers, takes_before }
}

const MOVE: Event = event("Move", &["card"], &[], true);
pub const TRIGGER: Event = event("Trigger", &["card"], &["times"], true);
const PING: Event = event("Ping", &["who", "whom"], &["size"], true);
const BELL: Event = event("Bell", &[], &[], true);
const DEATH: Event = event("Death", &["card"], &[], false);
const DAMAGE: Event = event("Damage", &["source", "target"], &["amount"], true);
const PLAY: Event = event("Play", &["card", "target"], &[], true);
const TURN_END: Event = event("TurnEnd", &["seat"], &[], true);

/// Templates of the effects that every random pack defines, each with what it takes.
pub const SHARED_EFFECTS: &[(Sort, &str)] = &[
    (Sort::Card, "morph: $card_id"),
    (Sort::Card, "morph: $card_id"),
    (Sort::Seat, "held: "),
    (Sort::Any, "count_down: 2"),
    (Sort::Card, "boost: "),
];

pub struct World {
    /// The first is that of the cards that fight on the `board`.
    pub types: &'static [&'static str],
    pub zones: &'static [&'static str],
    pub events: &'static [Event],
    /// Named triggers that follow an event.
    pub triggers: &'static [&'static str],
    pub stats: &'static [&'static str],
    pub statuses: &'static [&'static str],
    /// Templates, each with what it takes.
    pub effects: &'static [(Sort, &'static str)],
    pub has_manual_trigger: bool,
}

impl Base {
    pub fn world(self) -> &'static World {
        match self {
            Self::Own => &OWN,
            Self::Tcg => &TCG,
            Self::Deckbuilder => &DECKBUILDER,
        }
    }
}

const OWN: World = World {
    types: &["unit", "gear", "charm"],
    zones: &["discard", "board", "hand", "deck", "shrine", "common", "grid"],
    events: &[MOVE, DEATH, DAMAGE, PING, BELL, PLAY, TURN_END, MOVE, DEATH],
    triggers: &["EndOfTurn", "OnDeath", "OnPing"],
    stats: &["power", "hp", "ward", "cost"],
    statuses: &[],
    effects: &[
        (Sort::Fighter, "damage: '$number'"),
        (Sort::Fighter, "damage: 9"),
        (Sort::Seat, "draw: '$number'"),
    ],
    has_manual_trigger: true,
};

const TCG: World = World {
    types: &["character", "spell", "artifact", "secret", "equipment"],
    zones: &["discard", "board", "hand", "deck", "secrets", "equipment"],
    events: &[
        MOVE,
        DEATH,
        DAMAGE,
        PING,
        BELL,
        PLAY,
        TURN_END,
        event("Draw", &["seat", "card"], &[], true),
        event("Attack", &["attacker", "defender"], &[], true),
        event("Heal", &["source", "target"], &["amount"], true),
        event("Summon", &["card"], &[], true),
    ],
    triggers: &[
        "EndOfTurn",
        "OnDeath",
        "OnPing",
        "StartOfTurn",
        "OnDeathOther",
        "OnDamaged",
        "OnPlayOther",
        "OnDraw",
        "OnLeavePlay",
        "OnBeforeAttack",
        "OnKill",
    ],
    stats: &["power", "hp", "attack", "cost", "ward"],
    statuses: &[
        "taunt",
        "shield",
        "armor",
        "poison",
        "lifesteal",
        "deathtouch",
        "haste",
        "stealth",
    ],
    effects: &[
        (Sort::Fighter, "damage: '$number'"),
        (Sort::Fighter, "damage: 9"),
        (Sort::Fighter, "heal: '$number'"),
        (Sort::Seat, "draw: '$number'"),
        (Sort::Seat, "gain_mana: '$number'"),
        (Sort::Seat, "summon: $card_id"),
        (Sort::Card, "destroy: "),
        (Sort::Card, "send: $zone"),
        (Sort::Card, "copy: $zone"),
        (Sort::Card, "transform: $card_id"),
        (Sort::Card, "take_control: "),
        (Sort::Card, "play: "),
        (Sort::Card, "ready: "),
    ],
    has_manual_trigger: true,
};

const DECKBUILDER: World = World {
    types: &["enemy", "attack", "skill", "power", "attack", "skill", "status"],
    zones: &["discard", "hand", "deck", "exhaust", "powers", "board"],
    events: &[
        MOVE,
        DEATH,
        DAMAGE,
        PING,
        BELL,
        PLAY,
        TURN_END,
        event("Draw", &["seat", "card"], &[], false),
        event("Hit", &["attacker", "target"], &["amount"], false),
        event("BlockGain", &["target"], &["amount"], true),
    ],
    triggers: &[
        "EndOfTurn",
        "OnDeath",
        "OnPing",
        "StartOfTurn",
        "OnHit",
        "OnDamaged",
        "OnPlayOther",
        "OnDraw",
        "OnExhaust",
        "EndOfRound",
    ],
    stats: &["power", "hp", "cost", "ward"],
    statuses: &["strength", "weak", "vulnerable", "poison", "thorns", "free", "artifact"],
    effects: &[
        (Sort::Fighter, "hit: '$number'"),
        (Sort::Fighter, "damage: '$number'"),
        (Sort::Fighter, "lose_hp: 9"),
        (Sort::Fighter, "heal: '$number'"),
        (Sort::Fighter, "apply_status: {status: vulnerable, value: '$number'}"),
        (Sort::Seat, "gain_block: '$number'"),
        (Sort::Seat, "draw: '$number'"),
        (Sort::Seat, "gain_energy: '$number'"),
        (Sort::Seat, "gain_status: {status: strength, value: '$number'}"),
        (Sort::Seat, "summon: $card_id"),
        (Sort::Seat, "play_top: "),
        (Sort::Card, "discard: "),
        (Sort::Card, "exhaust: "),
        (Sort::Card, "upgrade: "),
        (Sort::Card, "replay: "),
    ],
    has_manual_trigger: false,
};

/// The entries that every random pack has, as `(section, entry)`.
pub fn shared_entries(choices: &mut Choices) -> Vec<(&'static str, String)> {
    let bounds = choices.pick(&["min: 0", "min: 0, max: 3", "", "default: 1, min: 1, max: 4"]);
    let pool = choices.pick(&["caps", "keeps_loss", "caps, min: 0, max: 4"]);
    let fixed = [
        ("vars", "n: {type: int, min: -3, max: 9}"),
        ("vars", "sum_so_far: int"),
        ("vars", "flag: {type: bool, resets: each_turn}"),
        ("vars", "scars: {type: int, resets: never}"),
        ("vars", "secret: {type: int, private: true}"),
        ("vars", "pal: entity"),
        ("vars", "ratio: decimal"),
        ("vars", "model: card"),
        ("vars", "gift: ability"),
        ("vars", "mood: {one_of: [calm, wild], default: calm}"),
        ("fields", "might: {value: it.power + it.n}"),
        ("tags", "wolf: {}"),
        ("tags", "owl: {}"),
        ("events", "Bell: {}"),
        ("triggers", "OnPing: {after: Ping, when: event.whom == self, triggerer: event.who}"),
        ("values", "twice: {params: {x: int}, value: 2 * x}"),
        ("targets", "Strong: {value: every_card where it.power > 1}"),
        ("filters", "tame: {value: targets where it is not wolf}"),
        ("effects", "morph: {applies_to: [card], params: {card: card}, host: morph}"),
        ("effects", "boost: {applies_to: [ward], do: [add_stat: {stat: ward, value: 1}]}"),
        ("effects", "held: {applies_to: [seat], do: [], result: it.hand}"),
        (
            "effects",
            "count_down: {params: {left: int}, \
             do: [change: {it.sum_so_far: 1}, {count_down: left - 1, if: left > 0}]}",
        ),
    ];
    let mut entries = Vec::from(fixed.map(|(section, entry)| (section, entry.to_owned())));
    entries.push(("stats", format!("power: {{{bounds}}}")));
    entries.push(("stats", format!("ward: {{pool: {pool}}}")));
    entries
}

/// The rules of a pack that extends nothing.
pub fn own_rules(choices: &mut Choices) -> Vec<(&'static str, String)> {
    let mut resets = || choices.pick(&["[]", "[on_leaving]", "[on_entering]"]);
    let zones = [
        "deck: {seen_by: nobody, joins: top}".to_owned(),
        "hand: {seen_by: owner, limit: 6, overflow: discard}".to_owned(),
        format!("board: {{in_play: true, resets: {}}}", resets()),
        format!("shrine: {{in_play: true, slots: 2, resets: {}}}", resets()),
        format!("discard: {{resets: {}, on_redirect: [change: {{it.scars: 1}}]}}", resets()),
        format!("common: {{shared: true, in_play: {}}}", choices.one_in(2)),
        "grid: {shared: true, in_play: true, slots: 3}".to_owned(),
    ];
    let deaths = format!(
        "deaths: {{each: 'board where it.hp <= 0', together: [move: discard], \
         then: [do: [raise: {{event: Death, card: it}}]], see_each_other: {}}}",
        choices.one_in(2)
    );
    let pool = format!("hp: {{pool: {}}}", choices.pick(&["caps", "keeps_loss"]));
    let fixed = [
        ("card_types", "unit: {needs: [hp]}"),
        (
            "card_types",
            "gear: {stats: {n: 1}, on_trigger: [change: {self.scars: 1}], \
             trigger_conditions: [self.scars < 3 or trigger == OnDeath]}",
        ),
        (
            "card_types",
            "charm: {never_in_play: false, tags: [gear], requires: [count(owner.hand) > 1]}",
        ),
        ("stats", "cost: {min: 0}"),
        ("events", "Play: {fields: {card: entity, target: entity}}"),
        ("events", "Death: {fields: {card: entity}, takes: after}"),
        ("events", "TurnEnd: {fields: {seat: entity}}"),
        (
            "events",
            "Damage: {fields: {source: entity, target: entity, amount: int}, result: event.amount, \
             void_when: event.amount < 1, do: [change: {event.target.hp: -event.amount}]}",
        ),
        (
            "triggers",
            "OnPlay: {after: Play, when: event.card == self, aim: target, active_in: all}",
        ),
        ("triggers", "OnDeath: {after: Death, when: event.card == self}"),
        ("triggers", "EndOfTurn: {after: TurnEnd, when: event.seat == owner}"),
        ("triggers", "Activate: {manual: true}"),
        ("targets", "PlayTarget: {asks: with_action, among: board + seats}"),
        ("targets", "SelectTarget: {asks: on_resolving, among: board + seats, filters: [last: 4]}"),
        ("costs", "mana: {test: owner.n >= amount - 2, do: [change: {owner.n: -amount}]}"),
        (
            "effects",
            "damage: {applies_to: [hp], params: {value: int}, \
             do: [raise: {event: Damage, source: self, target: it, amount: value}]}",
        ),
        (
            "effects",
            "draw: {applies_to: [seat], params: {value: int}, \
             do: [{move: hand, to: 'first(it.deck, value)'}]}",
        ),
        (
            "actions",
            "play: {params: {card: 'owner.hand where it.cost <= turn and requirements_met(it)', \
             target: 'aims(card, OnPlay)', slot: {among: slots where is_empty, unlisted: true}}, \
             do: [{move: board, to: card, if: card is unit}, \
             {move: {zone: shrine, seat: slot}, to: card, if: card is gear}, \
             {move: discard, to: card, if: card is charm}, \
             raise: {event: Play, card: card, target: target}]}",
        ),
        (
            "actions",
            "activate: {params: {card: listening(Activate) where is_ally, \
             ability: 'usable(card, Activate)', target: 'aims(card, ability)'}, \
             do: [{use: {ability: ability, target: target}, to: card}]}",
        ),
        ("checks", "defeat: {each: seats where it.hp <= 0, together: [lose]}"),
    ];
    let fixed = fixed.map(|(section, entry)| (section, entry.to_owned()));
    let varied = [("checks", deaths), ("stats", pool)];
    zones.map(|zone| ("zones", zone)).into_iter().chain(varied).chain(fixed).collect()
}
