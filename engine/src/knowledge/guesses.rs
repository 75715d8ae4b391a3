//! Several guesses at what a seat does not know. What comes out the same in all of them does not
//! turn on it. No guess depends on the truth, not even on which cards are hidden.

use std::cell::OnceCell;

use super::Viewer;
use super::deal::Content;
use super::guessed_values::Values;
use super::redeal::{Mapping, keep_numbers};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, SeatId};
use crate::ids::{Cell, DefinitionId, Thing};
use crate::kinds::Traits;
use crate::pack::defs::SeenBy;
use crate::run::{Game, GameError, Peeked};
use crate::state::State;

/// The most definitions that the hidden cards are taken to be.
const STAND_INS: usize = 48;

pub struct Guesses {
    /// Every hidden card is the pack's first, without abilities, and every secret as it starts.
    pub(super) first: Game,
    pub(super) seat: Thing,
    pub(super) copy: Mapping,
    values: OnceCell<Values>,
}

/// How a guess differs from the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    /// Every hidden card is one of these.
    Cards(DefinitionId),
    /// Secret values are the guesses of this round.
    Values(usize),
    /// The hidden cards of shared zones are this seat's.
    Owner(Thing),
    /// Whether the seat's own cards lie above the rest, in a pile that has both.
    OwnOnTop(bool),
}

impl Guesses {
    /// They take the answers that `game` does, unless it waits amid some steps.
    pub fn new(game: &Game, seat: Thing) -> Result<Self, GameError> {
        let viewer = Viewer::of(game, seat);
        let stand_in = Content { definition: viewer.rules.schema.first_card, model: Thing::NONE };
        let contents = vec![stand_in; viewer.hidden_count()];
        let mut built = viewer.rebuild_without_abilities(&contents);
        let opponent = built.state.records[seat].link.thing();
        give_shared(viewer.rules, &mut built.state, &built.hidden, opponent, seat);
        let (first, copy) = built.into_game(game, viewer)?;
        let mut first = first.hosted();
        if !game.waiting().is_amid_steps() {
            first.offer_like(game, copy.choices(viewer, game.choices()));
        }
        Ok(Self { first, seat, copy, values: OnceCell::new() })
    }

    pub fn first(&self) -> &Game {
        &self.first
    }

    /// For attempts that are not kept.
    pub fn first_mut(&mut self) -> &mut Game {
        &mut self.first
    }

    /// By the true game's record: that of every guess, or none.
    pub fn counterparts(&self) -> &[Thing] {
        &self.copy.counterparts
    }

    /// The rest. One on which the pack's `Ongoing` abilities fail is left out.
    pub fn others(&self) -> impl Iterator<Item = Game> {
        let all = self.at_cards().into_iter().skip(1).chain(self.at_other_secrets());
        all.filter_map(|guess| self.make(guess))
    }

    fn values(&self) -> &Values {
        self.values.get_or_init(|| Values::new(self))
    }

    /// The first, and then those that differ in what the hidden cards are or have.
    pub fn at_cards(&self) -> Vec<Guess> {
        let rules = &**self.first.rules();
        let stand_ins = rules.guessed.stand_ins.get_or_init(|| stand_ins(rules));
        let stand_ins = if self.copy.hidden.is_empty() { &[][..] } else { stand_ins };
        let cards = [rules.schema.first_card].into_iter().chain(stand_ins.iter().copied());
        cards.map(Guess::Cards).chain((0..Values::ROUNDS_OF_CARDS).map(Guess::Values)).collect()
    }

    /// The rest, which only matter to a run that has read more than hidden cards.
    pub fn at_other_secrets(&self) -> Vec<Guess> {
        let Viewer { rules, state, .. } = Viewer::of(&self.first, self.seat);
        let rounds = Values::ROUNDS_OF_CARDS..self.values().rounds();
        let mut all = Vec::from_iter(rounds.map(Guess::Values));
        let is_shared = |&card: &Thing| rules.schema.zones[state.records[card].zone].is_shared;
        if self.copy.hidden.iter().any(is_shared) {
            all.extend(State::seats(rules).map(Guess::Owner));
            all.extend([false, true].map(Guess::OwnOnTop));
        }
        all
    }

    /// None if the pack's `Ongoing` abilities fail on it.
    pub fn make(&self, guess: Guess) -> Option<Game> {
        let viewer = Viewer::of(&self.first, self.seat);
        let (rules, hidden) = (viewer.rules, &self.copy.hidden);
        self.guess(|state| match guess {
            Guess::Cards(definition) => make_all(rules, state, hidden, definition),
            Guess::Values(round) => self.values().fill(self, state, round),
            Guess::Owner(owner) => give_shared(rules, state, hidden, owner, self.seat),
            Guess::OwnOnTop(own_lie_on_top) => {
                for pile in State::card_piles(rules) {
                    let held = state.piles.get_mut(pile);
                    if held.first().is_some_and(|&card| viewer.is_in_mixed_pile(card)) {
                        held.sort_by_key(|&card| viewer.is_open(card) != own_lie_on_top);
                    }
                }
            }
        })
    }

    /// Drops the guesses in which a run would go just as it did in `tried`, where it `peeked`.
    pub fn drop_alike(&self, guesses: &mut Vec<Guess>, (tried, peeked): (Guess, Peeked)) {
        if peeked == Peeked::ANYTHING {
            return;
        }
        let rules = &**self.first.rules();
        let attrs = &rules.schema.attrs;
        let is_read = |&cell: &Cell| peeked.cells.intersects(attrs[cell].aspect);
        let record = |guess| match guess {
            Guess::Cards(definition) => &rules.records[definition],
            _ => &rules.records[rules.schema.first_card],
        };
        // None where that takes making the guess.
        let value = move |guess, cell| match guess {
            Guess::Values(round) if Values::is_given_to_cards(rules, round, cell) => {
                self.values().number(&attrs[cell], round)
            }
            _ => Some(self.first.state().cell_of(rules, record(guess), cell)),
        };
        let read =
            Vec::from_iter(attrs.ids().filter(is_read).map(|cell| (cell, value(tried, cell))));
        let has_other_past = self.values().changes_history(self, peeked.events);
        let is_of_values = |guess| matches!(guess, Guess::Values(_));
        guesses.retain(|&other| {
            has_other_past && (is_of_values(tried) || is_of_values(other))
                || (record(tried).traits ^ record(other).traits).intersects(peeked.traits)
                || read.iter().any(|&(cell, held)| held.is_none() || held != value(other, cell))
        });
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
            record.owner = SeatId::of(owner);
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
