//! A running game.

use onplay_engine::ids::Thing;
use onplay_engine::run::{self, Input};
use onplay_engine::save::NamedInput;
use onplay_engine::state::Seats;

use crate::events::{Events, Record};
use crate::history::{History, Origin};
use crate::memory::Memories;
use crate::position::Position;
use crate::{Answer, Result, Rules, Setup, View, host};

/// A running game: it is over, or it waits on decisions. A clone plays on by itself.
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) now: Position,
    /// Present while events are kept.
    pub(crate) events: Option<Events>,
    pub(crate) history: History,
    pub(crate) memories: Memories,
    pub(crate) auto_pass: Seats,
}

impl Game {
    pub(crate) fn start(rules: &Rules, setup: &Setup, seed: u64, logs: bool) -> Result<Self> {
        let history = History::new(Origin::Dealt { setup: setup.clone(), seed });
        let mut now = Position::dealt(rules, setup, seed)?;
        let mut record = logs.then(|| Record::new(rules, &now));
        now.set_up(rules, record.as_mut())?;
        Ok(Self {
            rules: rules.clone(),
            now,
            events: record.map(Events::new),
            history,
            memories: Memories::default(),
            auto_pass: Seats::EMPTY,
        })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Answers the decision with an option's index, several of them, or an [`Answer`], and runs to
    /// the next. If that is refused or fails, the game is as it was.
    pub fn answer(&mut self, answer: impl Into<Answer>) -> Result<()> {
        let (seat, input) = self.resolve(answer.into())?;
        host::live(|| self.advance(seat, input).map(|()| self.take_passes()))
    }

    /// Puts a seat out of the game. If others play on, a question to it is withdrawn.
    pub fn concede(&mut self, seat: &str) -> Result<()> {
        let seat = self.rules.seat(seat)?;
        host::live(|| self.advance(seat, Input::Concede(seat)).map(|()| self.take_passes()))
    }

    /// Every input goes through here.
    pub(crate) fn advance(&mut self, seat: Thing, input: Input) -> Result<()> {
        let named = NamedInput::of(&self.now.of(seat).engine, &input);
        let record = self.events.as_mut().map(Events::record);
        let left =
            self.now.take(&self.rules, (seat, &input), record, self.history.wants_snapshot())?;
        if let Some(named) = named {
            self.history.push(named, left, &mut self.now);
        }
        Ok(())
    }

    /// The ids of the seats that take part, in order: all but the optional ones that the match left out.
    pub fn seats(&self) -> impl Iterator<Item = &str> {
        let rules = &*self.rules.0;
        self.now.engine.state().present(rules).map(|seat| crate::rules::seat_id(rules, seat))
    }

    /// All that a seat, or a [spectator](crate::SPECTATOR), may know, and nothing else.
    pub fn view(&self, seat: &str) -> Result<View> {
        let mut view = self.now.view(&self.rules, self.rules.viewer(seat)?);
        view.cursor.0 = self.events.as_ref().map(|events| events.count(seat));
        Ok(view)
    }

    /// The game as a seat has it, to run code on.
    pub(crate) fn engine_copy(&self, seat: Thing) -> run::Game {
        run::Game::clone(&self.now.of(seat).engine)
    }

    #[cfg(feature = "_internals")]
    #[doc(hidden)]
    pub fn engine(&self) -> &run::Game {
        &self.now.engine
    }

    /// The same, or a seat's private copy if it has one.
    #[cfg(feature = "_internals")]
    #[doc(hidden)]
    pub fn engine_for(&self, seat: &str) -> &run::Game {
        &self.now.of(self.rules.seat(seat).unwrap_or_default()).engine
    }
}
