//! What an action would do, as far as its seat may know.

use onplay_engine::pack::defs::SeenBy;
use onplay_engine::rules::{AttrKind, Ref, Rules};
use onplay_engine::run::{self, Happening, Observer};
use onplay_engine::state::{Rng, State, flag};

use crate::game::Input;
use crate::view::{Log, Recorder, Sight};
use crate::{Answer, Change, Error, ErrorKind, Event, Game, Handle, Result};

data! {
    /// What an action would do if no hidden card had an ability, up to the first thing that its
    /// seat cannot know: a roll, a hidden card coming to light, or a question.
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
        let (input, engine) = (self.resolve(answer.into())?, &self.now.engine);
        let (Some(seat), Input::Answer { picks, unlisted }) = (engine.asked(), &input) else {
            return Err(Error::new(ErrorKind::Refused, "the game is over"));
        };
        if let Some(question) = engine.question() {
            question.check(picks)?;
            return Ok(Preview { numbers: Vec::new(), events: Vec::new(), complete: false });
        }
        // What differs between two guesses at the hidden cards depends on them.
        let (schema, answer) = (&self.rules.0.schema, run::Answer { picks, unlisted });
        let (mut events, is_whole) = self.rehearse(seat, answer, schema.first_card)?;
        let (others, _) = self.rehearse(seat, answer, schema.definitions.len() - 1)?;
        let complete = is_whole && events == others;
        events.truncate(events.iter().zip(&others).take_while(|(a, b)| a == b).count());
        Ok(Preview { numbers: sum_up(&events), events, complete })
    }

    /// Plays an action with every hidden card a silent `stand_in`. True if it got to the end.
    fn rehearse(
        &self,
        seat: Ref,
        answer: run::Answer,
        stand_in: usize,
    ) -> Result<(Vec<Event>, bool)> {
        let (mut game, mut handles) = (self.engine_copy(), (*self.now.handles).clone());
        let hidden = blank_out(self.sight(seat), game.state_mut(), stand_in as u32);
        let mut log = Log::of(&self.now.engine, &handles);
        let recorder = Some(Recorder::new(&mut handles, Some(&mut log)));
        let mut rehearsal = Rehearsal { recorder, seat, hidden };
        let is_whole =
            match (game.answer_or_break(answer, Some(&mut rehearsal)), rehearsal.recorder) {
                (Err(error), _) if error.kind == run::ErrorKind::Refused => {
                    return Err(error.into());
                }
                (Ok(()), Some(recorder)) if game.question().is_none() => {
                    recorder.finish(&game);
                    true
                }
                _ => false,
            };
        Ok((log.events(seat).to_vec(), is_whole))
    }
}

/// Takes all that a seat cannot see out of a copy of its state, and gives the cards that it hit.
fn blank_out(sight: Sight, state: &mut State, stand_in: u32) -> Vec<Ref> {
    let rules = sight.rules;
    let live = (1..state.records.len() as Ref).filter(|&thing| state.is_live(thing));
    let (hidden, seen): (Vec<Ref>, Vec<Ref>) = live.partition(|&thing| sight.is_hidden(thing));
    for &card in &hidden {
        let (printed, record) =
            (State::printed_record(rules, stand_in), &mut state.records[card as usize]);
        (record.definition, record.traits, record.row) = (stand_in, printed.traits, printed.row);
        record.flags = flag::SILENCED;
    }
    for (cell, attr) in (0..).zip(&rules.schema.attrs).filter(|(_, at)| at.seen_by != SeenBy::All) {
        for &thing in &seen {
            if attr.seen_by == SeenBy::Nobody || state.records[thing as usize].owner() != sight.seat
            {
                let printed = state.printed(rules, thing, cell);
                state.put(rules, thing, cell, printed);
                if attr.kind == AttrKind::Status {
                    state.put(rules, thing, cell + 1, printed);
                }
            }
        }
    }
    state.grants.retain(|grant| !hidden.contains(&grant.thing));
    state.layered.retain(|(thing, _)| !hidden.contains(thing));
    state.lent.retain(|(thing, _)| !hidden.contains(thing));
    state.watchers.retain(|at| !at.values.first().is_some_and(|&own| sight.is_hidden(own as Ref)));
    (state.rng, state.rigged) = (Rng::default(), Vec::new());
    state.reindex(rules);
    hidden
}

/// Records until the first thing that the seat cannot know.
struct Rehearsal<'a> {
    recorder: Option<Recorder<'a>>,
    seat: Ref,
    hidden: Vec<Ref>,
}

impl Observer for Rehearsal<'_> {
    fn observe(&mut self, rules: &Rules, state: &State, cause: run::Cause, happening: Happening) {
        let is_shown =
            |&card: &Ref| crate::view::is_open(rules, state, state.latest(card), self.seat);
        if state.rng != Rng::default() || self.hidden.iter().any(is_shown) {
            self.recorder = None;
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.observe(rules, state, cause, happening);
        }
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
