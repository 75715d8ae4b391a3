//! Makes one seat's events from a game's entries.

use std::cell::RefCell;

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::{AbilityId, Cell, DefinitionId, EventId, PileId, Thing};
use onplay_engine::run::Rules;
use onplay_engine::schema::{AttrKind, Holder};
use onplay_engine::state::Seats;
use serde_json::Value;
use smallvec::SmallVec;

use super::entry::{Author, Entry, Settled};
use super::memory::{Key, Memory};
use super::record::Page;
use super::spare::Spare;
use super::{Detail, NamedEvent};
use crate::rules::seat_id;
use crate::view::{self, Datum, Face, Known, Naming, SeatNames, Who, Word, is_counter, place};
use crate::{Cause, Change, Event, Zone};

/// How far one seat has come in a record, and what it knows there.
#[derive(Debug, Clone, Default)]
pub(super) struct Reader {
    pub page: usize,
    /// None until it has begun that page.
    pub offset: Option<usize>,
    /// How many events came before.
    pub count: usize,
    known: Known,
    seat_names: SeatNames,
    memory: Memory,
}

/// Takes the events from `since` on. Those before are only counted.
pub(super) struct Sink {
    pub since: usize,
    pub events: Vec<Event>,
    /// In place of `events`, if it is there.
    pub named: Option<Vec<NamedEvent>>,
}

/// A reader at work on one page.
struct Reading<'a> {
    reader: &'a mut Reader,
    sink: &'a mut Sink,
    spare: RefCell<&'a mut Spare>,
    page: &'a Page,
    rules: &'a Rules,
    words: &'a view::Words,
    seat: Thing,
    author: Author,
    /// Whether the entries only say how things stood.
    is_opening: bool,
    /// Whether the seat has had no event of the present answer.
    is_answer_new: bool,
    /// Whether the entries are of its private copy. The rest of the page then is too.
    is_private: bool,
}

impl Sink {
    fn take(&mut self, event: NamedEvent) {
        match &mut self.named {
            Some(named) => named.push(event),
            None => self.events.push(event.event),
        }
    }
}

impl Reader {
    /// `clone_from`, with no new memory.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { page, offset, count, ref known, ref seat_names, ref memory } = *other;
        (self.page, self.offset, self.count) = (page, offset, count);
        self.known.last = known.last;
        self.known.numbers.clone_from(&known.numbers);
        self.seat_names.clone_from(seat_names);
        self.memory.copy_from(memory);
    }

    /// Reads the rest of its page.
    pub fn read(&mut self, page: &Page, viewer: &str, sink: &mut Sink) {
        let offset = self.offset.replace(page.bytes.len());
        // A pack that was loaded again may have other seats.
        let Ok(seat) = page.rules.viewer(viewer) else { return };
        let start = page.start.as_ref().filter(|_| offset.is_none());
        if let Some(start) = start {
            self.known.clone_from(start.handles.known(seat));
            self.seat_names.clone_from(&start.handles.seat_names);
            self.memory = Memory::default();
            let own = start.events.iter().filter(|(id, _)| id == viewer);
            for (place, event) in own.flat_map(|(_, events)| events).enumerate() {
                self.count += 1;
                if self.count > sink.since {
                    sink.take(NamedEvent {
                        event: event.clone(),
                        names: Vec::new(),
                        starts_answer: place == 0,
                        is_private: false,
                        details: Vec::new(),
                    });
                }
            }
        }
        Spare::lend(|spare| {
            let mut reading = Reading {
                reader: self,
                sink,
                spare: RefCell::new(spare),
                rules: &page.rules.0,
                page,
                words: page.rules.words_for(seat),
                seat,
                author: Author::default(),
                is_opening: start.is_some(),
                is_answer_new: false,
                is_private: false,
            };
            let mut bytes = &page.bytes[offset.unwrap_or(0)..];
            while !bytes.is_empty()
                && let Some(entry) = Entry::read(&mut bytes)
            {
                match entry {
                    Entry::Only { viewers, length } if !viewers.has(seat) => {
                        bytes = bytes.get(length..).unwrap_or_default()
                    }
                    _ => reading.entry(&entry),
                }
            }
        });
    }
}

