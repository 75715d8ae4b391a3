//! The entries of one answer, written from the machine's journal as it runs.

use onplay_engine::compiled::{Flags, Record, RecordId};
use onplay_engine::ids::{AbilityId, Cell, EventId, PileId, Thing};
use onplay_engine::kinds::Traits;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::{self, Happening, Rules};
use onplay_engine::state::{Image, Move, Seats, State};
use onplay_engine::types::Ty;
use smallvec::SmallVec;

use super::Detail;
use super::announcer::Announcer;
use super::entry::{Author, Entry, RaisedFields};
use super::order::sort_as_they_lie;
use crate::view::{Face, Who, Words, listed};

thread_local! {
    /// The memory of this thread's last draft.
    static SPARE_BYTES: std::cell::Cell<Vec<u8>> = const { std::cell::Cell::new(Vec::new()) };
}

pub(crate) struct Draft<'a> {
    pub(super) words: &'a Words,
    pub(super) bytes: Vec<u8>,
    /// What none of these sees is left out.
    pub(super) readers: Seats,
    announcer: Announcer,
    /// The ability at work, and its source.
    pub(super) cause: Option<(AbilityId, Thing)>,
    /// The cause that `author` is known to be right for.
    author_of: Option<(AbilityId, Thing)>,
    /// These four are as the entries so far have them.
    author: Author,
    turn: (u32, Thing),
    lost: Seats,
    added: Vec<(Thing, AbilityId)>,
    /// What has changed in someone's sight, and whether it had an intent before.
    pub(super) changed: SmallVec<[(RecordId, bool); 16]>,
    /// The piles whose order has changed, and who may have seen that.
    pub(super) reordered: Vec<(PileId, Seats)>,
    /// Whether a var may now name its card by another handle.
    pub(super) has_moves: bool,
    /// The seat that the answered question showed hidden cards to.
    pub(super) shown_to: Option<Thing>,
    /// Whether nothing has been worked out yet, as before the set-up.
    pub(super) is_first: bool,
}

