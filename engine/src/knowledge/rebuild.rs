//! Building a state from what one seat knows.
//!
//! It starts from an empty table and is given only what the [`Viewer`] allows, so a part of the
//! state that this file does not mention is left out. Records, stamps and ids are numbered anew,
//! since the true numbers tell a card's line in its deck list and what went on out of sight.

use std::borrow::Cow;

use super::deal::Content;
use super::{Viewer, Witnessed, history, seats_and_slots};
use crate::pack::defs::SeenBy;
use crate::rules::{AttrKind, Cell, DEFINITION_BASE, Ref, Ty, kind};
use crate::state::{
    Grant, Granted, Kept, Lasting, MADE_TEXT, PRINTED, Record, Rng, State, Table, Uses, Watcher,
    flag,
};

/// Something that the seat does not know, and that a copy may be given all the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Secret {
    Cell(Ref, Cell),
    /// By its place among the state's watchers.
    Watcher(usize),
    /// By where it starts in the history.
    Event(usize),
    /// A roll, or the shuffle of a pile in sight, by its number since the last action decision.
    Throw(usize),
    /// Another seat's answer, by its number since then.
    Answer(usize),
}

/// Secrets with the values that they are given.
#[derive(Debug, Clone, Default)]
pub(super) struct Told(pub Vec<(Secret, i64)>);

impl Told {
    pub fn get(&self, secret: Secret) -> Option<i64> {
        self.0.iter().find(|(known, _)| *known == secret).map(|&(_, value)| value)
    }
}

pub(super) struct Rebuilt {
    /// Its layers are still to be worked out.
    pub state: State,
    /// By the true game's record: the copy's, or none for one that the seat does not see.
    pub homes: Vec<Ref>,
    /// The copy's card in each hidden place.
    pub covered: Vec<Ref>,
    /// Where it has only a stand-in for a value, and of what type.
    pub forgotten: Vec<(Forgotten, Ty)>,
}

/// A place in the copy.
#[derive(Debug, Clone, Copy)]
pub(super) enum Forgotten {
    Cell(Ref, Cell),
    /// A watcher's place, and the value's.
    Kept(usize, usize),
    History(usize),
}

struct Builder<'a> {
    viewer: Viewer<'a>,
    told: &'a Told,
    copy: Rebuilt,
    /// The true records that have homes, in the order of those.
    known: Vec<Ref>,
}

impl Viewer<'_> {
    /// `contents` has one entry for each hidden place. `rng` becomes the copy's generator.
    pub(super) fn rebuild(&self, contents: &[Content], told: &Told, rng: Rng) -> Rebuilt {
        let mut state = State::empty(self.rules);
        let table = Table { next_active: self.state.table.expected_next, ..self.state.table };
        state.table = Table { entered: 0, last_watcher: 0, last_number: 0, ..table };
        state.rng = rng;
        state.records.reserve(self.state.records.len());
        let copy = Rebuilt {
            state,
            homes: vec![0; self.state.records.len()],
            covered: Vec::with_capacity(contents.len()),
            forgotten: Vec::new(),
        };
        let mut builder = Builder { viewer: *self, told, copy, known: Vec::new() };
        for thing in seats_and_slots(self.rules, self.state) {
            builder.note_home(thing, thing);
        }
        builder.cards(contents);
        for index in 0..builder.known.len() {
            builder.cells(builder.known[index]);
        }
        builder.watchers_and_grants();
        builder.uses();
        builder.history();
        builder.copy.state.reindex(self.rules);
        builder.copy
    }

    /// Whether it may know that a watcher waits: it saw what set it. What it keeps is not shown.
    pub(super) fn knows_watcher(&self, watcher: &Watcher) -> bool {
        let source = watcher.values.first().map_or(0, |&source| source as Ref);
        let ability = self.rules.program.sites[watcher.site as usize].ability;
        let was_seen = self.sees(source) || self.is_open(source);
        was_seen && !self.is_from_hidden_status(source, ability)
    }
}

