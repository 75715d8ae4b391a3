//! Noticing whether a run reads anything that a seat may not know.
//!
//! A run that reads no secret goes the same way whatever the secrets are, so a preview need not
//! try other guesses. Where it cannot tell, this says that a secret was read.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cursor::Registers;
use super::{List, Machine, Rules};
use crate::aspects::Aspects;
use crate::ids::{Cell, EventId, Thing};
use crate::kinds::Traits;
use crate::pack::defs::SeenBy;
use crate::program::{
    Address, Arg, Listing, Op, Read, Reg, Sieve, SieveId, SieveKind, StageId, StatListId,
};
use crate::schema::{Attr, AttrKind, Channel, Channels};
use crate::state::{State, Viewer};
use crate::types::Ty;

/// A machine shares it with the copies that it makes as it runs.
#[derive(Debug)]
pub struct Peeks {
    seat: Thing,
    /// Whether the pack has a var or a status that some seat does not see.
    pub has_secret_cells: bool,
    /// The bits of a [`Peeked`].
    cells: AtomicU64,
    traits: AtomicU64,
    events: AtomicU64,
}

/// What a run has read of hidden cards, and which of this turn's events it has asked for. One that
/// has read any other secret has all the bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Peeked {
    pub cells: Aspects,
    pub traits: Traits,
    pub events: Channels,
}

impl Peeked {
    pub fn is_only_of_cards(self) -> bool {
        self.events.is_empty()
    }

    pub const NOTHING: Self =
        Self { cells: Aspects::empty(), traits: Traits::empty(), events: Channels::empty() };
    pub const ANYTHING: Self =
        Self { cells: Aspects::all(), traits: Traits::all(), events: Channels::all() };
}

/// What an instruction reads, of all that may be secret. Where a card lies is not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Nothing,
    /// What a thing is.
    Face(Reg),
    Traits(Reg, Traits),
    Cell(Reg, Arg),
    /// What it is, and any of its cells.
    Whole(Reg),
    /// Whose it is, which is secret only in a shared zone.
    Owner(Reg),
    /// The same, unless the second is a seat that it goes to.
    Move(Reg, Reg),
    /// An `Ongoing` change to a cell.
    Layer(Reg, Arg),
    /// What each item of a list is.
    Items(Reg),
    /// The same, and the cells that a sieve tests.
    Sieve(Reg, SieveId),
    /// This turn's events of one kind.
    History(Arg),
    Anything,
}

/// Whether a test of these traits can tell one card from another.
fn tells_cards_apart(traits: Traits) -> bool {
    !traits.contains(Traits::CARD) && traits.intersects(Traits::TYPES | Traits::TAGS)
}

/// Where a card is played to is printed on it.
fn may_be_secret(attr: &Attr) -> bool {
    attr.seen_by != SeenBy::All && attr.ty != Ty::Zone
}

/// A read of a hidden card's cell. A pool goes by its maximum too.
fn of_cell(attr: &Attr) -> Peeked {
    match attr.kind {
        AttrKind::Pool | AttrKind::PoolMax(_) => Peeked::ANYTHING,
        _ => Peeked { cells: attr.aspect, ..Peeked::NOTHING },
    }
}

