//! What a game is made of, with every name turned into an index.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Cell, DEFINITION_BASE, Ref, Ty};
use crate::limits;
use crate::pack::defs::{Pool, SeenBy, VarReset};
use crate::state::Record;

/// Zones, types, triggers, cells and definitions have a blank at index 0, which is none.
#[derive(Debug, Default)]
pub struct Schema {
    /// The seat at index `i` is the record `i + 1`. The slots' records follow.
    pub seats: Vec<Seat>,
    /// Index + 1 of the catalog's entry; so are `types` and `triggers`.
    pub zones: Vec<Zone>,
    pub types: Vec<String>,
    pub triggers: Vec<Trigger>,
    /// As in the catalog.
    pub events: Vec<Event>,
    /// By cell.
    pub attrs: Vec<Attr>,
    /// The cells of the catalog's stats, vars and statuses, by entry.
    pub stats: Vec<Cell>,
    pub vars: Vec<Cell>,
    pub statuses: Vec<Cell>,
    /// The statuses that carry abilities. Record bit `i % 64` says that one may be there.
    pub carriers: Vec<Cell>,
    /// Vars that are reset when a turn ends, and those that never are.
    pub turn_vars: Vec<Cell>,
    pub lasting_vars: Vec<Cell>,
    /// Where a card keeps its planned ability, then its number of picks, then its streak.
    pub planned: Cell,
    /// None, the slot, the seats, and from `first_card` the catalog's cards in order.
    pub definitions: Vec<Definition>,
    pub first_card: usize,
    pub cards_by_id: FxHashMap<String, u32>,
    /// Rows of printed values, shared by the definitions and by every card not yet changed.
    pub printed: Vec<i64>,
    /// Each tag's index, and the lowest layer that knows it.
    pub tags: FxHashMap<String, (u32, usize)>,
    pub word_sets: Vec<Vec<String>>,
    /// The abilities written in place that have an `id`.
    pub inline_abilities: FxHashMap<String, SmallVec<[u32; 1]>>,
    /// The number of piles that hold cards. Then come the seats, all slots, and each seat's slots.
    pub card_piles: usize,
    /// By zone, and then by the pile that they lead from.
    pub routes: Vec<Route>,
    /// Bit `z` for each zone in play, and bit 0.
    pub in_play: u64,
}

#[derive(Debug, Clone)]
pub struct Seat {
    pub id: String,
    pub name: String,
    pub is_passive: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Zone {
    pub id: String,
    pub seen_by: SeenBy,
    pub is_in_play: bool,
    pub is_shared: bool,
    pub slots: u32,
    /// The record of its first pile's first slot.
    pub first_slot: Ref,
    pub limit: u32,
    pub overflow: u8,
    pub joins_top: bool,
    pub resets_on_entering: bool,
    pub resets_on_leaving: bool,
    pub first_pile: u32,
    /// What a change to its piles wakes.
    pub parts: u64,
    /// The record flags that a card gains by entering it.
    pub marks: u8,
    /// Whether a card enters and leaves it with no more than a change of pile.
    pub is_plain: bool,
    /// Whether that is so for a card that is as printed.
    pub is_pile: bool,
}

/// The way from one pile to its seat's pile in a zone.
#[derive(Debug, Clone, Copy, Default)]
pub struct Route {
    /// What a move along it wakes.
    pub parts: u64,
    pub pile: u16,
    pub limit: u16,
    /// The zone, and its `marks`.
    pub zone: u8,
    pub marks: u8,
    pub joins_top: bool,
    pub passage: Passage,
}

/// Which cards do no more than change their pile on a route.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Passage {
    #[default]
    None,
    AsPrinted,
    All,
}