impl Reading<'_> {
    fn naming(&self) -> Naming<'_> {
        let known = &self.reader.known;
        let seat_names = &self.reader.seat_names;
        Naming { rules: self.rules, words: self.words, known, seat_names, seat: self.seat }
    }

    #[inline(always)]
    fn string(&self, text: &str) -> String {
        self.spare.borrow_mut().string(text)
    }

    fn place(&self, pile: PileId, index: Option<usize>) -> view::Place {
        let (zone, seat) = self.words.piles[pile];
        let zone = &self.rules.schema.zones[zone];
        let seat = (!zone.is_shared).then(|| self.string(seat_id(self.rules, seat)));
        view::Place { zone: self.string(&zone.id), seat, index }
    }

    #[inline(always)]
    fn is_cause_shown(&self) -> bool {
        let Author { ability, seers, .. } = self.author;
        let abilities = &self.rules.program.abilities;
        seers.has(self.seat) && abilities.get(ability).is_some_and(|at| at.holder != Holder::Nobody)
    }

    fn cause(&self) -> Option<Cause> {
        let naming = self.is_cause_shown().then(|| self.naming())?;
        let source = naming.handle(self.author.source)?;
        Some(Cause {
            source,
            ability: self.string(&self.words.ability(naming.rules, self.author.ability).id),
        })
    }

    /// `about` is what the change mentions.
    #[inline(always)]
    fn tell(&mut self, about: &[Who], change: impl FnOnce(&Self) -> Change) {
        if self.is_opening {
            return;
        }
        self.reader.count += 1;
        let starts_answer = std::mem::take(&mut self.is_answer_new);
        if self.reader.count <= self.sink.since {
            return;
        }
        let event = Event { change: change(self), cause: self.cause() };
        if self.sink.named.is_none() {
            self.sink.events.push(event);
        } else {
            self.tell_with_names(event, about, starts_answer);
        }
    }

    #[inline(never)]
    fn tell_with_names(&mut self, event: Event, about: &[Who], starts_answer: bool) {
        let source = event.cause.is_some().then_some(self.author.source);
        let naming = self.naming();
        let name = |who: Who| Some((naming.handle(who)?, naming.name(who).to_owned()));
        let names = about.iter().copied().chain(source).filter_map(name).collect();
        let is_private = self.is_private;
        self.sink.take(NamedEvent { event, names, starts_answer, is_private, details: Vec::new() });
    }

    /// Adds to the event that has come after the first `count`, if a log has taken one.
    fn add_details(&mut self, count: usize, details: &[Detail]) {
        let is_taken = self.reader.count > count.max(self.sink.since);
        if let Some(last) =
            self.sink.named.as_mut().filter(|_| is_taken).and_then(|all| all.last_mut())
        {
            last.details = details.to_vec();
        }
    }

    fn entry(&mut self, entry: &Entry) {
        let rules = self.rules;
        let seat = self.seat;
        match *entry {
            Entry::Answer => {
                self.is_opening = false;
                self.is_answer_new = true;
                self.author = Author::default();
            }
            Entry::Only { .. } => self.is_private = true,
            Entry::Shown { ref face, pile, before, seers, ref above } => {
                match (before.has(seat), seers.has(seat)) {
                    (false, true) => self.shown(face, pile, above),
                    (true, false) => self.concealed(face.who),
                    _ => {}
                }
            }
            Entry::Cause(author) => self.author = author,
            Entry::Turn { turn, active, is_extra } => {
                let count = self.reader.count;
                let about = [Who { identity: RecordId::of(active), ..Who::default() }];
                self.tell(&about, |reading| Change::Turn {
                    turn,
                    active: reading.string(seat_id(rules, active)),
                });
                if is_extra {
                    self.add_details(count, &[Detail::ExtraTurn]);
                }
            }
            Entry::Moved { card, from, to, index, ref face } => {
                let arrival = face.as_ref().filter(|_| to.1.has(seat)).map(|face| (face, index));
                self.moved(card, from, to.0, arrival);
            }
            Entry::Sight { card, seers } => self.set_sight(card, seers.has(seat)),
            Entry::Counted { thing, seers, cell, from, to } if seers.has(seat) => {
                self.counted(thing, cell, from, to);
            }
            Entry::Written { thing, seers, cell, ref from, ref to } if seers.has(seat) => {
                self.written(thing, cell, from, to);
            }
            Entry::Updated { ref face, was, seers, ref details } if seers.has(seat) => {
                let count = self.reader.count;
                self.updated(face, was);
                self.add_details(count, details);
            }
            Entry::Settled(ref settled) if settled.seers.has(seat) => self.settled(settled),
            Entry::Rearranged { pile, seers, ref cards, ref slots } if seers.has(seat) => {
                self.rearranged(pile, cards, slots);
            }
            Entry::Revealed { seat: shown_to, ref cards } if shown_to == seat => {
                self.tell(&[], |reading| {
                    let shown = cards.iter().map(|(face, at)| reading.naming().thing(face, at));
                    Change::Revealed { cards: shown.flatten().collect() }
                });
            }
            Entry::Shuffled { zone, seat } => {
                self.tell(&[], |_| Change::Shuffled { pile: place(rules, (zone, seat)) });
            }
            Entry::Resolving if self.is_cause_shown() => {
                let text = &self.words.ability(rules, self.author.ability).text;
                if !text.is_empty() && self.naming().handle(self.author.source).is_some() {
                    self.tell(&[], |reading| Change::Resolving { text: reading.string(text) });
                }
            }
            Entry::Happened { event, seers, ref fields } if seers.has(seat) => {
                let named = fields.iter().filter_map(Datum::who);
                let about = if self.sink.named.is_some() { named.collect() } else { Vec::new() };
                self.tell(&about, |reading| reading.happened(event, fields));
            }
            Entry::Ended => {
                let outcome = self.page.outcomes.get(self.page.rules.language_place(seat));
                self.tell(&[], |_| Change::Ended { outcome: outcome.cloned() });
            }
            // The seat does not see these.
            Entry::Counted { .. }
            | Entry::Written { .. }
            | Entry::Updated { .. }
            | Entry::Settled(_) => {}
            Entry::Rearranged { .. } | Entry::Revealed { .. } => {}
            Entry::Resolving | Entry::Happened { .. } => {}
        }
    }

    fn set_sight(&mut self, card: RecordId, is_seen: bool) {
        self.reader.known.set(card, is_seen);
        if !is_seen {
            self.reader.memory.forget(card, |_| true);
        }
    }

    fn shown(&mut self, face: &Face, pile: PileId, above: &[Seats]) {
        self.set_sight(face.who.identity, true);
        self.learn(face);
        let index = above.iter().filter(|seers| seers.has(self.seat)).count();
        if let Some(card) = self.thing(face) {
            self.tell(&[face.who], |reading| Change::Shown {
                card,
                place: reading.place(pile, Some(index)),
            });
        }
    }

    fn concealed(&mut self, who: Who) {
        if let Some(card) = self.naming().handle(who) {
            self.tell(&[who], |_| Change::Concealed { card });
        }
        self.set_sight(who.identity, false);
    }

    /// What an event about one of a thing's cells names.
    #[inline(always)]
    fn holder(&self, who: Who, cell: Cell) -> Option<view::Handle> {
        if self.rules.schema.attrs[cell].is_of_game {
            Some(view::GAME.into())
        } else {
            self.naming().handle(who)
        }
    }

    /// Notes the vars of a thing that is shown whole.
    fn learn(&mut self, face: &Face) {
        let identity = face.who.identity;
        self.reader.memory.forget(identity, |key| matches!(key, Key::Var(_)));
        for (cell, datum) in &face.cells {
            let seen_by = self.rules.schema.attrs[*cell].seen_by;
            if self.words.naming_cells.contains(cell) && self.naming().is_among(seen_by, face.owner)
            {
                let value = self.naming().json(datum);
                self.reader.memory.replace(identity, Key::Var(*cell), &value);
            }
        }
    }

    /// With its computed fields and its intent as they were last worked out.
    fn thing(&self, face: &Face) -> Option<Box<view::Thing>> {
        let naming = self.naming();
        let stats = self.words.printed(self.rules, face.who.definition).stats.len();
        let mut thing = self.spare.borrow_mut().thing(stats);
        naming.show(face, &mut thing)?;
        for (key, value) in self.reader.memory.of(face.who.identity) {
            match key {
                Key::Var(_) => {}
                Key::Field(place) => {
                    thing.fields.insert(self.words.fields[place].id.clone(), value.clone());
                }
                Key::Intent => {
                    thing.intent =
                        naming.intent(AbilityId::from_value(value.as_i64().unwrap_or(0)));
                }
            }
        }
        Some(thing)
    }

    /// `arrival` is there if the seat sees the card arrive, with its place among those that it sees.
    fn moved(
        &mut self,
        card: Who,
        from: Option<(PileId, Seats)>,
        to: PileId,
        arrival: Option<(&Face, usize)>,
    ) {
        if let Some((face, _)) = arrival {
            self.set_sight(card.identity, true);
            self.learn(face);
        }
        let is_seen = arrival.is_some() || from.is_some_and(|(_, seers)| seers.has(self.seat));
        self.tell(is_seen.then_some(card).as_slice(), |reading| Change::Moved {
            card: reading.naming().handle(card).filter(|_| is_seen),
            from: from.map(|(pile, _)| reading.place(pile, None)),
            to: reading.place(to, arrival.map(|(_, index)| index)),
            shown: arrival.and_then(|(face, _)| reading.thing(face)),
        });
        if arrival.is_none() {
            self.set_sight(card.identity, false);
        }
    }

    fn updated(&mut self, face: &Face, was: DefinitionId) {
        self.learn(face);
        if let Some(thing) = self.thing(face) {
            let about = [Who { definition: was, ..face.who }, face.who];
            self.tell(&about[usize::from(was == face.who.definition)..], |_| Change::Updated {
                thing,
            });
        }
    }

    fn written(&mut self, who: Who, cell: Cell, from: &Datum, to: &Datum) {
        if self.words.naming_cells.contains(&cell) {
            return self.set_var(who, cell, to);
        }
        let Some(thing) = self.holder(who, cell) else { return };
        self.tell(&[who], |reading| {
            let id = reading.string(&reading.rules.schema.attrs[cell].id);
            let naming = reading.naming();
            Change::Var { thing, id, from: naming.json(from), to: naming.json(to) }
        });
    }

    fn counted(&mut self, who: Who, cell: Cell, from: i64, to: i64) {
        let attr = &self.rules.schema.attrs[cell];
        let Some(thing) = self.holder(who, cell) else { return };
        self.tell(&[who], |reading| {
            let id = reading.string(&attr.id);
            match attr.kind {
                AttrKind::Var(_) => {
                    let is_seat =
                        who.identity.thing().seat_entry() < reading.rules.schema.seats.len();
                    let listed =
                        |value: i64| Some(value).filter(|&at| at != 0 || is_counter(attr, is_seat));
                    Change::Var { thing, id, from: listed(from).into(), to: listed(to).into() }
                }
                AttrKind::Status => Change::Status { thing, id, from, to },
                _ => Change::Stat { thing, id, from, to },
            }
        });
    }

    /// Tells of a var that names something, unless the seat already has it so.
    fn set_var(&mut self, who: Who, cell: Cell, datum: &Datum) {
        let to = self.naming().json(datum);
        let from = self.reader.memory.replace(who.identity, Key::Var(cell), &to);
        if let Some((from, thing)) = from.zip(self.holder(who, cell)) {
            let id = &self.rules.schema.attrs[cell].id;
            let items =
                if let Datum::List(items) = datum { items } else { std::slice::from_ref(datum) };
            let about = SmallVec::<[Who; 2]>::from_iter(
                [who].into_iter().chain(items.iter().filter_map(Datum::who)),
            );
            self.tell(&about, |reading| Change::Var { thing, id: reading.string(id), from, to });
        }
    }

    /// The same for a computed field.
    fn set_field(&mut self, who: Who, place: usize, to: Value) {
        let Some(from) = self.reader.memory.replace(who.identity, Key::Field(place), &to) else {
            return;
        };
        if let Some(thing) = self.naming().handle(who) {
            let id = &self.words.fields[place].id;
            self.tell(&[who], |reading| Change::Field { thing, id: reading.string(id), from, to });
        }
    }

    fn settled(&mut self, settled: &Settled) {
        let Settled { thing: who, owner, .. } = *settled;
        for (cell, datum) in &settled.vars {
            if self.naming().is_among(self.rules.schema.attrs[*cell].seen_by, owner) {
                self.set_var(who, *cell, datum);
            }
        }
        let mut fields = SmallVec::<[(usize, Value); 2]>::new();
        self.naming().fields(&settled.derived, owner).for_each(|field| fields.push(field));
        for (key, _) in self.reader.memory.of(who.identity) {
            if let Key::Field(place) = key
                && let Err(index) = fields.binary_search_by_key(&place, |at| at.0)
            {
                fields.insert(index, (place, Value::Null));
            }
        }
        for (place, value) in &mut fields {
            self.set_field(who, *place, value.take());
        }
        if let Some(face) = &settled.face {
            let intent = settled.derived.intent;
            let intent = Value::from((!intent.is_none()).then_some(intent.value()));
            if self.reader.memory.replace(who.identity, Key::Intent, &intent).is_some() {
                self.updated(face, face.who.definition);
            }
        }
    }

    fn rearranged(&mut self, pile: PileId, cards: &[(Face, Seats)], slots: &[Face]) {
        let seat = self.seat;
        let seen = || cards.iter().filter(|(_, seers)| seers.has(seat)).map(|(face, _)| face);
        seen().for_each(|face| self.learn(face));
        self.tell(&[], |reading| {
            let view::Place { zone: id, seat, .. } = reading.place(pile, None);
            let count = cards.len();
            let cards = seen().filter_map(|face| reading.thing(face)).map(|thing| *thing).collect();
            let slots =
                slots.iter().filter_map(|face| reading.thing(face)).map(|thing| *thing).collect();
            Change::Rearranged { zone: Zone { id, seat, count, cards, slots } }
        });
    }

    fn happened(&self, event: EventId, data: &[Datum]) -> Change {
        let naming = self.naming();
        let def = &naming.rules.schema.events[event];
        let knows_cause = self.author.seers.has(self.seat);
        let mut fields = self.spare.borrow_mut().fields(def.fields.iter().map(|(name, _)| name));
        let mut others = Vec::new();
        let mut words = SmallVec::<[Word; 4]>::new();
        for (value, datum) in fields.values_mut().zip(data) {
            // A word or a card's id might tell what a hidden cause is.
            let is_word = matches!(datum, Datum::Text(_) | Datum::Definition(_));
            naming.put_json(if knows_cause || !is_word { datum } else { &Datum::Null }, value);
            let word = match *datum {
                _ if matches!(value, Value::Null | Value::Bool(false)) => Word::Unsaid,
                Datum::Int(number) => Word::Number(number),
                Datum::Thing(who) if who.identity.thing() == self.seat => Word::You,
                Datum::Thing(who) if self.words.fixture(who.identity).is_some() => {
                    Word::Name(naming.name(who))
                }
                Datum::Thing(Who { definition, .. }) | Datum::Definition(definition) => {
                    self.words.printed(self.rules, definition).word()
                }
                Datum::Text(ref text) => Word::Name(self.words.word(text).unwrap_or(text)),
                _ => {
                    others.push((words.len(), value.to_string()));
                    Word::Unsaid
                }
            };
            words.push(word);
        }
        others.iter().for_each(|(place, text)| words[*place] = Word::Name(text));
        let text =
            self.words.sentences.of(naming.rules, event, &words, &mut self.spare.borrow_mut());
        Change::Happened { event: self.string(&def.id), fields, text }
    }
}
