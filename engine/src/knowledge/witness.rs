//! Following a game from answer to answer, to keep what each seat remembers of it.
//!
//! A witness plays the answers on a copy of its own. So a game pays nothing for memory until
//! something asks for it, and a witness can catch up with a game long afterwards.

use super::memory::Memory;
use super::pace::Pace;
use super::replay::{Trail, throws};
use super::tracker::{self, Tracker};
use super::{Viewer, needs_trail, voids};
use crate::ids::Thing;
use crate::pack::defs::SeenBy;
use crate::run::{Answer, Cause, Game, GameError, Happening, Input, Observer, Rules, Waiting};
use crate::state::{Seats, State};

/// All that a seat keeps in mind between two actions.
#[derive(Debug, Clone, Default)]
pub struct Recollection {
    pub memory: Memory,
    pub pace: Pace,
}

/// What a seat goes by at a decision, beyond what it sees.
#[derive(Debug, Clone, Copy, Default)]
pub struct Past<'a> {
    /// At a question: the way there.
    pub trail: Option<&'a Trail>,
    /// As it is now; or with a trail, as it was at the start of that.
    pub memory: Option<&'a Memory>,
    pub pace: Option<&'a Pace>,
}

#[derive(Debug, Clone)]
pub struct Witness {
    shared: Table,
    /// While several seats decide at once.
    parts: Vec<Part>,
    conceded: Seats,
}

/// The game that all share, or a private copy, with the seats that watch it.
#[derive(Debug, Clone)]
struct Table {
    game: Game,
    trackers: Vec<Tracker>,
    /// As `trackers`.
    paces: Vec<Pace>,
    trail: Trail,
    /// As `trackers`: each one's memory and count of decisions at the start of the trail.
    before: Vec<(Memory, u32)>,
}

#[derive(Debug, Clone)]
struct Part {
    seat: Thing,
    table: Table,
    inputs: Vec<Input>,
}

impl Witness {
    /// Follows these seats from a game that is in the middle of no steps. Its set-up may be to come.
    pub fn new(
        game: &Game,
        seats: impl IntoIterator<Item = (Thing, Option<Recollection>)>,
    ) -> Result<Self, GameError> {
        let game = game.alone_for(Thing::NONE);
        let mut trackers = Vec::new();
        let mut paces = Vec::new();
        for (seat, kept) in seats {
            let viewer = Viewer::of(&game, seat);
            let blank = || Recollection { memory: Memory::blank(viewer), pace: Pace::default() };
            let Recollection { memory, pace } = kept.unwrap_or_else(blank);
            trackers.push(Tracker::new(viewer, memory));
            paces.push(pace);
        }
        let trail = Trail::new(Game::blank(game.rules().clone()), Vec::new());
        let mut shared = Table { game, trackers, paces, trail, before: Vec::new() };
        shared.mark();
        if *shared.game.waiting() == Waiting::Nothing {
            shared.run(|game, observer| game.set_up(observer))?;
        }
        let mut witness = Self { shared, parts: Vec::new(), conceded: Seats::EMPTY };
        witness.go_on_sealing().map(|()| witness)
    }

    /// The game as a seat has it: its private copy, if it has one.
    pub fn game_of(&self, seat: Thing) -> &Game {
        &self.table_of(seat).game
    }

    fn table_of(&self, seat: Thing) -> &Table {
        self.parts.iter().find(|part| part.seat == seat).map_or(&self.shared, |part| &part.table)
    }

