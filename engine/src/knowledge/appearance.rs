//! How a game looks to a seat, in numbers that do not depend on how its records are numbered.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::{Viewer, seats_and_slots};
use crate::rules::{AttrKind, DEFINITION_BASE, Item, Ref, Ty, kind};
use crate::run::{Choice, Game, Waiting};
use crate::state::{MADE_TEXT, PRINTED, flag};

/// The [`code`](Viewer::code) of every card that the seat does not see.
pub(super) const HIDDEN: i64 = -1;

impl Viewer<'_> {
    /// A value, with a card given by where the seat sees it.
    pub(super) fn code(&self, ty: Ty, value: i64) -> i64 {
        match ty {
            Ty::Thing(_) if self.state.record(self.rules, value as Ref).is(kind::CARD) => {
                let card = self.state.reach(value as Ref);
                let pile = self.state.records[card as usize].pile;
                let index = |list: &[Ref]| {
                    let earlier = list.iter().take_while(|&&at| at != card);
                    earlier.filter(|&&at| self.is_open(at) == self.is_open(card)).count()
                };
                let (pile, index) = match self.sees(value as Ref) {
                    false => return HIDDEN,
                    true if self.is_open(card) => {
                        (2 * pile, index(self.state.piles.get(pile.into())))
                    }
                    true => (2 * pile + 1, index(self.offered)),
                };
                (1 + i64::from(pile)) << 32 | index as i64
            }
            Ty::Text(_) if value >= MADE_TEXT => {
                let mut hasher = FxHasher::default();
                self.state.text(&self.rules.program.tables, value).hash(&mut hasher);
                hasher.finish() as i64
            }
            _ => value,
        }
    }

    pub(super) fn item_code(&self, item: Item, value: Ref) -> i64 {
        // Where an event lies in the history depends on those that were missed.
        if let Item::Happened(_) = item { 0 } else { self.code(item.ty(), value.into()) }
    }

    pub(super) fn choice_code(
        &self,
        choice: &Choice,
    ) -> (u16, [i64; crate::limits::ACTION_PARAMS]) {
        let params = &self.rules.program.actions[choice.action as usize].params;
        let code =
            |at: usize| params.get(at).map_or(0, |of| self.item_code(of.item, choice.params[at]));
        (choice.action, std::array::from_fn(code))
    }

    /// Adds what it knows of one thing, but for where that is.
    pub(crate) fn describe(&self, thing: Ref, into: &mut Vec<i64>) {
        let (rules, state) = (self.rules, self.state);
        let record = &state.records[thing as usize];
        into.extend([record.definition.into(), i64::from(record.flags & flag::SILENCED)]);
        if record.row < PRINTED {
            let printed =
                state.row_of(rules, state.record(rules, DEFINITION_BASE + record.definition));
            let row = state.row_of(rules, record).iter().zip(printed);
            for ((cell, attr), (&value, &first)) in (0..).zip(&rules.schema.attrs).zip(row) {
                let is_named = attr.kind != AttrKind::Hidden || cell == rules.schema.planned;
                if value != first && is_named && self.knows_cell(thing, cell) {
                    // A var that names a hidden card shows as none.
                    match self.code(attr.ty, value) {
                        HIDDEN if attr.ty.is_entity() => {}
                        code => into.extend([cell.into(), code]),
                    }
                }
            }
        }
        if record.flags & flag::GRANTED != 0 {
            into.extend(state.added_abilities(thing).map(i64::from));
        }
        into.push(i64::MIN);
    }

    /// The table, with only those of the cards in sight that `is_wanted`.
    pub(super) fn table(&self, is_wanted: impl Fn(Ref) -> bool) -> Vec<i64> {
        let (state, table) = (self.state, self.state.table);
        let counts = [table.turn, table.active, table.lost, table.winners, table.is_over.into()];
        let mut look = Vec::from_iter(counts.map(i64::from));
        seats_and_slots(self.rules, state).for_each(|thing| self.describe(thing, &mut look));
        for pile in (0..self.rules.schema.card_piles).map(|pile| state.piles.get(pile)) {
            look.push(pile.len() as i64);
            for &card in pile.iter().filter(|&&card| self.is_open(card) && is_wanted(card)) {
                let record = &state.records[card as usize];
                look.extend([record.owner, record.link].map(i64::from));
                self.describe(card, &mut look);
            }
        }
        look
    }
}

/// The same for two games just when the seat has the same view of them, and the same decision.
pub(super) fn appearance(game: &Game, seat: Ref) -> Vec<i64> {
    let viewer = Viewer::of(game, seat);
    let mut look = viewer.table(|_| true);
    look.push(game.asked().unwrap_or(0).into());
    match game.waiting() {
        _ if game.asked() != Some(seat) => {}
        Waiting::Question(question) => {
            let item = viewer.rules.program.asks[question.site as usize].item;
            let source = viewer.code(Ty::ENTITY, question.source.into());
            look.extend([question.site.into(), question.min as i64, question.max as i64, source]);
            look.extend(question.prompt.iter().flat_map(|prompt| prompt.bytes()).map(i64::from));
            look.extend(question.options.iter().map(|&option| viewer.item_code(item, option)));
            let blanks = &viewer.rules.program.asks[question.site as usize].blanks;
            for (&(_, ty), values) in blanks.iter().zip(&question.blanks) {
                let ty = if let Ty::List(item) = ty { item.ty() } else { ty };
                look.extend(values.iter().map(|&value| viewer.code(ty, value)));
            }
            viewer.revealed().for_each(|card| viewer.describe(card, &mut look));
            for answer in &question.known_answers {
                look.extend(answer.iter().map(|&pick| pick as i64).chain([i64::MIN]));
            }
        }
        _ => {
            for (action, params) in game.choices().iter().map(|at| viewer.choice_code(at)) {
                look.push(action.into());
                look.extend(params);
            }
        }
    }
    look
}
