//! Trying an action in a guess, up to the first thing that its seat cannot know.

use std::sync::Arc;

use super::rebuild::Forgotten;
use super::{Guesses, Viewer};
use crate::ids::Thing;
use crate::program::Mode;
use crate::run::{
    Answer, Attempt, Cause, ErrorKind, GameError, Happening, Observer, Peeked, Peeks, Rules,
};
use crate::schema::{Channel, Channels, Zones};
use crate::state::{Rng, State};

/// What the trials in all guesses of one game have in common.
pub struct Trials {
    seat: Thing,
    /// By identity: whether it is hidden at the start.
    is_hidden: Vec<bool>,
    /// Hidden cards keep the abilities of their type. Those listen in these zones, or else to
    /// events on these channels that name their card.
    typed_zones: Zones,
    typed_channels: Channels,
    /// Whether the guesses differ in a way that no instruction would be noticed to read.
    differ_unnoticed: bool,
}

/// How an action went in one guess, up to the first roll, question or hidden card that came to light.
#[derive(Debug)]
pub struct Trial {
    /// Whether there was none.
    pub is_whole: bool,
    peeks: Arc<Peeks>,
    has_told_since_peek: bool,
}

impl Trial {
    /// Whether it would have gone the same way in any guess. That takes in what has been worked out
    /// on its attempt since.
    pub fn is_sure(&self) -> bool {
        !self.peeks.has_peeked() || !self.is_whole && !self.has_told_since_peek
    }

    pub fn peeked(&self) -> Peeked {
        self.peeks.peeked()
    }
}

impl Trials {
    pub fn new(guesses: &Guesses) -> Self {
        let viewer = Viewer::of(&guesses.first, guesses.seat);
        let Viewer { rules, state, seat, .. } = viewer;
        let (mut typed_zones, mut typed_channels) = (Zones::default(), Channels::empty());
        for ability in rules.type_abilities.iter().map(|&id| &rules.program.abilities[id]) {
            match ability.channel {
                Some(channel)
                    if ability.subject.is_some()
                        && channel.is_after()
                        && channel != Channel::MOVED =>
                {
                    typed_channels |= channel.bit();
                }
                Some(_) => typed_zones |= ability.zones,
                None => {}
            }
        }
        let mut is_hidden = vec![false; state.records.len()];
        let mut forgotten = guesses.copy.forgotten.iter();
        // The plain mode tries every guess, which is what the short way must equal.
        let mut differ_unnoticed = rules.program.mode == Mode::Plain
            || forgotten.any(|(place, _)| !matches!(place, Forgotten::History(_)));
        for &card in &guesses.copy.hidden {
            is_hidden[card.index()] = true;
            differ_unnoticed |=
                typed_zones.has(state.records[card].zone) || viewer.is_in_mixed_pile(card);
        }
        Self { seat, is_hidden, typed_zones, typed_channels, differ_unnoticed }
    }

    /// Takes an action in a guess, and tells `observer` as far as it can be known. It fails only if
    /// the answer is refused.
    pub fn run(
        &self,
        attempt: &mut Attempt,
        answer: Answer,
        stops_at_peek: bool,
        observer: &mut dyn Observer,
    ) -> Result<Trial, GameError> {
        let peeks = Arc::new(Peeks::new(attempt.game.rules(), self.seat));
        if self.differ_unnoticed {
            peeks.note(Peeked::ANYTHING);
        }
        attempt.watch(peeks.clone());
        let game = &mut *attempt.game;
        // What `Ongoing` abilities give may have been worked out from a secret.
        game.state_mut().invalidate_layers();
        let mut watcher = Watcher {
            trials: self,
            stops_at_peek,
            observer,
            rng: game.state().rng.clone(),
            has_stopped: false,
            trial: Trial { is_whole: false, peeks, has_told_since_peek: false },
        };
        match game.answer_or_break(answer, Some(&mut watcher)) {
            Err(error) if error.kind == ErrorKind::Refused => return Err(error),
            Err(_) => {}
            Ok(()) => {
                let is_unsure = watcher.is_unsure(game.rules(), game.state());
                let is_open = game.waiting().is_amid_steps()
                    || *game.waiting() == crate::run::Waiting::Others;
                watcher.trial.is_whole = !is_open && !is_unsure;
            }
        }
        Ok(watcher.trial)
    }
}

struct Watcher<'a> {
    trials: &'a Trials,
    stops_at_peek: bool,
    observer: &'a mut dyn Observer,
    /// As it was at the start.
    rng: Rng,
    has_stopped: bool,
    trial: Trial,
}

impl Watcher<'_> {
    fn was_hidden(&self, state: &State, card: Thing) -> bool {
        self.trials.is_hidden.get(state.records[card].identity.index()) == Some(&true)
    }

    fn is_unsure(&self, rules: &Rules, state: &State) -> bool {
        let viewer = Viewer::new(rules, state, self.trials.seat);
        let has_come_to_light = |card| self.was_hidden(state, card) && viewer.is_open(card);
        let written = || state.journal.written().iter().map(|image| image.thing);
        self.has_stopped
            || state.rng != self.rng
            || self.stops_at_peek && self.trial.peeks.has_peeked()
            || state.journal.moves().iter().any(|moved| has_come_to_light(moved.card))
            || state.work.has_shown
                && written().any(|at| state.is_live(at) && has_come_to_light(at))
    }

    /// Whether a secret shows in what has happened, or may have a say next, with no instruction
    /// reading it.
    fn meets_secret(&self, viewer: Viewer, happening: Happening) -> bool {
        let Viewer { rules, state, .. } = viewer;
        let by_move = state.journal.moves().iter().any(|moved| {
            let record = &state.records[moved.card];
            let has_new_owner = moved.from.is_some_and(|from| from.owner != record.owner);
            has_new_owner && self.trial.peeks.has_secret_cells
                || self.was_hidden(state, moved.card)
                    && (self.trials.typed_zones.has(record.zone)
                        || viewer.is_in_mixed_pile(moved.card))
        });
        by_move
            || matches!(happening, Happening::Event { event, fields }
                if Channel::of_event(event, false).is_in(self.trials.typed_channels)
                    && !state.witnessing(rules, event, fields).has(viewer.seat))
    }
}

impl Observer for Watcher<'_> {
    fn observe(&mut self, rules: &Rules, state: &State, cause: Cause, happening: Happening<'_>) {
        let viewer = Viewer::new(rules, state, self.trials.seat);
        if !self.has_stopped && self.meets_secret(viewer, happening) {
            self.trial.peeks.note(Peeked::ANYTHING);
        }
        if self.is_unsure(rules, state) {
            self.has_stopped = true;
            return;
        }
        self.trial.has_told_since_peek |= self.trial.peeks.has_peeked();
        self.observer.observe(rules, state, cause, happening);
    }
}
