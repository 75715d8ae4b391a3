//! A running game.

use std::sync::Arc;

use onplay_engine::run::{self, GameError, Input, Observer};
use onplay_engine::state;

pub(crate) use onplay_engine::save::NamedInput;

use crate::history::{History, Origin};
use crate::view::{Handles, Log, Recorder};
use crate::{Answer, Error, ErrorKind, Event, Result, Rules, Setup, View, host};

/// A running game: it is over, or it waits on one decision. A clone plays on by itself.
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) now: Position,
    /// Present while events are kept.
    pub(crate) log: Option<Arc<Log>>,
    pub(crate) history: History,
}

/// A game at one decision, without its past.
#[derive(Debug, Clone)]
pub(crate) struct Position {
    /// Shared between clones. An answer works on a copy in any case, to be able to go back.
    pub engine: Arc<run::Game>,
    pub handles: Arc<Handles>,
    /// The decision's id: 1 at first, and higher with each input.
    pub decision: u64,
}

impl Position {
    /// Goes to the next decision. After an error, neither this position nor the log is of any use.
    pub fn take(&mut self, input: &Input, log: Option<&mut Log>) -> Result<()> {
        self.run(log, |engine, observer| match input {
            Input::Answer { picks, unlisted } => {
                engine.answer_or_break(run::Answer { picks, unlisted }, Some(observer))
            }
            Input::Concede(seat) => engine.concede(*seat, Some(observer)),
        })
    }

    /// Runs the set-up, if that is still to come. Only a redealt game starts there.
    pub fn set_up(&mut self) -> Result<()> {
        if *self.engine.waiting() == run::Waiting::Nothing {
            self.run(None, |engine, observer| engine.set_up(Some(observer)))?;
        }
        Ok(())
    }

    fn run(
        &mut self,
        log: Option<&mut Log>,
        step: impl FnOnce(&mut run::Game, &mut dyn Observer) -> Result<(), GameError>,
    ) -> Result<()> {
        let mut recorder = Recorder::new(Arc::make_mut(&mut self.handles), log);
        step(Arc::make_mut(&mut self.engine), &mut recorder)?;
        recorder.finish(&self.engine);
        // A copy has none of the spare room that running takes, which is half of a game's memory.
        self.engine = Arc::new(run::Game::clone(&self.engine));
        self.decision += 1;
        Ok(())
    }
}

impl Game {
    pub(crate) fn start(rules: &Rules, setup: &Setup, seed: u64, logs: bool) -> Result<Self> {
        let history = History::new(Origin::Dealt { setup: setup.clone(), seed });
        let setup = state::Setup::of_node(&rules.0, &setup.0).map_err(Error::invalid)?;
        let mut handles = Handles::new(&rules.0);
        handles.refresh(&rules.0, &setup.state, None);
        let mut log = logs.then(|| Log::of_state(&rules.0, &setup.state, &handles));
        let engine = run::Game::blank(rules.0.clone());
        let mut now =
            Position { engine: Arc::new(engine), handles: Arc::new(handles), decision: 0 };
        now.run(log.as_mut(), |engine, observer| engine.deal(&setup, seed, Some(observer)))?;
        Ok(Self { rules: rules.clone(), now, log: log.map(Arc::new), history })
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
        let mut next = self.now.clone();
        let mut page = self.log.as_deref().map(Log::next_page);
        next.take(&input, page.as_mut())?;
        let before = std::mem::replace(&mut self.now, next);
        if let Some(step) = NamedInput::of(&before.engine, &input) {
            self.history.push(step, before, &mut self.now);
        }
        if let (Some(log), Some(page)) = (&mut self.log, page) {
            Arc::make_mut(log).append(page);
        }
        Ok(())
    }

    /// Goes to another position of this game. Events lead each seat's view there.
    pub(crate) fn jump(&mut self, position: Position) {
        self.now = position;
        if let Some(log) = &mut self.log {
            Arc::make_mut(log).settle(&self.now.engine, &self.now.handles);
        }
    }

    /// All that a seat may know, and nothing else.
    pub fn view(&self, seat: &str) -> Result<View> {
        Ok(View::of(&self.now.engine, &self.now.handles, self.rules.seat(seat)?))
    }

    /// Keeps events from now on, as in a game that was restored.
    pub fn keep_events(&mut self) {
        self.log.get_or_insert_with(|| Arc::new(Log::of(&self.now.engine, &self.now.handles)));
    }

    /// What a seat saw happen, without the first `since` events. Applied to the view that it had
    /// then, they give the one that it has now.
    pub fn events(&self, seat: &str, since: usize) -> Result<&[Event]> {
        let missing = "this game keeps no events; use `start_with_events` or `keep_events`";
        let log = self.log.as_ref().ok_or_else(|| Error::new(ErrorKind::Invalid, missing))?;
        let events = log.events(self.rules.seat(seat)?);
        events.get(since..).ok_or_else(|| {
            let count = events.len();
            Error::new(
                ErrorKind::Invalid,
                format!("`since` is {since}, but there are {count} events"),
            )
        })
    }

    /// As [`events`](Self::events), but the game keeps no copy of them.
    pub fn read_events(&self, seat: &str, since: usize) -> Result<Vec<Event>> {
        self.events(seat, since).map(<[Event]>::to_vec)
    }

    /// How many events a seat has had: the `since` that goes with its view as it is now.
    pub fn event_count(&self, seat: &str) -> Result<usize> {
        self.events(seat, 0).map(<[Event]>::len)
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
