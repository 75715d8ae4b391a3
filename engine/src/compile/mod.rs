//! Checks a pack's definitions and turns them into code.
//!
//! [`declare`] gives every name its index. Expressions then become a typed tree ([`ir`]) in which
//! named definitions are written out and constants folded; steps become instructions directly.

mod abilities;
mod actions;
mod advice;
mod aims;
mod ask;
mod bots;
mod branch;
mod builtins;
mod cards;
mod chains;
mod checks;
mod coerce;
mod control;
mod declare;
mod deferred;
mod effects;
mod emit;
mod exprs;
mod fallen;
mod fields;
mod flow;
mod function;
mod fusion;
mod guards;
mod interference;
mod ir;
mod loops;
mod manual;
mod named;
mod names;
mod narrowing;
mod operators;
mod outlining;
mod params;
mod patterns;
mod peephole;
mod plain;
mod primitives;
mod query;
mod raise;
mod scope;
mod scripts;
mod secrets;
mod sieves;
mod steps;
mod tally;
mod targets;
mod triggers;
mod types;
mod unused;

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub use query::{Extras, query};

use crate::expr::Expr;
use crate::pack::{Catalog, Files, Pos};
use crate::problem::Problems;
use crate::rules::{
    Ability, Address, Callee, Channel, Holder, Mode, Names, Op, Program, QuickAim, Schema, reg,
};
use function::Function;
use named::Named;

/// A function that is called before it is compiled.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Job {
    Instance(chains::Instance),
    Effect(usize),
    Outlined(outlining::Outlined),
    Proposal(u16),
    Compiled(Address),
}

struct Compiler<'a> {
    catalog: &'a Catalog,
    files: &'a Files,
    schema: &'a Schema,
    names: Names<'a>,
    callees: &'a FxHashMap<Pos, Callee>,
    problems: &'a mut Problems,
    program: Program,
    /// For a query: the pack's program, where its code ends, and the query's own names.
    compiled: Option<&'a Program>,
    code_base: Address,
    extras: Option<&'a dyn Extras>,
    /// The function being written.
    f: Function,
    /// The definitions being written out, the innermost last, and all that ever were.
    inlining: Vec<Named>,
    used: FxHashSet<Named>,
    depth: u32,
    /// How much this function has expanded to, and how much more the whole pack may.
    nodes: usize,
    budget: usize,
    parsed: FxHashMap<String, Rc<Expr>>,
    /// Until the end, a call holds its job's index in place of an address.
    jobs: IndexMap<Job, Address, FxBuildHasher>,
    /// The effects that `uses`, `amount` and `repeats` ask about.
    previewed: Vec<u32>,
    /// The abilities that `Ongoing` ones give, and where.
    lent: Vec<(u32, Pos)>,
    /// Whether one gives an ability or a status that is only known as it runs.
    lends_unknown: bool,
    /// How many `later` steps each ability has so far.
    laters: FxHashMap<u32, u32>,

    has_requirements: bool,
}

pub fn compile(
    catalog: &Catalog,
    files: &Files,
    callees: &FxHashMap<Pos, Callee>,
    mode: Mode,
    problems: &mut Problems,
) -> (Schema, Program) {
    let Some((schema, program)) = declare::declare(catalog, files, mode, problems) else {
        return Default::default();
    };
    let mut compiler = Compiler::new(catalog, files, &schema, callees, program, problems);
    compiler.compile_all();
    let program = compiler.program;
    (schema, program)
}

impl<'a> Compiler<'a> {
    fn new(
        catalog: &'a Catalog,
        files: &'a Files,
        schema: &'a Schema,
        callees: &'a FxHashMap<Pos, Callee>,
        program: Program,
        problems: &'a mut Problems,
    ) -> Self {
        Self {
            catalog,
            files,
            schema,
            names: Names { schema, catalog },
            callees,
            problems,
            program,
            compiled: None,
            code_base: 0,
            extras: None,
            f: Function::default(),
            inlining: Vec::new(),
            used: FxHashSet::default(),
            depth: 0,
            nodes: 0,
            budget: 1_000_000
                + 10 * files.iter().map(|file| file.text.len()).sum::<usize>()
                + 1_000 * catalog.cards.len(),
            parsed: FxHashMap::default(),
            jobs: IndexMap::default(),
            previewed: Vec::new(),
            lent: Vec::new(),
            lends_unknown: false,
            laters: FxHashMap::default(),

            has_requirements: false,
        }
    }

