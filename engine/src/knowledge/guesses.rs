//! Several guesses at what a seat does not know. What comes out the same in all of them does not
//! turn on it. No guess depends on the truth, not even on which cards are hidden.

use super::deal::Content;
use super::guessed_values::Values;
use super::rebuild::Told;
use super::redeal::{Whereabouts, keep_numbers};
use super::{Viewer, Witnessed, cards};
use crate::pack::defs::SeenBy;
use crate::rules::{Ref, Rules};
use crate::run::{Answer, Cause, ErrorKind, Game, GameError, Happening, Observer};
use crate::state::{Piles, Rng, State, flag};

/// The most definitions that the hidden cards are taken to be.
const STAND_INS: usize = 48;

pub struct Guesses {
    /// Every hidden card is the pack's first, without abilities, and every secret as it starts.
    pub(super) first: Game,
    pub(super) seat: Ref,
    pub(super) copy: Whereabouts,
}

/// How an action went in one guess, up to the first roll, question or hidden card that came to light.
#[derive(Debug, PartialEq, Eq)]
pub struct Rehearsed {
    /// Whether there was none.
    pub is_whole: bool,
    /// The same in two guesses if the seat saw the same events, and the same table after them.
    look: Vec<i64>,
}

impl Guesses {
    /// For the seat whose action `game` waits for.
    pub fn new(game: &Game, seat: Ref) -> Result<Self, GameError> {
        let viewer = Viewer::of(game, seat);
        let stand_in = Content { definition: viewer.rules.schema.first_card as u32, model: 0 };
        let contents = vec![stand_in; viewer.covered_cards().count()];
        let mut built = viewer.rebuild(&contents, &Told::default(), Rng::default());
        make_all(viewer.rules, &mut built.state, &built.covered, stand_in.definition);
        let opponent = built.state.records[seat as usize].link.into();
        give_shared(viewer.rules, &mut built.state, &built.covered, opponent, seat);
        let (mut first, copy) = built.into_game(game, viewer)?;
        first.offer_like(game, copy.choices(viewer, game.choices()));
        Ok(Self { first, seat, copy })
    }

    pub fn first(&self) -> &Game {
        &self.first
    }

    /// By the true game's record: that of every guess, or none.
    pub fn homes(&self) -> &[Ref] {
        &self.copy.homes
    }

    /// The rest. One on which the pack's `Ongoing` abilities fail is left out.
    pub fn others(&self) -> impl Iterator<Item = Game> {
        let rules = &**self.first.rules();
        let stand_ins = if self.copy.covered.is_empty() { Vec::new() } else { stand_ins(rules) };
        let of_cards = stand_ins.into_iter().filter_map(|definition| {
            self.guess(|state| make_all(rules, state, &self.copy.covered, definition))
        });
        let values = Values::new(self);
        let of_values = (0..values.rounds())
            .filter_map(move |round| self.guess(|state| values.fill(self, state, round)));
        of_cards.chain(of_values).chain(self.of_shared_zones())
    }

    /// Guesses at whose the hidden cards of shared zones are, and at where the seat's own lie.
    fn of_shared_zones(&self) -> impl Iterator<Item = Game> {
        let (viewer, covered) = (Viewer::of(&self.first, self.seat), &self.copy.covered);
        let Viewer { rules, state: first, seat, .. } = viewer;
        let has_shared = covered
            .iter()
            .any(|&card| rules.schema.zones[first.records[card as usize].zone as usize].is_shared);
        let owners = State::seats_from(rules, 1).filter(move |_| has_shared);
        let of_owners = owners.filter_map(move |owner| {
            self.guess(|state| give_shared(rules, state, covered, owner, seat))
        });
        let orders = [false, true].into_iter().filter(move |_| has_shared);
        of_owners.chain(orders.filter_map(move |own_lie_on_top| {
            self.guess(|state| {
                for pile in 0..rules.schema.card_piles {
                    let held = state.piles.get_mut(pile);
                    if held.first().is_some_and(|&card| viewer.is_in_mixed_pile(card)) {
                        held.sort_by_key(|&card| viewer.is_open(card) != own_lie_on_top);
                    }
                }
            })
        }))
    }

    fn guess(&self, change: impl FnOnce(&mut State)) -> Option<Game> {
        let mut game = self.first.clone();
        change(game.state_mut());
        game.state_mut().touch(!0);
        game.state_mut().restack();
        let homes = Vec::from_iter(0..game.state().records.len() as Ref);
        keep_numbers(&mut game, Viewer::of(&self.first, self.seat), &homes).ok()?;
        Some(game)
    }

