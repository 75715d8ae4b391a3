//! Several seats deciding at once. Each has a position of its own, and all that it is given comes
//! from that, so nothing can depend on what the others do meanwhile.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::run::{self, Input};
use onplay_engine::state::Seats;

use crate::events::Record;
use crate::history::Left;
use crate::position::{Position, give};
use crate::view::Handles;
use crate::{Error, ErrorKind, Result, Rules};

#[derive(Debug, Clone)]
pub(crate) struct Parts {
    /// In the order in which they are carried out.
    all: Vec<Part>,
    conceded: Seats,
    /// In a redealt copy: its seat, which is asked before the others.
    lead: Thing,
}

#[derive(Debug, Clone)]
struct Part {
    seat: Thing,
    now: Position,
    answers: u64,
}

impl Parts {
    pub fn has_inputs(&self) -> bool {
        !self.conceded.is_empty() || self.all.iter().any(|part| part.answers > 0)
    }

    fn find(&self, seat: Thing) -> Option<&Part> {
        self.all.iter().find(|part| part.seat == seat)
    }

    fn waiting(&self) -> impl Iterator<Item = Thing> + Clone {
        let asked = self.all.iter().filter_map(|part| part.now.engine.asked());
        asked.filter(|&seat| !self.conceded.has(seat))
    }
}

fn refused(message: &str) -> Error {
    Error::new(ErrorKind::Refused, message)
}

impl Position {
    /// The game as a seat has it: its private copy, if it has one.
    #[inline]
    pub fn of(&self, seat: Thing) -> &Self {
        self.parts.as_ref().and_then(|parts| parts.find(seat)).map_or(self, |part| &part.now)
    }

    /// The seats that have private copies.
    pub fn private_seats(&self) -> impl Iterator<Item = Thing> {
        self.parts.iter().flat_map(|parts| &parts.all).map(|part| part.seat)
    }

    /// Every seat that may answer now.
    pub fn waiting(&self) -> impl Iterator<Item = Thing> {
        self.engine.asked().into_iter().chain(self.parts.iter().flat_map(|parts| parts.waiting()))
    }

    /// The one of them that an answer is taken to be from, unless it says.
    #[inline]
    pub fn asked(&self) -> Option<Thing> {
        let Some(parts) = &self.parts else { return self.engine.asked() };
        parts.waiting().find(|&seat| seat == parts.lead).or_else(|| parts.waiting().next())
    }

    #[inline]
    pub fn is_asked(&self, seat: Thing) -> bool {
        self.waiting().any(|asked| asked == seat)
    }

    /// The id of the decision that a seat is shown. Those that decide at once count on in steps of
    /// their own, so that an id tells nothing of the others' answers, and says whose it is.
    #[inline]
    pub fn decision_of(&self, seat: Thing) -> u64 {
        let part = self.parts.as_ref().and_then(|parts| parts.find(seat));
        part.filter(|_| self.is_asked(seat)).map_or(self.decision, |part| self.id_of(part))
    }

    fn id_of(&self, part: &Part) -> u64 {
        self.decision + part.seat.index() as u64 + part.answers * self.handles.seats.len() as u64
    }

    /// No decision of this position has had a higher id.
    #[inline]
    pub fn highest_id(&self) -> u64 {
        let parts = self.parts.iter().flat_map(|parts| &parts.all);
        parts.map(|part| self.id_of(part)).max().unwrap_or(self.decision)
    }

    /// For a copy that was redealt for a seat. `own` is that seat's private copy, with its options.
    pub fn lead_with(&mut self, seat: Thing, own: Option<run::Game>) {
        let Some(parts) = self.parts.as_mut().map(Arc::make_mut) else { return };
        parts.lead = seat;
        if let Some((part, own)) = parts.all.iter_mut().find(|part| part.seat == seat).zip(own) {
            part.now.engine = Arc::new(own);
        }
    }

    /// Each seat's own handles.
    pub fn all_handles(&self) -> Arc<Handles> {
        let mut handles = self.handles.clone();
        for seat in self.private_seats() {
            Arc::make_mut(&mut handles).seats[seat.seat_entry()]
                .clone_from(self.of(seat).handles.known(seat));
        }
        handles
    }

