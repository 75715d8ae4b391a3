//! The seats' scores, and the steps that end a game for everyone at once.

use super::{ErrorKind, Fault, GameError, Outcome, Probe, Run, Stop};
use crate::ids::Thing;
use crate::program::{Address, Reg};
use crate::state::{EndedBy, Seats, State};

impl Probe<'_> {
    /// A seat's score as the game stands, or 0 if the pack has none. It may read what is hidden.
    #[inline]
    pub fn score(&mut self, seat: Thing) -> Result<i64, GameError> {
        self.rules.program.score.map_or(Ok(0), |score| self.call(score, seat, &[]))
    }
}

impl Run<'_> {
    pub(super) fn end_game(&mut self, by_score: bool) -> Outcome<Stop> {
        let rules = self.rules;
        let cause =
            (Thing::from_value(*self.machine.reg(Reg::SELF)), self.machine.ability_at_work(rules));
        let rivals = self.machine.state.rivals(rules);
        let left = State::teams_of(rules, rivals.without(self.machine.state.table.lost)) & rivals;
        let best = if by_score { self.best_teams(left)? } else { left };
        let is_draw = !by_score || best == rivals && State::count_teams(rules, rivals) > 1;
        let state = &mut self.machine.state;
        if !is_draw {
            state.table.winners = State::teams_of(rules, best).without(state.table.absent);
        }
        state.table.ending.seats = best;
        state.note_ending(rules, if by_score { EndedBy::Score } else { EndedBy::Draw }, cause);
        self.end()
    }

    /// The seats, among these, of the teams that have the best score and then the best tie-break.
    fn best_teams(&mut self, seats: Seats) -> Outcome<Seats> {
        let rules = self.rules;
        let Some((scoring, score)) = rules.schema.scoring.zip(rules.program.score) else {
            return Err(Fault::new(
                ErrorKind::Script,
                "`end_by_score` needs `game` to have a `score`",
            ));
        };
        let best = self.highest(seats, score, if scoring.is_lowest_best { -1 } else { 1 })?;
        match rules.program.tie_break {
            Some(tie_break) if State::count_teams(rules, best) > 1 => {
                self.highest(best, tie_break, 1)
            }
            _ => Ok(best),
        }
    }

    /// The seats of the teams for which a number, added up and times `sign`, is the highest.
    fn highest(&mut self, seats: Seats, number: Address, sign: i128) -> Outcome<Seats> {
        let rules = self.rules;
        let (mut best, mut most, mut left) = (Seats::EMPTY, i128::MIN, seats);
        while let Some(first) = left.first() {
            let team = State::team_of(rules, first) & seats;
            let mut total = 0;
            for seat in State::seats(rules).filter(|&seat| team.has(seat)) {
                total += sign * i128::from(self.evaluate(number, seat, &[])?);
            }
            if total >= most {
                (best, most) = (if total == most { best | team } else { team }, total);
            }
            left = left.without(team);
        }
        Ok(best)
    }
}
