//! What an action would do, as far as its seat may know.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Guesses, Trial, Trials};
use onplay_engine::run;
use onplay_engine::run::Input;

use crate::events::{Record, Recorder, namers, recycle};
use crate::rules::seat_id;
use crate::view::Handles;
use crate::{Answer, Change, Error, ErrorKind, Event, Game, Handle, Outcome, Result, Rules};

data! {
    /// What an action would do if no hidden card had an ability, up to the first thing that its
    /// seat cannot know: a roll, a question, a hidden card coming to light, or a step that turns on
    /// a secret.
    pub struct Preview {
        /// The stats, statuses and whole-number vars that those events change, in sum.
        pub numbers: Vec<NumberChange>,
        /// The events that the seat would see.
        pub events: Vec<Event>,
        /// Whether that is the whole action.
        pub complete: bool,
    }

    /// One number of a [`Preview`].
    pub struct NumberChange {
        /// Whose.
        pub thing: Handle,
        /// Which.
        pub id: String,
        /// Its value now.
        pub from: i64,
        /// Its value afterwards.
        pub to: i64,
    }
}

impl Game {
    /// What an answer would do, for the deciding seat's eyes. For a question it shows nothing.
    pub fn preview(&self, answer: impl Into<Answer>) -> Result<Preview> {
        let input = self.resolve(answer.into())?;
        let engine = &self.now.engine;
        let (Some(seat), Input::Answer { picks, unlisted }) = (engine.asked(), &input) else {
            return Err(Error::new(ErrorKind::Refused, "the game is over"));
        };
        if !(unlisted.is_empty() && engine.question().is_none() && self.accepts(picks)) {
            self.engine_copy().check(run::Answer { picks, unlisted })?;
        }
        let empty = Preview { numbers: Vec::new(), events: Vec::new(), complete: false };
        if engine.question().is_some() {
            return Ok(empty);
        }
        // An `Ongoing` ability may fail on a guess, as by dividing by a secret.
        let Ok(mut guesses) = Guesses::new(engine, seat) else { return Ok(empty) };
        let counterparts = guesses.counterparts();
        let handles =
            self.now.handles.own_carried_over(seat, engine.state(), guesses.first(), counterparts);
        let unlisted =
            Vec::from_iter(unlisted.iter().map(|&(at, thing)| (at, counterparts[thing.index()])));
        let stage = Stage {
            rules: &self.rules,
            trials: Trials::new(&guesses),
            seat,
            handles: Arc::new(handles),
            answer: run::Answer { picks, unlisted: &unlisted },
        };
        // Whether an unlisted parameter is possible may turn on a secret.
        let Ok((events, complete)) = stage.foresee(&mut guesses) else { return Ok(empty) };
        Ok(Preview { numbers: sum_up(&events), events, complete })
    }
}

/// One answer, to be tried in each guess.
struct Stage<'a> {
    rules: &'a Rules,
    trials: Trials,
    seat: Thing,
    handles: Arc<Handles>,
    answer: run::Answer<'a>,
}

impl Stage<'_> {
    /// The events that are the same in all guesses, and whether they are the whole action.
    fn foresee(&self, guesses: &mut Guesses) -> Result<(Vec<Event>, bool)> {
        let (mut events, first) = self.record(guesses.first_mut(), false)?;
        let mut complete = first.is_whole;
        if first.is_sure() {
            return Ok((events, complete));
        }
        let mut left = guesses.all();
        let mut tried = (left.remove(0), first);
        let mut certain = None;
        loop {
            let goes_alike = guesses.goes_like(tried.0, tried.1.peeked());
            left.retain(|&guess| !goes_alike(guess));
            drop(goes_alike);
            // Once all that is left came before the first read of a secret, no guess can cut more.
            if !complete && !left.is_empty() && certain.is_none() {
                certain = Some(self.record(guesses.first_mut(), true)?.0.len());
            }
            let run = |guess| Some((guess, self.record(&mut guesses.make(guess)?, false).ok()?));
            let is_done = certain.is_some_and(|count| events.len() <= count);
            let mut untried =
                std::iter::from_fn(|| (!is_done && !left.is_empty()).then(|| left.remove(0)));
            let Some((guess, (mut others, trial))) = untried.find_map(run) else {
                return Ok((events, complete));
            };
            complete &= trial.is_whole && events == others;
            events.truncate(events.iter().zip(&others).take_while(|(a, b)| a == b).count());
            recycle(&mut others);
            tried = (guess, trial);
        }
    }

    /// The guess is left as it was.
    fn record(&self, guess: &mut run::Game, stops_at_peek: bool) -> Result<(Vec<Event>, Trial)> {
        let Self { rules, seat, .. } = *self;
        let mut recorder = Recorder::new(rules.words(), guess, true);
        let mut namers = namers(rules.words(), guess);
        let mut attempt = guess.attempt();
        let trial = self.trials.run(&mut attempt, self.answer, stops_at_peek, &mut recorder)?;
        if trial.is_whole && !stops_at_peek {
            recorder.finish(attempt.game, &mut namers);
        }
        let outcome = attempt.game.is_over().then(|| Outcome::of(&rules.0, attempt.game.state()));
        drop(attempt);
        let Some(draft) = recorder.into_draft() else { return Ok((Vec::new(), trial)) };
        let mut record =
            guess.with_room(|guess| Record::of_draft(rules, guess, &self.handles, draft));
        outcome.into_iter().for_each(|outcome| record.end(outcome));
        Ok((record.events(seat_id(&rules.0, seat)), trial))
    }
}

fn sum_up(events: &[Event]) -> Vec<NumberChange> {
    let mut numbers: Vec<NumberChange> = Vec::new();
    for event in events {
        let (thing, id, from, to) = match &event.change {
            Change::Stat { thing, id, from, to } | Change::Status { thing, id, from, to } => {
                (thing, id, *from, *to)
            }
            Change::Var { thing, id, from, to } if from.is_i64() || to.is_i64() => {
                (thing, id, from.as_i64().unwrap_or(0), to.as_i64().unwrap_or(0))
            }
            _ => continue,
        };
        match numbers.iter_mut().find(|known| known.thing == *thing && known.id == *id) {
            Some(known) => known.to = to,
            None => numbers.push(NumberChange { thing: thing.clone(), id: id.clone(), from, to }),
        }
    }
    numbers.retain(|number| number.from != number.to);
    numbers
}
