//! What a game's record holds. It is the same for all seats, and each entry says who may see it.

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::{AbilityId, Cell, DefinitionId, EventId, PileId, Thing, ZoneId};
use onplay_engine::run::Rules;
use onplay_engine::state::{Seats, State};
use postcard::ser_flavors::Flavor;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};
use smallvec::SmallVec;

use super::Detail;
use crate::view::{Datum, Derived, Face, Who};

/// An event's `Fields` are written straight from the machine, and read as a list.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Entry<Fields = SmallVec<[Datum; 4]>> {
    /// The entries of an answer start here. Those before a record's first only say how things stood.
    Answer,
    /// So many bytes of entries follow that only these viewers read.
    Only {
        viewers: Seats,
        length: usize,
    },
    /// Of the entries that follow.
    Cause(Author),
    Turn {
        turn: u32,
        active: Thing,
        is_extra: bool,
    },
    /// `face` is there if anyone sees the card arrive, and `index` is among the cards that they see.
    Moved {
        card: Who,
        from: Option<(PileId, Seats)>,
        to: (PileId, Seats),
        index: usize,
        face: Option<Face>,
    },
    /// Who sees a card has changed, though it lies in the same pile.
    Sight {
        card: RecordId,
        seers: Seats,
    },
    /// The same by `reveal` or `conceal`. `above` has who sees each card that lies above it.
    Shown {
        face: Box<Face>,
        pile: PileId,
        before: Seats,
        seers: Seats,
        above: Vec<Seats>,
    },
    /// A stat or a status, or a var that is a whole number.
    Counted {
        thing: Who,
        seers: Seats,
        cell: Cell,
        from: i64,
        to: i64,
    },
    /// Any other var.
    Written {
        thing: Who,
        seers: Seats,
        cell: Cell,
        from: Datum,
        to: Datum,
    },
    /// `was` is its definition before.
    Updated {
        face: Face,
        was: DefinitionId,
        seers: Seats,
        details: Vec<Detail>,
    },
    Settled(Settled),
    Rearranged {
        pile: PileId,
        seers: Seats,
        cards: Vec<(Face, Seats)>,
        slots: Vec<Face>,
    },
    Revealed {
        seat: Thing,
        cards: Vec<(Face, Derived)>,
    },
    Shuffled {
        zone: ZoneId,
        seat: Thing,
    },
    /// The cause starts to resolve.
    Resolving,
    Happened {
        event: EventId,
        seers: Seats,
        fields: Fields,
    },
    /// The page has the outcome.
    Ended,
}

/// The ability, or the rule, at work.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Author {
    pub source: Who,
    pub ability: AbilityId,
    /// Those who may know it.
    pub seers: Seats,
}

/// How a thing stands at a decision, in all that can change with no write to it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Settled {
    pub thing: Who,
    pub owner: Thing,
    pub seers: Seats,
    /// The vars that name something. A card's handle comes and goes as it moves.
    pub vars: Vec<(Cell, Datum)>,
    pub derived: Derived,
    /// There if its intent may have changed.
    pub face: Option<Box<Face>>,
}

/// Has postcard add to a list. Nearly every number takes one byte, which is not worth a `memcpy`.
struct Appending<'a>(&'a mut Vec<u8>);

impl Flavor for Appending<'_> {
    type Output = ();

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline(always)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match *bytes {
            [byte] => self.0.push(byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

#[inline(always)]
fn append(entry: &impl Serialize, bytes: &mut Vec<u8>) {
    // It only fails for lack of room, or for a list of unknown length.
    postcard::serialize_with_flavor(entry, Appending(bytes)).ok();
}

/// The fields of an event that is being raised.
pub(super) struct RaisedFields<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub event: EventId,
    pub values: &'a [i64],
}

impl RaisedFields<'_> {
    pub fn write(self, seers: Seats, bytes: &mut Vec<u8>) {
        append(&Entry::Happened { event: self.event, seers, fields: self }, bytes);
    }
}

impl Serialize for RaisedFields<'_> {
    #[inline(always)]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { rules, state, event, values } = *self;
        let fields = rules.schema.events[event].fields.iter().zip(values);
        let mut list = to.serialize_seq(Some(fields.len()))?;
        for (&(_, ty), &value) in fields {
            list.serialize_element(&Datum::of(rules, state, ty, value))?;
        }
        list.end()
    }
}

impl Entry {
    /// Adds entries that only some viewers read.
    pub fn write_for(viewers: Seats, entries: &[u8], bytes: &mut Vec<u8>) {
        Self::Only { viewers, length: entries.len() }.write(bytes);
        bytes.extend_from_slice(entries);
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        append(self, bytes);
    }

    /// Takes it off the front. None at the end.
    #[inline(always)]
    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let (entry, rest) = postcard::take_from_bytes(bytes).ok()?;
        *bytes = rest;
        Some(entry)
    }
}
