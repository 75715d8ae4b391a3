//! How a game that is over has ended.

use super::{Seats, State, Viewer};
use crate::compiled::Compiled;
use crate::ids::{AbilityId, DefinitionId, Thing};

/// Why a game ended, as far as every seat may know. It is the default while the game goes on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ending {
    pub by: EndedBy,
    /// Those who won, lost, drew or conceded at that moment.
    pub seats: Seats,
    /// What took the step that ended it, and the card that had it.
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
    Score,
    Draw,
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
        cause: (Thing, AbilityId),
    ) {
        let table = &mut self.table;
        let marked = if by == EndedBy::Win { &mut table.winners } else { &mut table.lost };
        if marked.has(seat) {
            return;
        }
        marked.add(seat);
        table.ending.seats.add(seat);
        self.note_ending(rules, by, cause);
    }

    /// The cause is kept only if every seat may know it.
    pub(crate) fn note_ending(
        &mut self,
        rules: &Compiled,
        by: EndedBy,
        (source, ability): (Thing, AbilityId),
    ) {
        let is_seen = Viewer::new(rules, self, Viewer::ONLOOKER).knows_cause(source, ability);
        let definition = self.record(rules, source).definition;
        let ending = &mut self.table.ending;
        ending.by = by;
        if is_seen {
            ending.ability = ability;
            ending.card =
                rules.schema.card_entry(definition).map_or(DefinitionId::NONE, |_| definition);
        }
    }

    /// The game's only seat or team has lost, so there is no winner and yet no draw.
    #[inline]
    pub fn is_lost_alone(&self, rules: &Compiled) -> bool {
        self.table.winners.is_empty()
            && (Self::team_of(rules, Self::FIRST_SEAT) | self.table.absent).len()
                == rules.schema.seats.len()
            && Self::players(rules).all(|seat| self.has_lost(seat))
    }

    pub fn is_draw(&self, rules: &Compiled) -> bool {
        self.table.winners.is_empty() && !self.is_lost_alone(rules)
    }

    /// The seats that have lost. If anyone has won, that is everyone else. In a draw, it
    /// is those whose whole team was out while others played on to the end.
    pub fn losers(&self, rules: &Compiled) -> Seats {
        if !self.table.winners.is_empty() {
            return self.present(rules).filter(|&seat| !self.table.winners.has(seat)).collect();
        }
        if self.is_lost_alone(rules) {
            return self.present(rules).collect();
        }
        let left: Seats = Self::players(rules).filter(|&seat| !self.has_lost(seat)).collect();
        let lost = self.table.lost.without(self.table.absent);
        if left.is_empty() { left } else { lost.without(Self::teams_of(rules, left)) }
    }
}
