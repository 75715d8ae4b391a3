//! Runs a pack's code on a state, up to the next decision.

mod aims;
mod ask;
mod attempt;
mod audience;
mod boards;
mod calls;
mod cursor;
mod drive;
mod error;
mod events;
mod fields;
mod game;
mod held;
mod keyed_lists;
mod layers;
mod lists;
mod machine;
mod observe;
mod ops;
mod options;
mod parts;
mod payment;
mod peeks;
mod plain;
mod probe;
mod probe_lists;
mod profile;
mod queue;
mod reads;
mod redeal;
mod rehearsal;
mod rules;
mod score;
mod scratch;
mod script;
mod script_functions;
mod script_host;
mod script_questions;
mod script_values;
mod sealed;
mod tasks;
mod text_cache;
mod turns;
pub mod work;

pub use attempt::Attempt;
pub use cursor::Code;
pub use error::{ErrorKind, GameError};
pub use game::{Answer, Game, Input};
pub use machine::{Choice, Machine, Question, Seal, Waiting};
pub use observe::{Cause, Happening, Observer};
pub use peeks::{Peeked, Peeks};
pub use probe::Probe;
pub use profile::{Profiler, Work};
pub use rules::{LinkedQuery, Rules};
pub(crate) use scratch::Scratch;
pub use text_cache::TextCache;
pub(crate) use text_cache::{AmountCode, LiveCode};

use crate::program::Tables;
use error::Fault;
use lists::List;

/// A machine at work.
struct Run<'a> {
    rules: &'a Rules,
    machine: &'a mut Machine,
    observer: Option<&'a mut dyn Observer>,
    /// The pack's tables, or those of the query whose code follows the pack's.
    tables: &'a Tables,
    query: Option<&'a Code>,
    /// The pack's, or its watchful form.
    code: &'a Code,
    script_depth: u32,
    /// Whether the layers are half worked out, so that no observer may look.
    is_layering: bool,
    /// How many of the state's `departures` came before the script at work. It follows the rest.
    departures_before_script: usize,
    rehearsal: Option<&'a mut rehearsal::Rehearsal>,
}

/// Why the machine stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stop {
    /// The function that was called from Rust has returned.
    Returned,
    /// A decision waits, or the game is over.
    Waiting,
}

type Outcome<T = ()> = Result<T, Fault>;
