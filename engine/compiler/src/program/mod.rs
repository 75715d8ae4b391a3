//! A pack's compiled code, and the tables that its instructions point into.

mod abilities;
mod definitions;
mod ids;
mod op;
mod op_table;
mod operands;
mod printer;
mod reads;
mod sieve;
mod tables;

use onplay_language::aspects::Aspects;
use onplay_language::ids::{
    AbilityId, ActionId, ById, Cell, DefinitionId, EffectId, EventId, TriggerId,
};
use onplay_language::pack::Pos;
use onplay_language::schema::{Channels, Schema, Texts};
use onplay_language::types::Ty;
use smallvec::SmallVec;

pub use abilities::*;
pub use definitions::*;
pub use ids::*;
pub use op::{ANNOUNCED_FIELDS, Op};
pub use operands::*;
pub use printer::Printer;
pub use reads::*;
pub use sieve::*;
pub use tables::*;

/// How a pack is compiled and run. A game is the same in both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Optimized,
    /// With nothing skipped, cached or taken from a type. The tests hold the other to it.
    Plain,
}

#[derive(Debug, Default)]
pub struct Program {
    pub mode: Mode,
    pub code: ById<Address, Op>,
    /// Where a failure of the code from each address on is shown, in order.
    pub positions: Vec<(Address, Pos)>,
    /// The step or the expression that it comes from, also in a named definition or a rule set.
    pub origins: Vec<(Address, Pos)>,
    /// Where each routine starts, in order, with the ability that it acts for.
    pub routines: Vec<(Address, AbilityId)>,
    pub tables: Tables,
    /// As in the schema.
    pub abilities: ById<AbilityId, AbilityCode>,
    pub definitions: ById<DefinitionId, DefinitionCode>,
    pub actions: ById<ActionId, Action>,
    pub stages: ById<StageId, Stage>,
    /// By the catalog's entry.
    pub fields: Vec<FieldCode>,
    /// The effects that a script can call.
    pub effects: ById<EffectId, Option<EffectCode>>,
    pub bots: Vec<Bot>,
    pub bot_scores: ById<onplay_language::tree::ScoreId, BotScore>,
    /// The test of each of the tree's endings.
    pub endings: Vec<Address>,
    /// Both are functions of a seat.
    pub score: Option<Address>,
    pub tie_break: Option<Address>,
    /// Whether the score may read what some seat does not know.
    pub is_score_secret: bool,
    pub deck_rules: Vec<onplay_language::tree::DeckRule<Address>>,

    /// Where a game starts.
    pub setup: Address,
    /// Runs the checks in rounds. The machine keeps track of those in its first two arguments.
    pub checks: Address,
    /// Proposes a move, makes it and announces it.
    pub move_routine: Address,
    /// Asks the seat in its first argument to pick one of the list in its second, which it is shown.
    pub choose: Address,
    pub choose_blindly: Address,
    /// The same for what is no thing, if the pack calls a script. Each gives a list of the pick.
    pub plain_questions: Vec<(onplay_language::types::Item, Address)>,

    pub deferred: ById<DeferredId, Deferred>,
    /// For each trigger, the code that ends what lasts `until` it.
    pub untils: ById<TriggerId, Option<DeferredId>>,
    pub asks: ById<AskId, Ask>,
    pub followed: ById<FollowedId, SmallVec<[Followed; 8]>>,
    pub stat_lists: ById<StatListId, Vec<Cell>>,
    pub reasons: ById<ReasonId, Pos>,
    pub sieves: ById<SieveId, Sieve>,

    /// Whether several seats ever decide at once.
    pub has_seals: bool,
    /// What the checks depend on.
    pub checks_read: Aspects,
    /// Whether they look at `this_turn`, so that an event alone changes the game for them.
    pub checks_read_history: bool,
    /// The channels that are always heard, mostly because the history keeps their events.
    pub always_heard: Channels,
    /// The events that the history keeps.
    pub remembered: Vec<EventId>,
    /// The events that some step raises in the active seat's sight, and perhaps out of it.
    pub raised_in_sight: Vec<EventId>,
    pub raised_unseen: Vec<EventId>,
    /// The `carrier_bit`s of the statuses that have an ability which takes a target.
    pub aiming_carriers: u64,
    /// The pile that cards are most often aimed at.
    pub usual_aim: PrintedAim,
}

impl Program {
    /// One with a blank for each ability, definition and trigger, and with what `Address::NONE` and
    /// `StatListId::NONE` stand for.
    pub fn new(schema: &Schema, texts: Texts, mode: Mode) -> Self {
        let holders = schema.abilities.iter().map(|ability| ability.holder);
        Self {
            mode,
            code: vec![Op::Return { value: Reg::ZERO }].into(),
            tables: Tables { texts, script_calls: ById::default() },
            abilities: holders.map(|holder| AbilityCode { holder, ..Default::default() }).collect(),
            definitions: vec![DefinitionCode::default(); schema.definitions.len()].into(),
            untils: vec![None; schema.triggers.len()].into(),
            stat_lists: vec![Vec::new()].into(),
            ..Self::default()
        }
    }

    /// The address after the last instruction, at which a query's code starts.
    #[inline]
    pub fn end(&self) -> Address {
        self.code.next_id()
    }
}

/// One expression, compiled after the pack was.
#[derive(Debug)]
pub struct Query {
    /// Its addresses start at [`Program::end`].
    pub code: Vec<Op>,
    /// The pack's, with whatever the query adds.
    pub tables: Tables,
    pub start: Address,
    pub ty: Ty,
}
