//! What a log needs of an event beyond the event itself, which says only how things now stand.

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::Cell;
use onplay_engine::kinds::Traits;
use onplay_engine::run::Rules;
use onplay_engine::state::{Image, Seats, State};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Detail {
    ExtraTurn,
    /// The first thing that it mentions stands for an ability. The log finds that out itself.
    OfStandIn,
    NewController,
    LeftSlot(RecordId),
    TurnedDown,
    TurnedUp,
    /// These seats may look at a face-down card's face from now on.
    FaceShown(Seats),
    /// These seats have come to see it, or no longer do.
    Shown(Seats),
    Concealed(Seats),
    /// A tag, or that an ability is off.
    Marked {
        cell: Cell,
        is_on: bool,
    },
}

impl Detail {
    /// How a thing that has stayed in its pile differs from its image.
    pub(super) fn of_update(rules: &Rules, state: &State, image: &Image) -> Vec<Self> {
        let extras = &rules.schema.extras;
        let (old, now) = (&image.record, &state.records[image.thing]);
        let was = |cell: Cell| state.journal.row(rules, image)[cell.index()];
        let mut found = Vec::new();
        if old.is(Traits::CARD) {
            found.extend((old.owner != now.owner).then_some(Self::NewController));
            found.extend((old.link != now.link).then_some(Self::LeftSlot(old.link)));
        }
        let (before, after) = (old.open_to(rules), now.open_to(rules));
        if old.owner == now.owner && before != after {
            let gained = after.without(before);
            let lost = Self::Concealed(before.without(after));
            found.push(if gained.is_empty() { lost } else { Self::Shown(gained) });
        }
        if !extras.face_seers.is_none() {
            let before = Some(was(extras.face_seers)).filter(|&held| held != 0);
            let before = before.map(|held| Seats::of_short(held as u16));
            found.extend(match (before, state.face_seers(rules, image.thing)) {
                (None, Some(_)) => Some(Self::TurnedDown),
                (Some(_), None) => Some(Self::TurnedUp),
                (Some(before), Some(after)) if before != after => {
                    Some(Self::FaceShown(after.without(before)))
                }
                _ => None,
            });
        }
        // A card that has become another has that one's tags, which is no news.
        for &(_, cell) in extras.marks.iter().filter(|_| old.definition == now.definition) {
            let is_on = state.get(rules, image.thing, cell) != 0;
            found.extend((is_on != (was(cell) != 0)).then_some(Self::Marked { cell, is_on }));
        }
        found
    }
}