/// Whether a thing differs in more than its cells and its abilities.
#[inline(always)]
fn is_remade(old: &Record, now: &Record) -> bool {
    (old.definition, old.owner) != (now.definition, now.owner)
        || old.link != now.link && old.is(Traits::CARD)
        || (old.flags ^ now.flags).contains(Flags::SILENCED)
        || (old.flags | now.flags).contains(Flags::SHOWN) && old.shown_to() != now.shown_to()
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        SPARE_BYTES.try_with(|spare| spare.set(std::mem::take(&mut self.bytes))).ok();
    }
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        words: &'a Words,
        game: &run::Game,
        readers: Seats,
        shown_to: Option<Thing>,
    ) -> Self {
        let mut bytes = SPARE_BYTES.try_with(|spare| spare.take()).unwrap_or_default();
        bytes.clear();
        Entry::Answer.write(&mut bytes);
        let table = &game.state().table;
        Self {
            words,
            bytes,
            readers,
            announcer: Announcer::default(),
            cause: None,
            author_of: None,
            author: Author::default(),
            turn: (table.turn, table.active),
            lost: table.lost,
            added: game.state().all_added_abilities().collect(),
            changed: SmallVec::new(),
            reordered: Vec::new(),
            has_moves: false,
            shown_to,
            is_first: matches!(game.waiting(), run::Waiting::Nothing),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn set_author(&mut self, author: Author) {
        if author != self.author {
            self.author = author;
            Entry::Cause(author).write(&mut self.bytes);
        }
    }

    #[inline(always)]
    fn add(&mut self, rules: &Rules, state: &State, entry: &Entry) {
        self.name_author(rules, state);
        entry.write(&mut self.bytes);
    }

    #[inline(always)]
    fn name_author(&mut self, rules: &Rules, state: &State) {
        if self.cause != self.author_of {
            self.find_author(rules, state);
        }
    }

    fn find_author(&mut self, rules: &Rules, state: &State) {
        self.author_of = self.cause;
        if let Some((ability, source)) = self.cause {
            let seers = state.knowing_cause(rules, source, ability) & self.readers;
            // The flow of the turn is nobody's doing.
            let source = if ability.is_none() { Who::default() } else { Who::of(state, source) };
            self.set_author(if seers.is_empty() {
                Author::default()
            } else {
                Author { source, ability, seers }
            });
        }
        // A status that is hidden may come and go with any write.
        if rules.has_hidden_carriers {
            self.author_of = None;
        }
    }

    pub(super) fn sight(&mut self, card: RecordId, seers: Seats) {
        self.has_moves = true;
        Entry::Sight { card, seers }.write(&mut self.bytes);
    }

    pub(super) fn observe(
        &mut self,
        rules: &Rules,
        state: &State,
        cause: run::Cause,
        happening: Happening,
    ) {
        // What was written before an ability began is not its doing.
        if !matches!(happening, Happening::Began) {
            self.cause = Some((cause.ability, cause.source));
        }
        self.catch_up(rules, state);
        let entry = match happening {
            Happening::Began if self.announcer.start(rules, state, cause) => {
                self.cause = Some((cause.ability, cause.source));
                Entry::Resolving
            }
            Happening::Shuffled { seat, zone } => {
                let def = &rules.schema.zones[zone];
                let is_pile = !zone.is_none() && state.record(rules, seat).is(Traits::SEAT);
                if is_pile && def.slots == 0 && state.piles.len(def.pile(seat)) > 1 {
                    let seers = match def.seen_by {
                        SeenBy::Owner if def.is_shared => State::seats(rules).collect(),
                        seen_by => Seats::seeing(seen_by, || seat),
                    };
                    self.reorder(def.pile(seat), seers);
                }
                Entry::Shuffled { zone, seat }
            }
            Happening::Event { event, fields } if event != EventId::MOVE => {
                return self.happened(RaisedFields { rules, state, event, values: fields });
            }
            _ => return,
        };
        self.add(rules, state, &entry);
    }

    #[inline(never)]
    fn happened(&mut self, fields: RaisedFields) {
        let RaisedFields { rules, state, event, values } = fields;
        let seers = state.witnessing(rules, event, values) & self.readers;
        if !seers.is_empty() {
            self.name_author(rules, state);
            fields.write(seers, &mut self.bytes);
        }
    }

    fn reorder(&mut self, pile: PileId, seers: Seats) {
        match self.reordered.iter_mut().find(|(known, _)| *known == pile) {
            Some((_, earlier)) => *earlier = *earlier | seers,
            None => self.reordered.extend((!seers.is_empty()).then_some((pile, seers))),
        }
    }

    /// Adds what the journal has that is new.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, rules: &Rules, state: &State) {
        let table = &state.table;
        if (table.turn, table.active) != self.turn {
            self.turn = (table.turn, table.active);
            let is_extra = state.rare.get().is_some_and(|rare| !rare.usual_active.is_none());
            self.add(
                rules,
                state,
                &Entry::Turn { turn: table.turn, active: table.active, is_extra },
            );
        }
        for moved in state.journal.moves() {
            self.moved(rules, state, moved);
        }
        if !state.journal.written().is_empty() {
            self.written(rules, state);
        }
        if table.lost != self.lost {
            let before = std::mem::replace(&mut self.lost, table.lost);
            for seat in State::seats(rules).filter(|&at| table.lost.has(at) != before.has(at)) {
                self.changed.push((RecordId::of(seat), false));
                let face = Face::of(rules, self.words, state, seat);
                self.add(
                    rules,
                    state,
                    &Entry::Updated {
                        was: face.who.definition,
                        face,
                        seers: Seats::EVERYONE,
                        details: Vec::new(),
                    },
                );
            }
        }
    }

    #[inline(never)]
    fn moved(&mut self, rules: &Rules, state: &State, moved: &Move) {
        let Move { card, mut index, .. } = *moved;
        let record = &state.records[card];
        let seers = record.open_to(rules) & self.readers;
        let from = moved.from.as_ref().map(|from| (from.pile, from.open_to(rules) & self.readers));
        self.has_moves = true;
        self.author_of = None;
        let was_printed = moved.from.as_ref().is_none_or(|from| !from.has_own_row());
        let stays_blank = || {
            was_printed
                && !record.has_own_row()
                && self.words.printed(rules, record.definition).is_blank.get() == Some(&true)
        };
        if !seers.is_empty() && !stays_blank() {
            self.changed.push((record.identity, false));
        }
        if let Some((pile, seers_before)) = from.filter(|(pile, _)| *pile == record.pile) {
            self.sight(record.identity, seers);
            return self.reorder(pile, seers | seers_before);
        }
        let zone = &rules.schema.zones[record.zone];
        if zone.is_shared && zone.seen_by == SeenBy::Owner {
            let above = state.piles.get(record.pile).iter().take(index);
            index = above.filter(|&&other| state.records[other].owner == record.owner).count();
        }
        let face = (!seers.is_empty()).then(|| Face::of(rules, self.words, state, card));
        let to = (record.pile, seers);
        let is_seen = face.is_some() || from.is_some_and(|(_, seers)| !seers.is_empty());
        let card = if is_seen { Who::of(state, card) } else { Who::default() };
        self.add(rules, state, &Entry::Moved { card, from, to, index, face });
    }

    #[inline(never)]
    fn written(&mut self, rules: &Rules, state: &State) {
        let written = state.journal.written();
        if let [image] = written
            && let Some(cell) = image.only
        {
            return self.only_written(rules, state, image, cell);
        }
        let mut flags = Flags::empty();
        let mut changed = SmallVec::<[(Thing, &Image); 4]>::new();
        for image in written {
            let Some(now) = state.records.get(image.thing) else { continue };
            let old = &image.record;
            flags |= old.flags | now.flags;
            let old_row = || state.journal.row(rules, image);
            let is_whole_row = old.has_own_row() && image.only.is_none();
            if is_whole_row && old_row()[rules.schema.plan.ability.index()] != 0 {
                self.changed.push((old.identity, true));
            }
            // A card that has changed its pile is shown whole.
            if old.pile != now.pile || !old.is_live() || !now.is_live() {
                continue;
            }
            if flags.contains(Flags::SHOWN) && old.shown_to() != now.shown_to() {
                self.shown(rules, state, image);
            }
            let is_written = now.has_own_row() || old.row != now.row;
            let may_differ = image.only.is_some()
                || is_written && *old_row() != state.row_of(rules, now)[..rules.schema.width()]
                || is_remade(old, now)
                || (old.flags | now.flags).contains(Flags::GRANTED);
            if may_differ && !(now.open_to(rules) & self.readers).is_empty() {
                changed.push((image.thing, image));
            }
        }
        sort_as_they_lie(rules, state, &mut changed);
        for &(_, image) in &changed {
            match image.only {
                Some(cell) => self.only_written(rules, state, image, cell),
                None => self.compare(rules, state, image),
            }
        }
        if flags.contains(Flags::GRANTED) {
            self.added = state.all_added_abilities().collect();
        }
    }

    #[cold]
    fn shown(&mut self, rules: &Rules, state: &State, image: &Image) {
        let now = &state.records[image.thing];
        let above = state.piles.get(now.pile).iter().take_while(|&&card| card != image.thing);
        let above = above.map(|&card| state.records[card].open_to(rules) & self.readers);
        let entry = Entry::Shown {
            face: Box::new(Face::of(rules, self.words, state, image.thing)),
            pile: now.pile,
            before: image.record.open_to(rules),
            seers: now.open_to(rules),
            above: above.filter(|seers| !seers.is_empty()).collect(),
        };
        self.has_moves = true;
        self.author_of = None;
        self.changed.push((now.identity, false));
        self.add(rules, state, &entry);
    }

    #[inline(always)]
    fn only_written(&mut self, rules: &Rules, state: &State, image: &Image, cell: Cell) {
        if self.words.settled_cells.contains(&cell) {
            self.changed.push((image.record.identity, false));
        }
        let from = state.journal.only_value(image);
        let to = state.cell_of(rules, &image.record, cell);
        if rules.schema.attrs[cell].is_shown() && from != to {
            self.cell(rules, state, image.thing, cell, (from, to));
        }
    }

    fn cell(
        &mut self,
        rules: &Rules,
        state: &State,
        thing: Thing,
        cell: Cell,
        (from, to): (i64, i64),
    ) {
        let record = &state.records[thing];
        let attr = &rules.schema.attrs[cell];
        let seers = record.open_to(rules) & Seats::seeing(attr.seen_by, || record.owner());
        let who = Who { identity: record.identity, definition: record.definition };
        if (seers & self.readers).is_empty() {
            return;
        }
        if matches!(attr.ty, Ty::Int) {
            self.add(rules, state, &Entry::Counted { thing: who, seers, cell, from, to });
        } else {
            let [from, to] = [from, to].map(|value| listed(rules, state, thing, cell, value));
            self.add(rules, state, &Entry::Written { thing: who, seers, cell, from, to });
        }
    }

    fn compare(&mut self, rules: &Rules, state: &State, image: &Image) {
        let Image { thing, record: ref old, .. } = *image;
        let now = &state.records[thing];
        let is_the_same = (old.definition, old.owner) == (now.definition, now.owner);
        let old_row = state.journal.row(rules, image);
        let new_row = &state.row_of(rules, now)[..old_row.len()];
        let differs = |cell: &Cell| old_row[cell.index()] != new_row[cell.index()];
        if !is_the_same {
            self.author_of = None;
        }
        if !is_the_same || self.words.settled_cells.iter().any(differs) {
            self.changed.push((now.identity, false));
        }
        for &cell in if is_the_same { &self.words.cells[..] } else { &[] } {
            if differs(&cell) {
                self.cell(
                    rules,
                    state,
                    thing,
                    cell,
                    (old_row[cell.index()], new_row[cell.index()]),
                );
            }
        }
        let has_other_abilities = || {
            let has_text =
                |&ability: &AbilityId| !self.words.ability(rules, ability).text.is_empty();
            let before = self.added.iter().filter(|(holder, _)| *holder == thing).map(|at| at.1);
            !before.filter(has_text).eq(state.added_abilities(thing).filter(has_text))
        };
        if is_remade(old, now)
            || self.words.extra_cells.iter().any(differs)
            || (old.flags | now.flags).contains(Flags::GRANTED) && has_other_abilities()
        {
            self.changed.push((now.identity, false));
            let face = Face::of(rules, self.words, state, thing);
            let seers = now.open_to(rules);
            let details = Detail::of_update(rules, state, image);
            self.add(rules, state, &Entry::Updated { face, was: old.definition, seers, details });
        }
    }
}
