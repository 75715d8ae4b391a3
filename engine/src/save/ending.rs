//! Why a saved game ended.

use super::Keys;
use super::document::Ended;
use super::error::{Loaded, SaveError};
use crate::ids::AbilityId;
use crate::schema::{Holder, Rule};
use crate::state::{EndedBy, Ending, State};

const CAUSES: [(EndedBy, &str); 7] = [
    (EndedBy::Win, "win"),
    (EndedBy::Lose, "lose"),
    (EndedBy::Concession, "conceded"),
    (EndedBy::TurnLimit, "turn_limit"),
    (EndedBy::EndlessLoop, "endless_loop"),
    (EndedBy::Score, "score"),
    (EndedBy::Draw, "draw"),
];

impl Keys<'_> {
    /// None while the game goes on, and for one that was over when version 1 saved it.
    pub(super) fn ended(&self, ending: Ending) -> Option<Ended> {
        let (_, cause) = CAUSES.iter().find(|(by, _)| *by == ending.by)?;
        let seats = State::seats(self.rules).filter(|&seat| ending.seats.has(seat));
        Some(Ended {
            cause: (*cause).to_owned(),
            seats: seats.map(|seat| self.seat_id(seat)).collect(),
            ability: self.cause_key(ending.ability),
            card: self.rules.schema.definitions[ending.card].id.clone(),
        })
    }

    /// An ability or a card that the pack no longer has is forgotten, since no play turns on it.
    pub(super) fn ending(&self, saved: &Ended) -> Loaded<Ending> {
        let schema = &self.rules.schema;
        let cause = CAUSES.iter().find(|(_, name)| *name == saved.cause);
        let &(by, _) = cause.ok_or_else(|| SaveError::damaged("no game ends in this way"))?;
        let ability = schema.abilities.ids().find(|&id| self.cause_key(id) == saved.ability);
        Ok(Ending {
            by,
            seats: saved.seats.iter().map(|id| self.seat(id)).collect::<Loaded<_>>()?,
            ability: ability.unwrap_or_default(),
            card: schema.cards_by_id.get(&saved.card).copied().unwrap_or_default(),
        })
    }

    fn cause_key(&self, ability: AbilityId) -> String {
        let catalog = &self.rules.catalog;
        let Holder::Rule(rule) = self.rules.schema.abilities[ability].holder else {
            return self.abilities().key(ability).to_owned();
        };
        match rule {
            Rule::Setup => "setup".to_owned(),
            Rule::Turn => "turn".to_owned(),
            Rule::Action(entry) => format!("action/{}", catalog.actions[entry].name),
            Rule::Check(entry) => format!("check/{}", catalog.checks[entry].name),
            Rule::OnTrigger(entry) => format!("on_trigger/{}", catalog.card_types[entry].name),
            Rule::Effect(id) => format!("effect/{}", catalog.effects[id.index()].name),
        }
    }
}
