//! A pack's compiled code, and the tables that its instructions point into.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Address, Channel, Item, Op, PileAt, Ref, Reg, Ty};
use crate::pack::Pos;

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
    /// Until it is linked, as `Rules::code`.
    pub code: Vec<Op>,
    /// Where the code from each address on was written, in order.
    pub places: Vec<(Address, Pos)>,
    pub tables: Tables,
    /// From 1. The catalog's `abilities` come first, in order.
    pub abilities: Vec<Ability>,
    /// By definition.
    pub definitions: Vec<DefinitionCode>,
    /// The pile that cards are most often aimed at.
    pub usual_aim: QuickAim,
    /// The `carrier_bit`s of the statuses that have an ability which takes a target.
    pub aiming_carriers: u64,
    pub actions: Vec<Action>,
    /// The turn's `actions` stages.
    pub stages: Vec<Stage>,
    /// Where a game starts.
    pub setup: Address,
    pub checks: Address,
    /// What the checks depend on.
    pub checked_parts: u64,
    /// Whether they look at `this_turn`, so that an event alone changes the game for them.
    pub checks_read_history: bool,
    pub move_routine: Address,
    /// Asks the seat in its first argument to pick one of the list in its second.
    pub choose: Address,
    /// The channels that are always heard, mostly because the history keeps their events.
    pub always_heard: u64,
    pub remembered: Vec<u16>,
    /// The events that some step raises in the active seat's sight, and perhaps out of it.
    pub raised_in_sight: Vec<u16>,
    pub raised_unseen: Vec<u16>,
    /// By the catalog's entry: each computed field's function, of `self`.
    pub fields: Vec<(Address, Ty)>,
    /// By the catalog's entry: the effects that a script can call.
    pub effects: Vec<Option<EffectCode>>,
    pub bots: Vec<Bot>,
    pub sites: Vec<Site>,
    /// By trigger: the site that ends what lasts `until` it.
    pub untils: Vec<Option<u32>>,
    pub asks: Vec<AskSite>,
    /// For `Op::Follow`: registers, and whether each holds a list.
    pub followed: Vec<SmallVec<[(Reg, bool); 8]>>,
    /// For `Op::JumpUnlessApplies`, from 1.
    pub stat_lists: Vec<Vec<super::Cell>>,
    pub reasons: Vec<Pos>,
    pub sieves: Vec<super::Sieve>,
}

/// The tables that an expression can add to.
#[derive(Debug, Clone, Default)]
pub struct Tables {
    pub texts: Vec<String>,
    text_indexes: FxHashMap<String, u32>,
    pub scripts: Vec<ScriptSite>,
}

impl Tables {
    pub fn find_text(&self, text: &str) -> Option<i64> {
        self.text_indexes.get(text).map(|&index| index.into())
    }

    pub fn intern(&mut self, text: &str) -> i64 {
        self.find_text(text).unwrap_or_else(|| {
            self.text_indexes.insert(text.to_owned(), self.texts.len() as u32);
            self.texts.push(text.to_owned());
            self.texts.len() as i64 - 1
        })
    }
}

/// Where an ability is written, by the catalog's entry.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub enum Holder {
    #[default]
    Nobody,
    Section(usize),
    Card(usize),
    Status(usize),
    Seat(usize),
    CardType(usize),
    /// Steps of the rules, which act as an ability does: "the action `play`".
    Rule(String),
}

#[derive(Debug, Clone, Default)]
pub struct Ability {
    pub holder: Holder,
    /// Its place in its holder's `abilities`, and then in each `chain_abilities`.
    pub path: SmallVec<[u32; 2]>,
    pub id: Option<String>,
    pub pos: Pos,
    pub chain: SmallVec<[u32; 2]>,
    /// The abilities that its `run` steps name.
    pub runs: SmallVec<[u32; 2]>,
    pub channel: Option<Channel>,
    pub trigger: u16,
    /// Bit `z` for each zone in which it listens. Bit 0, for seats and slots, is always set.
    pub zones: u64,
    /// The field of its event that must be `self`. Nothing else has to ask it.
    pub about: Option<u8>,
    pub priority: i64,
    pub per_turn: Option<i64>,
    pub per_game: Option<i64>,
    /// What it runs on hearing its channel.
    pub entry: Address,
    /// What that comes to, if it does no more than queue the ability.
    pub queuing: Option<Queuing>,
    /// Whether that starts by refusing any event which does not name `self`.
    pub is_self_centred: bool,
    /// By [`Part`](super::Part).
    pub parts: [Address; 4],
    /// What an `Ongoing` ability, or a check's `each`, depends on.
    pub reads: u64,
    pub previews: Vec<Preview>,
    /// The pile that its aims are, if they are no more than that.
    pub aim_pile: Option<PileAt>,
    /// For an aimed ability whose conditions are tested as its event happens.
    pub rehearsed: Option<Rehearsed>,
    /// With several costs: how many, and the function that pays them in the order of its argument.
    pub payment: Option<(u32, Address)>,
}

