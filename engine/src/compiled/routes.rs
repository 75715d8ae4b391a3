//! What a move from one pile to another comes to, worked out once for every pair.

use super::Flags;
use crate::aspects::Aspects;
use crate::ids::{PileId, Thing, ZoneId};
use crate::schema::{Schema, Zone};

/// The way from one pile to its seat's pile in a zone.
#[derive(Debug, Clone, Copy)]
pub struct Route {
    /// What a move along it wakes.
    pub aspects: Aspects,
    pub pile: PileId,
    pub limit: u16,
    pub zone: ZoneId,
    /// What a card gains by entering the zone.
    pub marks: Flags,
    pub joins_top: bool,
    /// Whether the pack counts a move along it as playing the card.
    pub is_play: bool,
    pub passage: Passage,
}

/// Which cards do no more than change their pile on a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Passage {
    None,
    AsPrinted,
    All,
}

impl Passage {
    fn between(from: &Zone, to: &Zone) -> Self {
        if from.first_pile == to.first_pile
            || from.is_shared
            || to.returns_cards && !from.returns_cards
        {
            Self::None
        } else if from.is_inert_pile && to.is_inert_pile {
            Self::All
        } else if from.is_pile && to.is_pile {
            Self::AsPrinted
        } else {
            Self::None
        }
    }
}

/// By the zone that they lead to, and then by the pile that they start at.
pub(super) fn all(schema: &Schema) -> Vec<Route> {
    let mut routes = Vec::new();
    for (zone, to) in schema.zones.with_ids() {
        for from in schema.zones.iter().skip(1) {
            let piles = if from.is_shared { 1 } else { schema.seats.len() };
            routes.extend((0..piles).map(|entry| Route {
                aspects: from.aspects | to.aspects,
                pile: to.pile(Thing::seat(entry)),
                limit: to.limit as u16,
                zone,
                marks: Flags::on_entering(to),
                joins_top: to.joins_top,
                is_play: to.takes_plays && !from.takes_plays,
                passage: Passage::between(from, to),
            }));
        }
    }
    routes
}