impl Look {
    pub fn of(op: &Op) -> Self {
        use Op::*;
        let cell_of = |of, cell: Cell| {
            Arg::number(cell.value()).map_or(Self::Whole(of), |cell| Self::Cell(of, cell))
        };
        match *op {
            Get { of, cell, .. } | GetPlus { of, cell, .. } | GetAtMost { of, cell, .. } => {
                cell_of(of, cell)
            }
            GetOrJump { of, cell, .. } | GetAtMostOrJump { of, cell, .. } => cell_of(of, cell),
            JumpIfCellBelow { of, cell, .. } | JumpIfCellReaches { of, cell, .. } => {
                cell_of(of, cell)
            }
            JumpIfCellSet { of, cell, .. } | JumpIfCellZero { of, cell, .. } => cell_of(of, cell),
            JumpIfCellIs { of, cell, .. } | JumpIfCellExceeds { of, cell, .. } => cell_of(of, cell),
            Write { of, cell, .. } | SetVar { of, cell, .. } => cell_of(of, cell),
            ChangeVar { of, cell, .. } | ChangePool { of, cell, .. } => cell_of(of, cell),
            GetNamed { of, cell, .. } => Self::Cell(of, Arg::reg(cell)),
            ChangeStat { of, stat, .. } | FillPool { of, stat } => Self::Cell(of, stat),
            AddStatus { of, status, .. } | RemoveStatus { of, status, .. } => {
                Self::Cell(of, status)
            }
            AddLayer { of, cell, .. } => Self::Layer(of, cell),

            JumpIfTraits { of, any, .. }
            | JumpUnlessTraits { of, any, .. }
            | Pick { of, any, .. } => {
                if tells_cards_apart(any) {
                    Self::Traits(of, any)
                } else {
                    Self::Nothing
                }
            }
            JumpUnlessApplies { of, any, none, stats, .. } => {
                let asks_stats = stats != StatListId::NONE && !any.traits().contains(Traits::CARD);
                let tells = tells_cards_apart(any.traits()) || tells_cards_apart(none.traits());
                if tells || asks_stats { Self::Face(of) } else { Self::Nothing }
            }
            HasTag { of, .. } | Variant { of, .. } | RunPattern { of, .. } => Self::Face(of),
            Preview { of, .. } | Aims { of, .. } | OfferAims { card: of, .. } => Self::Face(of),
            Requirements { of, .. } | RequirementsOrJump { of, .. } => Self::Face(of),
            AddAbility { of, .. } | LendAbility { of, .. } | Silence { of } => Self::Face(of),
            CallOnTrigger { .. } | SetPlanned { .. } => Self::Face(Reg::SELF),
            Create { model, is_copy: true, .. } => Self::Whole(model),
            CallMethod { of, .. } | Create { model: of, .. } => Self::Face(of),
            // The card that it changes may stay hidden.
            Become { model, .. } | TurnFaceDown { back: model, .. } => Self::Face(model),
            BecomeCopy { model, .. } => Self::Whole(model),
            // A guess that has a card with an unknown face counts as having read it.
            TurnFaceUp { .. } | Reveal { .. } | Conceal { .. } | Relate { .. } => Self::Nothing,
            StoreList { .. } | SwitchOf { .. } | RunHeld { .. } | ListApplying { .. } => {
                Self::Nothing
            }
            PreferListener { .. } | ExtraTurn { .. } | LetAct { .. } | EndStage => Self::Nothing,
            Seal { .. } | NextSealed { .. } => Self::Nothing,
            Op::Read { read, of, .. } => Self::of_read(read, of),
            JumpIfOwner { of, .. } => Self::Owner(of),
            Move { card, seat, .. } | PlanMove { card, seat, .. } => Self::Move(card, seat),
            MoveToPile { card, .. } => Self::Owner(card),
            MoveAll { list, .. } => Self::Items(list),
            Sift { kind: SieveKind::Offers | SieveKind::OffersAlone, .. } => Self::Anything,
            Sift { list, kind: SieveKind::WithDefinition, .. } => Self::Items(list),
            Sift { list, sieve, .. } => Self::Sieve(list, sieve),
            Op::List { listing, a, .. } => Self::of_listing(listing, a),
            OfferPile { .. } => Self::Anything,
            // Its event came from a list, which was noticed.
            HistoryField { .. } => Self::Nothing,

            // The bulk move is not taken while a journal is kept, and a script's reads are noticed
            // as it makes them.
            MoveTop { .. } | CallScript { .. } => Self::Nothing,
            Const { .. } | Copy { .. } | Add { .. } | Subtract { .. } | Min { .. } => Self::Nothing,
            SubtractOrJump { .. } => Self::Nothing,
            AddConst { .. } | MultiplyConst { .. } | MaxConst { .. } | Floor { .. } => {
                Self::Nothing
            }
            Math { .. } | ToDecimal { .. } | RequireDecimal { .. } | ToWhole { .. } => {
                Self::Nothing
            }
            Roll { .. } | Chance { .. } | RandomItem { .. } | Shuffle { .. } => Self::Nothing,
            Jump { .. } | JumpIfLess { .. } | JumpIfAtLeast { .. } | JumpIfEqual { .. } => {
                Self::Nothing
            }
            JumpIfSame { .. } | JumpIfBelow { .. } | JumpIfReaches { .. } => Self::Nothing,
            JumpIfIs { .. } | JumpIfIsNot { .. } | JumpIfEmpty { .. } => Self::Nothing,
            JumpIfInZone { .. } | JumpIfInPlay { .. } => Self::Nothing,
            EnterLoop { .. } | NextItem { .. } | Repeat { .. } => Self::Nothing,
            Pile { .. } | OpponentsPile { .. } | AnyonesPile { .. } | BothPiles { .. } => {
                Self::Nothing
            }
            PileSize { .. } | Room { .. } | Count { .. } | Index { .. } | First { .. } => {
                Self::Nothing
            }
            Search { .. } | AppendAndDrop { .. } => Self::Nothing,
            Contains { .. } | Push { .. } | PushKeyed { .. } | Append { .. } => Self::Nothing,
            Keep { .. } | MarkLists { .. } | DropLists { .. } | Lasting { .. } => Self::Nothing,
            RedoLayers | HoldLayers { .. } | Follow { .. } | StopFollowing => Self::Nothing,
            Followed { .. } | Call { .. } | CallAbility { .. } | Uses { .. } => Self::Nothing,
            Return { .. } | Refuse { .. } | BeginAbility | JumpIfSpent { .. } => Self::Nothing,
            CountUse { .. } | Rehearse { .. } | PlanPayment { .. } | BeginPayment => Self::Nothing,
            BeginCost | EndPayment { .. } | JumpUnlessHeard { .. } => Self::Nothing,
            JumpUnlessHeardBefore { .. } | FindListeners { .. } | Announce { .. } => Self::Nothing,
            CallNextListener { .. } | DropListeners { .. } | Defer { .. } | EndWatch => {
                Self::Nothing
            }
            Drain { .. } | JumpIfChecked { .. } | CheckFound { .. } | EndRound { .. } => {
                Self::Nothing
            }
            KeepListening { .. } | MarkOutcome { .. } | SettleOutcome => Self::Nothing,
            // A score is code of its own, whose reads are seen one by one.
            EndGame { .. } => Self::Nothing,
            NextTurn { .. } | EndActions { .. } | BeginTurn | EndTurn | PassTurn { .. } => {
                Self::Nothing
            }
            ReturnToStage | BeginOptions { .. } | Offer { .. } | Decide { .. } => Self::Nothing,
            // Its candidates may be sorted by what they are.
            Ask { first, .. } => Self::Items(first),
            OfferEach { .. } => Self::Nothing,
        }
    }

