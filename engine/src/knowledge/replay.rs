//! Playing from the last action decision to a question, noting each card that a seat comes to see.

use super::{Viewer, cards};
use crate::compiled::RecordId;
use crate::ids::{ActionId, DefinitionId, PileId, Thing};
use crate::run::{Answer, Cause, Game, GameError, Happening, Input, Observer, Question, Rules};
use crate::state::{HIDDEN, Piles, Rng, State, Throw};

/// How a game came to the question that it waits on.
#[derive(Debug, Clone)]
pub struct Trail {
    /// The game at its last action decision, or before its set-up, when it waits on nothing.
    pub start: Game,
    /// Each with its seat. While seats decide at once, it has only one seat's answers to that.
    pub inputs: Vec<(Thing, Input)>,
    /// How many of them came before sealed answers were last carried out.
    pub unsealed: usize,
}

impl Trail {
    pub fn new(start: Game, inputs: Vec<(Thing, Input)>) -> Self {
        Self { start, inputs, unsealed: 0 }
    }
}

/// A card that came into the seat's sight.
#[derive(Debug, Clone)]
pub(super) struct Sighting {
    pub identity: RecordId,
    pub definition: DefinitionId,
    /// Its pile before; none if it is new.
    pub from: Option<PileId>,
    /// Its values.
    pub look: Vec<i64>,
    /// The same for the cards that one question shows, which come in no order of their own.
    pub question: Option<usize>,
    /// How many rolls and shuffles came before.
    pub throws: usize,
}

impl Sighting {
    pub fn is_like(&self, other: &Self) -> bool {
        (self.from, &self.look) == (other.from, &other.look)
    }
}

/// A game that is being played along a trail.
pub(super) struct Walk {
    pub game: Game,
    pub inputs: Vec<(Thing, Input)>,
    /// As in a [`Trail`].
    unsealed: usize,
    lookout: Lookout,
}

/// It notices a card just when a seat would give it a handle.
struct Lookout {
    seat: Thing,
    /// By identity: each card's pile at the last look, and whether it was in sight.
    last: Vec<Option<(PileId, bool)>>,
    piles: Piles,
    sightings: Vec<Sighting>,
}

impl Lookout {
    fn look(&mut self, rules: &Rules, state: &State, question: Option<&Question>) {
        let viewer = Viewer::new(rules, state, self.seat).during(question);
        let last = std::mem::replace(&mut self.last, vec![None; state.records.len()]);
        let open = cards(rules, state).map(|card| (card, viewer.is_open(card), None));
        let asked = Some(self.sightings.len());
        for (card, is_seen, question) in open.chain(viewer.revealed().map(|at| (at, true, asked))) {
            let record = &state.records[card];
            let before = last.get(record.identity.index()).copied().flatten();
            self.last[record.identity.index()] = Some((record.pile, is_seen));
            if is_seen && !before.is_some_and(|(_, was_seen)| was_seen) {
                let mut look = Vec::new();
                viewer.describe(card, &mut look);
                self.sightings.push(Sighting {
                    identity: record.identity,
                    definition: record.definition,
                    from: before.map(|(pile, _)| pile),
                    look,
                    question,
                    throws: throws(state).len(),
                });
            }
        }
    }
}

impl Observer for Lookout {
    fn observe(&mut self, rules: &Rules, state: &State, _: Cause, happening: Happening<'_>) {
        if happening.may_follow_a_change() && (self.piles != state.piles || state.work.has_shown) {
            self.piles.clone_from(&state.piles);
            self.look(rules, state, None);
        }
    }
}

pub(super) fn throws(state: &State) -> &[Throw] {
    state.dice.as_ref().and_then(|dice| dice.thrown.as_deref()).unwrap_or_default()
}