#[derive(Debug, Clone, Copy)]
pub struct Rehearsed {
    /// Lists what it might be aimed at, whatever its trigger conditions say.
    pub candidates: Address,
    /// Gives a [`Verdict`], in a copy of the frame that hears the event.
    pub verdict: Address,
    /// A bit for each of the event's fields that names something in the game.
    pub named: u32,
}

/// What an aimed ability makes of an event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It does not fire.
    Passes,
    Fires,
    /// It fires, but the event's target fails one of its `target_conditions`.
    Unfit,
    /// That turns on a roll, a hidden card or an answer.
    Unknown,
}

impl Verdict {
    pub fn from_code(code: i64) -> Self {
        [Self::Fires, Self::Unfit].into_iter().find(|&at| at as i64 == code).unwrap_or(Self::Passes)
    }
}

impl Ability {
    pub fn preview(&self, effect: u32) -> Option<&Preview> {
        self.previews.iter().find(|step| step.effect == effect)
    }

    /// The channel on which its holder must be asked about itself, wherever it is. A card that
    /// starts to listen where it arrives hears of that move.
    #[inline(always)]
    pub fn own_channel(&self) -> Option<Channel> {
        self.channel.filter(|&channel| self.about.is_some() || channel == Channel::MOVED)
    }

    /// The zones in which a card's coming may change how the next card moves: those where it listens,
    /// if it is `Ongoing` or hears of moves.
    #[inline(always)]
    pub fn reacts_in(&self) -> u64 {
        let bits = Channel::MOVES | Channel::ONGOING.bit();
        if self.channel.is_some_and(|channel| channel.is_in(bits)) { self.zones } else { 0 }
    }

    /// Whether its target is picked with the action.
    pub fn is_aimed(&self) -> bool {
        self.parts[super::Part::Aims as usize] != 0
    }

    /// Whether silence leaves it alone.
    pub fn is_rule(&self) -> bool {
        matches!(self.holder, Holder::CardType(_))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Queuing {
    /// A short one.
    pub site: u32,
    /// The register that must hold the listener's owner.
    pub owners: Reg,
}

/// An effect among an ability's own steps, with functions for its first parameter and `times`.
#[derive(Debug, Clone, Copy)]
pub struct Preview {
    pub effect: u32,
    pub amount: Address,
    pub repeats: Address,
}

#[derive(Debug, Clone, Default)]
pub struct DefinitionCode {
    /// Its abilities that are aimed with the action, as their triggers and `Part::Aims`, or 0 for one
    /// that is rehearsed.
    pub aims: SmallVec<[(u16, Address); 1]>,
    pub requires: Address,
    pub hook: Address,
    pub pattern: Address,
    pub quick_aim: QuickAim,
    pub plain_aim: PlainAim,
    /// The channels on which it hears of itself.
    pub own: u64,
    /// The zones in which it hears more than what happens to itself.
    pub listens_in: u64,
    /// See [`Ability::reacts_in`].
    pub reacts_in: u64,
    /// Its ability that hears of the card itself, if it has just one.
    pub lone_listener: Option<LoneListener>,
}

/// The aims of a card that is as printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum QuickAim {
    /// It takes no target.
    #[default]
    None,
    Pile {
        trigger: u16,
        pile: PileAt,
    },
    /// Code must work them out.
    Unknown,
}

/// How a card is offered, where that takes no code. As an enum, its tests would be a jump table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlainAim(u8);

impl PlainAim {
    /// It has no requirements, and takes no target.
    pub const NONE: Self = Self(0);
    /// It has no requirements, and takes [`Program::usual_aim`].
    pub const USUAL: Self = Self(1);
    /// Its requirements can never hold.
    pub const NEVER: Self = Self(2);
    /// Only code can work out its aims.
    pub const CODED: Self = Self(3);
    pub const UNKNOWN: Self = Self(4);