    fn of_read(read: Read, of: Reg) -> Self {
        use Read::*;
        match read {
            Definition | CardType | OriginalOwner => Self::Face(of),
            Acting | Column | Row | Opposite | Unlisted => Self::Nothing,
            Owner | Opponent | OpponentOfTeam | NextSeat | Team | IsLost | IsOut => Self::Owner(of),
            Zone | Slot | Card | Position | IsInPlay | ZoneIsInPlay => Self::Nothing,
            Reach | LastInPlay | Living | Turn | Active => Self::Nothing,
        }
    }

    fn of_listing(listing: Listing, a: Arg) -> Self {
        use Listing::*;
        match listing {
            InOrder | Duplicates | DistinctIds if a.is_reg() => Self::Items(a.as_reg()),
            Abilities if a.is_reg() => Self::Face(a.as_reg()),
            Opponents | Teammates | SlotsOf if a.is_reg() => Self::Owner(a.as_reg()),
            ThisTurn => Self::History(a),
            InOrder | Duplicates | DistinctIds | Abilities | Listening => Self::Anything,
            Searchable => Self::Nothing,
            Zone | Seats | Opponents | Slots | SlotsOf | EveryCard | EveryDefinition => {
                Self::Nothing
            }
            Neighbors | Last | Random | Distinct | Sorted | CardsInPlay | Range | Stored => {
                Self::Nothing
            }
            SlotsIn | Adjacent | Around | Within | Line | Between => Self::Nothing,
            PresentSeats | PresentSlots => Self::Nothing,
            Reachable | ReachableOver | CardsIn | Empty | Triggered | Teammates => Self::Nothing,
        }
    }
}

impl Peeks {
    pub fn new(rules: &Rules, seat: Thing) -> Self {
        let has_secret_cells = rules.schema.attrs.iter().any(may_be_secret);
        Self {
            seat,
            has_secret_cells,
            cells: AtomicU64::new(0),
            traits: AtomicU64::new(0),
            events: AtomicU64::new(0),
        }
    }