/// An input, by what its options looked like to the seat.
#[derive(Debug, Clone)]
pub(super) enum SeenInput {
    Concede(Thing),
    Action {
        seat: Thing,
        code: (ActionId, [i64; crate::limits::ACTION_PARAMS]),
        /// Its place among the options that look like it.
        rank: usize,
        /// Each as its place among the parameters, and its code.
        unlisted: Vec<(usize, i64)>,
    },
    /// Each pick is its option's index and code.
    Picks {
        seat: Thing,
        picks: Vec<(usize, i64)>,
        /// Whether every answer would have looked the same.
        is_blind: bool,
    },
}

impl SeenInput {
    pub fn seat(&self) -> Thing {
        let (Self::Concede(seat) | Self::Action { seat, .. } | Self::Picks { seat, .. }) = self;
        *seat
    }

    /// Whether it holds nothing that `viewer` may not know.
    pub fn is_known_to(&self, viewer: Thing) -> bool {
        self.seat() == viewer
            || matches!(self, Self::Concede(_) | Self::Picks { is_blind: true, .. })
    }
}

impl Walk {
    /// It has not yet run the set-up, if that is where `start` is.
    pub fn new(start: &Game, unsealed: usize, seat: Thing) -> Result<Self, GameError> {
        let mut game = start.alone();
        game.state_mut().dice.get_or_insert_default().thrown = Some(Vec::new());
        let mut lookout =
            Lookout { seat, last: Vec::new(), piles: Piles::default(), sightings: Vec::new() };
        lookout.look(game.rules(), game.state(), None);
        lookout.sightings.clear();
        Ok(Self { game: game.unhosted()?, inputs: Vec::new(), unsealed, lookout })
    }

    pub fn sightings(&self) -> &[Sighting] {
        &self.lookout.sightings
    }

    /// None runs the set-up.
    pub fn take(&mut self, input: Option<(Thing, Input)>) -> Result<(), GameError> {
        let Self { game, lookout, inputs, unsealed } = self;
        lookout.piles = Piles::default();
        match &input {
            None => game.set_up(Some(lookout)),
            Some((_, Input::Concede(seat))) => game.concede(*seat, Some(lookout)),
            Some((_, Input::Answer { picks, unlisted })) => {
                game.answer_or_break(Answer { picks, unlisted }, Some(lookout))
            }
        }?;
        inputs.extend(input);
        if game.has_parts() {
            // What is decided in private comes to light when it is carried out.
            if inputs.len() < *unsealed {
                return Ok(());
            }
            *game = game.alone_for(Thing::NONE);
            if game.seal().is_some_and(|seal| seal.seats.contains(&lookout.seat)) {
                game.make_private(lookout.seat, Some(lookout))?;
            }
        }
        lookout.look(game.rules(), game.state(), game.question());
        Ok(())
    }

