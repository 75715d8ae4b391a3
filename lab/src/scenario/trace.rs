//! What happened in a test, as a tree of events and abilities.

use std::collections::VecDeque;

use onplay_engine::ids::{AbilityId, Thing};
use onplay_engine::pack::{Node, Pos};
use onplay_engine::run::{Cause, Happening, Observer, Rules};
use onplay_engine::schema::{AttrKind, Holder};
use onplay_engine::state::State;
use onplay_engine::types::{Item, Ty};
use onplay_engine::{number, spelling};

use super::cast::Cast;
use super::step::flow;

/// The last so many lines are kept: in a full trace, and in the events that a failure shows.
const FULL_LINES: usize = 2_000;
const BRIEF_LINES: usize = 60;
const DEEPEST: usize = 20;

pub struct Trace {
    pub cast: Cast,
    /// Whether it has the abilities and the changes, and not just the events.
    is_full: bool,
    lines: VecDeque<String>,
    dropped: usize,
    /// The lines that the next one may be under, the outermost first.
    open: Vec<Branch>,
    /// The abilities that have joined the queue and not yet begun.
    queued: Vec<AbilityId>,
    /// The game as of the last line.
    before: State,
}

#[derive(Clone, Copy)]
struct Branch {
    cause: Cause,
    is_event: bool,
}

impl Trace {
    pub fn new(is_full: bool) -> Self {
        let (cast, lines, open, queued, before) = Default::default();
        Self { cast, is_full, lines, dropped: 0, open, queued, before }
    }

    pub fn begin(&mut self, step: &Node, state: &State) {
        self.before.clone_from(state);
        let written = match step.entries() {
            [(name, value)] => format!("{name}: {}", flow(value)),
            _ => flow(step),
        };
        self.open.clear();
        self.push(format!("- {written}"));
    }

    pub fn take_back(&mut self, error: &str) {
        self.queued.clear();
        self.open.clear();
        self.add(format!("error, so the step is undone: {}", error.lines().next().unwrap_or("")));
    }

    pub fn into_lines(self) -> Vec<String> {
        let gap = (self.dropped > 0).then(|| format!("({} earlier lines)", self.dropped));
        gap.into_iter().chain(self.lines).collect()
    }

    fn push(&mut self, line: String) {
        if self.lines.len() == if self.is_full { FULL_LINES } else { BRIEF_LINES } {
            self.lines.pop_front();
            self.dropped += 1;
        }
        self.lines.push_back(line);
    }

    fn add(&mut self, line: String) {
        self.push(format!("{}{line}", "  ".repeat(1 + self.open.len().min(DEEPEST))));
    }

    /// Adds something that the cause did.
    fn add_under(&mut self, rules: &Rules, cause: Cause, line: String) {
        let is_own = |branch: &Branch| {
            !branch.is_event
                && branch.cause.ability == cause.ability
                && branch.cause.depth <= cause.depth
        };
        // A card's ability may act before it begins, as a secret does by showing itself.
        let is_above = |branch: &Branch| branch.cause.depth < cause.depth && !is_rule(rules, cause);
        let parent = self.open.iter().rposition(is_own);
        let parent = parent.or_else(|| self.open.iter().rposition(is_above));
        self.open.truncate(parent.map_or(0, |at| at + 1));
        self.add(line);
    }

    /// Adds what became of an ability.
    fn add_ability(&mut self, rules: &Rules, state: &State, cause: Cause, what: &str) {
        while self.open.pop_if(|branch| branch.cause.depth >= cause.depth).is_some() {}
        let source = self.cast.thing_label(rules, state, cause.source);
        self.add(format!("{source}: {}{what}", rules.describe_ability(cause.ability)));
    }