    fn compile_all(&mut self) {
        let catalog = self.catalog;
        self.program.code.push(Op::Return { value: reg::ZERO });
        self.has_requirements = catalog.cards.iter().any(|(_, card)| !card.def.requires.is_empty())
            || catalog.card_types.iter().any(|(_, card_type)| !card_type.def.requires.is_empty());

        for index in 1..self.program.abilities.len() as u32 {
            self.ability(index);
        }
        self.card_code();
        self.field_functions();
        self.actions();
        self.flow();
        self.checks();
        self.bots();
        self.untils();
        self.move_routine();
        self.choose_routine();
        self.run_jobs(0);
        let done = self.jobs.len();
        self.effect_functions();
        self.check_unused();
        self.run_jobs(done);
        self.previews();
        self.remember_for_tests();
        for &(ability, pos) in &self.lent {
            let channel = self.program.abilities[ability as usize].channel;
            if channel == Some(Channel::ONGOING) {
                self.problems.error(pos, "an `Ongoing` ability cannot grant an `Ongoing` ability");
            }
            // The very move that it would hear of may be what lends it.
            if channel == Some(Channel::MOVED) {
                self.program.always_heard |= Channel::MOVED.bit();
            }
        }
        let hears_moves = |ability: &Ability| ability.channel == Some(Channel::MOVED);
        if self.lends_unknown && self.program.abilities.iter().any(hears_moves) {
            self.program.always_heard |= Channel::MOVED.bit();
        }
        self.complete_code();
    }

    /// Fills in what is only known once all the code is written.
    fn complete_code(&mut self) {
        let mut subjects = FxHashMap::<Channel, u8>::default();
        for ability in &self.program.abilities {
            let Some(channel) = ability.channel.filter(|channel| channel.is_after()) else {
                continue;
            };
            // One that hears everything also hears, once its card has left play, of what names that.
            let named = &self.schema.events[channel.event()].named;
            let fields = if ability.about.is_some() { ability.about.as_slice() } else { named };
            for field in fields.iter().filter(|&&field| field < 8) {
                *subjects.entry(channel).or_default() |= 1 << field;
            }
        }
        let optimizes = self.optimizes();
        for ability in self.program.abilities.iter_mut().filter(|_| optimizes) {
            ability.queuing =
                peephole::queuing(&self.program.code, ability.entry, &self.program.sites);
            ability.is_self_centred = peephole::is_self_centred(&self.program.code, ability.entry);
        }
        for sieve in &mut self.program.sieves {
            if let QuickAim::Pile { trigger, pile } = self.program.usual_aim
                && trigger == sieve.trigger
            {
                sieve.usual_aim = pile;
            }
        }
        for op in &mut self.program.code {
            match op {
                Op::Call { to, .. } | Op::CallAbility { to, .. } => *to = self.jobs[*to as usize],
                Op::Announce { event, subjects: own, is_kept, .. } => {
                    *is_kept = self.program.remembered.contains(event);
                    *own = subjects.get(&Channel::of_event(*event, false)).copied().unwrap_or(0);
                }
                _ => {}
            }
        }
    }

    /// Keeps the history that the pack's tests will ask for.
    fn remember_for_tests(&mut self) {
        let steps = self.catalog.tests.iter().flat_map(|(_, test)| &test.def.steps);
        for (key, _) in
            steps.filter_map(|step| step.get("expect")).flat_map(|expected| expected.entries())
        {
            for name in key.split("this_turn(").skip(1).filter_map(|rest| rest.split(')').next()) {
                self.catalog
                    .events
                    .top(name.trim())
                    .into_iter()
                    .for_each(|event| self.remember(event as u16));
            }
        }
    }

    fn slot(&mut self, job: Job) -> Address {
        let entry = self.jobs.entry(job);
        let index = entry.index();
        entry.or_insert(0);
        index as Address
    }

    fn slot_of(&mut self, address: Address) -> Address {
        self.slot(Job::Compiled(address))
    }

    fn run_jobs(&mut self, mut next: usize) {
        while let Some((job, _)) = self.jobs.get_index(next) {
            self.jobs[next] = match job.clone() {
                Job::Instance(instance) => self.instance(&instance),
                Job::Outlined(call) => self.outlined(&call),
 Job::Proposal(event) => self.proposal(event),
                Job::Compiled(address) => address,
                Job::Effect(entry) => self.effect_function(entry).map_or_else(
                    || {
                        let name = &self.catalog.effects[entry].name;
                        self.problems.error(name.pos, format!("`{name}` uses itself, so it cannot use its ability's event; pass that as a parameter"));
                        0
                    },
                    |code| code.address,
                ),
            };
            next += 1;
        }
    }

    /// An ability that stands for steps of the rules.
    fn rule_ability(&mut self, name: String, pos: Pos) -> u32 {
        self.program.abilities.push(Ability {
            holder: Holder::Rule(name),
            pos,
            ..Ability::default()
        });
        self.program.abilities.len() as u32 - 1
    }

    /// Returns a value from the function.
    fn give(&mut self, ir: &ir::Ir) {
        let (mark, value) = (self.f.top, self.value(ir));
        self.f.emit(Op::Return { value });
        self.f.release(mark);
    }
}
