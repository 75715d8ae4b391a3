//! What an action would do, as far as its seat may know.

use std::sync::Arc;

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Guesses, Trial, Trials};
use onplay_engine::run;
use onplay_engine::run::Input;
use onplay_engine::state::Seats;

use crate::events::{Draft, Record, Recorder, namers, recycle};
use crate::rules::seat_id;
use crate::view::Handles;
use crate::{Answer, Change, Error, ErrorKind, Event, Game, Handle, Outcome, Result, Rules};

/// So many guesses are tried before it is worth finding out whether more can matter.
const FEW_GUESSES: usize = 2;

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
        let (seat, input) = self.resolve(answer.into())?;
        let now = self.now.of(seat);
        let engine = &now.engine;
        let (Some(seat), Input::Answer { picks, unlisted }) = (engine.asked(), &input) else {
            return Err(Error::new(ErrorKind::Refused, "the game is over"));
        };
        if !(unlisted.is_empty() && engine.question().is_none() && self.accepts_as(seat, picks)) {
            self.engine_copy(seat).check(run::Answer { picks, unlisted })?;
        }
        let empty = Preview { numbers: Vec::new(), events: Vec::new(), complete: false };
        if engine.question().is_some() {
            return Ok(empty);
        }
        // An `Ongoing` ability may fail on a guess, as by dividing by a secret.
        let Ok(mut guesses) = Guesses::new(engine, seat) else { return Ok(empty) };
        let counterparts = guesses.counterparts();
        let handles =
            now.handles.own_carried_over(seat, engine.state(), guesses.first(), counterparts);
        let unlisted =
            Vec::from_iter(unlisted.iter().map(|&(at, thing)| (at, counterparts[thing.index()])));
        let stage = Stage {
            rules: &self.rules,
            trials: Trials::new(&guesses),
            namers: namers(self.rules.words(), guesses.first()),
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
    namers: Vec<RecordId>,
    seat: Thing,
    handles: Arc<Handles>,
    answer: run::Answer<'a>,
}

/// How the answer went in one guess.
struct Tried<'a> {
    trial: Trial,
    recorder: Recorder<'a>,
    outcome: Option<Outcome>,
}

impl Tried<'_> {
    /// If so, the seat has the same events in both.
    fn is_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|tried| tried.recorder.draft().map(Draft::bytes));
        own == others && self.outcome == other.outcome
    }
}

impl<'a> Stage<'a> {
    /// The events that are the same in all guesses, and whether they are the whole action.
    fn foresee(&self, guesses: &mut Guesses) -> Result<(Vec<Event>, bool)> {
        let first = self.try_in(guesses.first_mut(), false)?;
        let mut events = self.events(guesses.first_mut(), &first);
        let mut complete = first.trial.is_whole;
        if first.trial.is_sure() {
            return Ok((events, complete));
        }
        let mut left = guesses.at_cards();
        let mut last = (left[0], first.trial.peeked());
        left.reverse();
        left.pop();
        // How many events come before the first read of a secret. No guess can cut those.
        let mut certain = None;
        let mut is_only_of_cards = true;
        for count in 0.. {
            if is_only_of_cards && !last.1.is_only_of_cards() {
                is_only_of_cards = false;
                left.splice(..0, guesses.at_other_secrets().into_iter().rev());
            }
            guesses.drop_alike(&mut left, last);
            if count >= FEW_GUESSES && !complete && certain.is_none() {
                let until_peek = self.try_in(guesses.first_mut(), true)?;
                certain = Some(self.events(guesses.first_mut(), &until_peek).len());
            }
            let is_done = certain.is_some_and(|count| events.len() <= count);
            let mut untried = std::iter::from_fn(|| left.pop_if(|_| !is_done));
            let Some((guess, tried, mut game)) = untried.find_map(|guess| {
                let mut game = guesses.make(guess)?;
                Some((guess, self.try_in(&mut game, false).ok()?, game))
            }) else {
                break;
            };
            complete &= tried.trial.is_whole;
            if !tried.is_like(&first) {
                let mut others = self.events(&mut game, &tried);
                complete &= events == others;
                events.truncate(events.iter().zip(&others).take_while(|(a, b)| a == b).count());
                recycle(&mut others);
            }
            last = (guess, tried.trial.peeked());
        }
        Ok((events, complete))
    }

    /// The guess is left as it was.
    fn try_in(&self, guess: &mut run::Game, stops_at_peek: bool) -> Result<Tried<'a>> {
        let rules = self.rules;
        let mut recorder = Recorder::new(rules.words(), guess, Seats::only(self.seat));
        let mut attempt = guess.attempt();
        let mut trial = self.trials.run(&mut attempt, self.answer, stops_at_peek, &mut recorder)?;
        if trial.is_whole && !stops_at_peek {
            recorder.finish(attempt.game, &mut self.namers.clone());
        }
        let ended = || {
            Outcome::of(
                &rules.0,
                attempt.game.state(),
                (&self.handles.seat_names, rules.words_for(self.seat).language()),
            )
        };
        // A score that reads secrets would be that of the guess.
        let is_unknown = attempt.game.is_over() && rules.0.program.is_score_secret;
        trial.is_whole &= !is_unknown;
        let outcome = (attempt.game.is_over() && !is_unknown).then(ended);
        Ok(Tried { trial, recorder, outcome })
    }

    fn events(&self, guess: &mut run::Game, tried: &Tried) -> Vec<Event> {
        let Some(draft) = tried.recorder.draft() else { return Vec::new() };
        let mut record =
            guess.with_room(|guess| Record::of_draft(self.rules, guess, &self.handles, draft));
        // Only the one seat reads it, so its language can stand for all.
        let in_all_languages =
            |outcome: &Outcome| self.rules.all_languages().map(|_| outcome.clone()).collect();
        tried.outcome.iter().for_each(|outcome| record.end(in_all_languages(outcome)));
        record.events(seat_id(&self.rules.0, self.seat))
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
