//! The names that each seat has for the cards that it sees.

use std::fmt;
use std::sync::Arc;

use onplay_engine::pack::defs::SeenBy;
use onplay_engine::rules::{Item, Ref, Rules};
use onplay_engine::run::Question;
use onplay_engine::state::State;
use serde::{Deserialize, Serialize};

/// Names a seat (`p1`), a slot (`p1.board[3]`) or a card (`#12`) to one seat.
///
/// Each seat numbers cards as it comes to see them. A card keeps its handle while it stays in that
/// seat's sight, and has none while it is hidden, so a handle tells nothing about a hidden card.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(from = "String", into = "String")]
pub struct Handle(Arc<str>);

impl Handle {
    /// As it is written in JSON.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Handle {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Handle {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<String> for Handle {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<Handle> for String {
    fn from(handle: Handle) -> Self {
        handle.as_str().to_owned()
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Handles {
    pub seats: Vec<Known>,
}

/// The cards that one seat sees.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Known {
    /// The last number given.
    pub last: u32,
    /// By a card's `identity`: its number, or 0.
    pub numbers: Vec<u32>,
}

pub(super) fn may_see(seen_by: SeenBy, owner: Ref, seat: Ref) -> bool {
    seen_by == SeenBy::All || seen_by == SeenBy::Owner && owner == seat
}

/// Whether a card lies where a seat sees it.
pub(crate) fn is_open(rules: &Rules, state: &State, card: Ref, seat: Ref) -> bool {
    let record = state.record(rules, card);
    may_see(rules.schema.zones[record.zone as usize].seen_by, record.owner(), seat)
}

/// The hidden cards that a question shows to a seat.
pub(super) fn revealed(
    rules: &Rules,
    state: &State,
    question: Option<&Question>,
    seat: Ref,
) -> Vec<Ref> {
    let shows = |question: &&Question| {
        let site = &rules.program.asks[question.site as usize];
        question.seat == seat
            && site.reveals
            && matches!(site.item, Item::Thing(_) | Item::Result(_))
    };
    let options = question.filter(shows).into_iter().flat_map(|question| &question.options);
    let is_hidden = |&card: &Ref| {
        state.record(rules, card).is_live_card() && !is_open(rules, state, card, seat)
    };
    options.map(|&option| state.latest(option)).filter(is_hidden).collect()
}

impl Handles {
    pub fn new(rules: &Rules) -> Self {
        Self { seats: vec![Known::default(); rules.schema.seats.len()] }
    }

    pub fn number(&self, seat: Ref, identity: u16) -> Option<u32> {
        let known = self.seats.get(seat as usize - 1)?;
        known.numbers.get(identity as usize).copied().filter(|&number| number != 0)
    }

    /// Numbers the cards that have come into sight, in the order in which they are shown, and
    /// forgets those that have left it.
    pub fn refresh(&mut self, rules: &Rules, state: &State, question: Option<&Question>) {
        for (seat, known) in (1..).zip(&mut self.seats) {
            let old = std::mem::replace(&mut known.numbers, vec![0; state.records.len()]);
            let mut show = |card: Ref| {
                let identity = state.records[card as usize].identity as usize;
                let kept = old.get(identity).copied().unwrap_or(0).max(known.numbers[identity]);
                known.last = known.last.saturating_add(u32::from(kept == 0));
                known.numbers[identity] = if kept == 0 { known.last } else { kept };
            };
            for pile in 0..rules.schema.card_piles {
                for &card in state.piles.get(pile) {
                    if is_open(rules, state, card, seat) {
                        show(card);
                    }
                }
            }
            revealed(rules, state, question, seat).into_iter().for_each(show);
        }
    }
}
