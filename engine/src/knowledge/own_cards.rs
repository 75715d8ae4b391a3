//! Whether a seat knows which cards it has.

use super::Viewer;
use crate::pack::defs::SeenBy;

impl Viewer<'_> {
    /// Whether every redealt copy gives the seat the cards that it really has, wherever they lie.
    pub fn knows_own_cards(&self) -> bool {
        let Self { rules, state, .. } = *self;
        // Cards are dealt across seats in a pile that they share, and in a stock.
        let mixes_seats = rules.catalog.zones.iter().any(|(_, zone)| {
            let def = &zone.def;
            def.stock.is_some() || def.shared && def.seen_by != SeenBy::All && !def.gone
        });
        !mixes_seats && rules.schema.extras.face.is_none() && state.disguises.is_empty()
    }
}
