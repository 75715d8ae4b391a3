//! A pack that is ready to play: it never changes, and games and threads share it.

use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Code;
use crate::compiled::Compiled;
use crate::ids::DefinitionId;
use crate::pack::Pos;
use crate::problem::Problem;
use crate::program::{Address, Query, Tables};
use crate::schema::Field;
use crate::script::{HostFunction, Scripts};
use crate::tree::{Callee, Tree};
use crate::types::Ty;

/// It also reads as its [`Compiled`].
pub struct Rules {
    pub compiled: Compiled,
    /// The program's code, linked to its handlers.
    pub code: Code,
    /// See [`Self::watchful_code`].
    pub watchful: OnceLock<Code>,
    /// See [`Self::profiled`].
    pub profiler: Option<Box<super::Profiler>>,
    pub guessed: Guessed,
    pub tree: Tree,
    pub scripts: Option<Box<dyn Scripts>>,
    pub host_functions: Vec<HostFunction>,
    /// What each `lua:` and `host:` names, by where it is written.
    pub callees: FxHashMap<Pos, Callee>,
    /// See [`Self::field`].
    pub top_fields: OnceLock<FxHashMap<String, Field>>,
    pub text_cache: super::TextCache,
    pub warnings: Vec<Problem>,
    pub translations: Vec<std::sync::Arc<crate::text::translation::Translation>>,
    pub max_turns: u32,
    pub max_steps: u32,
    pub endless_loop_is_a_draw: bool,
    /// A hash of the pack's text, the same on every platform.
    pub fingerprint: u64,
}

/// What guesses at a seat's secrets are taken from, found when it is first needed.
#[derive(Default)]
pub struct Guessed {
    pub(crate) stand_ins: OnceLock<Vec<DefinitionId>>,
    pub(crate) numbers: OnceLock<Vec<i64>>,
    /// By action: whether taking it may show what else a hand holds.
    pub(crate) weighs_hand: OnceLock<Vec<bool>>,
}

impl Deref for Rules {
    type Target = Compiled;

    #[inline(always)]
    fn deref(&self) -> &Compiled {
        &self.compiled
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").field("name", &self.name()).finish_non_exhaustive()
    }
}

impl Rules {
    /// Whether the pack names any `host:` function.
    pub fn calls_host(&self) -> bool {
        !self.host_functions.is_empty()
    }

    /// The code for a run whose reads of secrets are noticed.
    #[cold]
    pub(super) fn watchful_code(&self) -> &Code {
        self.watchful.get_or_init(|| Code::watchful(self))
    }

    /// `Names::field`, in one look-up for the scripts of the pack that was loaded.
    pub fn field(&self, name: &str, level: usize) -> Option<Field> {
        let names = self.names();
        let top = self.catalog.levels.len() - 1;
        if level != top {
            return names.field(name, level);
        }
        let named = |name: &str| Some((name.to_owned(), names.field(name, top)?));
        let known = self.top_fields.get_or_init(|| names.fields(top).filter_map(named).collect());
        // A private var is not among them.
        known.get(name).copied().or_else(|| names.field(name, top))
    }
}

/// A [`Query`] that is ready to run.
#[derive(Debug)]
pub struct LinkedQuery {
    pub(super) code: Code,
    pub(super) tables: Tables,
    pub(super) start: Address,
    pub ty: Ty,
}

impl LinkedQuery {
    pub fn new(rules: &Rules, query: Query) -> Self {
        let Query { code, tables, start, ty } = query;
        let code = Code::link(&code, rules.program.end(), rules.program.mode);
        Self { code, tables, start, ty }
    }
}
