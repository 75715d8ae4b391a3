//! Several guesses at what a seat does not know. What comes out the same in all of them does not
//! turn on it. No guess depends on the truth, not even on which cards are hidden.

use super::deal::Content;
use super::guessed_values::Values;
use super::rebuild::GivenSecrets;
use super::redeal::{Mapping, keep_numbers};
use super::{Viewer, Witnessed};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, RecordId};
use crate::ids::{DefinitionId, Thing};
use crate::kinds::Traits;
use crate::pack::defs::SeenBy;
use crate::run::{Answer, Cause, ErrorKind, Game, GameError, Happening, Observer, Rules};
use crate::state::{Rng, State};

/// The most definitions that the hidden cards are taken to be.
const STAND_INS: usize = 48;

pub struct Guesses {
    /// Every hidden card is the pack's first, without abilities, and every secret as it starts.
    pub(super) first: Game,
    pub(super) seat: Thing,
    pub(super) copy: Mapping,
}

/// How an action went in one guess, up to the first roll, question or hidden card that came to light.
#[derive(Debug, PartialEq, Eq)]
pub struct Trial {
    /// Whether there was none.
    pub is_whole: bool,
    /// The same in two guesses if the seat saw the same events, and the same table after them.
    look: Vec<i64>,
}

impl Guesses {
    /// For the seat whose action `game` waits for.
    pub fn new(game: &Game, seat: Thing) -> Result<Self, GameError> {
        let viewer = Viewer::of(game, seat);
        let stand_in = Content { definition: viewer.rules.schema.first_card, model: Thing::NONE };
        let contents = vec![stand_in; viewer.hidden_cards().count()];
        let mut built = viewer.rebuild(&contents, &GivenSecrets::default(), Rng::default());
        make_all(viewer.rules, &mut built.state, &built.hidden, stand_in.definition);
        let opponent = built.state.records[seat].link.thing();
        give_shared(viewer.rules, &mut built.state, &built.hidden, opponent, seat);
        let (mut first, copy) = built.into_game(game, viewer)?;
        first.offer_like(game, copy.choices(viewer, game.choices()));
        Ok(Self { first, seat, copy })
    }

    pub fn first(&self) -> &Game {
        &self.first
    }

    /// By the true game's record: that of every guess, or none.
    pub fn counterparts(&self) -> &[Thing] {
        &self.copy.counterparts
    }

    /// The rest. One on which the pack's `Ongoing` abilities fail is left out.
    pub fn others(&self) -> impl Iterator<Item = Game> {
        let rules = &**self.first.rules();
        let stand_ins = if self.copy.hidden.is_empty() { Vec::new() } else { stand_ins(rules) };
        let of_cards = stand_ins.into_iter().filter_map(|definition| {
            self.guess(|state| make_all(rules, state, &self.copy.hidden, definition))
        });
        let values = Values::new(self);
        let of_values = (0..values.rounds())
            .filter_map(move |round| self.guess(|state| values.fill(self, state, round)));
        of_cards.chain(of_values).chain(self.of_shared_zones())
    }

