//! A game that holds its seats' private copies itself, and so still waits on one decision at a time.
//!
//! One copy is in the game's place, and the rest lie aside. A [hosted](Game::hosted) game leaves
//! all this to its caller, which shows each seat its own copy.

use super::game::{Watching, lend};
use super::{Choice, Game, GameError, Machine, Waiting};
use crate::ids::Thing;
use crate::state::{SealedAnswers, SeatList, Seats, State};

/// Picks among a seat's actions, or leaves that to the game's caller.
pub(super) type Picker<'p> = &'p mut dyn FnMut(&State, &[Choice]) -> Option<usize>;

#[derive(Debug, Clone, Default)]
pub(super) struct Parts {
    /// In the seal's order.
    seats: SeatList,
    /// Whose copy is in the game's place.
    in_place: Thing,
    /// The other copies with their seats, and with none the game as all know it.
    aside: Vec<(Thing, Machine)>,
    conceded: Seats,
}

impl Parts {
    /// Puts a seat's copy in the game's place, or for none the shared game.
    fn bring(&mut self, seat: Thing, place: &mut Machine) {
        if let Some((whose, machine)) = self.aside.iter_mut().find(|(whose, _)| *whose == seat) {
            std::mem::swap(whose, &mut self.in_place);
            std::mem::swap(machine, place);
        }
    }

    /// A seat's copy, or the shared game if it has none.
    fn of<'a>(&'a self, seat: Thing, place: &'a Machine) -> &'a Machine {
        let whose = if self.seats.contains(&seat) { seat } else { Thing::NONE };
        self.aside.iter().find(|(known, _)| *known == whose).map_or(place, |(_, machine)| machine)
    }
}

impl Game {
    /// Has it stop where several seats decide at once.
    pub fn hosted(mut self) -> Self {
        if let Some(mut parts) = self.parts.take() {
            parts.bring(Thing::NONE, &mut self.machine);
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
        self.with_machine(parts.of(seat, &self.machine).clone()).hosted()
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
        let seats = self.parts.as_ref().map_or(&[][..], |parts| &parts.seats);
        seats.iter().copied().filter(|&seat| self.is_waiting(seat))
    }

    fn is_waiting(&self, seat: Thing) -> bool {
        let Some(parts) = &self.parts else { return self.asked() == Some(seat) };
        let is_done =
            |machine: &Machine| matches!(machine.waiting, Waiting::Others | Waiting::Sealed(_));
        !parts.conceded.has(seat) && !is_done(parts.of(seat, &self.machine))
    }

    /// Makes a seat's the decision that waits. False if it has none.
    pub fn turn_to(&mut self, seat: Thing) -> bool {
        let waits = self.is_waiting(seat);
        if waits && let Some(parts) = &mut self.parts {
            parts.bring(seat, &mut self.machine);
        }
        waits
    }

    /// Whether [`go_on_sealing`](Self::go_on_sealing) may have anything to do.
    #[inline(always)]
    pub(super) fn is_sealing(&self) -> bool {
        self.machine.state.rare.sealing().is_some() || self.seal().is_some()
    }

    /// Goes on until a seat must decide.
    #[inline]
    pub(super) fn go_on_sealing(&mut self, observer: Watching) -> Result<(), GameError> {
        self.go_on_picking(observer, &mut |_, _| None)
    }

    /// The same, but seats that decide at once take the actions that `pick` gives.
    #[inline(never)]
    pub(super) fn go_on_picking(
        &mut self,
        mut observer: Watching,
        pick: Picker,
    ) -> Result<(), GameError> {
        loop {
            if let Some(parts) = &self.parts {
                if self.asked().is_some_and(|seat| !parts.conceded.has(seat)) {
                    return Ok(());
                }
                let next = self.undecided().next();
                if next.is_some_and(|seat| self.turn_to(seat)) {
                    return Ok(());
                }
                self.close_parts(lend(&mut observer))?;
            } else if self.seal().is_some() && !self.is_hosted {
                let is_done = self.open_parts(pick);
                if is_done.inspect_err(|_| self.machine.waiting = Waiting::Nothing)? {
                    self.close_parts(lend(&mut observer))?;
                }
            } else if self.asked().is_none()
                || self.machine.state.rare.sealing().is_none_or(|sealing| sealing.is_private)
                || !self.feed(lend(&mut observer))?
            {
                return Ok(());
            }
        }
    }

    /// Gives whether every seat is done already. The copies decide where they lie, which spares
    /// bringing each into the game's place.
    fn open_parts(&mut self, pick: Picker) -> Result<bool, GameError> {
        let Waiting::Sealed(seal) = &self.machine.waiting else { return Ok(false) };
        let rules = &*self.rules;
        let mut parts = self.machine.spare_parts.take().unwrap_or_default();
        parts.seats.clone_from(&seal.seats);
        (parts.in_place, parts.conceded) = (Thing::NONE, Seats::EMPTY);
        parts.aside.resize_with(seal.seats.len(), Default::default);
        for ((whose, copy), &seat) in parts.aside.iter_mut().zip(&seal.seats) {
            *whose = seat;
            copy.continue_from(&self.machine);
            copy.state.begin_sealing(seal.stage, &[seat], true);
            copy.run_on(rules, None, |_| Ok(()))?;
        }
        let mut is_done = true;
        for (_, copy) in &mut parts.aside {
            while is_done && let Waiting::Action { stage } = copy.waiting {
                let picked = pick(&copy.state, &copy.choices).and_then(|at| copy.choices.get(at));
                let Some(&choice) = picked else { break };
                copy.take_choice(rules, stage, choice, None)?;
            }
            is_done &= matches!(copy.waiting, Waiting::Others);
        }
        self.parts = Some(parts);
        Ok(is_done)
    }

    fn close_parts(&mut self, observer: Watching) -> Result<(), GameError> {
        let Some(mut parts) = self.parts.take() else { return Ok(()) };
        parts.bring(Thing::NONE, &mut self.machine);
        let mut answers = SealedAnswers::new();
        for seat in &parts.seats {
            let copy = parts.aside.iter_mut().find(|(whose, _)| whose == seat);
            if let Some(sealing) = copy.and_then(|at| at.1.state.rare.make().sealing.as_mut()) {
                sealing.answers.drain(..).for_each(|answer| answers.push(answer));
            }
        }
        let conceded = parts.conceded;
        // A machine that was once in the game's place may hold spares itself, and those would nest.
        parts.aside.iter_mut().for_each(|(_, copy)| copy.spare_parts = None);
        self.machine.spare_parts = Some(parts);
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
