//! What a game is made of, with every name turned into an id.

mod abilities;
mod attrs;
mod board;
mod channel;
mod extras;
mod names;
mod texts;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use abilities::{Ability, Holder, Rule};
pub use attrs::{Attr, AttrKind, PlanCells};
pub use board::{Board, Layout};
pub use channel::{Channel, Channels};
pub use extras::{Extras, FACE_DOWN};
pub use names::{Field, Identity, Names};
pub use texts::Texts;

use crate::aspects::Aspects;
use crate::ids::*;
use crate::kinds::{Kinds, Traits};
use crate::pack::Mark;
use crate::pack::defs::SeenBy;
use crate::types::Ty;

/// Each table whose id has a `NONE` starts with a blank for it.
#[derive(Debug, Default)]
pub struct Schema {
    /// As in the catalog. Their records are a game's first, and those of the slots follow.
    pub seats: Vec<Seat>,
    /// Whether any two seats are of one team.
    pub has_teams: bool,
    pub scoring: Option<Scoring>,
    pub zones: ById<ZoneId, Zone>,
    pub types: ById<CardTypeId, String>,
    pub triggers: ById<TriggerId, Trigger>,
    pub events: ById<EventId, Event>,
    pub attrs: ById<Cell, Attr>,
    /// The cells of the catalog's stats, vars and statuses, by entry.
    pub stats: Vec<Cell>,
    pub vars: Vec<Cell>,
    pub statuses: Vec<Cell>,
    /// The statuses that carry abilities.
    pub carriers: Vec<Cell>,
    /// Vars that are reset when a turn ends, and those that never are.
    pub turn_vars: Vec<Cell>,
    pub lasting_vars: Vec<Cell>,
    pub plan: PlanCells,
    /// The slot, the seats, and from `first_card` the catalog's cards in order.
    pub definitions: ById<DefinitionId, Definition>,
    pub first_card: DefinitionId,
    pub cards_by_id: FxHashMap<String, DefinitionId>,
    /// Rows of printed values, shared by the definitions and by every card not yet changed.
    pub printed: Vec<i64>,
    /// Each tag's id, and the lowest level that knows it.
    pub tags: FxHashMap<String, (TagId, usize)>,
    pub word_sets: ById<WordSetId, Vec<String>>,
    pub abilities: ById<AbilityId, Ability>,
    /// The abilities written in place that have an `id`.
    pub inline_abilities: FxHashMap<String, SmallVec<[AbilityId; 1]>>,
    /// The abilities that stand for steps of the rules.
    pub rules: FxHashMap<Rule, AbilityId>,
    /// The number of piles that hold cards.
    pub card_piles: usize,
    /// The zones in play, and where seats and slots are.
    pub in_play: Zones,
    pub extras: Extras,
}

/// What a host gives in place of a seat's id, for someone who only watches.
pub const SPECTATOR: &str = "@spectator";

#[derive(Debug, Clone)]
pub struct Seat {
    pub id: String,
    pub name: String,
    pub is_passive: bool,
    pub is_optional: bool,
    /// The first seat of its team, which is itself if it has none.
    pub team: Thing,
    /// As the pack names its team.
    pub team_id: Option<String>,
}

/// How a pack that has a score means it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scoring {
    pub is_lowest_best: bool,
    /// Whether bots aim at the score, and not at the win.
    pub plays_for_score: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Zone {
    pub id: String,
    pub seen_by: SeenBy,
    pub is_in_play: bool,
    pub is_shared: bool,
    pub slots: u32,
    pub board: Board,
    /// How many slots close their gaps together: those of its row, or of a lane. 0 if none do.
    pub packed_run: u8,
    /// Its first pile's first slot.
    pub first_slot: Thing,
    pub limit: u32,
    pub overflow: ZoneId,
    pub joins_top: bool,
    pub returns_cards: bool,
    pub is_gone: bool,
    pub resets_on_entering: bool,
    pub resets_on_leaving: bool,
    pub first_pile: PileId,
    /// What a change to its piles wakes.
    pub aspects: Aspects,
    /// Whether it is out of play and has no slots.
    pub is_pile: bool,
    /// Whether it also resets nothing, so that any card comes and goes unchanged.
    pub is_inert_pile: bool,
    /// Whether a card that comes to it counts as drawn, and as played.
    pub takes_draws: bool,
    pub takes_plays: bool,
}