impl Zone {
    #[inline]
    pub fn pile(&self, seat: Ref) -> usize {
        (self.first_pile + if self.is_shared { 0 } else { seat - 1 }) as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum AttrKind {
    /// The machine's own bookkeeping, such as the cell after a stat or status, which has its
    /// value without `Ongoing` changes.
    #[default]
    Hidden,
    Stat,
    /// A pool's maximum. It is a stat; two cells on is the sum so far while layers are worked out.
    PoolMax(Pool),
    /// A pool's current value, [`POOL_OFFSET`] cells after its maximum.
    Pool,
    Var(VarReset),
    Status,
}

pub const POOL_OFFSET: Cell = 3;

#[derive(Debug, Clone)]
pub struct Attr {
    /// As it is read: `hp`, `max_hp`.
    pub id: String,
    pub kind: AttrKind,
    pub ty: Ty,
    pub min: i64,
    pub max: i64,
    pub part: u64,
    pub seen_by: SeenBy,
    pub is_private: bool,
    /// The kinds of which some have it, and those of which all do.
    pub holders: u32,
    pub sure_holders: u32,
    /// For a stat: anything else has it too, if it prints it or has been given some.
    pub is_had_by_printing: bool,
    /// Its entry in the catalog's stats, vars or statuses.
    pub entry: usize,
    /// A status's abilities, and its bit in a record if it has any.
    pub abilities: Vec<u32>,
    pub carrier_bit: u64,
}

impl Default for Attr {
    fn default() -> Self {
        Self {
            id: String::new(),
            kind: AttrKind::Hidden,
            ty: Ty::Int,
            min: i64::MIN,
            max: i64::MAX,
            part: 0,
            seen_by: SeenBy::All,
            is_private: false,
            holders: 0,
            sure_holders: 0,
            is_had_by_printing: false,
            entry: 0,
            abilities: Vec::new(),
            carrier_bit: 0,
        }
    }
}

impl Attr {
    #[inline]
    pub fn clamp(&self, value: i64) -> i64 {
        value.min(self.max).max(self.min)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Definition {
    pub id: String,
    pub card_type: u8,
    pub tags: SmallVec<[u32; 4]>,
    /// The cells that it or its type gives a value, be that 0.
    pub given: SmallVec<[Cell; 4]>,
    /// Its type's abilities, then its own.
    pub abilities: SmallVec<[u32; 4]>,
    /// How it reads in expressions, and what a new card starts from.
    pub record: Record,
}

#[derive(Debug, Clone, Default)]
pub struct Event {
    pub id: String,
    pub fields: Vec<(String, Ty)>,
    /// The fields that can name something in the game.
    pub named: Vec<u8>,
    /// Whether any ability anywhere listens `before` it.
    pub is_proposed: bool,
}

/// The engine's own events.
pub const MOVE: u16 = 0;
pub const TRIGGER: u16 = 1;

#[derive(Debug, Clone, Default)]
pub struct Trigger {
    pub id: String,
    pub channel: Option<Channel>,
}

/// What an ability listens to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Channel(pub u32);

impl Channel {
    pub const ONGOING: Self = Self(0);
    /// Manual triggers lie around this, far above every event's channels.
    const MANUAL: u32 = 1 << 20;
    pub const MOVED: Self = Self::of_event(MOVE, false);
    /// The bits of those before and after a move.
    pub const MOVES: u64 = Self::MOVED.bit() | Self::of_event(MOVE, true).bit();

    pub const fn of_event(event: u16, is_before: bool) -> Self {
        Self(1 + 2 * event as u32 + is_before as u32)
    }

    /// Whether it is that of an event's `after` abilities.
    pub fn is_after(self) -> bool {
        self.0 < Self::MANUAL / 2 && !self.0.is_multiple_of(2)
    }

    /// The index of the event, for one of its two channels.
    pub fn event(self) -> usize {
        (self.0 as usize - 1) / 2
    }

    pub fn manual(trigger: usize) -> Self {
        Self(Self::MANUAL + 63 - trigger as u32)
    }

    /// Channels may share a bit, so it only says that something may listen.
    pub const fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }

    #[inline(always)]
    pub fn is_in(self, bits: u64) -> bool {
        bits >> (self.0 % 64) & 1 != 0
    }
}

impl Schema {
    /// The number of cells in a row.
    pub fn width(&self) -> usize {
        self.attrs.len()
    }

    /// Whether a game can go on after a seat has lost.
    pub fn outlasts_a_loss(&self) -> bool {
        self.seats.len() > 2
    }

    /// Whether any slot is nobody's.
    pub fn has_shared_slots(&self) -> bool {
        self.zones.iter().any(|zone| zone.is_shared && zone.slots != 0)
    }

    /// Where the routes to a zone start.
    #[inline(always)]
    pub fn routes_to(&self, zone: u8) -> u16 {
        (zone as usize * self.card_piles) as u16
    }

    pub fn find_routes(&self) -> Vec<Route> {
        let mut routes = Vec::new();
        for (zone, to) in (0..).zip(&self.zones) {
            for from in &self.zones[1..] {
                let passage = match () {
                    _ if from.first_pile == to.first_pile || from.is_shared => Passage::None,
                    _ if from.is_plain && to.is_plain => Passage::All,
                    _ if from.is_pile && to.is_pile => Passage::AsPrinted,
                    _ => Passage::None,
                };
                let seats = if from.is_shared { 1 } else { self.seats.len() as Ref };
                routes.extend((1..=seats).map(|seat| Route {
                    parts: from.parts | to.parts,
                    pile: to.pile(seat) as u16,
                    limit: to.limit as u16,
                    zone,
                    marks: to.marks,
                    joins_top: to.joins_top,
                    passage,
                }));
            }
        }
        routes
    }

    pub fn pile_at(&self, zone: u8, is_opponents: bool) -> super::PileAt {
        let zone = &self.zones[zone as usize];
        super::PileAt {
            first: zone.first_pile as u16,
            mask: if zone.is_shared { 0 } else { !0 },
            is_opponents,
        }
    }

    pub fn seat(&self, id: &str) -> Option<Ref> {
        self.seats.iter().position(|seat| seat.id == id).map(|index| index as Ref + 1)
    }

    pub fn zone(&self, id: &str) -> Option<u8> {
        self.zones.iter().skip(1).position(|zone| zone.id == id).map(|index| index as u8 + 1)
    }

    /// The definition of a card, as a value.
    pub fn card(&self, id: &str) -> Option<Ref> {
        self.cards_by_id.get(id).map(|index| DEFINITION_BASE + index)
    }

    pub fn card_ids(&self) -> impl Iterator<Item = &str> {
        self.definitions.iter().skip(self.first_card).map(|definition| definition.id.as_str())
    }
}

const _: () = assert!((limits::ZONES + 1) * limits::ZONES * limits::SEATS <= u16::MAX as usize);