    /// One input may take several attempts of the engine's here, so they are made on copies.
    #[cold]
    pub fn all_or_nothing(
        &mut self,
        rules: &Rules,
        record: Option<&mut Record>,
        step: impl FnOnce(&mut Self, Option<&mut Record>) -> Result<()>,
    ) -> Result<Left> {
        let (mut next, mut next_record) = (self.clone(), record.as_deref().cloned());
        step(&mut next, next_record.as_mut())?;
        next.go_on_sealing(rules, next_record.as_mut())?;
        record.zip(next_record).into_iter().for_each(|(record, next)| *record = next);
        let left = std::mem::replace(self, next);
        Ok(Left { decision: left.decision, position: Some(left) })
    }

    pub fn take_at_once(
        &mut self,
        rules: &Rules,
        (seat, input): (Thing, &Input),
        record: Option<&mut Record>,
    ) -> Result<()> {
        let step = |engine: &mut run::Game, observer: &mut dyn run::Observer| {
            give(engine, input, observer)
        };
        let is_asked = self.is_asked(seat);
        let Some(parts) = self.parts.as_mut().map(Arc::make_mut) else {
            return self.run(rules, record, false, step).map(drop);
        };
        if let &Input::Concede(seat) = input {
            if parts.conceded.has(seat) || self.engine.state().has_lost(seat) {
                return Err(refused("that seat is not playing"));
            }
            parts.conceded.add(seat);
            return Ok(());
        }
        let part = parts.all.iter_mut().find(|part| part.seat == seat && is_asked);
        let part = part.ok_or_else(|| refused("that seat has nothing to decide"))?;
        part.answers += 1;
        part.now.run(rules, record, false, step).map(drop)
    }

    /// Goes on until some seat must decide, or the game is over.
    pub fn go_on_sealing(&mut self, rules: &Rules, mut record: Option<&mut Record>) -> Result<()> {
        while self.engine.seal().is_some() {
            let Some(parts) = self.parts.clone() else {
                self.open_parts(rules, record.as_deref_mut())?;
                continue;
            };
            // A concession is sealed like an answer, unless it ends the game.
            let has_ended =
                !parts.conceded.is_empty() && self.engine.would_end_without(parts.conceded);
            if parts.waiting().next().is_some() && !has_ended {
                break;
            }
            self.carry_out(rules, &parts, record.as_deref_mut())?;
        }
        Ok(())
    }

    fn open_parts(&mut self, rules: &Rules, mut record: Option<&mut Record>) -> Result<()> {
        let mut all = Vec::new();
        for &seat in self.engine.seal().iter().flat_map(|seal| &seal.seats) {
            let mut now = self.clone();
            now.run(rules, record.as_deref_mut(), false, |engine, observer| {
                engine.make_private(seat, Some(observer))
            })?;
            all.push(Part { seat, now, answers: 0 });
        }
        self.parts = Some(Arc::new(Parts { all, conceded: Seats::EMPTY, lead: Thing::NONE }));
        Ok(())
    }

    /// Each view goes back to the shared game, and then sees all that was decided happen there.
    fn carry_out(
        &mut self,
        rules: &Rules,
        parts: &Parts,
        mut record: Option<&mut Record>,
    ) -> Result<()> {
        let private = self.clone();
        self.decision = self.highest_id();
        self.parts = None;
        for Part { seat, now, .. } in &parts.all {
            // A handle that was given in private is never given again.
            Arc::make_mut(&mut self.handles).seats[seat.seat_entry()].last =
                now.handles.known(*seat).last;
        }
        record.iter_mut().for_each(|record| record.unseal(rules, &private, self));
        let answers =
            parts.all.iter().flat_map(|part| part.now.engine.sealed_answers()).cloned().collect();
        self.run(rules, record, false, |engine, observer| {
            engine.carry_out(answers, parts.conceded, Some(observer))
        })
        .map(drop)
    }
}
