//! Makes one seat's events from a game's entries.

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::{AbilityId, Cell, EventId, PileId, Thing};
use onplay_engine::schema::{AttrKind, Holder};
use onplay_engine::state::Seats;
use serde_json::Value;
use smallvec::SmallVec;

use super::NamedEvent;
use super::entry::{Author, Entry, Settled};
use super::memory::{Key, Memory};
use super::record::Page;
use crate::rules::seat_id;
use crate::view::{self, Datum, Face, Known, Naming, Who, Word, place};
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
    page: &'a Page,
    words: &'a view::Words,
    seat: Thing,
    author: Author,
    /// Whether the entries only say how things stood.
    is_opening: bool,
    /// Whether the seat has had no event of the present answer.
    is_answer_new: bool,
}

impl Sink {
    fn take(
        &mut self,
        event: Event,
        starts_answer: bool,
        names: impl FnOnce() -> Vec<(crate::Handle, String)>,
    ) {
        match &mut self.named {
            Some(named) => named.push(NamedEvent { event, names: names(), starts_answer }),
            None => self.events.push(event),
        }
    }
}

impl Reader {
    /// `clone_from`, with no new memory.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { page, offset, count, ref known, ref memory } = *other;
        (self.page, self.offset, self.count) = (page, offset, count);
        self.known.last = known.last;
        self.known.numbers.clone_from(&known.numbers);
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
            self.memory = Memory::default();
            let own = start.events.iter().filter(|(id, _)| id == viewer);
            for (place, event) in own.flat_map(|(_, events)| events).enumerate() {
                self.count += 1;
                if self.count > sink.since {
                    sink.take(event.clone(), place == 0, Vec::new);
                }
            }
        }
        let mut reading = Reading {
            reader: self,
            sink,
            page,
            words: page.rules.words(),
            seat,
            author: Author::default(),
            is_opening: start.is_some(),
            is_answer_new: false,
        };
        let mut bytes = &page.bytes[offset.unwrap_or(0)..];
        while !bytes.is_empty()
            && let Some(entry) = Entry::read(&mut bytes)
        {
            reading.entry(&entry);
        }
    }
}

