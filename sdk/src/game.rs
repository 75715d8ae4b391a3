//! A running game.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::run::{self, GameError, Input, Observer};
use onplay_engine::state::{self, Seats};

pub(crate) use onplay_engine::save::NamedInput;

use crate::events::{Events, Record, Recorder};
use crate::history::{History, Left, Origin};
use crate::view::{Handles, SeatNames, Sight};
use crate::{Answer, Error, Outcome, Result, Rules, Setup, View, host};

/// A running game: it is over, or it waits on one decision. A clone plays on by itself.
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) now: Position,
    /// Present while events are kept.
    pub(crate) events: Option<Events>,
    pub(crate) history: History,
}

/// A game at one decision, without its past.
#[derive(Debug, Clone)]
pub(crate) struct Position {
    /// Shared between clones, until one of them is answered.
    pub engine: Arc<run::Game>,
    pub handles: Arc<Handles>,
    /// The decision's id: 1 at first, and higher with each input.
    pub decision: u64,
}

impl Position {
    /// Goes to the next decision. If that fails, nothing has changed. It gives the position that it
    /// left if `keeps_left`, or if it goes from an action to a question.
    pub fn take(
        &mut self,
        rules: &Rules,
        input: &Input,
        record: Option<&mut Record>,
        keeps_left: bool,
    ) -> Result<Left> {
        self.run(rules, record, keeps_left, |engine, observer| match input {
            Input::Answer { picks, unlisted } => {
                engine.answer_or_break(run::Answer { picks, unlisted }, Some(observer))
            }
            Input::Concede(seat) => engine.concede(*seat, Some(observer)),
        })
    }

    /// Runs the set-up, if that is still to come.
    pub fn set_up(&mut self, rules: &Rules, record: Option<&mut Record>) -> Result<()> {
        if *self.engine.waiting() == run::Waiting::Nothing {
            self.run(rules, record, false, |engine, observer| engine.set_up(Some(observer)))?;
        }
        Ok(())
    }

    fn run(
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
        let mut no_namers = Vec::new();
        recorder.finish(attempt.game, record.as_mut().map_or(&mut no_namers, |at| &mut at.namers));
        let decision = self.decision;
        let position = (keeps_left || was_acting && attempt.game.question().is_some()).then(|| {
            Self { engine: Arc::new(attempt.before()), handles: self.handles.clone(), decision }
        });
        attempt.keep();
        recorder.update(&mut self.handles);
        if let Some((record, draft)) = record.zip(recorder.draft()) {
            record.append(draft);
            if self.engine.is_over() {
                record.end(self.outcome(rules));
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
        Ok(Self { engine: Arc::new(engine), handles: Arc::new(handles), decision: 0 })
    }

    /// Of a game that is over.
    pub fn outcome(&self, rules: &Rules) -> Outcome {
        Outcome::of(&rules.0, self.engine.state(), &self.handles.seat_names)
    }

    pub fn sight<'a>(&'a self, rules: &'a Rules, seat: Thing) -> Sight<'a> {
        let state = self.engine.state();
        Sight { rules: &rules.0, words: rules.words(), state, handles: &self.handles, seat }
    }
}

impl Game {
    pub(crate) fn start(rules: &Rules, setup: &Setup, seed: u64, logs: bool) -> Result<Self> {
        let history = History::new(Origin::Dealt { setup: setup.clone(), seed });
        let mut now = Position::dealt(rules, setup, seed)?;
        let mut record = logs.then(|| Record::new(rules, &now.engine, &now.handles));
        now.set_up(rules, record.as_mut())?;
        Ok(Self { rules: rules.clone(), now, events: record.map(Events::new), history })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Answers the decision with an option's index, several of them, or an [`Answer`], and runs to
    /// the next. If that is refused or fails, the game is as it was.
    pub fn answer(&mut self, answer: impl Into<Answer>) -> Result<()> {
        let input = self.resolve(answer.into())?;
        host::live(|| self.advance(input))
    }

    /// Puts a seat out of the game. If others play on, a question to it is withdrawn.
    pub fn concede(&mut self, seat: &str) -> Result<()> {
        host::live(|| self.advance(Input::Concede(self.rules.seat(seat)?)))
    }

    /// Every input goes through here.
    pub(crate) fn advance(&mut self, input: Input) -> Result<()> {
        let named = NamedInput::of(&self.now.engine, &input);
        let record = self.events.as_mut().map(Events::record);
        let left = self.now.take(&self.rules, &input, record, self.history.wants_snapshot())?;
        if let Some(named) = named {
            self.history.push(named, left, &mut self.now);
        }
        Ok(())
    }

    /// All that a seat, or a [spectator](crate::SPECTATOR), may know, and nothing else.
    pub fn view(&self, seat: &str) -> Result<View> {
        let mut view = self.sight(self.rules.viewer(seat)?).view(&self.now.engine);
        view.cursor.0 = self.events.as_ref().map(|events| events.count(seat));
        Ok(view)
    }

    /// To run code on, without touching the game.
    pub(crate) fn engine_copy(&self) -> run::Game {
        run::Game::clone(&self.now.engine)
    }

    #[cfg(feature = "_internals")]
    #[doc(hidden)]
    pub fn engine(&self) -> &run::Game {
        &self.now.engine
    }
}
