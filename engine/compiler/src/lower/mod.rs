//! From the tree to plain routines, and to the tables of a program.
//!
//! Named definitions are written out where they are used. Nothing here is skipped, cached or taken
//! from a type for the sake of speed.

mod abilities;
mod ask;
mod bots;
mod calls;
mod cards;
mod costs;
mod deferred;
mod effects;
mod events;
mod exprs;
mod functions;
mod held;
mod lost;
mod moves;
mod outside_play;
mod primitives;
mod results;
mod rules;
mod steps;
mod writer;

use onplay_language::analysis;
use onplay_language::ids::AbilityId;
use onplay_language::limits;
use onplay_language::pack::{Catalog, Files, Pos};
use onplay_language::problem::Problems;
use onplay_language::schema::{Channel, Schema};
use onplay_language::tree::{Body, Expr, Input, Role, Tree, Use, Var};
use onplay_language::types::Ty;
use rustc_hash::FxHashMap;

use crate::program::{Address, DeferredId, Program, Reg};
use crate::routine::{Formula, Purpose, Routine};
use writer::Writer;

/// A pack that has been checked.
#[derive(Clone, Copy)]
pub struct Checked<'a> {
    pub schema: &'a Schema,
    pub tree: &'a Tree,
    pub catalog: &'a Catalog,
    pub files: &'a Files,
}

/// Adds a routine to a program, and gives its address. None if it needs too many registers.
pub type Sink<'s> = &'s mut dyn FnMut(&mut Program, Routine) -> Option<Address>;

struct Lowerer<'a, 's> {
    schema: &'a Schema,
    tree: &'a Tree,
    catalog: &'a Catalog,
    files: &'a Files,
    program: &'s mut Program,
    sink: Sink<'s>,
    problems: &'s mut Problems,
    /// The routine that is being written.
    out: Writer,
    /// What the variables of the bodies that are being written out stand for. The innermost
    /// body's start at `first_var`.
    vars: Vec<Formula>,
    first_var: usize,
    /// That body cannot run, so its routines are not kept.
    lacks_context: bool,
    /// How many more pieces the whole pack may be written out to.
    budget: usize,
    callees: calls::Callees<'a>,
    /// How many `later` steps each ability has so far.
    laters: FxHashMap<AbilityId, u32>,
    /// Where seats order their triggers: the task that asks for the next, and runs it.
    next_trigger: Option<DeferredId>,
}

pub fn pack<'s>(
    pack: Checked,
    program: &'s mut Program,
    sink: Sink<'s>,
    problems: &'s mut Problems,
) {
    let mut survey = analysis::survey(pack.schema, pack.catalog, pack.tree);
    let raised = analysis::raised_events(pack.schema, pack.tree);
    program.raised_in_sight = raised.in_sight;
    program.raised_unseen = raised.unseen;
    program.always_heard =
        survey.history.iter().map(|&event| Channel::of_event(event, false).bit()).collect();
    if survey.lends_move_listener {
        program.always_heard |= Channel::MOVED.bit();
    }
    program.remembered = survey.history;
    for (ability, runs) in program.abilities.iter_mut().zip(survey.runs.iter_mut()) {
        ability.runs = std::mem::take(runs);
    }
    let mut lowerer = Lowerer::new(pack, program, sink, problems);
    lowerer.next_trigger = lowerer.next_trigger_task();
    pack.tree.abilities.with_ids().for_each(|(id, ability)| lowerer.ability(id, ability));
    lowerer.cards();
    lowerer.rules();
    lowerer.untils();
    lowerer.endings();
    lowerer.scores();
    lowerer.deck_rules();
    lowerer.move_routine();
    lowerer.choose_routines();
    lowerer.called_routines();
    lowerer.plain_question_routines();
}

/// Gives the address of a routine that works an expression out.
pub fn query<'s>(
    pack: Checked,
    body: &Body<Expr>,
    pos: Pos,
    program: &'s mut Program,
    sink: Sink<'s>,
    problems: &'s mut Problems,
) -> Address {
    let args = body.inputs.iter().filter(|input| matches!(input.role, Role::Parameter(_))).count();
    Lowerer::new(pack, program, sink, problems)
        .value_routine(Frame::new(AbilityId::NONE, pos).with_args(args), body)
}

/// Gives the address of a routine that calls an event's `before` abilities. It is given the
/// event's fields, leaves them as those have changed them, and gives whether the event goes on.
pub fn proposal<'s>(
    pack: Checked,
    event: onplay_language::ids::EventId,
    program: &'s mut Program,
    sink: Sink<'s>,
    problems: &'s mut Problems,
) -> Address {
    Lowerer::new(pack, program, sink, problems).proposal(event)
}

/// What a routine starts with.
#[derive(Clone, Copy)]
struct Frame {
    /// The ability that it acts for.
    ability: AbilityId,
    pos: Pos,
    /// How many registers it is given past the usual ones.
    args: usize,
    purpose: Purpose,
}

impl Frame {
    fn new(ability: AbilityId, pos: Pos) -> Self {
        Self { ability, pos, args: 0, purpose: Purpose::Other }
    }

    fn with_args(self, args: usize) -> Self {
        Self { args, ..self }
    }

    fn made_for(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }
}

