//! From definitions to the [tree](crate::tree), with every problem found on the way.
//!
//! [`declare`] first gives every name its id. The rest resolves and types what is written.

mod abilities;
mod advice;
mod aims;
mod ask;
mod bodies;
mod bots;
mod cards;
mod chains;
mod coerce;
mod controls;
mod costs;
mod deck_rules;
mod declare;
mod deferred;
mod effects;
mod endings;
mod exprs;
mod facts;
mod fields;
mod filters;
mod functions;
mod guards;
mod inference;
mod lint;
mod live;
mod named;
mod names;
mod odd_tags;
mod operators;
mod params;
mod preferences;
mod primitives;
mod query;
mod raise;
mod reasons;
mod rules;
mod scope;
mod scores;
mod scripts;
mod sharing;
mod stack;
mod steps;
mod targets;
mod triggers;
mod types;
mod unused;

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub use query::{Extras, Query, query};

use crate::ids::{AbilityId, EffectId, EventId};
use crate::limits;
use crate::pack::{Catalog, Files, Pos};
use crate::problem::Problems;
use crate::schema::{Names, Schema, Texts};
use crate::syntax;
use crate::tree::{Callee, Defined, Input, Options, Role, RunId, Tree};
use crate::types::Ty;

/// What each `lua:` and `host:` names, by where it is written.
pub type Callees = FxHashMap<Pos, Callee>;

/// A set that also lists its items in the order in which they came.
type Ordered<T> = IndexSet<T, FxBuildHasher>;

struct Checker<'a> {
    catalog: &'a Catalog,
    files: &'a Files,
    schema: &'a Schema,
    names: Names<'a>,
    callees: &'a Callees,
    problems: &'a mut Problems,
    texts: Texts,
    /// For an expression that is checked after the pack was.
    query: Option<&'a Query<'a>>,
    /// The body that is being checked.
    body: bodies::Current,
    limits: bodies::Limits,
    /// The definitions that it lies within, the innermost last, and all that were ever used.
    within: Vec<Defined>,
    used: FxHashSet<Defined>,
    shared: sharing::Shared,
    parsed: FxHashMap<String, Rc<syntax::Expr>>,
    /// The abilities that are `Ongoing`, and those that a status carries.
    ongoing: FxHashSet<AbilityId>,
    carried: FxHashSet<AbilityId>,
    wanted: Wanted,
    /// The questions that have an `id`.
    questions: Ordered<(String, Options)>,
}

/// What has been referred to, and is checked in its turn.
#[derive(Default)]
struct Wanted {
    runs: Ordered<chains::RunKey>,
    recursive_effects: Ordered<EffectId>,
    proposals: Ordered<EventId>,
    /// The effects that `uses`, `amount` and `repeats` ask about.
    previews: FxHashSet<EffectId>,
}

/// None if the pack is past a limit, or has no seats. With any other error the tree has gaps.
pub fn check(
    catalog: &Catalog,
    files: &Files,
    callees: &Callees,
    problems: &mut Problems,
) -> Option<(Schema, Texts, Tree)> {
    let checked = declare::declare(catalog, files, problems).map(|(schema, texts)| {
        let mut checker = Checker::new(catalog, files, &schema, callees, texts, problems);
        let tree = checker.everything();
        let texts = checker.texts;
        (schema, texts, tree)
    });
    lint::check(catalog, files, problems);
    checked
}

impl<'a> Checker<'a> {
    fn new(
        catalog: &'a Catalog,
        files: &'a Files,
        schema: &'a Schema,
        callees: &'a Callees,
        texts: Texts,
        problems: &'a mut Problems,
    ) -> Self {
        let bytes = files.iter().map(|file| file.text.len()).sum();
        Self {
            catalog,
            files,
            schema,
            names: Names { schema, catalog },
            callees,
            problems,
            texts,
            query: None,
            body: Default::default(),
            limits: bodies::Limits::new(limits::expanded_pieces(bytes, catalog.cards.len())),
            within: Vec::new(),
            used: FxHashSet::default(),
            shared: Default::default(),
            parsed: FxHashMap::default(),
            ongoing: FxHashSet::default(),
            carried: schema.attrs.iter().flat_map(|attr| &attr.abilities).copied().collect(),
            wanted: Wanted::default(),
            questions: Ordered::default(),
        }
    }

    fn everything(&mut self) -> Tree {
        self.wanted.proposals.extend([EventId::MOVE, EventId::TRIGGER]);
        let mut tree = Tree {
            abilities: self.abilities(),
            types: self.card_types(),
            cards: self.cards(),
            fields: self.computed_fields(),
            actions: self.actions(),
            setup: self.setup(),
            turn: self.turn(),
            checks: self.checks(),
            endings: self.endings(),
            score: self.seat_score(),
            tie_break: self.tie_break(),
            deck_rules: self.deck_rules(),
            untils: self.untils(),
            redirects: self.redirects(),
            on_stack: self.on_stack(),
            proposals: self.schema.events.iter().map(|_| None).collect(),
            effects: self.catalog.effects.iter().map(|_| None).collect(),
            ..Tree::default()
        };
        let done = self.check_wanted(&mut tree, 0);
        self.called_effects(&mut tree);
        // By now every question has been met.
        tree.bots = self.bots(&tree.actions);
        self.check_unused();
        self.check_reasons();
        self.check_wanted(&mut tree, done);
        tree.live = self.live();
        self.previews(&mut tree);
        tree
    }

    /// Each of these may want more. Takes and gives how many recursive effects are done.
    fn check_wanted(&mut self, tree: &mut Tree, mut effects_done: usize) -> usize {
        loop {
            if let Some(key) = self.wanted.runs.get_index(tree.runs.len()).cloned() {
                let run = tree.runs.push(self.ability_run(&key));
                note_typical_run(tree, run);
            } else if let Some(&effect) = self.wanted.recursive_effects.get_index(effects_done) {
                tree.effects[effect] = self.recursive_effect(effect);
                effects_done += 1;
            } else {
                break;
            }
        }
        for event in self.wanted.proposals.clone() {
            tree.proposals[event].get_or_insert_with(|| self.proposal(event));
        }
        effects_done
    }
}

/// Makes a run its ability's typical one, unless the one so far is as good.
fn note_typical_run(tree: &mut Tree, run: RunId) {
    let flaws = |run: RunId| {
        let body = &tree.runs[run].body;
        let is_seat = |input: &Input| input.role == Role::Source && input.ty == Ty::SEAT;
        (body.lacks_context, body.inputs.iter().any(is_seat))
    };
    let typical = &mut tree.abilities[tree.runs[run].ability].typical_run;
    if typical.is_none_or(|known| flaws(run) < flaws(known)) {
        *typical = Some(run);
    }
}
