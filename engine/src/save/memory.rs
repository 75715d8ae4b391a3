//! What the seats remember, by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Keys;
use crate::ids::{DefinitionId, PileId, Thing};
use crate::knowledge::{Group, Memory, Pace, Recollection, Tracked, UNKNOWN, Viewer};
use crate::run::Game;
use crate::state::State;

/// The name of a card that could be any. No id has this form.
const ANY_CARD: &str = "?";

/// One seat's. It only guides bots, so whatever in it no longer fits the pack is forgotten.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct SavedMemory {
    /// The hidden cards whose places it knows: each one's number, and what it saw there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tracked: Vec<(u32, String)>,
    /// None if any hidden card may be in any hidden place.
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<SavedGroup>>,
    /// How many it has made in this turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    decisions: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGroup {
    /// Each is `ZONE`, or `ZONE/SEAT`.
    piles: Vec<String>,
    cards: BTreeMap<String, u32>,
}

impl SavedMemory {
    /// None if the seat has nothing to remember.
    pub fn of(keys: &Keys, game: &Game, seat: Thing, kept: &Recollection) -> Option<Self> {
        let viewer = Viewer::of(game, seat);
        let memory = &kept.memory;
        let name = |card: DefinitionId| {
            keys.rules.schema.definitions.get(card).map_or(ANY_CARD, |it| &it.id).to_owned()
        };
        let records = viewer.unknown().map(|card| &game.state().records[card]);
        let tracked =
            records.filter_map(|it| Some((it.number, name(memory.tracked(it.identity)?))));
        let saved = |group: &Group| SavedGroup {
            piles: keys.piles().filter(|at| group.piles.contains(&at.0)).map(|at| at.1).collect(),
            cards: (group.cards.chunk_by(|a, b| a == b))
                .map(|copies| (name(copies[0]), copies.len() as u32))
                .collect(),
        };
        let is_blank = *memory == Memory::blank(viewer);
        let saved = Self {
            tracked: tracked.collect(),
            groups: (!is_blank).then(|| memory.groups.iter().map(saved).collect()),
            decisions: Some(kept.pace.decisions).filter(|&count| count > 0),
        };
        (saved != Self::default()).then_some(saved)
    }

    pub fn read(&self, keys: &Keys, game: &Game, seat: Thing) -> Recollection {
        let viewer = Viewer::of(game, seat);
        let pace = Pace::after(game, self.decisions.unwrap_or(0));
        let Some(groups) = &self.groups else {
            return Recollection { memory: Memory::blank(viewer), pace };
        };
        let definition =
            |name: &str| if name == ANY_CARD { Some(UNKNOWN) } else { keys.definition(name).ok() };
        let named = BTreeMap::from_iter(self.tracked.iter().map(|(number, name)| (*number, name)));
        let tracked = viewer.unknown().filter_map(|card| {
            let record = &game.state().records[card];
            let definition = keys.definition(named.get(&record.number)?).ok()?;
            Some(Tracked { identity: record.identity, definition, pile: record.pile })
        });
        let piles = BTreeMap::from_iter(keys.piles().map(|(pile, name)| (name, pile)));
        // A forged count must not make more cards than the game has.
        let mut left = viewer.unknown().count();
        let read = |group: &SavedGroup| {
            let mut cards = Vec::new();
            for (name, &count) in &group.cards {
                let count = left.min(count as usize);
                left -= count;
                cards.extend(definition(name).into_iter().flat_map(|card| vec![card; count]));
            }
            let piles = group.piles.iter().filter_map(|name| piles.get(name).copied());
            Group { piles: piles.collect(), cards }
        };
        Recollection {
            memory: Memory::of(tracked.collect(), groups.iter().map(read).collect()),
            pace,
        }
    }
}

impl Keys<'_> {
    fn piles(&self) -> impl Iterator<Item = (PileId, String)> {
        self.rules.schema.zones.iter().skip(1).flat_map(move |zone| {
            let seats = State::seats(self.rules).take(if zone.is_shared { 1 } else { usize::MAX });
            seats.map(move |seat| match zone.is_shared {
                true => (zone.pile(seat), zone.id.clone()),
                false => (zone.pile(seat), format!("{}/{}", zone.id, self.seat_id(seat))),
            })
        })
    }
}