impl Builder<'_> {
    fn note_home(&mut self, thing: Ref, home: Ref) {
        self.copy.homes[thing as usize] = home;
        self.known.push(thing);
    }

    fn cards(&mut self, contents: &[Content]) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let (mut contents, mut in_play) = (contents.iter(), Vec::new());
        let (mut of_others, mut of_anyone) = self.shared_owners();
        for pile in 0..rules.schema.card_piles {
            let held = self.reordered(truth.piles.get(pile));
            self.copy.state.piles.reserve(pile, held.len());
            for &card in held.iter() {
                let mut place = truth.records[card as usize];
                let zone = &rules.schema.zones[place.zone as usize];
                let is_open = self.viewer.is_open(card);
                let own = Content { definition: place.definition, model: card };
                let content = if is_open { own } else { *contents.next().unwrap_or(&own) };
                if zone.is_shared && !is_open {
                    let is_of_others = zone.seen_by == SeenBy::Owner;
                    let owners = if is_of_others { &mut of_others } else { &mut of_anyone };
                    let owner = owners.pop().unwrap_or(place.owner);
                    let model = &truth.records[content.model as usize];
                    place.owner = if model.pile == place.pile && content.model != 0 {
                        model.owner
                    } else {
                        owner
                    };
                }
                let home = self.card(&place, content, is_open);
                self.copy.state.piles.push(pile, home);
                self.copy.covered.extend((!is_open).then_some(home));
                if place.link != 0 {
                    self.copy.state.records[place.link as usize].link = home as u16;
                }
                if zone.is_in_play {
                    in_play.push((place.entered, home));
                } else {
                    self.stamp(home);
                }
            }
        }
        in_play.sort_unstable();
        in_play.into_iter().for_each(|(_, home)| self.stamp(home));
    }

    /// The owners of the hidden cards in shared zones, dealt afresh: for the zones that would show
    /// the seat its own, and for the rest.
    fn shared_owners(&mut self) -> (Vec<u16>, Vec<u16>) {
        let Viewer { rules, state: truth, seat, .. } = self.viewer;
        let (mut owners, mut others_wanted) = (Vec::new(), 0);
        for record in self.viewer.covered_cards().map(|card| &truth.records[card as usize]) {
            let zone = &rules.schema.zones[record.zone as usize];
            if zone.is_shared {
                owners.push(record.owner);
                others_wanted += usize::from(zone.seen_by == SeenBy::Owner);
            }
        }
        owners.sort_unstable();
        self.copy.state.rng.shuffle(&mut owners);
        let of_others =
            owners.extract_if(.., |owner| Ref::from(*owner) != seat).take(others_wanted);
        (of_others.collect(), owners)
    }

    /// A pile's cards. Where the seat sees only some, it does not see where they lie among the rest.
    fn reordered<'p>(&mut self, held: &'p [Ref]) -> Cow<'p, [Ref]> {
        let viewer = self.viewer;
        if !held.first().is_some_and(|&card| viewer.is_in_mixed_pile(card)) {
            return held.into();
        }
        let mut is_open = Vec::from_iter(held.iter().map(|&card| viewer.is_open(card)));
        is_open.sort_unstable();
        self.copy.state.rng.shuffle(&mut is_open);
        let mut sorts = [false, true]
            .map(|wanted| held.iter().copied().filter(move |&card| viewer.is_open(card) == wanted));
        is_open.into_iter().filter_map(|is_open| sorts[usize::from(is_open)].next()).collect()
    }

    fn stamp(&mut self, home: Ref) {
        let state = &mut self.copy.state;
        state.table.entered += 1;
        state.records[home as usize].entered = state.table.entered;
    }

    /// Adds a card, after its ghost if it is in sight and has only just left play.
    fn card(&mut self, place: &Record, content: Content, is_open: bool) -> Ref {
        let ghost = (is_open && place.flags & flag::UNMOVED != 0).then(|| {
            let was = &self.viewer.state.records[place.previous as usize];
            self.record(was, Content { definition: was.definition, model: place.previous.into() })
        });
        let home = self.record(place, content);
        if let Some(ghost) = ghost {
            let records = &mut self.copy.state.records;
            records[ghost as usize].traits |= u64::from(kind::GHOST);
            records[ghost as usize].next = home as u16;
            let card = &mut records[home as usize];
            (card.previous, card.identity) = (ghost as u16, ghost as u16);
            card.flags |= flag::UNMOVED;
        }
        home
    }

    fn record(&mut self, place: &Record, Content { definition, model }: Content) -> Ref {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let printed = State::printed_record(rules, definition);
        let home = self.copy.state.records.len() as Ref;
        let silenced = truth.records[model as usize].flags & flag::SILENCED;
        self.copy.state.table.last_number += 1;
        self.copy.state.records.push(Record {
            number: self.copy.state.table.last_number,
            identity: home as u16,
            owner: place.owner,
            link: place.link,
            pile: place.pile,
            zone: place.zone,
            flags: printed.flags | silenced | rules.schema.zones[place.zone as usize].marks,
            ..printed
        });
        if model != 0 {
            self.note_home(model, home);
        }
        home
    }

    fn cells(&mut self, thing: Ref) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let (record, home) = (&truth.records[thing as usize], self.copy.homes[thing as usize]);
        let silenced = record.flags & flag::SILENCED;
        self.copy.state.records[home as usize].flags |= silenced;
        if record.row >= PRINTED && silenced == 0 {
            return;
        }
        let (attrs, row) = (&rules.schema.attrs, truth.row_of(rules, record));
        let printed =
            truth.row_of(rules, &rules.schema.definitions[record.definition as usize].record);
        for (cell, attr) in (0..).zip(attrs) {
            let (mut value, first) = (row[cell as usize], printed[cell as usize]);
            if value == first && silenced == 0 {
                continue;
            }
            // The cell after a status is the same without its layers.
            let is_base = cell > 0 && attrs[cell as usize - 1].kind == AttrKind::Status;
            let named = cell - Cell::from(is_base);
            if !self.viewer.knows_cell(thing, named) {
                let is_wiped = silenced != 0 && attrs[named as usize].kind == AttrKind::Status;
                let told = self.told.get(Secret::Cell(thing, named));
                value = told.unwrap_or(if is_wiped { 0 } else { first });
            }
            let known = self.value(attr.ty, value);
            let value =
                known.unwrap_or_else(|| self.stand_in(Forgotten::Cell(home, cell), attr.ty));
            if value != first {
                self.copy.state.put(rules, home, cell, value);
            }
        }
        for &(_, cell) in truth.layered.iter().filter(|(layered, _)| *layered == thing) {
            if self.viewer.knows_cell(thing, cell) {
                self.copy.state.layered.push((home, cell));
            }
        }
    }

    /// A value as the copy has it. None for a card that has no home there.
    fn value(&mut self, ty: Ty, value: i64) -> Option<i64> {
        let Viewer { rules, state: truth, .. } = self.viewer;
        match ty {
            Ty::Text(_) if value >= MADE_TEXT => {
                let tables = &rules.program.tables;
                Some(self.copy.state.intern(tables, truth.text(tables, value)))
            }
            Ty::Thing(_) if (1..DEFINITION_BASE.into()).contains(&value) => {
                let home = |thing: Ref| self.copy.homes.get(thing as usize).filter(|&&at| at != 0);
                home(value as Ref).or_else(|| home(truth.reach(value as Ref))).map(|&at| at.into())
            }
            _ => Some(value),
        }
    }

    /// A card that the seat saw and has lost sight of stands as the definition that it had.
    fn remembered(&mut self, place: Forgotten, ty: Ty, value: i64) -> i64 {
        self.value(ty, value).unwrap_or_else(|| {
            let (truth, card) = (self.viewer.state, value as Ref);
            let as_it_was =
                self.viewer.is_open(card).then(|| truth.records[card as usize].definition);
            match as_it_was.or_else(|| truth.taken_for(card)) {
                Some(definition) => (DEFINITION_BASE + definition).into(),
                None => self.stand_in(place, ty),
            }
        })
    }

    /// Any hidden card, in place of one that the seat cannot point to.
    fn stand_in(&mut self, place: Forgotten, ty: Ty) -> i64 {
        let Rebuilt { state, covered, forgotten, .. } = &mut self.copy;
        forgotten.push((place, ty));
        let pick = state.rng.below(covered.len().max(1) as u64) as usize;
        covered.get(pick).map_or(0, |&card| card.into())
    }

    fn is_known_grant(&self, grant: &Grant) -> bool {
        let is_known = |cell| {
            self.viewer.knows_cell(grant.thing, cell)
                || self.told.get(Secret::Cell(grant.thing, cell)).is_some()
        };
        self.copy.homes[grant.thing as usize] != 0
            && match grant.granted {
                Granted::Add(cell, _) | Granted::Set(cell, _) | Granted::Stacks(cell, _) => {
                    is_known(cell)
                }
                Granted::Ability(_) => true,
            }
    }

    fn watchers_and_grants(&mut self) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let mut grants = Vec::from_iter(truth.grants.iter().copied());
        grants.retain(|grant| self.is_known_grant(grant));
        let mut ids = Vec::new();
        for (index, watcher) in truth.watchers.iter().enumerate() {
            let is_told = self.told.get(Secret::Watcher(index)).is_some();
            let is_wanted = if rules.program.untils.contains(&Some(watcher.site)) {
                grants.iter().any(|grant| grant.lasting == Lasting::Until(watcher.id))
            } else {
                is_told || self.viewer.knows_watcher(watcher)
            };
            if is_wanted {
                let values = self.kept(watcher, is_told);
                ids.push(watcher.id);
                let id = ids.len() as u32;
                self.copy.state.watchers.push(Watcher { id, site: watcher.site, values });
            }
        }
        self.copy.state.table.last_watcher = ids.len() as u32;
        for grant in &mut grants {
            grant.thing = self.copy.homes[grant.thing as usize];
            if let Lasting::Until(id) = grant.lasting {
                let place = ids.iter().position(|&known| known == id);
                grant.lasting = place.map_or(Lasting::ForGood, |at| Lasting::Until(at as u32 + 1));
            }
        }
        grants.sort_by_key(|grant| grant.thing);
        self.copy.state.grants = grants;
    }

    /// A watcher keeps what it names in the game. Its other values may come from any secret or roll.
    fn kept(&mut self, watcher: &Watcher, is_told: bool) -> Kept {
        let layout = &self.viewer.rules.program.sites[watcher.site as usize].layout;
        let (mut values, mut kept) = (watcher.values.iter().copied(), Kept::new());
        for (_, ty) in layout {
            let (ty, count) = match *ty {
                Ty::List(item) => (item.ty(), values.next()),
                Ty::Answers => (Ty::ENTITY, values.next()),
                other => (other, None),
            };
            kept.extend(count);
            for value in values.by_ref().take(count.unwrap_or(1) as usize) {
                let is_in_game = ty.is_entity() && value < DEFINITION_BASE.into();
                let place = Forgotten::Kept(self.copy.state.watchers.len(), kept.len());
                kept.push(match self.value(ty, value) {
                    None if self.viewer.is_open(value as Ref) => self.remembered(place, ty, value),
                    None => self.stand_in(place, ty),
                    Some(value) if is_in_game || is_told || ty == Ty::Nothing => value,
                    Some(_) => {
                        self.copy.forgotten.push((place, ty));
                        0
                    }
                });
            }
        }
        kept
    }

    fn uses(&mut self) {
        let truth = self.viewer.state;
        for uses in &truth.uses {
            let thing = truth.latest(uses.identity);
            let home = self.copy.homes.get(thing as usize).copied().unwrap_or(0);
            if home != 0 && !self.viewer.is_from_hidden_status(thing, uses.ability) {
                let identity = self.copy.state.records[home as usize].identity.into();
                self.copy.state.uses.push(Uses { identity, ..*uses });
            }
        }
        self.copy.state.uses.sort_by_key(|uses| (uses.identity, uses.ability));
    }

    fn history(&mut self) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        for (start, event, values) in history(rules, truth) {
            let witnessed = match self.told.get(Secret::Event(start)) {
                Some(_) => Witnessed::All,
                None => self.viewer.witnessed(start),
            };
            if witnessed == Witnessed::Nothing {
                continue;
            }
            self.copy.state.history.push(event as i64);
            for (&(_, ty), &value) in rules.schema.events[event].fields.iter().zip(values) {
                let is_known = witnessed == Witnessed::All || self.viewer.is_plain(ty, value);
                let place = Forgotten::History(self.copy.state.history.len());
                let value = if is_known { self.remembered(place, ty, value) } else { 0 };
                self.copy.state.history.push(value);
            }
        }
    }
}
