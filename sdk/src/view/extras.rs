//! What views show of a thing only in games that have it: faces, changed tags and the like.

use onplay_engine::ids::{Cell, DefinitionId, Thing};
use onplay_engine::pack::Mark;
use onplay_engine::run::Rules;
use onplay_engine::state::{Seats, State};
use serde::{Deserialize, Serialize};

use super::{Naming, Words};
use crate::rules::seat_id;
use crate::view;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Extras {
    /// With those that may look at it.
    face: Option<(DefinitionId, Seats)>,
    shown_to: Seats,
    original_owner: Thing,
    /// Those that are not as printed.
    marks: Vec<(Cell, bool)>,
}

/// The cells that they are made from.
pub(super) fn cells(rules: &Rules) -> Vec<Cell> {
    let extras = &rules.schema.extras;
    let own = [extras.face, extras.face_seers, extras.original_owner];
    let marks = extras.marks.iter().map(|&(_, cell)| cell);
    own.into_iter().filter(|cell| !cell.is_none()).chain(marks).collect()
}

impl Extras {
    #[inline]
    pub fn of(rules: &Rules, words: &Words, state: &State, thing: Thing) -> Option<Box<Self>> {
        let may_have_any = state.work.has_shown || !words.extra_cells.is_empty();
        may_have_any.then(|| Self::find(rules, state, thing)).flatten()
    }

    #[cold]
    fn find(rules: &Rules, state: &State, thing: Thing) -> Option<Box<Self>> {
        let get = |cell| state.get(rules, thing, cell);
        let marks = rules.schema.extras.marks.iter().map(|&(_, cell)| cell);
        let changed = marks.filter(|&cell| get(cell) != state.printed(rules, thing, cell));
        let found = Self {
            face: state.face_seers(rules, thing).map(|seers| (state.face(rules, thing), seers)),
            shown_to: state.records[thing].shown_to(),
            original_owner: Thing::from_value(get(rules.schema.extras.original_owner)),
            marks: changed.map(|cell| (cell, get(cell) != 0)).collect(),
        };
        (found != Self::default()).then(|| Box::new(found))
    }

    /// Adds them to a thing that has none.
    #[cold]
    pub fn show(&self, naming: &Naming, shown: &mut view::Thing) {
        let rules = naming.rules;
        let id = |seat| seat_id(rules, seat).to_owned();
        let face = self.face.filter(|(_, seers)| seers.has(naming.seat));
        shown.face_down = self.face.is_some();
        shown.face = face.map(|(face, _)| rules.schema.definitions[face].id.clone());
        shown.shown_to = State::seats(rules).filter(|&at| self.shown_to.has(at)).map(id).collect();
        shown.original_owner = (!self.original_owner.is_none()).then(|| id(self.original_owner));
        for &(cell, is_on) in &self.marks {
            match rules.schema.extras.mark_in(cell) {
                Some(Mark::Tag(tag)) => _ = shown.changed_tags.insert(tag.clone(), is_on),
                Some(Mark::Off(ability)) => shown.switched_off.push(ability.clone()),
                Some(Mark::AllOff) => shown.switched_off.push("*".to_owned()),
                None => {}
            }
        }
    }
}

impl view::Thing {
    /// For one whose memory is used again.
    #[inline]
    pub(super) fn clear_extras(&mut self) {
        let has_lists =
            self.shown_to.len() | self.changed_tags.len() | self.switched_off.len() != 0;
        if has_lists || self.face_down || self.original_owner.is_some() {
            self.face_down = false;
            (self.face, self.original_owner) = (None, None);
            self.shown_to.clear();
            self.changed_tags.clear();
            self.switched_off.clear();
        }
    }
}
