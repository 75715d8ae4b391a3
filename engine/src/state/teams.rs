//! Who is on whose side. A seat that has no team is one by itself.

use super::{Seats, State};
use crate::compiled::Compiled;
use crate::ids::Thing;

impl State {
    /// The seat that stands for a seat's team, or none for what is no seat.
    #[inline]
    pub fn head_of_team(rules: &Compiled, seat: Thing) -> Thing {
        rules.schema.seats.get(seat.seat_entry()).map_or(Thing::NONE, |seat| seat.team)
    }

    /// The seat and its teammates.
    #[inline]
    pub fn team_of(rules: &Compiled, seat: Thing) -> Seats {
        Self::teams_of(rules, Seats::only(seat))
    }

    /// These seats and their teammates.
    #[inline]
    pub fn teams_of(rules: &Compiled, seats: Seats) -> Seats {
        if !rules.schema.has_teams {
            return seats;
        }
        let heads = Self::heads_of_teams(rules, seats);
        Self::seats(rules).filter(|&seat| heads.has(Self::head_of_team(rules, seat))).collect()
    }

    /// How many teams have any of these seats.
    #[inline]
    pub fn count_teams(rules: &Compiled, seats: Seats) -> usize {
        if rules.schema.has_teams { Self::heads_of_teams(rules, seats).len() } else { seats.len() }
    }

    #[inline(never)]
    fn heads_of_teams(rules: &Compiled, seats: Seats) -> Seats {
        let seats = Self::seats(rules).filter(|&seat| seats.has(seat));
        seats.map(|seat| Self::head_of_team(rules, seat)).collect()
    }

    /// The seats that have a score: those that play, and the passive ones if they are all that
    /// those play against.
    pub fn rivals(&self, rules: &Compiled) -> Seats {
        let players: Seats = self.present_players(rules).collect();
        if Self::count_teams(rules, players) > 1 { players } else { self.present(rules).collect() }
    }

    /// The next seat of another team: one that still plays, if there is any.
    pub fn opponent(&self, rules: &Compiled, seat: Thing) -> Thing {
        if !rules.schema.has_teams || Self::head_of_team(rules, seat).is_none() {
            return self.record(rules, seat).link.thing();
        }
        self.next_seat(rules, seat, Self::team_of(rules, seat))
    }
}
