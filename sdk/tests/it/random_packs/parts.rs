//! The parts of the language that only some packs have. The engine leaves out what a pack does not
//! name, so packs without each part must be tried too.

use super::world::{Base, Sort};
use super::writer::Writer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Boards,
    /// Sight, owners, tags, abilities and copies, as state of a card.
    CardState,
    /// A stack, passes and the right to act.
    Responses,
    Sealed,
    /// The orders of `game`, limits by seat, and extra turns.
    Switches,
    /// Numbers, words and lists, as answers and in vars, and loops.
    Values,
    /// Scores and teams.
    Results,
    /// Cards from a template.
    Families,
    /// A seat that the match leaves out.
    OptionalSeats,
}

impl Part {
    pub const ALL: &[Self] = &[
        Self::Boards,
        Self::CardState,
        Self::Responses,
        Self::Sealed,
        Self::Switches,
        Self::Values,
        Self::Results,
        Self::Families,
        Self::OptionalSeats,
    ];
}

const SCORES: [&str; 3] = [
    ", score: it.hp, play_for: score",
    ", score: count(it.board), best_score: lowest, tie_break: it.n",
    ", score: 'sum(it.deck, it.power)'",
];

const FAMILY: &str = "kin: {for_each: {coat: {wolf: {ward: 1}, owl: {}}, size: 'range(1, 2)'}, \
     card: {extends: c0, tags: [$(coat)], stats: {power: $(size), ward: $(coat.ward)}}}";

const VALUES: &[(&str, &str)] = &[
    ("vars", "pot: {default: 1, min: -3, max: 9, applies_to: [game]}"),
    ("vars", "roster: {type: list, applies_to: [game]}"),
    ("vars", "crowd: list"),
    ("vars", "bids: numbers"),
    (
        "actions",
        "bid: {if: not owner.flag, params: {size: 'range(0, 1)'}, \
         do: [set: {owner.flag: true, owner.bids: owner.bids + size, game.pot: size}]}",
    ),
];

const CARD_STATE: &[(&str, &str)] = &[
    ("zones", "limbo: {gone: true}"),
    ("zones", "vault: {shared: true, seen_by: nobody, stock: relics}"),
    ("zones", "home: {returns_cards: true, seen_by: owner}"),
    ("tags", "fox: {changes: true}"),
    ("stats", "tally: {private: true}"),
];

const WALK: &str = "walk: {params: {card: 'first(arena where is_ally, 1)', \
     dest: 'first(reachable(card, 2), 2)'}, do: [{move: {zone: arena, seat: dest}, to: card}]}";

/// With the module `priority`.
const CAST: &str = "cast: {params: {card: 'first(owner.hand, 2)', \
     target: {among: 'aims(card, OnResolve)', optional: true}}, do: [{put_on_stack: target, to: card}]}";

/// Without it.
const OWN_STACK: &[(&str, &str)] = &[
    ("zones", "stack: {shared: true, joins: top, stand_in: token, on_stack: [set: {it.pal: aim}]}"),
    ("card_types", "pending: {}"),
    ("cards", "token: {type: pending}"),
    (
        "actions",
        "settle: {pass: true, if: any(stack), on_other_actions: [change: {owner.sum_so_far: 1}], \
         do: [{do: [unstack, move: discard], to: 'first(stack, 1)'}, {let_act: , to: active}]}",
    ),
];