impl Zone {
    #[inline]
    pub fn pile(&self, seat: Thing) -> PileId {
        let own = if self.is_shared { 0 } else { seat.seat_entry() };
        PileId::from_index(self.first_pile.index().wrapping_add(own))
    }
}

/// A set of zones. Seats and slots count as being in `ZoneId::NONE`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Zones(u64);

impl Zones {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(!0);

    #[inline(always)]
    pub const fn of(zone: ZoneId) -> Self {
        Self(1u64.wrapping_shl(zone.raw() as u32))
    }

    #[inline(always)]
    pub const fn has(self, zone: ZoneId) -> bool {
        self.0.wrapping_shr(zone.raw() as u32) & 1 != 0
    }

    #[inline(always)]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<ZoneId> for Zones {
    fn from_iter<I: IntoIterator<Item = ZoneId>>(zones: I) -> Self {
        zones.into_iter().fold(Self::EMPTY, |all, zone| all | Self::of(zone))
    }
}

impl std::ops::BitOr for Zones {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Zones {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[derive(Debug, Clone, Default)]
pub struct Definition {
    pub id: String,
    pub card_type: CardTypeId,
    pub tags: SmallVec<[TagId; 4]>,
    /// The cells that it or its type gives a value, be that 0.
    pub given: SmallVec<[Cell; 4]>,
    /// Its type's abilities, then its own.
    pub abilities: SmallVec<[AbilityId; 4]>,
    /// As it reads in expressions.
    pub traits: Traits,
    /// Where its row starts in [`Schema::printed`].
    pub row: u32,
    /// The `carrier_bit`s of the statuses that it is printed with.
    pub carried: u64,
}

impl Definition {
    /// Those of a card that is made from it.
    #[inline]
    pub fn card_traits(&self) -> Traits {
        self.traits.difference(Traits::DEFINITION) | Traits::CARD
    }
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

#[derive(Debug, Clone, Default)]
pub struct Trigger {
    pub id: String,
    pub channel: Option<Channel>,
}

impl Schema {
    /// The number of cells in a row.
    #[inline]
    pub fn width(&self) -> usize {
        self.attrs.len()
    }

    /// Whether a game can go on after a seat has lost.
    #[inline]
    pub fn outlasts_a_loss(&self) -> bool {
        self.seats.len() > 2 || self.has_teams || self.has_optional_seats()
    }

    /// Whether a match may leave a seat out.
    #[inline]
    pub fn has_optional_seats(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_optional)
    }

    /// Whether any slot is nobody's.
    pub fn has_shared_slots(&self) -> bool {
        self.zones.iter().any(|zone| zone.is_shared && zone.slots != 0)
    }

    /// The type of the owner of a thing of these kinds.
    pub fn owner_type(&self, kinds: Kinds) -> Ty {
        let may_be_nobodys = kinds.contains(Kinds::SLOT) && self.has_shared_slots();
        if Kinds::IN_GAME.contains(kinds) && !may_be_nobodys { Ty::SEAT } else { Ty::SEAT_OR_NONE }
    }

    /// The cell that switches an ability off, if it has one. For none, that of all abilities.
    pub fn switch_of(&self, ability: AbilityId) -> Option<Cell> {
        match &self.abilities.get(ability)?.id {
            _ if ability.is_none() => self.extras.cell_of(&Mark::AllOff),
            id => self.extras.cell_of(&Mark::Off(id.clone()?)),
        }
    }

    pub fn seat(&self, id: &str) -> Option<Thing> {
        self.seats.iter().position(|seat| seat.id == id).map(Thing::seat)
    }

    pub fn zone(&self, id: &str) -> Option<ZoneId> {
        self.zones.iter().skip(1).position(|zone| zone.id == id).map(ZoneId::of_entry)
    }

    /// The definition of a card, as a value.
    pub fn card(&self, id: &str) -> Option<Thing> {
        self.cards_by_id.get(id).copied().map(Thing::of_definition)
    }

    /// The definition of the card at this entry of the catalog.
    #[inline]
    pub fn card_definition(&self, entry: usize) -> DefinitionId {
        DefinitionId::from_index(self.first_card.index() + entry)
    }

    /// The entry in the catalog's cards, unless it is a seat's definition or a slot's.
    #[inline]
    pub fn card_entry(&self, definition: DefinitionId) -> Option<usize> {
        definition.index().checked_sub(self.first_card.index())
    }

    pub fn card_ids(&self) -> impl Iterator<Item = &str> {
        self.definitions.iter().skip(self.first_card.index()).map(|card| card.id.as_str())
    }
}
