//! Checks a named definition once for each way in which it is used.
//!
//! What it means, and whether it is right, depends on its user: on what `it` and the event are, and
//! on the types and constants of its arguments. Users that agree in all that share one body.

use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Checker;
use super::bodies::VarFacts;
use super::controls::NOT_ONGOING;
use super::scope::{Allowed, Scope};
use crate::builtins::Redefines;
use crate::ids::EventId;
use crate::pack::Pos;
use crate::problem::{Note, Severity};
use crate::tree::{Body, Defined, EffectSteps, Expr, Happening, Piece, Pieces, Role, Use, Var};
use crate::types::Ty;

/// Enough for most scopes, so that looking a body up allocates nothing.
const USUAL_INPUTS: usize = 16;

/// All that a definition's body can depend on.
#[derive(PartialEq, Eq, Hash)]
pub struct Signature {
    /// The definitions that it lies within, and last itself.
    within: SmallVec<[Defined; 4]>,
    /// The type that is hinted at. For steps it is only there if their result is wanted.
    wanted: Option<Ty>,
    inputs: SmallVec<[InputFacts; USUAL_INPUTS]>,
    event: Option<EventId>,
    allowed: Allowed,
    redefines: Redefines,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct InputFacts {
    role: Role,
    ty: Ty,
    constant: Option<i64>,
    facts: VarFacts,
}

/// The rest seldom tells two signatures apart.
impl Hash for InputFacts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.ty, self.constant).hash(state);
    }
}

pub struct Checked<T> {
    body: Arc<Body<T>>,
    /// What is wrong with it, which each user reports.
    notes: Vec<Note>,
    stopped_by: Option<Note>,
    /// How many pieces it has once all that it names is written out, and how deep those go.
    size: usize,
    height: usize,
    redefines: Redefines,
}

type Table<T> = FxHashMap<Signature, Rc<Checked<T>>>;

#[derive(Default)]
pub struct Shared {
    exprs: Table<Expr>,
    effects: Table<EffectSteps>,
    events: Table<Happening>,
}

pub trait Shareable: Pieces + Sized {
    /// Whether it is always written out where it is used, and so adds to its user's size.
    const IS_WRITTEN_OUT: bool = false;

    fn table(shared: &mut Shared) -> &mut Table<Self>;
}

impl Shareable for Expr {
    const IS_WRITTEN_OUT: bool = true;

    fn table(shared: &mut Shared) -> &mut Table<Self> {
        &mut shared.exprs
    }
}

impl Shareable for EffectSteps {
    fn table(shared: &mut Shared) -> &mut Table<Self> {
        &mut shared.effects
    }
}

impl Shareable for Happening {
    fn table(shared: &mut Shared) -> &mut Table<Self> {
        &mut shared.events
    }
}

