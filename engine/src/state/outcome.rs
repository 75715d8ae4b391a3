//! How a game that is over has ended.

use super::{Seats, State, Viewer};
use crate::compiled::Compiled;
use crate::ids::{AbilityId, DefinitionId, Thing};

/// Why a game ended, as far as every seat may know. It is the default while the game goes on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ending {
    pub by: EndedBy,
    /// Those who won, lost or conceded at that moment.
    pub seats: Seats,
    /// What took the step `win` or `lose`, and the card that had it.
    pub ability: AbilityId,
    pub card: DefinitionId,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum EndedBy {
    #[default]
    Unknown,
    Win,
    Lose,
    Concession,
    TurnLimit,
    EndlessLoop,
}

impl From<EndedBy> for Ending {
    fn from(by: EndedBy) -> Self {
        Self { by, ..Self::default() }
    }
}

impl State {
    /// Makes a seat a winner or a loser. That ends nothing until [`Self::settle_outcome`].
    #[cold]
    pub(crate) fn mark_outcome(
        &mut self,
        rules: &Compiled,
        seat: Thing,
        by: EndedBy,
        (source, ability): (Thing, AbilityId),
    ) {
        let is_seen = Viewer::new(rules, self, Viewer::ONLOOKER).knows_cause(source, ability);
        let definition = self.record(rules, source).definition;
        let table = &mut self.table;
        let marked = if by == EndedBy::Win { &mut table.winners } else { &mut table.lost };
        if marked.has(seat) {
            return;
        }
        marked.add(seat);
        table.ending.by = by;
        table.ending.seats.add(seat);
        if is_seen {
            table.ending.ability = ability;
            table.ending.card =
                rules.schema.card_entry(definition).map_or(DefinitionId::NONE, |_| definition);
        }
    }

    /// The game's only seat has lost, so there is no winner and yet no draw.
    #[inline]
    pub fn is_lost_alone(&self, rules: &Compiled) -> bool {
        self.table.winners.is_empty()
            && rules.schema.seats.len() == 1
            && self.has_lost(Self::FIRST_SEAT)
    }

    pub fn is_draw(&self, rules: &Compiled) -> bool {
        self.table.winners.is_empty() && !self.is_lost_alone(rules)
    }

    /// The seats that have lost. If anyone has won, that is everyone else. In a draw, it
    /// is those who were out while others played on to the end.
    pub fn losers(&self, rules: &Compiled) -> Seats {
        if !self.table.winners.is_empty() {
            return Self::seats(rules).filter(|&seat| !self.table.winners.has(seat)).collect();
        }
        let is_anyone_left = Self::players(rules).any(|seat| !self.has_lost(seat));
        if self.is_lost_alone(rules) || is_anyone_left { self.table.lost } else { Seats::EMPTY }
    }
}
