//! What an action would do, as far as its seat may know.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Guesses, Trial};
use onplay_engine::run;
use onplay_engine::run::Input;

use crate::events::{Record, Recorder, namers};
use crate::view::Handles;
use crate::{Answer, Change, Error, ErrorKind, Event, Game, Handle, Result, Rules};

/// How many of the guesses that go another way are compared event by event.
const COMPARED: usize = 8;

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
        let empty = Preview { numbers: Vec::new(), events: Vec::new(), complete: false };
        if let Some(question) = engine.question() {
            return Ok(question.check(picks).map(|()| empty)?);
        }
        // An `Ongoing` ability may fail on a guess, as by dividing by a secret.
        let Ok(guesses) = Guesses::new(engine, seat) else { return Ok(empty) };
        let first = guesses.first();
        let counterparts = guesses.counterparts();
        let handles = self.now.handles.carried_over(seat, engine.state(), first, counterparts);
        let unlisted =
            Vec::from_iter(unlisted.iter().map(|&(at, thing)| (at, counterparts[thing.index()])));
        let stage = Stage {
            rules: &self.rules,
            guesses: &guesses,
            seat,
            handles: Arc::new(handles),
            answer: run::Answer { picks, unlisted: &unlisted },
        };

        // What differs between two guesses at the secrets turns on them.
        let (mut events, rehearsed) = stage.record(first.clone())?;
        let mut complete = rehearsed.is_whole;
        if events.is_empty() && !complete {
            return Ok(empty);
        }
        let goes_otherwise = |guess: &run::Game| {
            !guesses
                .try_action(&mut guess.clone(), stage.answer, None)
                .is_ok_and(|it| it == rehearsed)
        };
        // Only a full record shows computed fields, so the first of the others gets one in any case.
        let others = guesses.others().enumerate();
        for (_, guess) in
            others.filter(|(at, guess)| *at == 0 || goes_otherwise(guess)).take(COMPARED)
        {
            let Ok((others, Trial { is_whole, .. })) = stage.record(guess) else { continue };
            complete &= is_whole && events == others;
            events.truncate(events.iter().zip(&others).take_while(|(a, b)| a == b).count());
        }
        Ok(Preview { numbers: sum_up(&events), events, complete })
    }
}

/// One answer, to be tried in each guess.
struct Stage<'a> {
    rules: &'a Rules,
    guesses: &'a Guesses,
    seat: Thing,
    handles: Arc<Handles>,
    answer: run::Answer<'a>,
}

impl Stage<'_> {
    fn record(&self, mut guess: run::Game) -> Result<(Vec<Event>, Trial)> {
        let words = self.rules.words();
        let mut before = guess.clone();
        let mut recorder = Recorder::new(words, &guess, true);
        let trial = self.guesses.try_action(&mut guess, self.answer, Some(&mut recorder))?;
        if trial.is_whole {
            recorder.finish(&mut guess, &mut namers(words, &before));
        }
        let Some(draft) = recorder.into_draft() else { return Ok((Vec::new(), trial)) };
        let mut record = Record::of_draft(self.rules, &mut before, &self.handles, draft);
        if guess.is_over() {
            record.end(crate::Outcome::of(&self.rules.0, guess.state()));
        }
        Ok((record.events(crate::rules::seat_id(&self.rules.0, self.seat)), trial))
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
