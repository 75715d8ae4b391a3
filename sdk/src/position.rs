//! A game at one decision, without its past.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::run::{self, GameError, Input, Observer};
use onplay_engine::state::{self, Seats};
use onplay_engine::text::translation::Language;

use crate::events::{Record, Recorder, namers};
use crate::history::Left;
use crate::sealed::Parts;
use crate::view::{Handles, SeatNames, Sight};
use crate::{Error, Outcome, Result, Rules, Setup};

#[derive(Debug, Clone)]
pub(crate) struct Position {
    /// Shared between clones, until one of them is answered.
    pub engine: Arc<run::Game>,
    pub handles: Arc<Handles>,
    /// The decision's id: 1 at first, and higher with each input.
    pub decision: u64,
    /// There while several seats decide at once. The rest is then the game as they all know it.
    pub parts: Option<Arc<Parts>>,
}

#[inline(always)]
pub(crate) fn give(
    engine: &mut run::Game,
    input: &Input,
    observer: &mut dyn Observer,
) -> Result<(), GameError> {
    match input {
        Input::Answer { picks, unlisted } => {
            engine.answer_or_break(run::Answer { picks, unlisted }, Some(observer))
        }
        Input::Concede(seat) => engine.concede(*seat, Some(observer)),
    }
}

impl Position {
    pub fn new(engine: run::Game, handles: Handles, decision: u64) -> Self {
        Self {
            engine: Arc::new(engine.hosted()),
            handles: Arc::new(handles),
            decision,
            parts: None,
        }
    }

    /// Goes to the next decision, by a seat's input. If that fails, nothing has changed. It gives
    /// the position that it left if `keeps_left`, or if the next one [needs answers](Self::needs_answers).
    #[inline(always)]
    pub fn take(
        &mut self,
        rules: &Rules,
        (seat, input): (Thing, &Input),
        record: Option<&mut Record>,
        keeps_left: bool,
    ) -> Result<Left> {
        if rules.0.program.has_seals {
            return self.all_or_nothing(rules, record, |next, record| {
                next.take_at_once(rules, (seat, input), record)
            });
        }
        self.run(rules, record, keeps_left, |engine, observer| give(engine, input, observer))
    }

    /// Runs the set-up, if that is still to come, and goes on to a decision.
    pub fn set_up(&mut self, rules: &Rules, mut record: Option<&mut Record>) -> Result<()> {
        if *self.engine.waiting() == run::Waiting::Nothing {
            let set_up =
                |engine: &mut run::Game, observer: &mut dyn Observer| engine.set_up(Some(observer));
            self.run(rules, record.as_deref_mut(), false, set_up)?;
        }
        self.go_on_sealing(rules, record)
    }

    /// One attempt of the engine's. On a private copy, only its seat is told of it.
    #[inline(always)]
    pub fn run(
        &mut self,
        rules: &Rules,
        mut record: Option<&mut Record>,
        keeps_left: bool,
        step: impl FnOnce(&mut run::Game, &mut dyn Observer) -> Result<(), GameError>,
    ) -> Result<Left> {
        let was_acting = matches!(self.engine.waiting(), run::Waiting::Action { .. });
        let readers = if record.is_some() { Seats::EVERYONE } else { Seats::EMPTY };
        let mut recorder = Recorder::new(rules.words(), &self.engine, readers);
        let attempt = Arc::make_mut(&mut self.engine).attempt();
        step(attempt.game, &mut recorder)?;
        let private = attempt.game.state().private_seat();
        let mut own_namers = private.map_or(Vec::new(), |_| namers(rules.words(), attempt.game));
        let shared = record.as_mut().filter(|_| private.is_none());
        recorder.finish(attempt.game, shared.map_or(&mut own_namers, |at| &mut at.namers));
        let decision = self.decision;
        let position =
            (keeps_left || was_acting && attempt.game.question().is_some()).then(|| Self {
                engine: Arc::new(attempt.before()),
                handles: self.handles.clone(),
                decision,
                parts: None,
            });
        attempt.keep();
        recorder.update(&mut self.handles);
        if let Some((record, draft)) = record.zip(recorder.draft()) {
            record.append(draft, private);
            if self.engine.is_over() {
                record.end(
                    rules.all_languages().map(|language| self.outcome(rules, language)).collect(),
                );
            }
        }
        self.decision += 1;
        Ok(Left { decision, position })
    }

    /// The table of a match, before its set-up.
    pub fn dealt(rules: &Rules, setup: &Setup, seed: u64) -> Result<Self> {
        let setup = state::Setup::of_node(&rules.0, &setup.0).map_err(Error::invalid)?;
        let mut engine = run::Game::blank(rules.0.clone());
        engine.deal_table(&setup, seed)?;
        engine.state_mut().piles.shrink_to_fit();
        let mut handles = Handles::of(&engine);
        handles.seat_names = SeatNames::new(setup.seat_names);
        Ok(Self::new(engine, handles, 0))
    }

    /// Whether its state alone does not say how the game stands, so that a save has the answers since
    /// the last one that did.
    #[inline]
    pub fn needs_answers(&self) -> bool {
        self.engine.waiting().is_amid_steps()
            || self.parts.as_ref().is_some_and(|parts| parts.has_inputs())
    }

    /// Of a game that is over.
    pub fn outcome(&self, rules: &Rules, language: Language) -> Outcome {
        Outcome::of(&rules.0, self.engine.state(), (&self.handles.seat_names, language))
    }

    #[inline]
    pub fn sight<'a>(&'a self, rules: &'a Rules, seat: Thing) -> Sight<'a> {
        let own = self.of(seat);
        let state = own.engine.state();
        Sight { rules: &rules.0, words: rules.words_for(seat), state, handles: &own.handles, seat }
    }

    pub fn view(&self, rules: &Rules, seat: Thing) -> crate::View {
        self.sight(rules, seat).view(&self.of(seat).engine)
    }
}