    /// Adds a line for each stat, var and status that has changed.
    fn add_changes(&mut self, rules: &Rules, state: &State, cause: Cause) {
        let attrs = rules.schema.attrs.with_ids();
        let attrs = attrs.filter(|(_, attr)| attr.kind != AttrKind::Hidden && !attr.is_private);
        for thing in self.before.records.ids().take(state.records.len()) {
            for (cell, attr) in attrs.clone().filter(|_| state.is_live(thing)) {
                let [old, new] = [&self.before, state].map(|state| state.get(rules, thing, cell));
                if old != new {
                    let [old, new] = [old, new].map(|at| self.value(rules, state, attr.ty, at));
                    let thing = self.cast.thing_label(rules, state, thing);
                    self.add_under(rules, cause, format!("{thing}.{}: {old} → {new}", attr.id));
                }
            }
        }
        self.before.clone_from(state);
    }

    fn value(&self, rules: &Rules, state: &State, ty: Ty, value: i64) -> String {
        match ty {
            Ty::Decimal => number::format_decimal(value),
            Ty::Bool => (value != 0).to_string(),
            Ty::Text(_) => state.text(&rules.program.tables, value).to_owned(),
            Ty::Int => value.to_string(),
            _ if value == 0 => "none".into(),
            Ty::Thing(_) => self.cast.thing_label(rules, state, Thing::from_value(value)),
            Ty::Ability => self.cast.label(rules, state, Item::Ability, Thing::from_value(value)),
            _ => rules.names().symbol_id(ty, value).map_or_else(|| value.to_string(), String::from),
        }
    }
}

impl Observer for Trace {
    fn observe(&mut self, rules: &Rules, state: &State, cause: Cause, happening: Happening<'_>) {
        if self.is_full && happening == Happening::Changed {
            self.add_changes(rules, state, cause);
        }
        match happening {
            Happening::Event { event, fields } => {
                let event = &rules.schema.events[event];
                let fields = event.fields.iter().zip(fields);
                let fields: Vec<String> = fields
                    .filter(|((_, ty), value)| **value != 0 || ty.is_number())
                    .map(|((name, ty), &at)| {
                        format!("{name}: {}", self.value(rules, state, *ty, at))
                    })
                    .collect();
                self.add_under(rules, cause, format!("{} {{{}}}", event.id, fields.join(", ")));
                self.open.extend(self.is_full.then_some(Branch { cause, is_event: true }));
            }
            Happening::Printed(line) => self.add_under(rules, cause, format!("print: {line}")),
            Happening::Shuffled { seat, zone } => {
                let seat = self.cast.thing_label(rules, state, seat);
                let zone = &rules.schema.zones[zone].id;
                self.add_under(rules, cause, format!("{seat}.{zone} is shuffled"));
            }
            _ if !self.is_full || is_rule(rules, cause) => {}
            Happening::Began => {
                // One from the queue is no part of the event that happened last.
                if let Some(at) = self.queued.iter().position(|&queued| queued == cause.ability) {
                    self.queued.remove(at);
                    self.open.retain(|branch| !branch.is_event);
                }
                self.add_ability(rules, state, cause, "");
                self.open.push(Branch { cause, is_event: false });
            }
            Happening::Queued => {
                self.queued.push(cause.ability);
                self.add_ability(rules, state, cause, " is queued");
            }
            Happening::Refused { reason } => {
                self.add_ability(
                    rules,
                    state,
                    cause,
                    &format!(" does not fire{}", why(rules, reason)),
                );
            }
            Happening::Changed => {}
        }
    }
}

fn is_rule(rules: &Rules, cause: Cause) -> bool {
    let ability = rules.program.abilities.get(cause.ability);
    ability.is_none_or(|ability| matches!(ability.holder, Holder::Nobody | Holder::Rule(_)))
}

fn why(rules: &Rules, reason: Pos) -> String {
    let range = reason.start as usize..(reason.start + reason.len) as usize;
    let written = rules.files.get(reason.file).and_then(|file| file.text.get(range));
    written.map_or(String::new(), |written| {
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        format!(
            ", because of `{}` at {}",
            spelling::shorten(&written),
            rules.files.describe(reason)
        )
    })
}