impl Writer<'_> {
    pub fn has(&self, part: Part) -> bool {
        self.recipe.parts.contains(&part)
    }

    /// True once in so many times, if the pack has the part.
    pub fn uses(&mut self, part: Part, odds: usize) -> bool {
        self.has(part) && self.one_in(odds)
    }

    pub fn has_priority(&self) -> bool {
        self.has(Part::Responses) && self.recipe.base == Base::Own
    }

    /// Adds the parts' definitions, and gives their keys of `game`.
    pub fn define_parts(&mut self) -> String {
        let mut keys = String::new();
        let mut entries = Vec::new();
        for part in &self.recipe.parts {
            match part {
                Part::Boards => self.boards(),
                Part::CardState => {
                    entries.extend(CARD_STATE);
                    self.zones.extend(["limbo", "home", "vault"]);
                }
                Part::Responses if self.has_priority() => {
                    keys += ", modules: [priority]";
                    entries.push(("actions", CAST));
                    self.zones.push("stack");
                    self.part_effects
                        .extend([(Sort::Card, "counter: "), (Sort::Card, "put_on_stack: ")]);
                }
                Part::Responses => {
                    entries.extend(OWN_STACK);
                    self.zones.push("stack");
                }
                Part::Sealed | Part::OptionalSeats => {}
                Part::Families => entries.push(("families", FAMILY)),
                Part::Switches => keys += &self.switches(),
                Part::Values => entries.extend(VALUES),
                Part::Results => keys += self.choices.pick(&SCORES),
            }
        }
        for (section, entry) in entries {
            match section {
                "actions" => self.add_action(entry),
                _ => self.add(section, entry.into()),
            }
        }
        keys
    }

    fn boards(&mut self) {
        let shape = self.choices.pick(&["square", "diagonal", "hex"]);
        let grid = format!("grid: {{columns: 3, rows: 3, shape: {shape}}}");
        self.add("zones", format!("arena: {{shared: true, in_play: true, {grid}}}"));
        let is_packed = !self.one_in(2);
        self.add(
            "zones",
            format!("front: {{in_play: true, lanes: 2, slots: 2, packed: {is_packed}}}"),
        );
        let sight = self.choices.pick(&["all", "all", "owner"]);
        self.add(
            "zones",
            format!("file: {{in_play: true, slots: 3, packed: true, seen_by: {sight}}}"),
        );
        self.add_action(WALK);
        self.zones.extend(["arena", "front", "file"]);
    }

    fn switches(&mut self) -> String {
        let switches = [
            ("listener_order", &["by_place", "oldest_first", "by_age"][..]),
            ("layer_order", &["sets_first", "one_off_first"]),
            ("trigger_order", &["chosen", "fixed"]),
            ("replacement_order", &["chosen", "fixed"]),
            ("timing", &["queued", "immediate"]),
        ];
        switches.map(|(key, values)| format!(", {key}: {}", self.choices.pick(values))).concat()
    }

    /// The key `turn`, once all actions are written. Nothing where the rule set's own will do.
    pub fn turn(&mut self) -> String {
        let (start, actions, ending) = match self.recipe.base {
            Base::Own => ("draw: 1", "play, activate", "pass"),
            Base::Tcg if !self.actions.is_empty() || self.has(Part::Sealed) => (
                "set: {owner.max_mana: 3, owner.mana: 3}, {ready: , to: owner.board}, \
                 raise: {event: TurnStart, seat: owner}, draw: 1",
                "play, attack, activate",
                "end_turn",
            ),
            _ => return String::new(),
        };
        if self.recipe.base == Base::Own && !self.has_priority() {
            self.add("actions", "pass: {ends_turn: true}".into());
        }
        let actions =
            self.actions.iter().fold(actions.to_owned(), |all, id| format!("{all}, {id}"));
        let mut stages = format!("actions: [{actions}, {ending}]");
        if self.has(Part::Sealed) {
            self.add("actions", "done: {ends_turn: true}".into());
            let seats = ["seats", "opponents + owner", "seats where it.n >= 0"]
                [self.recipe.seed as usize % 3];
            stages = format!("{{sealed: '{seats}', actions: [{actions}, done]}}, {stages}");
        }
        format!("turn: [do: [{start}], {stages}, do: [raise: {{event: TurnEnd, seat: owner}}]]\n")
    }

    /// The keys of a match's seat that put cards in the parts' zones, each after a comma.
    pub fn starting_cards(&mut self, place: usize) -> String {
        let (mut keys, card, other) = (String::new(), self.card_id(), self.card_id());
        if self.has(Part::Boards) {
            keys += &format!(
                ", arena: [{{card: {card}, column: {}, row: 2}}], \
                 front: [{{card: {other}, lane: 2}}], file: [{card}, {other}]",
                place + 1
            );
        }
        if self.has(Part::CardState) {
            let stranger = if self.recipe.base == Base::Deckbuilder { "player" } else { "p1" };
            keys += &format!(
                ", discard: [{{card: {card}, face_down: {other}}}, \
                 {{card: {other}, original_owner: {stranger}}}]"
            );
        }
        keys
    }
}