    fn viewer(&self) -> Viewer<'_> {
        Viewer::of(&self.game, self.lookout.seat)
    }

    fn option_codes(&self, question: &Question) -> Vec<i64> {
        let item = self.game.rules().program.asks[question.ask].item;
        question.options.iter().map(|&option| self.viewer().item_code(item, option)).collect()
    }

    /// None for picks that are not even options.
    pub fn describe(&self, input: &Input) -> Option<SeenInput> {
        let (picks, unlisted) = match input {
            Input::Concede(seat) => return Some(SeenInput::Concede(*seat)),
            Input::Answer { picks, unlisted } => (picks, unlisted),
        };
        let seat = self.game.asked()?;
        let viewer = self.viewer();
        if let Some(question) = self.game.question() {
            let codes = self.option_codes(question);
            let picks = picks.iter().map(|&pick| Some((pick, *codes.get(pick)?)));
            let is_blind = question.min == question.max && codes.iter().all(|&at| at == HIDDEN);
            return Some(SeenInput::Picks { seat, picks: picks.collect::<Option<_>>()?, is_blind });
        }
        let (earlier, later) = self.game.choices().split_at_checked(*picks.first()?)?;
        let code = viewer.choice_code(later.first()?);
        let rank = earlier.iter().filter(|choice| viewer.choice_code(choice) == code).count();
        let params = &viewer.rules.program.actions[code.0].params;
        let coded = |&(at, value): &(usize, Thing)| {
            Some((at, viewer.item_code(params.get(at)?.item, value)))
        };
        let unlisted = unlisted.iter().map(coded).collect::<Option<_>>()?;
        Some(SeenInput::Action { seat, code, rank, unlisted })
    }

    /// The input that looks like `seen` here. Among another seat's hidden options it takes those
    /// with the definitions in `wanted`, which are about to be shown, or else any.
    pub fn follow(
        &mut self,
        seen: &SeenInput,
        wanted: &[Sighting],
        rng: &mut Rng,
    ) -> Option<Input> {
        let is_own = seen.seat() == self.lookout.seat;
        let viewer = self.viewer();
        let mut wanted = wanted.iter().map(|sighting| sighting.definition);
        let definition = |card: Thing| viewer.state.record(viewer.rules, card).definition;
        match seen {
            SeenInput::Concede(seat) => Some(Input::Concede(*seat)),
            _ if self.game.asked() != Some(seen.seat()) => None,
            SeenInput::Picks { picks, .. } => {
                let question = self.game.question()?;
                let codes = self.option_codes(question);
                let mut found = Vec::new();
                for &(index, code) in picks {
                    let is_alike = |at: &usize| codes[*at] == code && !found.contains(at);
                    let alike = Vec::from_iter((0..codes.len()).filter(is_alike));
                    let next = if code == HIDDEN { wanted.next() } else { None };
                    let is_next = |at: usize| Some(definition(question.options[at])) == next;
                    found.push(if is_own { index } else { prefer(&alike, is_next, rng)? });
                }
                Some(Input::Answer { picks: found, unlisted: Vec::new() })
            }
            SeenInput::Action { code, rank, unlisted, .. } => {
                let choices = self.game.choices();
                let next = wanted.next();
                let is_alike = |&at: &usize| viewer.choice_code(&choices[at]) == *code;
                let alike = Vec::from_iter((0..choices.len()).filter(is_alike));
                let is_next = |at: usize| {
                    let mut params = choices[at].params.iter().zip(code.1);
                    params.any(|(&card, code)| code == HIDDEN && Some(definition(card)) == next)
                };
                let pick = if is_own { *alike.get(*rank)? } else { prefer(&alike, is_next, rng)? };
                let choice = choices[pick];
                let mut given = Vec::new();
                for &(at, code) in unlisted {
                    let possible = self.game.probe().unlisted(choice, at).ok()?;
                    let item = self.game.rules().program.actions[choice.action].params[at].item;
                    let is_it = |&value: &Thing| self.viewer().item_code(item, value) == code;
                    given.push((at, possible.into_iter().find(is_it)?));
                }
                Some(Input::Answer { picks: vec![pick], unlisted: given })
            }
        }
    }

    /// Any answer to the waiting decision.
    pub fn any_answer(&self, rng: &mut Rng) -> Option<Input> {
        let mut below = |count: usize| (count > 0).then(|| rng.below(count as u64) as usize);
        let picks = match self.game.question() {
            None => vec![below(self.game.choices().len())?],
            Some(Question { known_answers, .. }) if !known_answers.is_empty() => {
                known_answers[below(known_answers.len())?].clone()
            }
            Some(question) => {
                let size = question.min + below(question.max - question.min + 1)?;
                let mut picks = Vec::from_iter(0..question.options.len());
                rng.shuffle(&mut picks);
                picks.truncate(size);
                picks
            }
        };
        Some(Input::Answer { picks, unlisted: Vec::new() })
    }
}

/// The first of the options that `is_wanted`, or else any.
fn prefer(options: &[usize], is_wanted: impl Fn(usize) -> bool, rng: &mut Rng) -> Option<usize> {
    let any = (!options.is_empty()).then(|| options[rng.below(options.len() as u64) as usize]);
    options.iter().copied().find(|&option| is_wanted(option)).or(any)
}
