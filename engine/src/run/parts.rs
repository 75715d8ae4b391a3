//! A game that holds its seats' private copies itself, and so still waits on one decision at a time.
//!
//! One copy is in the game's place, and the rest lie aside. A [hosted](Game::hosted) game leaves
//! all this to its caller, which shows each seat its own copy.

use super::game::{Watching, lend};
use super::{Game, GameError, Machine, Waiting};
use crate::ids::Thing;
use crate::state::Seats;

#[derive(Debug, Clone)]
pub(super) struct Parts {
    /// The game as all know it.
    shared: Machine,
    /// In the seal's order. The one in the game's place has none here.
    copies: Vec<(Thing, Option<Machine>)>,
    conceded: Seats,
}

impl Game {
    /// Has it stop where several seats decide at once.
    pub fn hosted(mut self) -> Self {
        if let Some(parts) = self.parts.take() {
            self.machine = parts.shared;
        }
        Self { is_hosted: true, ..self }
    }

    /// Has it hold the private copies itself.
    pub fn unhosted(mut self) -> Result<Self, GameError> {
        self.is_hosted = false;
        self.go_on_sealing(None).map(|()| self)
    }

    /// What is in the game's place, without the copies that lie aside.
    pub fn alone(&self) -> Self {
        self.with_machine(self.machine.clone()).hosted()
    }

    /// The same for the copy that a seat has, or else the game that all share.
    pub fn alone_for(&self, seat: Thing) -> Self {
        let Some(parts) = &self.parts else { return self.alone() };
        let own = parts.copies.iter().find(|(known, _)| *known == seat);
        let machine = own.map_or(&parts.shared, |(_, copy)| copy.as_ref().unwrap_or(&self.machine));
        self.with_machine(machine.clone()).hosted()
    }

    pub fn has_parts(&self) -> bool {
        self.parts.is_some()
    }

    /// Every seat that may answer now.
    pub fn waiting_seats(&self) -> Vec<Thing> {
        if self.has_parts() { self.undecided().collect() } else { Vec::from_iter(self.asked()) }
    }

    /// The seats whose private copies still wait.
    fn undecided(&self) -> impl Iterator<Item = Thing> {
        let copies = self.parts.as_ref().map_or(&[][..], |parts| &parts.copies);
        let conceded = self.parts.as_ref().map_or(Seats::EMPTY, |parts| parts.conceded);
        let waits = move |(seat, copy): &&(Thing, Option<Machine>)| {
            !matches!(copy.as_ref().unwrap_or(&self.machine).waiting, Waiting::Others)
                && !conceded.has(*seat)
        };
        copies.iter().filter(waits).map(|(seat, _)| *seat)
    }

    fn is_waiting(&self, seat: Thing) -> bool {
        if self.has_parts() {
            self.undecided().any(|waiting| waiting == seat)
        } else {
            self.asked() == Some(seat)
        }
    }

    /// Makes a seat's the decision that waits. False if it has none.
    pub fn turn_to(&mut self, seat: Thing) -> bool {
        let waits = self.is_waiting(seat);
        let copies = self.parts.as_mut().filter(|_| waits).map(|parts| &mut parts.copies);
        if let Some(copies) = copies
            && let Some(place) = copies.iter().position(|(_, copy)| copy.is_none())
            && let Some(own) = copies.iter_mut().find(|at| at.0 == seat).and_then(|at| at.1.take())
        {
            copies[place].1 = Some(std::mem::replace(&mut self.machine, own));
        }
        waits
    }

    /// Whether [`go_on_sealing`](Self::go_on_sealing) may have anything to do.
    #[inline(always)]
    pub(super) fn is_sealing(&self) -> bool {
        self.machine.state.rare.sealing().is_some() || self.seal().is_some()
    }

    /// Goes on until a seat must decide.
    #[inline(never)]
    pub(super) fn go_on_sealing(&mut self, mut observer: Watching) -> Result<(), GameError> {
        loop {
            if self.has_parts() {
                if self.asked().is_some_and(|seat| self.is_waiting(seat)) {
                    return Ok(());
                }
                let next = self.undecided().next();
                if next.is_some_and(|seat| self.turn_to(seat)) {
                    return Ok(());
                }
                self.close_parts(lend(&mut observer))?;
            } else if self.seal().is_some() && !self.is_hosted {
                self.open_parts()?;
            } else if self.asked().is_none()
                || self.machine.state.rare.sealing().is_none_or(|sealing| sealing.is_private)
                || !self.feed(lend(&mut observer))?
            {
                return Ok(());
            }
        }
    }

    fn open_parts(&mut self) -> Result<(), GameError> {
        let seats = self.seal().map(|seal| seal.seats.clone()).unwrap_or_default();
        let mut copies = Vec::with_capacity(seats.len());
        for seat in seats {
            let machine = self.machine.clone_into_spare();
            let mut copy = self.with_machine(machine);
            copy.make_private(seat, None)
                .inspect_err(|_| self.machine.waiting = Waiting::Nothing)?;
            copies.push((seat, Some(copy.machine)));
        }
        let first = copies.first_mut().and_then(|(_, copy)| copy.take()).unwrap_or_default();
        let shared = std::mem::replace(&mut self.machine, first);
        self.parts = Some(Box::new(Parts { shared, copies, conceded: Seats::EMPTY }));
        Ok(())
    }

    fn close_parts(&mut self, observer: Watching) -> Result<(), GameError> {
        let Some(parts) = self.parts.take() else { return Ok(()) };
        let Parts { shared, copies, conceded } = *parts;
        let mut last = Some(std::mem::replace(&mut self.machine, shared));
        let mut answers = Vec::new();
        for mut copy in copies.into_iter().filter_map(|(_, copy)| copy.or_else(|| last.take())) {
            let sealing = &mut copy.state.rare.make().sealing;
            sealing.iter_mut().for_each(|sealing| answers.append(&mut sealing.answers));
            self.machine.spare.push(copy);
        }
        self.begin_carrying_out(answers, conceded, observer)
    }

    /// A concession is sealed like an answer, unless it ends the game.
    pub(super) fn concede_sealed(
        &mut self,
        seat: Thing,
        mut observer: Watching,
    ) -> Result<(), GameError> {
        let shared = self.alone_for(Thing::NONE);
        let parts = self.parts.as_mut().filter(|parts| !parts.conceded.has(seat));
        let Some(parts) = parts.filter(|_| !shared.state().has_lost(seat)) else {
            return Err(GameError::refused("that seat is not playing"));
        };
        parts.conceded.add(seat);
        if shared.would_end_without(parts.conceded) {
            self.close_parts(lend(&mut observer))?;
        }
        self.go_on_sealing(observer)
    }
}