    pub fn peeked(&self) -> Peeked {
        let cells = Aspects::from_bits_retain(self.cells.load(Relaxed));
        let events = Channels::from_bits_retain(self.events.load(Relaxed));
        Peeked { cells, events, traits: Traits::from_bits_retain(self.traits.load(Relaxed)) }
    }

    pub fn has_peeked(&self) -> bool {
        self.peeked() != Peeked::NOTHING
    }

    pub fn note(&self, peeked: Peeked) {
        self.cells.fetch_or(peeked.cells.bits(), Relaxed);
        self.traits.fetch_or(peeked.traits.bits(), Relaxed);
        self.events.fetch_or(peeked.events.bits(), Relaxed);
    }

    /// For a read of anything about a thing.
    pub(super) fn note_whole(&self, rules: &Rules, state: &State, thing: Thing) {
        if self.has_secret_cells || !Viewer::new(rules, state, self.seat).is_open(thing) {
            self.note(Peeked::ANYTHING);
        }
    }

    /// For an instruction that is about to run.
    pub(super) fn watch(&self, rules: &Rules, machine: &Machine, regs: &Registers, op: &Op) {
        let state = &machine.state;
        let viewer = Viewer::new(rules, state, self.seat);
        let thing = |reg: Reg| Thing::from_value(regs[reg.index()]);
        let is_hidden = |reg| !viewer.is_open(thing(reg));
        let is_anyones = |reg| {
            is_hidden(reg) && rules.schema.zones[state.record(rules, thing(reg)).zone].is_shared
        };
        let attr = |cell: Arg| &rules.schema.attrs[Cell::from_value(cell.get(regs))];
        let is_secret =
            |of, cell| may_be_secret(attr(cell)) && !viewer.is_among(attr(cell).seen_by, thing(of));
        let has_hidden = |list: Reg| {
            machine
                .items(List::from_value(regs[list.index()]))
                .iter()
                .any(|&at| !viewer.is_open(at))
        };
        let peeks = match Look::of(op) {
            Look::Nothing => false,
            Look::Face(of) => is_hidden(of),
            Look::Traits(of, traits) if is_hidden(of) => {
                return self.note(Peeked { traits, ..Peeked::NOTHING });
            }
            Look::Traits(..) => false,
            Look::Cell(of, cell) if is_hidden(of) => {
                // A change to a status may bring abilities.
                let is_plain = !op.may_change_game() || matches!(attr(cell).kind, AttrKind::Var(_));
                return self.note(if is_plain { of_cell(attr(cell)) } else { Peeked::ANYTHING });
            }
            Look::Cell(of, cell) => is_secret(of, cell),
            Look::Whole(of) => return self.note_whole(rules, state, thing(of)),
            Look::Owner(of) => is_anyones(of),
            Look::Move(card, to) => {
                is_anyones(to)
                    || is_anyones(card) && !state.record(rules, thing(to)).is(Traits::SEAT)
            }
            Look::Layer(of, cell) => {
                attr(cell).kind == AttrKind::Status && (is_hidden(of) || is_secret(of, cell))
            }
            Look::Items(list) => has_hidden(list),
            Look::Sieve(list, sieve) => {
                let Sieve { traits, first, second, .. } = rules.program.sieves[sieve];
                let tested = [first, second].map(|test| &rules.schema.attrs[test.cell]);
                if has_hidden(list) {
                    self.note(Peeked { traits, ..Peeked::NOTHING });
                    tested.iter().for_each(|attr| self.note(of_cell(attr)));
                }
                tested.into_iter().any(may_be_secret)
            }
            Look::History(event) => {
                let events = Channel::of_event(EventId::from_value(event.get(regs)), false).bit();
                return self.note(Peeked { events, ..Peeked::NOTHING });
            }
            Look::Anything => true,
        };
        if peeks {
            self.note(Peeked::ANYTHING);
        }
    }
}

impl Rules {
    /// The stage whose options start at an address, if it offers some action whatever the state.
    pub(super) fn sure_stage_at(&self, address: Address) -> Option<StageId> {
        let stage = self.program.stages.find(|stage| stage.starts.options == address)?;
        let mut actions = self.program.stages[stage].actions.iter();
        let is_sure = actions.any(|&action| {
            let action = &self.program.actions[action];
            action.params.is_empty() && self.catalog.actions[action.entry].def.r#if.is_none()
        });
        is_sure.then_some(stage)
    }
}