    /// Guesses at whose the hidden cards of shared zones are, and at where the seat's own lie.
    fn of_shared_zones(&self) -> impl Iterator<Item = Game> {
        let viewer = Viewer::of(&self.first, self.seat);
        let hidden = &self.copy.hidden;
        let Viewer { rules, state: first, seat, .. } = viewer;
        let has_shared =
            hidden.iter().any(|&card| rules.schema.zones[first.records[card].zone].is_shared);
        let owners = State::seats(rules).filter(move |_| has_shared);
        let of_owners = owners.filter_map(move |owner| {
            self.guess(|state| give_shared(rules, state, hidden, owner, seat))
        });
        let orders = [false, true].into_iter().filter(move |_| has_shared);
        of_owners.chain(orders.filter_map(move |own_lie_on_top| {
            self.guess(|state| {
                for pile in State::card_piles(rules) {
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
        game.state_mut().touch(Aspects::all());
        game.state_mut().invalidate_layers();
        let counterparts = Vec::from_iter(game.state().records.ids());
        keep_numbers(&mut game, Viewer::of(&self.first, self.seat), &counterparts).ok()?;
        Some(game)
    }

    /// Takes an action in one of the guesses, and tells `observer` as far as it can be known.
    /// It fails only if the answer is refused.
    pub fn try_action(
        &self,
        game: &mut Game,
        answer: Answer,
        observer: Option<&mut dyn Observer>,
    ) -> Result<Trial, GameError> {
        let mut is_hidden = vec![false; game.state().records.len()];
        self.copy.hidden.iter().for_each(|&card| is_hidden[card.index()] = true);
        let mut trial = TrialObserver {
            observer: observer.map(|observer| observer as &mut dyn Observer),
            seat: self.seat,
            is_hidden,
            rng: game.state().rng.clone(),
            look: Vec::new(),
            has_stopped: false,
        };
        let attempt = game.attempt();
        let result = attempt.game.answer_or_break(answer, Some(&mut trial));
        attempt.keep();
        let is_whole = match result {
            Err(error) if error.kind == ErrorKind::Refused => return Err(error),
            _ => {
                result.is_ok()
                    && game.question().is_none()
                    && !trial.is_unsure(game.rules(), game.state())
            }
        };
        trial.stop(game.rules(), game.state());
        Ok(Trial { is_whole, look: trial.look })
    }
}

struct TrialObserver<'a> {
    observer: Option<&'a mut dyn Observer>,
    seat: Thing,
    /// By identity: whether it was hidden at the start.
    is_hidden: Vec<bool>,
    /// As it was at the start.
    rng: Rng,
    look: Vec<i64>,
    has_stopped: bool,
}

impl TrialObserver<'_> {
    fn was_hidden(&self, state: &State, card: Thing) -> bool {
        self.is_hidden.get(state.records[card].identity.index()) == Some(&true)
    }

    fn is_unsure(&self, rules: &Rules, state: &State) -> bool {
        let viewer = Viewer::new(rules, state, self.seat);
        let mut moved = state.journal.moves().iter().map(|moved| moved.card);
        self.has_stopped
            || state.rng != self.rng
            || moved.any(|card| self.was_hidden(state, card) && viewer.is_open(card))
    }

    fn stop(&mut self, rules: &Rules, state: &State) {
        if !std::mem::replace(&mut self.has_stopped, true) {
            let viewer = Viewer::new(rules, state, self.seat);
            let table = viewer.table(|card| !self.was_hidden(state, card));
            self.look.extend(table);
        }
    }
}

impl Observer for TrialObserver<'_> {
    fn observe(&mut self, rules: &Rules, state: &State, cause: Cause, happening: Happening<'_>) {
        if self.is_unsure(rules, state) {
            return self.stop(rules, state);
        }
        let viewer = Viewer::new(rules, state, self.seat);
        for moved in state.journal.moves().iter().filter(|moved| viewer.is_open(moved.card)) {
            self.look.extend([moved.card.into(), state.records[moved.card].pile.value()]);
        }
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
fn make_all(rules: &Compiled, state: &mut State, cards: &[Thing], definition: DefinitionId) {
    for &card in cards {
        let printed = State::printed_record(rules, definition);
        let record = &mut state.records[card];
        record.definition = definition;
        record.traits = printed.traits;
        record.row = printed.row;
        record.flags |= Flags::SILENCED;
        record.carried = 0;
        state.update_listeners(rules, card);
    }
}

/// Gives `owner` those of the cards that lie in shared zones, unless `seat` would then see them.
fn give_shared(rules: &Compiled, state: &mut State, cards: &[Thing], owner: Thing, seat: Thing) {
    for &card in cards.iter().filter(|_| !owner.is_none()) {
        let record = &mut state.records[card];
        let zone = &rules.schema.zones[record.zone];
        if zone.is_shared && (zone.seen_by == SeenBy::Nobody || owner != seat) {
            record.owner = RecordId::of(owner);
        }
    }
}

/// Every card but the first, or from a large pool some of each type and tag and others evenly.
fn stand_ins(rules: &Compiled) -> Vec<DefinitionId> {
    let all = rules.card_definitions().skip(1);
    let mut found = Vec::new();
    let mut traits = Traits::empty();
    let mut tags = Vec::new();
    for id in all.clone() {
        let definition = &rules.schema.definitions[id];
        if !traits.contains(definition.traits)
            || definition.tags.iter().any(|tag| !tags.contains(tag))
        {
            traits |= definition.traits;
            tags.extend(&definition.tags);
            found.push(id);
        }
    }
    let step = all.len().div_ceil(STAND_INS).max(1);
    let others = Vec::from_iter(all.rev().step_by(step).filter(|id| !found.contains(id)));
    found.extend(others);
    found
}
