//! A game's entries, on pages that its clones share.

use std::sync::Arc;

use onplay_engine::compiled::RecordId;
use onplay_engine::run;

use super::draft::Draft;
use super::settle::{namers, opening};
use crate::view::Handles;
use crate::{Event, Outcome, Rules};

use super::entry::Entry;
use super::leap;
use crate::position::Position;
use crate::{Change, SPECTATOR, View};
use onplay_engine::ids::Thing;
use onplay_engine::state::Seats;

/// A reader can start at any page, so this bounds what it reads in vain.
const PAGE_BYTES: usize = 2048;
/// How much a page grows by. Doubling would waste much of a waiting game's memory.
const GROWTH_BYTES: usize = 512;

#[derive(Debug, Clone)]
pub(crate) struct Record {
    full: Arc<Vec<Arc<Page>>>,
    last: Arc<Page>,
    /// The things whose vars name a thing, in order.
    pub namers: Vec<RecordId>,
}

#[derive(Debug, Clone)]
pub(super) struct Page {
    pub rules: Rules,
    /// There if it does not follow from the page before.
    pub start: Option<Arc<Start>>,
    pub bytes: Vec<u8>,
    /// In each of the pack's languages. Empty unless the game ends here.
    pub outcomes: Box<[Outcome]>,
}

#[derive(Debug)]
pub(super) struct Start {
    pub handles: Arc<Handles>,
    /// By viewer: the events that lead its view here.
    pub events: Vec<(String, Vec<Event>)>,
}

impl Page {
    fn new(rules: &Rules, start: Option<Start>, bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self {
            rules: rules.clone(),
            start: start.map(Arc::new),
            bytes,
            outcomes: Box::default(),
        })
    }
}

impl Record {
    /// It starts with a game as it stands.
    pub fn new(rules: &Rules, now: &Position) -> Self {
        Self::starting(rules, now, Vec::new())
    }

    /// `events` are as in [`Start`].
    fn starting(rules: &Rules, now: &Position, events: Vec<(String, Vec<Event>)>) -> Self {
        let opening_of =
            |seat| opening(rules.words(), &mut run::Game::clone(&now.of(seat).engine), None);
        let mut bytes = opening_of(Thing::NONE);
        if now.parts.is_some() {
            let others = Seats::EVERYONE.without(now.private_seats().collect());
            Entry::write_for(others, &std::mem::take(&mut bytes), &mut bytes);
            now.private_seats().for_each(|seat| {
                Entry::write_for(Seats::only(seat), &opening_of(seat), &mut bytes)
            });
        }
        let namers = namers(rules.words(), &now.engine);
        let start = Start { handles: now.all_handles(), events };
        Self { full: Arc::default(), last: Page::new(rules, Some(start), bytes), namers }
    }

    /// It holds just one answer, to `before`.
    pub fn of_draft(
        rules: &Rules,
        before: &mut run::Game,
        handles: &Arc<Handles>,
        draft: &Draft,
    ) -> Self {
        let mut bytes = opening(rules.words(), before, Some(&draft.mentioned()));
        bytes.extend_from_slice(&draft.bytes);
        let start = Start { handles: handles.clone(), events: Vec::new() };
        Self {
            full: Arc::default(),
            last: Page::new(rules, Some(start), bytes),
            namers: Vec::new(),
        }
    }

    pub(super) fn page(&self, index: usize) -> Option<&Page> {
        self.full.get(index).or((index == self.full.len()).then_some(&self.last)).map(|at| &**at)
    }

    /// Whether a reader has come to the end.
    pub(super) fn ends_at(&self, page: usize, offset: Option<usize>) -> bool {
        page == self.full.len() && offset == Some(self.last.bytes.len())
    }

    fn turn_to(&mut self, page: Arc<Page>) {
        Arc::make_mut(&mut self.full).push(std::mem::replace(&mut self.last, page));
    }

    /// With a `private` seat, it is only for that one.
    pub fn append(&mut self, draft: &Draft, private: Option<Thing>) {
        if self.last.bytes.len() >= PAGE_BYTES {
            self.turn_to(Page::new(&self.last.rules, None, Vec::new()));
        }
        let bytes = &mut Arc::make_mut(&mut self.last).bytes;
        if bytes.capacity() - bytes.len() < draft.bytes.len() {
            bytes.reserve_exact(draft.bytes.len().max(GROWTH_BYTES));
        }
        match private {
            Some(seat) => Entry::write_for(Seats::only(seat), &draft.bytes, bytes),
            None => bytes.extend_from_slice(&draft.bytes),
        }
    }

    /// After an answer that ended the game.
    pub fn end(&mut self, outcomes: Box<[Outcome]>) {
        Arc::make_mut(&mut self.last).outcomes = outcomes;
    }

    pub(super) fn take_languages_of(&mut self, rules: &Rules) {
        for page in Arc::make_mut(&mut self.full).iter_mut().chain([&mut self.last]) {
            Arc::make_mut(page).rules = page.rules.with_viewers_of(rules);
        }
    }

    /// Goes on from a position that no answer led to. `lead` gives a viewer's events for getting to
    /// the view that it has there.
    pub(super) fn jump(
        &mut self,
        rules: &Rules,
        now: &Position,
        lead: impl Fn(&str, View) -> Vec<Event>,
    ) {
        let viewers = rules.seats().chain([SPECTATOR]);
        let views = viewers
            .filter_map(|viewer| Some((viewer, now.view(rules, rules.viewer(viewer).ok()?))));
        let led = views.map(|(viewer, view)| (viewer.to_owned(), lead(viewer, view))).collect();
        let Self { last, namers, .. } = Self::starting(rules, now, led);
        self.turn_to(last);
        self.namers = namers;
    }

    /// Goes back to an earlier position, and leads each view there.
    pub(super) fn go_back(&mut self, rules: &Rules, why: &Change, left: &Position, now: &Position) {
        self.jump(rules, now, |viewer, view| match rules.viewer(viewer) {
            Ok(seat) => leap::back(why.clone(), left.view(rules, seat), view),
            Err(_) => Vec::new(),
        });
    }

    /// Goes back from the seats' private copies to the game that they share.
    pub fn unseal(&mut self, rules: &Rules, left: &Position, now: &Position) {
        self.go_back(rules, &Change::Unsealed {}, left, now);
    }
}
