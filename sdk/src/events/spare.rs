//! The memory of events that a host is done with, to make the next ones in. Events are mostly
//! short strings, and getting memory for each anew would cost more than all else.

use std::cell::Cell;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::Value;

use crate::{Change, Event, Place, Thing};

/// Enough for the events of a busy answer.
const MOST_STRINGS: usize = 192;
const MOST_SHELLS: usize = 24;

#[derive(Default)]
pub(crate) struct Spare {
    strings: Vec<String>,
    fields: Vec<IndexMap<String, Value>>,
    #[expect(
        clippy::vec_box,
        reason = "an event holds its thing in a box, which is used again too"
    )]
    things: Vec<Box<Thing>>,
}

thread_local! {
    static SPARE: Cell<Spare> = Cell::default();
}

/// Gives events that are of no more use to this thread's spare, and leaves their list empty.
pub(crate) fn recycle(events: &mut Vec<Event>) {
    Spare::lend(|spare| events.drain(..).for_each(|event| spare.take(event)));
}

/// Makes `map` equal to `model`, in place if it has the same keys.
pub(crate) fn copy_map(map: &mut BTreeMap<String, i64>, model: &BTreeMap<String, i64>) {
    let fits = map.len() == model.len()
        && map.iter_mut().zip(model).all(|((key, value), (wanted, &number))| {
            *value = number;
            key == wanted
        });
    if !fits {
        *map = model.clone();
    }
}

impl Spare {
    /// This thread's.
    pub fn lend<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        let mut spare = SPARE.try_with(Cell::take).unwrap_or_default();
        let result = work(&mut spare);
        SPARE.try_with(|place| place.set(spare)).ok();
        result
    }

    #[inline]
    pub fn string(&mut self, text: &str) -> String {
        let mut string = self.strings.pop().unwrap_or_default();
        string.clear();
        string.push_str(text);
        string
    }

    /// One with these keys, and any values.
    pub fn fields<'a>(
        &mut self,
        keys: impl ExactSizeIterator<Item = &'a String> + Clone,
    ) -> IndexMap<String, Value> {
        let fits = |map: &IndexMap<_, _>| map.len() == keys.len() && map.keys().eq(keys.clone());
        match self.fields.iter().rposition(fits) {
            Some(place) => self.fields.swap_remove(place),
            None => keys.map(|key| (key.clone(), Value::Null)).collect(),
        }
    }

    /// One to write over, if it can be with so many printed stats.
    pub fn thing(&mut self, stats: usize) -> Box<Thing> {
        let place = self.things.iter().rposition(|thing| thing.printed.len() == stats);
        place.map_or_else(|| Box::new(Thing::blank()), |place| self.things.swap_remove(place))
    }

    #[inline]
    fn keep(&mut self, string: String) {
        if self.strings.len() < MOST_STRINGS {
            self.strings.push(string);
        }
    }

    fn keep_place(&mut self, Place { zone, seat, .. }: Place) {
        self.keep(zone);
        seat.into_iter().for_each(|seat| self.keep(seat));
    }

    #[inline]
    fn take(&mut self, Event { change, cause }: Event) {
        cause.into_iter().for_each(|cause| self.keep(cause.ability));
        match change {
            Change::Moved { from, to, shown, .. } => {
                from.into_iter().for_each(|from| self.keep_place(from));
                self.keep_place(to);
                shown.into_iter().for_each(|thing| keep_shell(&mut self.things, thing));
            }
            Change::Stat { id, .. } | Change::Status { id, .. } => self.keep(id),
            Change::Var { id, .. } | Change::Field { id, .. } => self.keep(id),
            Change::Turn { active: text, .. } | Change::Resolving { text } => self.keep(text),
            Change::Updated { thing } => keep_shell(&mut self.things, thing),
            Change::Happened { event, fields, text } => {
                self.keep(event);
                text.into_iter().for_each(|text| self.keep(text));
                keep_shell(&mut self.fields, fields);
            }
            _ => {}
        }
    }
}

/// When there are too many, an old one goes, since it may be of a pack that is played no more.
fn keep_shell<T>(shells: &mut Vec<T>, shell: T) {
    if shells.len() == MOST_SHELLS {
        shells.swap_remove(0);
    }
    shells.push(shell);
}
