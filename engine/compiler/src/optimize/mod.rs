//! Rewrites that make a program faster and change no game. The plain mode skips them all.

pub mod code;
mod routines;
mod tables;

use onplay_language::aspects::Aspects;
use onplay_language::kinds::Kinds;
use onplay_language::schema::Schema;
use rustc_hash::FxHashMap;

use crate::assemble::Code;
use crate::lower::Checked;
use crate::program::{Address, Deferred, Program};
use crate::routine::{Formula, Purpose, Routine};

macro_rules! passes {
    ($($(#[$doc:meta])* $pass:ident,)*) => {
        /// They run in this order, and each can be left out.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Pass { $($(#[$doc])* $pass,)* }

        impl Pass {
            pub const ALL: &[Self] = &[$(Self::$pass),*];
        }
    };
}

passes! {
    /// Offers a card with its aims at once, and lists choices that no earlier pick changes only once.
    Offers,
    /// Folds what the types tell, and looks only at a seat's own piles where a test asks for those.
    Types,
    /// Drops a guard that the types or an earlier guard answer, and tests before guarding.
    Guards,
    /// Has an ability that only hears of its own card looked up on that card.
    Subjects,
    /// Jumps over the work for an event that nothing listens to, and over checks whose inputs are unchanged.
    Skips,
    /// Moves a run of cards at once.
    Moves,
    /// Goes through no more of a list than is needed, and makes none that is only counted.
    Lists,
    /// Gives formulas a cheaper form.
    Formulas,
    /// Works out only once what is the same for all the items of a list.
    Invariants,
    /// Merges an operand's instruction into the one that reads it.
    Operands,
    /// Makes one instruction of a few that often stand together.
    Pairs,
    /// Drops idle jumps, and code that is never reached.
    Jumps,
    /// Gives instructions and loops a quick form.
    QuickForms,
}

pub struct Optimizer<'a> {
    schema: &'a Schema,
    skipped: Option<Pass>,
    /// Whether any card has `requires`.
    has_requirements: bool,
    /// A query cannot add to the pack's tables.
    is_query: bool,
    /// What each routine that tests `requires` comes to.
    requirements: FxHashMap<Address, Formula>,
}

impl<'a> Optimizer<'a> {
    pub fn new(pack: Checked<'a>, skipped: Option<Pass>) -> Self {
        let has_requirements = pack.tree.cards.iter().any(|card| card.requires.is_some())
            || pack.tree.types.iter().any(|card_type| card_type.requires.is_some());
        Self { skipped, has_requirements, is_query: false, ..Self::for_query(pack) }
    }

    pub fn for_query(pack: Checked<'a>) -> Self {
        let requirements = FxHashMap::default();
        Self {
            schema: pack.schema,
            skipped: None,
            has_requirements: true,
            is_query: true,
            requirements,
        }
    }

    fn runs(&self, pass: Pass) -> bool {
        self.skipped != Some(pass)
    }

    /// Before a routine is assembled. It will start at `start`.
    pub fn routine(&mut self, routine: &mut Routine, start: Address, program: &mut Program) {
        use routines::*;
        let schema = self.schema;
        // The optimised machine works the layers out when something that they read has changed.
        drop_layer_updates(routine);
        if self.runs(Pass::Offers) {
            offers::quicken(routine);
        }
        if self.runs(Pass::Types) {
            types::fold(routine, schema, self.has_requirements);
        }
        if self.runs(Pass::Guards) {
            guards::prune(routine);
        }
        match routine.purpose {
            Purpose::AfterListener(ability) if self.runs(Pass::Subjects) => {
                program.abilities[ability].subject = subjects::take(routine);
            }
            Purpose::Aims(ability) => {
                let is_seat = routine.source == Kinds::SEAT;
                let aims = given(routine);
                program.abilities[ability].aim_pile =
                    aims.and_then(|aims| tables::aim_pile(schema, aims, is_seat));
            }
            Purpose::Requirements => {
                self.requirements.extend(given(routine).map(|test| (start, test.clone())))
            }
            Purpose::AfterListener(_) | Purpose::Ongoing(_) | Purpose::Checks | Purpose::Other => {}
        }
        if self.runs(Pass::Skips) {
            skips::insert(routine, schema);
        }
        if self.runs(Pass::Moves) {
            moves::batch(routine, schema);
        }
        if self.runs(Pass::Lists) {
            lists::shorten(routine);
        }
        if self.runs(Pass::Formulas) {
            formulas::reshape(routine);
        }
        if self.runs(Pass::Invariants) {
            invariants::cache(routine);
        }
    }

    /// After it is assembled. This also moves the code to its start.
    pub fn code(
        &mut self,
        code: &mut Code,
        (purpose, start): (Purpose, Address),
        program: &mut Program,
    ) {
        let schema = self.schema;
        if self.runs(Pass::Operands) {
            code::merge_operands(code);
        }
        match purpose {
            Purpose::Ongoing(ability) => {
                program.abilities[ability].reads =
                    code.ops.iter().map(|op| op.reads(schema)).collect::<Aspects>();
            }
            Purpose::Checks if self.runs(Pass::Skips) => {
                code::note_what_checks_read(&mut code.ops, schema, program)
            }
            Purpose::AfterListener(_) | Purpose::Aims(_) | Purpose::Requirements => {}
            Purpose::Checks | Purpose::Other => {}
        }
        if self.runs(Pass::Pairs) {
            code::join_neighbors(code, schema);
        }
        if self.runs(Pass::Jumps) {
            code::tighten(code);
        }
        code.move_to(start);
        if self.runs(Pass::QuickForms) {
            let sieves = (!self.is_query).then_some(&mut program.sieves);
            let context = code::Context { schema, has_requirements: self.has_requirements, sieves };
            code::quicken(&mut code.ops, start, context);
        }
    }

    /// Once every routine is in the program.
    pub fn finish(self, program: &mut Program) {
        for deferred in program.deferred.iter_mut() {
            deferred.is_short = !deferred.has_lists && deferred.layout.len() <= Deferred::SHORT;
        }
        let verdicts = tables::settle_requirements(self.schema, program, &self.requirements);
        tables::add_shortcuts(self.schema, program, |definition| {
            verdicts[definition] == Some(false)
        });
        code::complete(self.schema, program);
    }
}
