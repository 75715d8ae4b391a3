//! Events, and what each does to a view.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::Value;

use super::{Handle, Thing, View, Zone};
use crate::Outcome;

data! {
    /// Something that a seat saw happen.
    pub struct Event {
        /// What happened.
        #[serde(flatten)]
        pub change: Change,
        /// What was at work. None if that is hidden, or is the flow of the turn.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub cause: Option<Cause>,
    }

    /// The ability, or the rule, behind an event.
    pub struct Cause {
        /// The card or seat that has it.
        pub source: Handle,
        /// Its id, or where it is written: `sip`, `card/alpha/1`, `rule/action/play`.
        pub ability: String,
    }

    /// A pile, and a place in it.
    pub struct Place {
        /// The zone's id.
        pub zone: String,
        /// Whose it is; none if it is shared.
        pub seat: Option<String>,
        /// Where a card that is seen arrives among the zone's `cards`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub index: Option<usize>,
    }

    /// What an [`Event`] is. [`View::apply`] says exactly what each does.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Change {
        /// A card changed pile, or was made.
        #[non_exhaustive]
        Moved {
            /// None if it is seen at neither end.
            card: Option<Handle>,
            /// None if it is new.
            from: Option<Place>,
            /// Where it went.
            to: Place,
            /// The card as it arrives, if it is seen there.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            shown: Option<Box<Thing>>,
        },
        /// A stat changed, for whatever reason. One that is 0 and not printed is no longer listed.
        #[non_exhaustive]
        Stat {
            /// Whose.
            thing: Handle,
            /// Which.
            id: String,
            /// Its old value.
            from: i64,
            /// Its new value.
            to: i64,
        },
        /// A status's stacks changed. At 0 it is no longer listed.
        #[non_exhaustive]
        Status {
            /// Whose.
            thing: Handle,
            /// Which.
            id: String,
            /// Its old stacks.
            from: i64,
            /// Its new stacks.
            to: i64,
        },
        /// A var changed. At null it is no longer listed.
        #[non_exhaustive]
        Var {
            /// Whose.
            thing: Handle,
            /// Which.
            id: String,
            /// Its old value.
            from: Value,
            /// Its new value.
            to: Value,
        },
        /// A computed field changed. At null it is no longer listed.
        #[non_exhaustive]
        Field {
            /// Whose.
            thing: Handle,
            /// Which.
            id: String,
            /// Its old value.
            from: Value,
            /// Its new value.
            to: Value,
        },
        /// Anything else about a thing changed, such as its id, slot, intent or abilities.
        #[non_exhaustive]
        Updated {
            /// The thing as it is now.
            thing: Box<Thing>,
        },
        /// A pile changed in a way that moves do not say, such as in its order.
        #[non_exhaustive]
        Rearranged {
            /// The pile as it is now.
            zone: Zone,
        },
        /// A card has been revealed to the seat, where it lies.
        #[non_exhaustive]
        Shown {
            /// The card as it is.
            card: Box<Thing>,
            /// Its pile, and its place among the zone's `cards`.
            place: Place,
        },
        /// The seat no longer sees such a card, which stays in its pile.
        #[non_exhaustive]
        Concealed {
            /// The handle that it had.
            card: Handle,
        },
        /// A question shows hidden cards, or with none, has stopped showing them.
        #[non_exhaustive]
        Revealed {
            /// The view's `revealed`.
            cards: Vec<Thing>,
        },
        /// A turn began.
        #[non_exhaustive]
        Turn {
            /// Its number.
            turn: u32,
            /// Whose it is.
            active: String,
        },
        /// The game ended, or with none, its end was undone.
        #[non_exhaustive]
        Ended {
            /// The view's `outcome`.
            outcome: Option<Outcome>,
        },
        /// The pack was loaded again.
        #[non_exhaustive]
        Reloaded {
            /// The whole view as it is now.
            view: Box<View>,
        },
        /// An answer was taken back. The events that follow lead the view to where it was.
        #[non_exhaustive]
        Undone {},
        /// The seats that decided at once are all done. The events that follow lead the view back to
        /// before it decided, and then tell how all that was decided is carried out.
        #[non_exhaustive]
        Unsealed {},
        /// A pile was shuffled. This and the rest change nothing in a view.
        #[non_exhaustive]
        Shuffled {
            /// Which.
            pile: Place,
        },
        /// The cause, an ability, starts to resolve.
        #[non_exhaustive]
        Resolving {
            /// Its rules text.
            text: String,
        },
        /// One of the pack's own events, such as `Damage`. Its changes come just before it.
        #[non_exhaustive]
        Happened {
            /// Its id.
            event: String,
            /// What it carries. A field that names something holds a handle.
            fields: IndexMap<String, Value>,
            /// A sentence for a log, if the pack has words for it.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            text: Option<String>,
        },
    }
}