    /// A seat that it does not follow gets only the trail.
    pub fn past(&self, seat: Thing) -> Past<'_> {
        let table = self.table_of(seat);
        let trail = needs_trail(&table.game).then_some(&table.trail);
        let place = table.place_of(seat);
        let memory = place.map(|at| match trail {
            Some(_) => &table.before[at].0,
            None => &table.trackers[at].memory,
        });
        Past { trail, memory, pace: place.map(|at| &table.paces[at]) }
    }

    /// The last game that its state alone describes, as a save holds it, and what each seat kept
    /// in mind there.
    pub fn at_checkpoint(&self) -> (&Game, Vec<(Thing, Recollection)>) {
        let Table { game, trackers, paces, trail, before } = &self.shared;
        let is_behind = needs_trail(game);
        let game = if is_behind { &trail.start } else { game };
        let recollection = |at: usize| {
            let now = (&trackers[at].memory, paces[at].decisions_in(game));
            let (memory, decisions) = if is_behind { (&before[at].0, before[at].1) } else { now };
            Recollection { memory: memory.clone(), pace: Pace::after(game, decisions) }
        };
        (game, (0..trackers.len()).map(|at| (trackers[at].seat, recollection(at))).collect())
    }

    /// Plays a seat's input. After an error the witness is of no more use.
    pub fn take(&mut self, seat: Thing, input: &Input) -> Result<(), GameError> {
        match (self.parts.iter_mut().find(|part| part.seat == seat), input) {
            (_, &Input::Concede(seat)) if self.shared.game.seal().is_some() => {
                self.conceded.add(seat);
            }
            (Some(part), _) => {
                part.inputs.push(input.clone());
                part.table.take(seat, input)?;
            }
            (None, _) => self.shared.take(seat, input)?,
        }
        self.go_on_sealing()
    }

    fn go_on_sealing(&mut self) -> Result<(), GameError> {
        while let Some(seal) = self.shared.game.seal() {
            if self.parts.is_empty() {
                let seats = seal.seats.clone();
                self.shared.mark();
                for seat in seats {
                    let table = self.shared.private_copy(seat)?;
                    self.parts.push(Part { seat, table, inputs: Vec::new() });
                }
            }
            let conceded = self.conceded;
            let waits = |part: &Part| part.table.game.asked().is_some() && !conceded.has(part.seat);
            let has_ended = !conceded.is_empty() && self.shared.game.would_end_without(conceded);
            if self.parts.iter().any(waits) && !has_ended {
                break;
            }
            self.carry_out()?;
        }
        Ok(())
    }

    fn carry_out(&mut self) -> Result<(), GameError> {
        let shared = &mut self.shared;
        let conceded = std::mem::take(&mut self.conceded);
        let quitters = State::seats(shared.game.rules()).filter(|&seat| conceded.has(seat));
        shared.trail.inputs.extend(quitters.map(|seat| (seat, Input::Concede(seat))));
        let mut answers = Vec::new();
        for Part { seat, mut table, inputs } in self.parts.drain(..) {
            answers.extend_from_slice(table.game.sealed_answers());
            if !conceded.has(seat) {
                shared.trail.inputs.extend(inputs.into_iter().map(|input| (seat, input)));
            }
            if let Some((at, pace)) = shared.place_of(seat).zip(table.paces.pop()) {
                shared.paces[at] = pace;
            }
        }
        shared.trail.unsealed = shared.trail.inputs.len();
        shared.run(|game, observer| game.carry_out(answers, conceded, observer))
    }
}

impl Table {
    fn place_of(&self, seat: Thing) -> Option<usize> {
        self.trackers.iter().position(|tracker| tracker.seat == seat)
    }

    /// Starts the trail anew, if the game is in the middle of no steps.
    fn mark(&mut self) {
        if needs_trail(&self.game) {
            return;
        }
        self.trail.start.clone_from(&self.game);
        self.trail.inputs.clear();
        self.trail.unsealed = 0;
        let seats = self.trackers.iter().zip(&self.paces);
        let kept =
            seats.map(|(tracker, pace)| (tracker.memory.clone(), pace.decisions_in(&self.game)));
        self.before = kept.collect();
    }

