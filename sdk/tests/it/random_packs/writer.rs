//! From a recipe to the text of a pack.

use std::collections::BTreeMap;

use super::abilities::Holder;
use super::expressions::Scope;
use super::parts::Part;
use super::recipe::{Choices, Recipe};
use super::steps::quoted;
use super::world::{self, Base, Sort, World};

/// The ways to write one recipe. All of them are the same game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    Yaml,
    /// An effect, a condition, a value and a filter are scripts.
    Lua,
    /// With cards and names that nothing uses, listeners that never fire, and steps for nobody.
    Padded,
}

pub struct Written {
    pub yaml: String,
    /// `scripts/twins.lua`.
    pub script: String,
}

pub struct Writer<'a> {
    pub recipe: &'a Recipe,
    pub world: &'static World,
    pub variant: Variant,
    /// Those of the definition that is being written.
    pub choices: Choices,
    /// How many of the named effects `e0`, `e1`… may be used.
    pub effects: usize,
    /// How many names the steps have bound.
    pub names: usize,
    /// The world's and the parts'.
    pub zones: Vec<&'static str>,
    /// Templates of the effects that the parts define, each with what it takes.
    pub part_effects: Vec<(Sort, &'static str)>,
    /// The ids of the actions that it adds to a stage.
    pub actions: Vec<String>,
    sections: BTreeMap<&'static str, Vec<String>>,
}

/// What the recipe's extras are written into, where there is only one such thing.
#[derive(Default)]
struct Extras {
    statuses: [Vec<String>; 3],
    seat: Vec<String>,
    lent: [Option<String>; 2],
    routine: Option<String>,
    ping: Option<String>,
}

pub fn write(recipe: &Recipe, variant: Variant) -> Written {
    let (choices, sections) = (Choices::new(&recipe.table), BTreeMap::new());
    let world = recipe.base.world();
    let mut writer = Writer {
        recipe,
        world,
        variant,
        choices,
        effects: 0,
        names: 0,
        zones: world.zones.into(),
        part_effects: Vec::new(),
        actions: Vec::new(),
        sections,
    };
    let head = writer.rules();
    let seats = writer.seats();
    writer.matches(&seats);
    let script = writer.twins();
    writer.named_effects();
    writer.extras(&seats);
    recipe.cards.iter().enumerate().for_each(|(index, card)| writer.card(index, card));
    let head = head + &writer.turn();
    let section =
        |(name, entries): (_, Vec<String>)| format!("{name}:\n  {}\n", entries.join("\n  "));
    Written { yaml: head + &String::from_iter(writer.sections.into_iter().map(section)), script }
}

