//! How a game looks to a seat, in numbers that do not depend on how its records are numbered.

use super::{Viewer, seats_and_slots};
use crate::ids::{ActionId, Thing};
use crate::run::{Choice, Game, Waiting};
use crate::state::State;
use crate::types::{Item, Ty};

impl Viewer<'_> {
    pub(super) fn item_code(&self, item: Item, value: Thing) -> i64 {
        // Where an event lies in the history depends on those that were missed.
        if let Item::Happened(_) = item { 0 } else { self.code(item.ty(), value.into()) }
    }

    pub(super) fn choice_code(
        &self,
        choice: &Choice,
    ) -> (ActionId, [i64; crate::limits::ACTION_PARAMS]) {
        let params = &self.rules.program.actions[choice.action].params;
        let code =
            |at: usize| params.get(at).map_or(0, |of| self.item_code(of.item, choice.params[at]));
        (choice.action, std::array::from_fn(code))
    }

    /// All of the table that is in sight.
    fn table(&self) -> Vec<i64> {
        let state = self.state;
        let table = self.state.table;
        let mut look = vec![table.turn.into(), table.active.into(), table.is_over.into()];
        for seat in State::seats(self.rules) {
            look.extend([table.lost.has(seat), table.winners.has(seat)].map(i64::from));
        }
        seats_and_slots(self.rules, state).for_each(|thing| self.describe(thing, &mut look));
        for pile in State::card_piles(self.rules).map(|pile| state.piles.get(pile)) {
            look.push(pile.len() as i64);
            for &card in pile.iter().filter(|&&card| self.is_open(card)) {
                let record = &state.records[card];
                look.extend([record.owner.into(), i64::from(record.link)]);
                self.describe(card, &mut look);
            }
        }
        look
    }
}

/// The same for two games just when the seat has the same view of them, and the same decision.
pub(super) fn appearance(game: &Game, seat: Thing) -> Vec<i64> {
    let viewer = Viewer::of(game, seat);
    let mut look = viewer.table();
    look.push(game.asked().unwrap_or(Thing::NONE).into());
    match game.waiting() {
        _ if game.asked() != Some(seat) => {}
        Waiting::Question(question) => {
            let item = viewer.rules.program.asks[question.ask].item;
            let source = viewer.code(Ty::ENTITY, question.source.into());
            look.extend([question.ask.into(), question.min as i64, question.max as i64, source]);
            look.extend(question.prompt.iter().flat_map(|prompt| prompt.bytes()).map(i64::from));
            look.extend(question.options.iter().map(|&option| viewer.item_code(item, option)));
            let blanks = &viewer.rules.program.asks[question.ask].blanks;
            for (&(_, ty), values) in blanks.iter().zip(&question.blanks) {
                let ty = if let Ty::List(item) = ty { item.ty() } else { ty };
                look.extend(values.iter().map(|&value| viewer.code(ty, value)));
            }
            viewer.revealed().for_each(|card| viewer.describe(card, &mut look));
            for answer in &question.known_answers {
                look.extend(answer.iter().map(|&pick| pick as i64).chain([Viewer::END]));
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