    /// Takes an action in one of the guesses, and tells `observer` as far as it can be known.
    /// It fails only if the answer is refused.
    pub fn rehearse(
        &self,
        game: &mut Game,
        answer: Answer,
        observer: Option<&mut dyn Observer>,
    ) -> Result<Rehearsed, GameError> {
        let mut is_covered = vec![false; game.state().records.len()];
        self.copy.covered.iter().for_each(|&card| is_covered[card as usize] = true);
        let mut rehearsal = Rehearsal {
            observer: observer.map(|observer| observer as &mut dyn Observer),
            seat: self.seat,
            is_covered,
            rng: game.state().rng.clone(),
            piles: game.state().piles.clone(),
            look: Vec::new(),
            has_stopped: false,
        };
        let result = game.answer_or_break(answer, Some(&mut rehearsal));
        let is_whole = match result {
            Err(error) if error.kind == ErrorKind::Refused => return Err(error),
            _ => {
                result.is_ok()
                    && game.question().is_none()
                    && !rehearsal.is_unsure(game.rules(), game.state())
            }
        };
        rehearsal.stop(game.rules(), game.state());
        Ok(Rehearsed { is_whole, look: rehearsal.look })
    }
}

struct Rehearsal<'a> {
    observer: Option<&'a mut dyn Observer>,
    seat: Ref,
    /// By identity: whether it was hidden at the start.
    is_covered: Vec<bool>,
    /// As it was at the start.
    rng: Rng,
    /// As they were at the last look.
    piles: Piles,
    look: Vec<i64>,
    has_stopped: bool,
}

impl Rehearsal<'_> {
    fn was_covered(&self, state: &State, card: Ref) -> bool {
        self.is_covered.get(state.records[card as usize].identity as usize) == Some(&true)
    }

    fn is_unsure(&mut self, rules: &Rules, state: &State) -> bool {
        if self.has_stopped || state.rng != self.rng {
            return true;
        } else if state.piles == self.piles {
            return false;
        }
        self.piles.clone_from(&state.piles);
        let viewer = Viewer::new(rules, state, self.seat);
        cards(rules, state).any(|card| self.was_covered(state, card) && viewer.is_open(card))
    }

    fn stop(&mut self, rules: &Rules, state: &State) {
        if !std::mem::replace(&mut self.has_stopped, true) {
            let viewer = Viewer::new(rules, state, self.seat);
            let table = viewer.table(|card| !self.was_covered(state, card));
            self.look.extend(table);
        }
    }
}

impl Observer for Rehearsal<'_> {
    fn observe(&mut self, rules: &Rules, state: &State, cause: Cause, happening: Happening<'_>) {
        if self.is_unsure(rules, state) {
            return self.stop(rules, state);
        }
        let viewer = Viewer::new(rules, state, self.seat);
        match happening {
            Happening::Began if viewer.knows_cause(cause.source, cause.ability) => {
                self.look.push(cause.ability.into());
            }
            Happening::Event { event, fields }
                if viewer.witnesses(event, fields, cause.source, cause.ability)
                    == Witnessed::All =>
            {
                self.look.push(event.into());
                self.look.extend(fields);
            }
            _ => {}
        }
        if let Some(observer) = &mut self.observer {
            observer.observe(rules, state, cause, happening);
        }
    }
}

/// Makes each of the cards one of a definition, as printed but with no ability of its own.
fn make_all(rules: &Rules, state: &mut State, cards: &[Ref], definition: u32) {
    for &card in cards {
        let (printed, record) =
            (State::printed_record(rules, definition), &mut state.records[card as usize]);
        (record.definition, record.traits, record.row) = (definition, printed.traits, printed.row);
        (record.flags, record.carried) = (record.flags | flag::SILENCED, 0);
        state.relist(rules, card);
    }
}

/// Gives `owner` those of the cards that lie in shared zones, unless `seat` would then see them.
fn give_shared(rules: &Rules, state: &mut State, cards: &[Ref], owner: Ref, seat: Ref) {
    for &card in cards.iter().filter(|_| owner != 0) {
        let record = &mut state.records[card as usize];
        let zone = &rules.schema.zones[record.zone as usize];
        if zone.is_shared && (zone.seen_by == SeenBy::Nobody || owner != seat) {
            record.owner = owner as u16;
        }
    }
}

/// Every card but the first, or from a large pool some of each type and tag and others evenly.
fn stand_ins(rules: &Rules) -> Vec<u32> {
    let (schema, mut found) = (&rules.schema, Vec::new());
    let all = schema.first_card + 1..schema.definitions.len();
    let (mut traits, mut tags) = (0, Vec::new());
    for index in all.clone() {
        let definition = &schema.definitions[index];
        if definition.record.traits & !traits != 0
            || definition.tags.iter().any(|tag| !tags.contains(tag))
        {
            traits |= definition.record.traits;
            tags.extend(&definition.tags);
            found.push(index as u32);
        }
    }
    let others = all.clone().rev().step_by(all.len().div_ceil(STAND_INS).max(1));
    let others = Vec::from_iter(others.map(|at| at as u32).filter(|at| !found.contains(at)));
    found.extend(others);
    found
}