impl Writer<'_> {
    pub fn below(&mut self, bound: usize) -> usize {
        self.choices.below(bound)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.choices.one_in(odds)
    }

    pub fn add(&mut self, section: &'static str, entry: String) {
        self.sections.entry(section).or_default().push(entry);
    }

    pub fn add_action(&mut self, entry: &str) {
        self.actions.push(entry.split(':').next().unwrap().to_owned());
        self.add("actions", entry.to_owned());
    }

    /// Adds the entries that do not depend on the cards, and gives the start of the file.
    fn rules(&mut self) -> String {
        if self.variant == Variant::Padded {
            self.pad();
        }
        let mut entries = world::shared_entries(&mut self.choices);
        let endless = if self.one_in(8) { "draw" } else { "error" };
        let game = format!("format: 1, max_turns: 6, max_steps: 200, endless_loop: {endless}")
            + &self.define_parts();
        let head = match self.recipe.base {
            Base::Tcg => format!("game: {{{game}, extends: tcg}}\n"),
            Base::Deckbuilder => format!("game: {{{game}, extends: deckbuilder}}\n"),
            Base::Own => {
                entries.extend(world::own_rules(&mut self.choices));
                format!("game: {{{game}}}\nsetup: [{{shuffle: deck, to: seats}}]\n")
            }
        };
        entries.into_iter().for_each(|(section, entry)| self.add(section, entry));
        head
    }

    /// Unused names come first, so that they push the others past each machine word's worth of bits.
    fn pad(&mut self) {
        let ability = "{trigger: {after: Bell}, effects: [change: {owner.n: 1}]}";
        (0..62)
            .for_each(|at| self.add("statuses", format!("unused{at}: {{abilities: [{ability}]}}")));
        (0..31).for_each(|at| self.add("tags", format!("unused_tag{at}: {{}}")));
        (0..29).for_each(|at| self.add("events", format!("Unused{at}: {{}}")));
        (0..7).for_each(|at| self.add("vars", format!("unused_var{at}: int")));
        let effects =
            "[{become: c0, to: board, if: any(this_turn(Damage)) or any(this_turn(Move))}]";
        for (at, card_type) in self.world.types.iter().enumerate() {
            let stats = "{hp: 1, ward: 1, power: 1, cost: 1}";
            let ability = format!("{{trigger: {{before: Trigger}}, effects: {effects}}}");
            let keys = format!("stats: {stats}, requires: [turn > 1], abilities: [{ability}]");
            self.add("cards", format!("unused_card{at}: {{type: {card_type}, {keys}}}"));
        }
    }

    /// Listeners to everything, which never fire.
    fn idle_listeners(&self) -> Vec<String> {
        let triggers = self.world.events.iter().flat_map(|event| {
            let before = event.takes_before.then(|| format!("{{before: {}}}", event.name));
            before.into_iter().chain([format!("{{after: {}}}", event.name)])
        });
        let rest = "trigger_conditions: [turn < 0], effects: [add_stat: {stat: power, value: 1}]";
        let triggers = triggers.chain(["Ongoing".to_owned(), "{before: Trigger}".to_owned()]);
        triggers.map(|trigger| format!("{{trigger: {trigger}, {rest}}}")).collect()
    }

    fn seats(&mut self) -> Vec<&'static str> {
        let base = self.recipe.base;
        match base {
            Base::Deckbuilder => vec!["player", "enemy"],
            _ if self.one_in(4) => vec!["p1", "p2", "p3"],
            _ => vec!["p1", "p2"],
        }
    }

    fn matches(&mut self, seats: &[&str]) {
        let first = if self.one_in(3) { "random" } else { seats[0] };
        let mut keys = vec![format!("first: {first}")];
        for (place, &seat) in seats.iter().enumerate() {
            let mut cards = |count: usize| {
                let start = self.below(self.recipe.cards.len());
                let id = |at| format!("c{}", (start + at) % self.recipe.cards.len());
                Vec::from_iter((0..count + self.below(3)).map(id)).join(", ")
            };
            let zones = match seat {
                "enemy" => format!("board: [dummy, {}]", cards(1)),
                "player" => format!("energy: 9, deck: [{}], powers: [{}]", cards(8), cards(1)),
                _ => format!("deck: [{}], hand: [{}], board: [{}]", cards(8), cards(2), cards(2)),
            };
            let family =
                if self.has(Part::Families) { "deck: [{family: kin}, " } else { "deck: [" };
            let zones = zones.replace("deck: [", family) + &self.starting_cards(place);
            let is_named = first != seat;
            let name = if is_named { format!("name: Guest {seat}, ") } else { String::new() };
            keys.push(format!("{seat}: {{{name}{zones}}}"));
        }
        self.add("matches", format!("game: {{{}}}", keys.join(", ")));
    }

    fn named_effects(&mut self) {
        for bytes in &self.recipe.effects {
            self.choices = Choices::new(bytes);
            let applies_to = match self.effects % 2 {
                0 => self.choices.pick(&["", "applies_to: [seat, slot, card], reaches: true, "]),
                _ => self.choices.pick(&["applies_to: [card], ", "applies_to: [seat, card], "]),
            };
            let scope = Scope { numbers: vec!["by".into()], depth: 1, ..Scope::acting() };
            let steps = self.steps(&scope.with_it(Sort::Any));
            let entry =
                format!("e{}: {{{applies_to}params: {{by: int}}, do: {steps}}}", self.effects);
            self.add("effects", entry);
            self.effects += 1;
        }
    }

    fn extras(&mut self, seats: &[&str]) {
        let mut extras = Extras::default();
        for (index, bytes) in self.recipe.extras.iter().enumerate() {
            self.choices = Choices::new(bytes);
            self.extra(index, &mut extras);
        }
        for (at, abilities) in extras.statuses.iter().enumerate() {
            let keys = ["", "min: -2, max: 3, ", "seen_by: owner, "][at];
            self.add("statuses", format!("s{at}: {{{keys}abilities: [{}]}}", abilities.join(", ")));
        }
        for (at, ability) in extras.lent.into_iter().enumerate() {
            let simple = "{trigger: {after: Bell}, effects: [change: {self.n: 1}]}";
            let start = if self.has(Part::CardState) { "{switchable: true, " } else { "{" };
            let ability = ability.unwrap_or(simple.into()).replacen('{', start, 1);
            self.add("abilities", format!("lent{at}: {ability}"));
        }
        let routine = extras.routine.unwrap_or("effects: [{twin: self.power, times: 2}]".into());
        self.add("abilities", format!("routine: {{{routine}}}"));
        let fields = "fields: {who: entity, whom: entity, size: int}";
        self.add("events", format!("Ping: {{{fields}{}}}", extras.ping.unwrap_or_default()));
        if self.variant == Variant::Padded {
            extras.seat.extend(self.idle_listeners());
        }
        for (at, seat) in seats.iter().enumerate() {
            let abilities = if at == 0 { extras.seat.join(", ") } else { String::new() };
            let is_new = self.recipe.base == Base::Own || at == 2;
            let start = if is_new { "stats: {hp: 20}".into() } else { format!("extends: {seat}") };
            let is_teamed =
                self.has(Part::Results) && seats.len() > 2 && at != self.recipe.seed as usize % 4;
            let team = if is_teamed { ", team: allies" } else { "" };
            self.add("seats", format!("{seat}: {{{start}{team}, abilities: [{abilities}]}}"));
            if at == 1 && self.has(Part::OptionalSeats) {
                let keys = format!("stats: {{hp: 20}}, abilities: [{}]", extras.seat.join(", "));
                self.add("seats", format!("absent: {{optional: true, {keys}}}"));
            }
        }
    }

    fn extra(&mut self, index: usize, extras: &mut Extras) {
        let acting = Scope::acting();
        match self.below(12) {
            at @ 0..=2 => {
                let scope = Scope { numbers: vec!["stacks".into()], ..acting };
                let holder = if at == 2 { Holder::Other } else { Holder::Lent };
                extras.statuses[at].push(self.ability(holder, scope));
            }
            at @ (3 | 4) => {
                let giver = self.has(Part::CardState).then(|| ("giver".into(), Sort::Any));
                let scope = Scope { things: Vec::from_iter(giver), ..acting };
                extras.lent[at - 3] = Some(self.ability(Holder::Lent, scope));
            }
            5 | 6 => extras.seat.push(self.ability(Holder::Other, acting)),
            7 => extras.routine = Some(self.body(false, &acting)),
            8 => {
                let keys = self.choices.pick(&[
                    ", void_when: event.size < 1",
                    ", void_if_moved: [who], done_if: in_play(event.whom)",
                    ", adjust: {size: 'min(event.size, 2)'}, result: event.size",
                    ", do: [{do: [draw: 1], to: event.who}]",
                    ", do: [change: {event.whom.n: event.size}, {move: hand, to: event.who}]",
                ]);
                extras.ping = Some(keys.into());
            }
            9 | 10 => {
                let (list, sort) = self.list(&Scope::default().inner());
                let test = self.condition(&Scope::default().with_it(sort));
                let steps = self.steps(&acting.inner().with_it(Sort::Any));
                // Most checks mark what they find, or most games would be endless loops.
                let (unmarked, mark) = if self.one_in(4) {
                    ("", "")
                } else {
                    ("not it.flag and ", "set: {it.flag: true}")
                };
                let each = quoted(format!("{list} where {unmarked}({test})"));
                let keys = format!("each: {each}, together: [{mark}], then: {steps}");
                let sees = self.one_in(2);
                self.add("checks", format!("check{index}: {{{keys}, see_each_other: {sees}}}"));
            }
            _ => {
                let mut scope = Scope::default().inner();
                let (test, first) = (
                    quoted(self.condition(&scope)),
                    quoted(format!("first({}, 2)", self.list(&scope).0)),
                );
                scope.things.push(("xa".into(), Sort::Any));
                let second = quoted(format!("first({}, 2)", self.list(&scope).0));
                scope.things.push(("xb".into(), Sort::Any));
                let steps = self.steps(&Scope { may_roll: true, ..scope }.with_it(Sort::Seat));
                let params = format!("{{xa: {first}, xb: {{among: {second}, optional: true}}}}");
                self.add_action(&format!(
                    "act{index}: {{if: {test}, params: {params}, do: {steps}}}"
                ));
            }
        }
    }
}