impl Reading<'_> {
    fn naming(&self) -> Naming<'_> {
        let known = &self.reader.known;
        Naming { rules: &self.page.rules.0, words: self.words, known, seat: self.seat }
    }

    fn is_cause_shown(&self) -> bool {
        let Author { ability, seers, .. } = self.author;
        let abilities = &self.page.rules.0.program.abilities;
        seers.has(self.seat) && abilities.get(ability).is_some_and(|at| at.holder != Holder::Nobody)
    }

    fn cause(&self) -> Option<Cause> {
        let naming = self.is_cause_shown().then(|| self.naming())?;
        let source = naming.handle(self.author.source)?;
        Some(Cause {
            source,
            ability: self.words.ability(naming.rules, self.author.ability).id.clone(),
        })
    }

    /// `about` is what the change mentions.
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
        let source = event.cause.is_some().then_some(self.author.source);
        let known = &self.reader.known;
        let naming =
            Naming { rules: &self.page.rules.0, words: self.words, known, seat: self.seat };
        let name = |who: Who| Some((naming.handle(who)?, naming.name(who).to_owned()));
        let names = || about.iter().copied().chain(source).filter_map(name).collect();
        self.sink.take(event, starts_answer, names);
    }

    fn entry(&mut self, entry: &Entry) {
        let rules = &*self.page.rules.0;
        let seat = self.seat;
        match *entry {
            Entry::Answer => {
                self.is_opening = false;
                self.is_answer_new = true;
                self.author = Author::default();
            }
            Entry::Cause(author) => self.author = author,
            Entry::Turn { turn, active } => {
                let about = [Who { identity: RecordId::of(active), ..Who::default() }];
                self.tell(&about, |_| Change::Turn { turn, active: seat_id(rules, active).into() });
            }
            Entry::Moved { card, from, to, index, ref face } => {
                let arrival = face.as_ref().filter(|_| to.1.has(seat)).map(|face| (face, index));
                self.moved(card, from, to.0, arrival);
            }
            Entry::Sight { card, seers } => self.set_sight(card, seers.has(seat)),
            Entry::Written { thing, seers, cell, ref from, ref to } if seers.has(seat) => {
                self.written(thing, cell, from, to);
            }
            Entry::Updated { ref face, seers } if seers.has(seat) => self.updated(face),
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
                    self.tell(&[], |_| Change::Resolving { text: text.clone() });
                }
            }
            Entry::Happened { event, seers, ref fields } if seers.has(seat) => {
                let about = SmallVec::<[Who; 4]>::from_iter(fields.iter().filter_map(Datum::who));
                self.tell(&about, |reading| reading.happened(event, fields));
            }
            Entry::Ended => {
                let outcome = self.page.outcome.as_deref();
                self.tell(&[], |_| Change::Ended { outcome: outcome.cloned() });
            }
            // The seat does not see these.
            Entry::Written { .. } | Entry::Updated { .. } | Entry::Settled(_) => {}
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

    /// Notes the vars of a thing that is shown whole.
    fn learn(&mut self, face: &Face) {
        let identity = face.who.identity;
        self.reader.memory.forget(identity, |key| matches!(key, Key::Var(_)));
        for (cell, datum) in &face.cells {
            let seen_by = self.page.rules.0.schema.attrs[*cell].seen_by;
            if self.words.naming_cells.contains(cell) && self.naming().is_among(seen_by, face.owner)
            {
                let value = self.naming().json(datum);
                self.reader.memory.replace(identity, Key::Var(*cell), &value);
            }
        }
    }

    /// With its computed fields and its intent as they were last worked out.
    fn thing(&self, face: &Face) -> Option<view::Thing> {
        let naming = self.naming();
        let mut thing = naming.face(face)?;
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
        self.tell(is_seen.then_some(card).as_slice(), |reading| {
            let place = |pile: PileId| place(&reading.page.rules.0, reading.words.piles[pile]);
            Change::Moved {
                card: reading.naming().handle(card).filter(|_| is_seen),
                from: from.map(|(pile, _)| place(pile)),
                to: view::Place { index: arrival.map(|(_, index)| index), ..place(to) },
                shown: arrival.and_then(|(face, _)| reading.thing(face)).map(Box::new),
            }
        });
        if arrival.is_none() {
            self.set_sight(card.identity, false);
        }
    }

    fn updated(&mut self, face: &Face) {
        self.learn(face);
        if let Some(thing) = self.thing(face) {
            self.tell(&[face.who], |_| Change::Updated { thing: Box::new(thing) });
        }
    }

    fn written(&mut self, who: Who, cell: Cell, from: &Datum, to: &Datum) {
        if self.words.naming_cells.contains(&cell) {
            return self.set_var(who, cell, to);
        }
        let attr = &self.page.rules.0.schema.attrs[cell];
        let Some(thing) = self.naming().handle(who) else { return };
        self.tell(&[who], |reading| {
            let id = attr.id.clone();
            match attr.kind {
                AttrKind::Var(_) => {
                    let naming = reading.naming();
                    Change::Var { thing, id, from: naming.json(from), to: naming.json(to) }
                }
                AttrKind::Status => {
                    Change::Status { thing, id, from: from.whole(), to: to.whole() }
                }
                _ => Change::Stat { thing, id, from: from.whole(), to: to.whole() },
            }
        });
    }

    /// Tells of a var that names something, unless the seat already has it so.
    fn set_var(&mut self, who: Who, cell: Cell, datum: &Datum) {
        let to = self.naming().json(datum);
        let from = self.reader.memory.replace(who.identity, Key::Var(cell), &to);
        if let Some((from, thing)) = from.zip(self.naming().handle(who)) {
            let id = &self.page.rules.0.schema.attrs[cell].id;
            let about = [who, datum.who().unwrap_or_default()];
            self.tell(&about, |_| Change::Var { thing, id: id.clone(), from, to });
        }
    }

    /// The same for a computed field.
    fn set_field(&mut self, who: Who, place: usize, to: Value) {
        let Some(from) = self.reader.memory.replace(who.identity, Key::Field(place), &to) else {
            return;
        };
        if let Some(thing) = self.naming().handle(who) {
            let id = &self.words.fields[place].id;
            self.tell(&[who], |_| Change::Field { thing, id: id.clone(), from, to });
        }
    }

    fn settled(&mut self, settled: &Settled) {
        let Settled { thing: who, owner, .. } = *settled;
        for (cell, datum) in &settled.vars {
            if self.naming().is_among(self.page.rules.0.schema.attrs[*cell].seen_by, owner) {
                self.set_var(who, *cell, datum);
            }
        }
        let mut fields = Vec::from_iter(self.naming().fields(&settled.derived, owner));
        for (key, _) in self.reader.memory.of(who.identity) {
            if let Key::Field(place) = key
                && let Err(index) = fields.binary_search_by_key(&place, |at| at.0)
            {
                fields.insert(index, (place, Value::Null));
            }
        }
        fields.into_iter().for_each(|(place, value)| self.set_field(who, place, value));
        if let Some(face) = &settled.face {
            let intent = settled.derived.intent;
            let intent = Value::from((!intent.is_none()).then_some(intent.value()));
            if self.reader.memory.replace(who.identity, Key::Intent, &intent).is_some() {
                self.updated(face);
            }
        }
    }

    fn rearranged(&mut self, pile: PileId, cards: &[(Face, Seats)], slots: &[Face]) {
        let seat = self.seat;
        let seen = || cards.iter().filter(|(_, seers)| seers.has(seat)).map(|(face, _)| face);
        seen().for_each(|face| self.learn(face));
        self.tell(&[], |reading| {
            let view::Place { zone: id, seat, .. } =
                place(&reading.page.rules.0, reading.words.piles[pile]);
            let count = cards.len();
            let cards = seen().filter_map(|face| reading.thing(face)).collect();
            let slots = slots.iter().filter_map(|face| reading.thing(face)).collect();
            Change::Rearranged { zone: Zone { id, seat, count, cards, slots } }
        });
    }

    fn happened(&self, event: EventId, data: &[Datum]) -> Change {
        let naming = self.naming();
        let def = &naming.rules.schema.events[event];
        let knows_cause = self.author.seers.has(self.seat);
        let mut fields = indexmap::IndexMap::with_capacity(data.len());
        let mut others = Vec::new();
        let mut words = SmallVec::<[Word; 4]>::new();
        for ((name, _), datum) in def.fields.iter().zip(data) {
            // A word or a card's id might tell what a hidden cause is.
            let is_word = matches!(datum, Datum::Text(_) | Datum::Definition(_));
            let value = if knows_cause || !is_word { naming.json(datum) } else { Value::Null };
            let word = match *datum {
                _ if matches!(value, Value::Null | Value::Bool(false)) => Word::Unsaid,
                Datum::Int(number) => Word::Number(number),
                Datum::Thing(who) if who.identity.thing() == self.seat => Word::You,
                Datum::Thing(who) => Word::Name(naming.name(who)),
                Datum::Definition(at) => Word::Name(&self.words.printed(naming.rules, at).name),
                Datum::Text(ref text) => Word::Name(text),
                _ => {
                    others.push((words.len(), value.to_string()));
                    Word::Unsaid
                }
            };
            words.push(word);
            fields.insert(name.clone(), value);
        }
        others.iter().for_each(|(place, text)| words[*place] = Word::Name(text));
        let text = self.words.sentences.of(naming.rules, event, &words);
        Change::Happened { event: def.id.clone(), fields, text }
    }
}