impl<'a> Checker<'a> {
    /// The body of a definition that is used at `pos`. `scope` is what it sees, with its parameters
    /// as the only names. `check` may depend on nothing else but `wanted`.
    pub(super) fn shared<T: Shareable>(
        &mut self,
        (defined, pos): (Defined, Pos),
        wanted: Option<Ty>,
        scope: &Scope<'a>,
        check: impl FnOnce(&mut Self, Scope<'a>) -> T,
    ) -> Option<Use<T>> {
        if self.within.contains(&defined) {
            let name = defined.name(self.catalog);
            self.problems
                .error(pos, format!("`{name}` is defined by way of itself, which has no end"));
            return None;
        }
        self.used.insert(defined);
        let signature = self.signature(defined, wanted, scope);
        let checked = match T::table(&mut self.shared).get(&signature) {
            Some(known) => known.clone(),
            None => {
                let checked = self.nested(pos, |c| c.check_body(&signature, scope, check))?;
                T::table(&mut self.shared).entry(signature).or_insert(Rc::new(checked)).clone()
            }
        };
        self.report(&checked, defined, pos);
        self.body.lacks_context |= checked.body.lacks_context;
        self.may_redefine(checked.redefines);
        let pieces = if T::IS_WRITTEN_OUT { checked.size } else { 0 };
        self.body.size_of_effects += checked.size - pieces;
        if !self.has_room(pos, pieces, checked.height) {
            return None;
        }
        let mut values = scope.values();
        let given = |role| values.find(|(own, _)| *own == role).map(|(_, value)| value.clone());
        // The tree holds very many of these, so none has room to spare.
        let mut inputs = Vec::with_capacity(checked.body.inputs.len());
        inputs.extend(checked.body.inputs.iter().map(|input| input.role).filter_map(given));
        Some(Use { body: checked.body.clone(), inputs })
    }

    fn signature(&self, defined: Defined, wanted: Option<Ty>, scope: &Scope) -> Signature {
        // The inputs are the body's first variables, so each one's place is its variable.
        let mut firsts = SmallVec::<[Option<Var>; USUAL_INPUTS]>::new();
        let input = |(role, value): (Role, &Expr)| {
            let outer = self.facts_of(value);
            let first = outer.map(|facts| facts.same_as);
            let same = firsts.iter().position(|known| known.is_some() && *known == first);
            let same_as = Var::from_index(same.unwrap_or(firsts.len()));
            firsts.push(first);
            let plain = VarFacts { same_as, is_changing: false, was_given_seat: false };
            let facts = VarFacts { same_as, ..outer.unwrap_or(plain) };
            InputFacts { role, ty: value.ty, constant: value.constant(), facts }
        };
        Signature {
            within: self.within.iter().copied().chain([defined]).collect(),
            wanted,
            inputs: scope.values().map(input).collect(),
            event: scope.event.as_ref().map(|event| event.event),
            allowed: scope.allowed,
            redefines: self.body.redefines,
        }
    }

    fn check_body<T: Shareable>(
        &mut self,
        signature: &Signature,
        scope: &Scope<'a>,
        check: impl FnOnce(&mut Self, Scope<'a>) -> T,
    ) -> Checked<T> {
        let problems = std::mem::take(self.problems);
        let within = std::mem::replace(&mut self.within, signature.within.to_vec());
        let deepest = std::mem::replace(&mut self.limits.deepest, self.limits.depth);
        let mut redefines = signature.redefines;
        let mut size = 0;
        let mut body = self.body(|c| {
            c.body.redefines = redefines;
            let input = |input: &InputFacts| {
                let value = c.input(input.role, input.ty).with_constant(input.constant);
                c.body.vars.last_mut().into_iter().for_each(|facts| *facts = input.facts);
                value
            };
            let values = signature.inputs.iter().map(input).collect();
            let content = check(c, scope.with_values(values));
            redefines = c.body.redefines;
            size = c.body.size + c.body.size_of_effects;
            content
        });
        drop_unused_inputs(&mut body);
        let height = 1 + self.limits.deepest - self.limits.depth;
        self.limits.deepest = deepest;
        self.within = within;
        let found = std::mem::replace(self.problems, problems);
        let stopped_by = found.stopped_by().cloned();
        Checked {
            body: Arc::new(body),
            notes: found.into_notes(),
            stopped_by,
            size,
            height,
            redefines,
        }
    }

    /// What goes wrong inside the standard library is put at the place that used it.
    fn report<T>(&mut self, checked: &Checked<T>, defined: Defined, pos: Pos) {
        if checked.notes.is_empty() {
            return;
        }
        let name = defined.name(self.catalog);
        let is_own = |pos: Pos| self.catalog.is_own(self.files.level(pos));
        let blames_user = !is_own(name.pos) && is_own(pos);
        if let Some(note) = &checked.stopped_by {
            self.problems.stop(if blames_user { pos } else { note.pos }, &note.message);
        }
        let mut is_blamed = false;
        for mut note in checked.notes.iter().cloned() {
            if blames_user && !is_own(note.pos) {
                // Its inner steps mean nothing to its user, so one cause is enough.
                if is_blamed {
                    continue;
                }
                is_blamed = note.severity == Severity::Error;
                let is_ongoing = note.message.starts_with(NOT_ONGOING);
                let cause = if is_ongoing { NOT_ONGOING } else { &note.message };
                note.message = format!("`{name}` cannot be used like this: {cause}");
                note.pos = pos;
            }
            self.problems.add(note);
        }
    }
}

/// So that its users hold and pass only what it needs.
fn drop_unused_inputs<T: Pieces>(body: &mut Body<T>) {
    let mut is_used = vec![false; body.vars];
    body.content.each_piece(&mut |piece| {
        if let Piece::Expr(expr) = piece
            && let Some(var) = expr.as_var()
        {
            is_used[var.index()] = true;
        }
    });
    body.inputs.retain(|input| is_used[input.var.index()]);
}