    /// The aim of the first two, where there is just one usual aim.
    #[inline(always)]
    pub fn pick(self, usual: Ref) -> Option<Ref> {
        (self.0 <= Self::USUAL.0).then(|| Ref::from(self.0) * usual)
    }
}

impl Default for PlainAim {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

/// What calling an [`Ability`] takes.
#[derive(Debug, Clone, Copy)]
pub struct LoneListener {
    pub ability: u32,
    pub zones: u64,
    pub channel: Channel,
    pub about: u8,
}

#[derive(Debug, Clone, Default)]
pub struct Action {
    pub id: String,
    /// Its entry in the catalog.
    pub entry: usize,
    pub params: Vec<ActionParam>,
    pub ends_turn: bool,
    pub ability: u32,
    pub body: Address,
}

#[derive(Debug, Clone)]
pub struct ActionParam {
    pub id: String,
    pub item: Item,
    /// For an unlisted one: the function that lists what it may be, given the other parameters.
    pub unlisted: Option<Address>,
}

#[derive(Debug, Clone)]
pub struct Stage {
    /// Its `id`, or else its number among the `actions` stages.
    pub id: String,
    pub options: Address,
    pub actions: Vec<u16>,
}

pub const SHORT_LAYOUT: usize = 10;

/// Code that runs later, with values kept from now.
#[derive(Debug, Clone, Default)]
pub struct Site {
    /// For a watcher: a name that outlives edits to the rest of the pack.
    pub key: String,
    pub ability: u32,
    pub address: Address,
    /// The values, from the register `SELF` on. Those without a name are blank while it waits.
    pub layout: Vec<(String, Ty)>,
    pub has_lists: bool,
    /// Whether it has no lists, and at most [`SHORT_LAYOUT`] values.
    pub is_short: bool,
    pub keeps_owner: bool,
    pub channel: Option<Channel>,
}

#[derive(Debug, Clone)]
pub struct AskSite {
    /// A template.
    pub prompt: String,
    /// The names in it, whose values follow `Op::Ask`'s own registers.
    pub blanks: Vec<(String, Ty)>,
    pub item: Item,
    pub is_ordered: bool,
    /// Whether the seat is shown candidates that are otherwise hidden from it.
    pub reveals: bool,
    /// Code within the asking frame. `valid` finds the picks in `Op::Ask`'s `first`.
    pub valid: Address,
    pub candidates: Address,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Callee {
    Script(usize),
    Host(usize),
}

/// What a script may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    Look,
    Roll,
    Change,
}

/// A call of a script. From `ARGS` on its frame has `it`, the parameters and the event's fields.
#[derive(Debug, Clone, PartialEq)]
pub struct ScriptSite {
    pub name: String,
    pub callee: Callee,
    pub power: Power,
    /// Where the names that it uses are looked up.
    pub layer: usize,
    pub target: Ty,
    pub targets: Ty,
    pub params: Vec<(String, Ty)>,
    pub event: Vec<(String, Ty)>,
    pub result: Ty,
    /// Whether the result must be out of the targets.
    pub is_filter: bool,
}

/// An effect as a function. From `ARGS` on it takes `it`, a mask of the parameters given, and those.
#[derive(Debug, Clone)]
pub struct EffectCode {
    pub address: Address,
    /// With whether each has a default.
    pub params: Vec<(String, Ty, bool)>,
    pub result: Ty,
}

#[derive(Debug, Clone, Default)]
pub struct Bot {
    pub id: String,
    /// By action: a function of its parameters that gives a decimal.
    pub scores: Vec<Address>,
    /// A function of one thing that may be picked.
    pub pick: Address,
    /// Whether `scores`, or `pick`, might read a secret even of options that are in sight.
    pub peeks: bool,
    pub pick_peeks: bool,
}

/// One expression, compiled after the pack was. Its addresses follow the pack's.
#[derive(Debug)]
pub struct Query {
    pub code: crate::run::Code,
    pub tables: Tables,
    pub start: Address,
    pub ty: Ty,
}