fn put<T>(map: &mut BTreeMap<String, T>, id: &str, value: Option<T>) {
    match value {
        Some(value) => map.insert(id.to_owned(), value),
        None => map.remove(id),
    };
}

impl View {
    /// Makes it the view just after one of its seat's events.
    pub fn apply(&mut self, event: &Event) {
        self.cursor.0 = self.cursor.0.map(|count| count + 1);
        let listed = |value: &Value| Some(value.clone()).filter(|value| !value.is_null());
        match &event.change {
            Change::Moved { card, from, to, shown } => {
                if let Some(zone) = from.as_ref().and_then(|from| self.pile(&from.zone, &from.seat))
                {
                    zone.count = zone.count.saturating_sub(1);
                    let place =
                        zone.cards.iter().position(|held| Some(&held.handle) == card.as_ref());
                    place.into_iter().for_each(|place| drop(zone.cards.remove(place)));
                }
                if let Some(zone) = self.pile(&to.zone, &to.seat) {
                    zone.count += 1;
                    if let Some((index, shown)) = to.index.zip(shown.as_deref()) {
                        zone.cards.insert(index.min(zone.cards.len()), shown.clone());
                    }
                }
            }
            Change::Stat { thing, id, to, .. } => self.edit(thing, |thing| {
                put(
                    &mut thing.stats,
                    id,
                    (*to != 0 || thing.printed.contains_key(id)).then_some(*to),
                )
            }),
            Change::Status { thing, id, to, .. } => {
                self.edit(thing, |thing| put(&mut thing.statuses, id, (*to != 0).then_some(*to)))
            }
            Change::Var { thing, id, to, .. } if thing.as_str() == super::GAME => {
                put(&mut self.vars, id, listed(to))
            }
            Change::Var { thing, id, to, .. } => {
                self.edit(thing, |thing| put(&mut thing.vars, id, listed(to)))
            }
            Change::Field { thing, id, to, .. } => {
                self.edit(thing, |thing| put(&mut thing.fields, id, listed(to)))
            }
            Change::Updated { thing } => self.edit(&thing.handle, |old| old.clone_from(thing)),
            Change::Rearranged { zone } => {
                self.pile(&zone.id, &zone.seat).into_iter().for_each(|old| old.clone_from(zone))
            }
            Change::Shown { card, place } => {
                if let Some(zone) = self.pile(&place.zone, &place.seat) {
                    zone.cards.retain(|known| known.handle != card.handle);
                    zone.cards
                        .insert(place.index.unwrap_or(0).min(zone.cards.len()), Thing::clone(card));
                }
            }
            Change::Concealed { card } => {
                self.zones
                    .iter_mut()
                    .for_each(|zone| zone.cards.retain(|held| held.handle != *card));
            }
            Change::Revealed { cards } => self.revealed.clone_from(cards),
            Change::Turn { turn, active } => (self.turn, self.active) = (*turn, active.clone()),
            Change::Ended { outcome } => self.outcome.clone_from(outcome),
            Change::Reloaded { view } => *self = Self { cursor: self.cursor, ..Self::clone(view) },
            Change::Undone {} | Change::Unsealed {} => {}
            Change::Shuffled { .. } | Change::Resolving { .. } | Change::Happened { .. } => {}
        }
    }

    fn pile(&mut self, id: &str, seat: &Option<String>) -> Option<&mut Zone> {
        self.zones.iter_mut().find(|zone| zone.id == id && zone.seat == *seat)
    }

    fn edit(&mut self, handle: &Handle, edit: impl FnOnce(&mut Thing)) {
        let held =
            self.zones.iter_mut().flat_map(|zone| zone.cards.iter_mut().chain(&mut zone.slots));
        self.seats.iter_mut().chain(held).find(|thing| thing.handle == *handle).map(edit);
    }
}