    fn private_copy(&self, seat: Thing) -> Result<Self, GameError> {
        let own = self.place_of(seat).into_iter();
        let mut table = Self {
            game: self.game.clone(),
            trackers: own.clone().map(|at| self.trackers[at].clone()).collect(),
            paces: own.clone().map(|at| self.paces[at].clone()).collect(),
            trail: self.trail.clone(),
            before: own.map(|at| self.before[at].clone()).collect(),
        };
        table.run(|game, observer| game.make_private(seat, observer)).map(|()| table)
    }

    fn take(&mut self, seat: Thing, input: &Input) -> Result<(), GameError> {
        self.mark();
        self.trail.inputs.push((seat, input.clone()));
        let (picks, unlisted) = match input {
            Input::Answer { picks, unlisted } => (picks, unlisted),
            &Input::Concede(seat) => {
                return self.run(|game, observer| game.concede(seat, observer));
            }
        };
        if let Some(at) = self.place_of(seat) {
            self.paces[at].count(&self.game);
        }
        let choice = picks.first().and_then(|&pick| self.game.choices().get(pick)).copied();
        let mut lacks = Vec::new();
        for tracker in &mut self.trackers {
            tracker.note_answer(&self.game, seat, picks);
            let viewer = Viewer::of(&self.game, tracker.seat);
            let lack =
                choice.and_then(|at| voids::shown_by(&self.game, viewer, &tracker.memory, at));
            lacks.push(lack);
        }
        self.run(|game, observer| game.answer_or_break(Answer { picks, unlisted }, observer))?;
        for (tracker, lack) in self.trackers.iter_mut().zip(lacks) {
            let viewer = Viewer::of(&self.game, tracker.seat);
            lack.into_iter().for_each(|lack| lack.note(viewer, &mut tracker.memory));
        }
        Ok(())
    }

    fn run(
        &mut self,
        step: impl FnOnce(&mut Game, Option<&mut dyn Observer>) -> Result<(), GameError>,
    ) -> Result<(), GameError> {
        let schema = &self.game.rules().schema;
        let mut zones = schema.zones.iter().skip(1);
        let hides_cards = schema.extras.has_masks || zones.any(|at| at.seen_by != SeenBy::All);
        if self.trackers.is_empty() || !hides_cards {
            return step(&mut self.game, None);
        }
        self.game.state_mut().dice.get_or_insert_default().thrown = Some(Vec::new());
        let mut watch = Watch { trackers: &mut self.trackers, throws: 0 };
        let attempt = self.game.attempt();
        step(attempt.game, Some(&mut watch))?;
        watch.catch_up(attempt.game.rules(), attempt.game.state());
        attempt.keep();
        let state = self.game.state_mut();
        let given = state.dice.take().map(|dice| dice.given.into());
        state.give_throws(given.unwrap_or_default());
        self.trackers.iter_mut().for_each(|tracker| tracker.note_decision(&self.game));
        Ok(())
    }
}

struct Watch<'a> {
    trackers: &'a mut [Tracker],
    /// How many of the answer's rolls and shuffles the trackers have been told of.
    throws: usize,
}

impl Watch<'_> {
    fn catch_up(&mut self, rules: &Rules, state: &State) {
        let has_rolled = tracker::has_rolled(throws(state).get(self.throws..).unwrap_or_default());
        self.throws = throws(state).len();
        self.trackers.iter_mut().for_each(|tracker| tracker.catch_up(rules, state, has_rolled));
    }
}

impl Observer for Watch<'_> {
    fn observe(&mut self, rules: &Rules, state: &State, _: Cause, happening: Happening<'_>) {
        if happening.may_follow_a_change() && !state.journal.written().is_empty() {
            self.catch_up(rules, state);
        }
        if let Happening::Shuffled { seat, zone } = happening
            && let Some(zone) = rules.schema.zones.get(zone).filter(|zone| zone.slots == 0)
        {
            self.trackers.iter_mut().for_each(|tracker| tracker.note_shuffle(zone.pile(seat)));
        }
    }
}