/// The register in which a routine is given an input, if its event has so many fields.
fn register_of(role: Role, fields: usize) -> Reg {
    match role {
        Role::Source => Reg::SELF,
        Role::Owner => Reg::OWNER,
        Role::Triggerer => Reg::TRIGGERER,
        Role::Stacks => Reg::STACKS,
        Role::Targets | Role::ParentTargets => Reg::EXTRA,
        Role::It | Role::Target | Role::Recipients => Reg::ARGS,
        Role::EventField(at) | Role::Parameter(at) => Reg::arg(at),
        Role::Cancelled => Reg::arg(fields),
    }
}

impl<'a, 's> Lowerer<'a, 's> {
    fn new(
        pack: Checked<'a>,
        program: &'s mut Program,
        sink: Sink<'s>,
        problems: &'s mut Problems,
    ) -> Self {
        let Checked { schema, tree, catalog, files } = pack;
        let bytes = files.iter().map(|file| file.text.len()).sum();
        Self {
            schema,
            tree,
            catalog,
            files,
            program,
            sink,
            problems,
            out: Writer::default(),
            vars: Vec::new(),
            first_var: 0,
            lacks_context: false,
            budget: limits::expanded_pieces(bytes, catalog.cards.len()),
            callees: Default::default(),
            next_trigger: None,
            laters: FxHashMap::default(),
        }
    }

    fn get(&self, var: Var) -> Formula {
        self.vars[self.first_var + var.index()].clone()
    }

    fn set(&mut self, var: Var, value: Formula) {
        self.vars[self.first_var + var.index()] = value;
    }

    /// Writes a body out, with its inputs as these.
    fn inside<T, R>(
        &mut self,
        body: &Body<T>,
        inputs: Vec<Formula>,
        write: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let first = self.vars.len();
        let outer = std::mem::replace(&mut self.first_var, first);
        let lacked_context = self.lacks_context;
        self.lacks_context |= body.lacks_context;
        self.vars.resize_with(first + body.vars, || Formula::NOTHING);
        body.inputs.iter().zip(inputs).for_each(|(input, value)| self.set(input.var, value));
        let result = write(self);
        self.vars.truncate(first);
        self.first_var = outer;
        self.lacks_context = lacked_context;
        result
    }

    /// Writes a named definition out where it is used.
    fn inline<T, R>(&mut self, used: &'a Use<T>, write: impl FnOnce(&mut Self, &'a T) -> R) -> R {
        let inputs = used.inputs.iter().map(|input| self.expr(input)).collect();
        self.inside(&used.body, inputs, |l| write(l, &used.body.content))
    }

    /// Counts one more piece. False once the routine or the pack has too many.
    fn has_room(&mut self) -> bool {
        self.out.size += 1;
        self.budget = self.budget.saturating_sub(1);
        if self.out.size > limits::EXPANDED_NODES || self.budget == 0 {
            self.budget = 0;
            self.problems.stop(self.out.pos, limits::GROWS_TOO_LARGE);
        }
        self.budget > 0
    }

    /// Adds a routine to the program. One that cannot run has no address.
    fn routine(&mut self, frame: Frame, write: impl FnOnce(&mut Self)) -> Address {
        let outer = std::mem::replace(&mut self.out, Writer::new(frame));
        write(self);
        let routine = std::mem::replace(&mut self.out, outer).finish();
        if self.lacks_context || self.budget == 0 {
            return Address::NONE;
        }
        let address = routine.and_then(|routine| (self.sink)(self.program, routine));
        self.program.routines.extend(address.map(|address| (address, frame.ability)));
        address.unwrap_or_else(|| {
            let message = "this holds too many values at once; move some of its steps to a chain";
            self.problems.error(frame.pos, message);
            Address::NONE
        })
    }

    /// Writes out a body whose inputs are in the frame's registers.
    fn in_frame<T, R>(
        &mut self,
        body: &'a Body<T>,
        write: impl FnOnce(&mut Self, &'a T) -> R,
    ) -> R {
        let fields =
            body.inputs.iter().filter(|input| matches!(input.role, Role::EventField(_))).count();
        let receive = |&Input { role, ty, .. }: &Input| {
            let reg = register_of(role, fields);
            self.out.track(reg, ty);
            match role {
                Role::Source => self.out.routine.source = ty.kinds(),
                Role::Cancelled => self.out.routine.changing = Reg::ARGS..reg,
                _ => {}
            }
            Formula::reg(reg, ty)
        };
        let inputs = body.inputs.iter().map(receive).collect();
        self.inside(body, inputs, |l| write(l, &body.content))
    }

    fn routine_of<T>(
        &mut self,
        frame: Frame,
        body: &'a Body<T>,
        write: impl FnOnce(&mut Self, &'a T),
    ) -> Address {
        let lacked_context = self.lacks_context;
        self.lacks_context |= body.lacks_context;
        let address = self.routine(frame, |l| l.in_frame(body, write));
        self.lacks_context = lacked_context;
        address
    }

    /// A routine that gives a value.
    fn value_routine(&mut self, frame: Frame, body: &'a Body<Expr>) -> Address {
        self.routine_of(frame, body, |l, expr| {
            let value = l.expr(expr);
            l.out.give(value);
        })
    }

    /// The routine's own `self` and `owner`.
    fn own_context(&self) -> [Formula; 2] {
        let source = Ty::Thing(self.out.routine.source);
        let owner = if source == Ty::SEAT { Reg::SELF } else { Reg::OWNER };
        [Formula::reg(Reg::SELF, source), Formula::reg(owner, Ty::SEAT_OR_NONE)]
    }
}
