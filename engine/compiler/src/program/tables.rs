//! The entries of a program's other tables.

use onplay_language::analysis::Reach;
use onplay_language::ids::{AbilityId, ActionId, ById};
use onplay_language::schema::{Channel, Texts};
use onplay_language::tree;
use onplay_language::tree::Callee;
use onplay_language::types::{Item, Power, Ty};

use super::{Address, Reg, ScriptCallId};

/// The tables that a query can add to.
#[derive(Debug, Clone, Default)]
pub struct Tables {
    pub texts: Texts,
    pub script_calls: ById<ScriptCallId, ScriptCall>,
}

#[derive(Debug, Clone, Default)]
pub struct Action {
    pub id: String,
    /// Its entry in the catalog.
    pub entry: usize,
    pub params: Vec<ActionParam>,
    pub ends_turn: bool,
    /// Whether it is a way to pass that leaves the stage open.
    pub is_pass: bool,
    /// Whether it is either, and so what a seat does when it wants to do nothing.
    pub is_idle: bool,
    pub ability: AbilityId,
    pub body: Address,
    /// Where that goes on once it has counted a step and told an observer.
    pub steps: Address,
}

#[derive(Debug, Clone)]
pub struct ActionParam {
    pub id: String,
    pub item: Item,
    /// For an unlisted one: the function that lists what it may be, given the other parameters.
    pub unlisted: Option<Address>,
}

/// One of the turn's `actions` stages.
#[derive(Debug, Clone)]
pub struct Stage {
    /// Its `id`, or else its number among those stages.
    pub id: String,
    pub starts: StageStarts,
    /// For one that several seats take at once: where that begins.
    pub seal: Option<Address>,
    pub starts_tests: bool,
    pub actions: Vec<ActionId>,
}

/// Where a stage goes on after an action, which keeps these in a register.
#[derive(Debug, Clone, Copy, Default)]
#[repr(C)]
pub struct StageStarts {
    /// The code that lists its options.
    pub options: Address,
    /// The `Drain` that leads into that.
    pub drain: Address,
}

impl StageStarts {
    #[inline(always)]
    pub fn value(self) -> i64 {
        self.drain.value() << u32::BITS | self.options.value()
    }

    #[inline(always)]
    pub fn from_value(value: i64) -> Self {
        Self { options: Address::from_value(value), drain: Address::from_value(value >> u32::BITS) }
    }
}

/// Code that runs later, with values kept from now.
#[derive(Debug, Clone, Default)]
pub struct Deferred {
    /// For a watcher: a name that outlives edits to the rest of the pack.
    pub key: String,
    pub ability: AbilityId,
    pub address: Address,
    /// The values, from `Reg::SELF` on. Those without a name are blank while it waits.
    pub layout: Vec<(String, Ty)>,
    pub has_lists: bool,
    /// Whether it has no lists, and at most [`Self::SHORT`] values.
    pub is_short: bool,
    pub keeps_owner: bool,
    /// The places in `layout` of other names for `owner`. A save leaves out each that still is that.
    pub owner_copies: Vec<usize>,
    pub channel: Option<Channel>,
    pub held: Option<super::Held>,
}

impl Deferred {
    /// So many values are copied without a loop: the five usual registers, and five event fields.
    pub const SHORT: usize = 10;
}

/// A question that a step asks.
#[derive(Debug, Clone)]
pub struct Ask {
    /// What bots know it by.
    pub id: Option<String>,
    /// A template.
    pub prompt: String,
    /// The names in it, whose values follow `Op::Ask`'s own registers.
    pub blanks: Vec<(String, Ty)>,
    pub item: Item,
    pub is_ordered: bool,
    /// Whether the seat is shown candidates that are otherwise hidden from it.
    pub reveals: bool,
    /// Code within the asking frame, or none. `valid` finds the picks in `Op::Ask`'s `first`.
    pub valid: Address,
    pub candidates: Address,
}

/// A call of a script. From `Reg::ARGS` on its frame has `it`, the parameters and the event's fields.
#[derive(Debug, Clone, PartialEq)]
pub struct ScriptCall {
    pub name: String,
    pub callee: Callee,
    pub power: Power,
    /// Where the names that it uses are looked up.
    pub level: usize,
    pub target: Ty,
    pub targets: Ty,
    pub params: Vec<(String, Ty)>,
    pub event: Vec<(String, Ty)>,
    pub result: Ty,
    /// Whether the result must be out of the targets.
    pub is_filter: bool,
}

/// An effect as a function. From `Reg::ARGS` on it takes `it`, a mask of the parameters given, and
/// those.
#[derive(Debug, Clone)]
pub struct EffectCode {
    pub address: Address,
    pub params: Vec<EffectParam>,
    pub result: Ty,
}

#[derive(Debug, Clone)]
pub struct EffectParam {
    pub name: String,
    pub ty: Ty,
    pub has_default: bool,
}

/// A computed field, as a function of `self`.
#[derive(Debug, Clone, Copy)]
pub struct FieldCode {
    pub address: Address,
    pub ty: Ty,
}

/// A register that `Op::Follow` keeps up to date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Followed {
    pub reg: Reg,
    pub is_list: bool,
}

#[derive(Debug, Clone)]
pub struct Bot {
    pub id: String,
    /// Which of `Program::bot_scores` serves where.
    pub plan: tree::Bot,
}

/// A function that gives a decimal, of an action's parameters or of a question's `PickInput`s.
#[derive(Debug, Clone, Copy)]
pub struct BotScore {
    pub address: Address,
    pub constant: Option<i64>,
    /// What it might read, even of options that are in sight.
    pub reach: Reach,
    /// In a question: whether a pick's score depends on the picks before it.
    pub reads_picked: bool,
}
