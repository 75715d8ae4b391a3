//! Who starts with what: a match, or a test's `given`.

use super::slots_of;
use crate::builtins::BuiltinField;
use crate::compiled::Compiled;
use crate::ids::{Cell, Thing, ZoneId};
use crate::kinds::Traits;
use crate::pack::{Name, Node, Value, known_key};
use crate::problem::{Problem, Problems};
use crate::schema::{Attr, AttrKind, Field, Names, Zone};
use crate::state::{Seats, State};
use crate::types::{Item, Position, Ty};
use crate::{limits, number, spelling};

/// The most room that a pile is given ahead. Every copy of the state pays for it.
const RESERVED_CARDS: usize = 32;

/// What a match has beside its seats and shared zones.
const MATCH_KEYS: [&str; 4] = ["first", "game", "doc", "meta"];

/// The table before a game starts.
#[derive(Debug, Clone)]
pub struct Setup {
    pub state: State,
    pub is_first_random: bool,
    /// By seat.
    pub bots: Vec<Option<String>>,
    /// By seat: what players call it in this match.
    pub seat_names: Vec<Option<String>>,
    /// What was given a name with `as`.
    pub names: Vec<(String, Thing)>,
    /// Current values of pools, which are written once the layers have set their maximums.
    pub pools: Vec<(Thing, Cell, i64)>,
}

impl Setup {
    /// One of the pack's matches.
    pub fn of_match(rules: &Compiled, id: &str) -> Result<Self, Vec<Problem>> {
        let matches = &rules.catalog.matches;
        let Some(node) = matches.get(id) else {
            let message = spelling::unknown("match", id, matches.names(Names::TOP));
            return Err(vec![Problem::unplaced(rules.name(), message)]);
        };
        Self::of_node(rules, node)
    }

    /// A match written out.
    pub fn of_node(rules: &Compiled, node: &Node) -> Result<Self, Vec<Problem>> {
        let mut problems = Problems::default();
        let setup = Self::parse(rules, node, &mut problems);
        if problems.error_count() == 0 { Ok(setup) } else { Err(problems.finish(&rules.files)) }
    }

    pub fn parse(rules: &Compiled, node: &Node, problems: &mut Problems) -> Self {
        let mut reader = Reader::new(rules, problems);
        reader.expect_map(node, "a match maps each seat to what it starts with");
        let mut keys: Vec<&str> = rules.schema.seats.iter().map(|seat| seat.id.as_str()).collect();
        keys.extend(MATCH_KEYS);
        let mut seats = Vec::new();
        for (key, value) in node.entries() {
            if let Some(zone) = Self::zone_at_top(rules, key) {
                reader.shared(zone, key, value);
                continue;
            }
            match known_key("seat", key, &keys, reader.problems) {
                Some(id) if rules.schema.seat(id).is_some() => {
                    seats.extend(rules.schema.seat(id).zip(Some(value)))
                }
                Some("first") => reader.first(value),
                Some("game") => reader.game(value),
                _ => {}
            }
        }
        seats.sort_by_key(|(seat, _)| *seat);
        reader.leave_out_all_but(seats.iter().map(|&(seat, _)| seat).collect(), node);
        seats.into_iter().for_each(|(seat, node)| reader.seat(seat, node));
        reader.finish()
    }

    /// The zone that a key of a match names. The seats and the match's own keys come first.
    pub fn zone_at_top(rules: &Compiled, key: &str) -> Option<ZoneId> {
        let seats = rules.schema.seats.iter().map(|seat| seat.id.as_str());
        let is_taken = seats.chain(MATCH_KEYS).any(|own| spelling::alike(key, own));
        rules.schema.zone(key).filter(|_| !is_taken)
    }

    /// Whether a key of a seat is `name`, in a pack that has no field of that id.
    pub fn names_the_seat(rules: &Compiled, key: &Name) -> bool {
        key.value == "name" && rules.names().field(key, rules.files.level(key.pos)).is_none()
    }
}

/// A host may pass on what a player has typed, which must fit in a line of a log.
pub fn check_seat_name(name: &str) -> Result<(), String> {
    let fits = (1..=limits::SEAT_NAME_LETTERS).contains(&name.trim().chars().count());
    if fits && !name.trim().contains(char::is_control) {
        return Ok(());
    }
    Err(format!("a seat's name is one line of 1 to {} characters", limits::SEAT_NAME_LETTERS))
}

/// Reports what is wrong with one of `decks`, whether or not a match names it.
pub fn check_deck(rules: &Compiled, node: &Node, problems: &mut Problems) {
    Reader::new(rules, problems).cards(State::FIRST_SEAT, None, node);
}

struct Reader<'a> {
    rules: &'a Compiled,
    problems: &'a mut Problems,
    setup: Setup,
    /// Vars that name a thing, which may be listed later.
    links: Vec<(Thing, Cell, Vec<Name>)>,
}

impl<'a> Reader<'a> {
    fn new(rules: &'a Compiled, problems: &'a mut Problems) -> Self {
        let state = State::empty(rules);
        let bots = vec![None; rules.schema.seats.len()];
        let setup = Setup {
            state,
            is_first_random: false,
            seat_names: bots.clone(),
            bots,
            names: Vec::new(),
            pools: Vec::new(),
        };
        Self { rules, problems, setup, links: Vec::new() }
    }

    fn expect_map(&mut self, node: &Node, what: &str) {
        if !matches!(node.value, Value::Map(_) | Value::Null) {
            self.problems.error(node.pos, format!("{what}, but this is {}", node.describe()));
        }
    }

    fn leave_out_all_but(&mut self, named: Seats, node: &Node) {
        let rules = self.rules;
        let is_optional = |seat: &Thing| rules.schema.seats[seat.seat_entry()].is_optional;
        let absent = State::seats(rules).filter(is_optional).collect::<Seats>().without(named);
        let first = self.setup.state.table.first;
        if absent.has(first) {
            let id = &rules.schema.seats[first.seat_entry()].id;
            let message = format!("`{id}` cannot go first, since this match leaves it out");
            self.problems.error(node.get("first").unwrap_or(node).pos, message);
        }
        self.setup.state.leave_out(rules, absent);
    }

    fn game(&mut self, node: &Node) {
        self.expect_map(node, "`game` maps the game's own vars to their first values");
        let schema = &self.rules.schema;
        let id = |&cell: &Cell| schema.attrs[cell].id.as_str();
        for (key, value) in node.entries() {
            match schema.extras.game_vars.iter().rfind(|cell| id(cell) == key.value) {
                Some(&cell) => self.cell(State::FIRST_SEAT, cell, value),
                None => {
                    let known = schema.extras.game_vars.iter().map(id);
                    self.problems.error(key.pos, spelling::unknown("var of the game", key, known));
                }
            }
        }
    }

    fn first(&mut self, node: &Node) {
        let schema = &self.rules.schema;
        let name = node.scalar().unwrap_or_default();
        let players =
            || schema.seats.iter().filter(|seat| !seat.is_passive).map(|seat| seat.id.as_str());
        match schema.seat(&name).filter(|_| players().any(|id| id == name)) {
            Some(seat) => {
                self.setup.state.table.first = seat;
                self.setup.state.table.set_active(seat);
            }
            None if name == "random" => self.setup.is_first_random = true,
            None => self
                .problems
                .error(node.pos, spelling::unknown("seat", &name, players().chain(["random"]))),
        }
    }

    /// Every card has an owner, so these are the first seat's until they move to another's pile.
    fn shared(&mut self, zone: ZoneId, key: &Name, node: &Node) {
        if self.rules.schema.zones[zone].is_shared {
            return self.cards(State::FIRST_SEAT, Some(zone), node);
        }
        let message = format!("each seat has its own `{key}`, so list it under a seat");
        self.problems.error(key.pos, message);
    }

    fn seat(&mut self, seat: Thing, node: &Node) {
        self.expect_map(node, "a seat maps its stats and zones to what it starts with");
        for (key, value) in node.entries() {
            match self.rules.schema.zone(key) {
                _ if key.value == "bot" => self.bot(seat, value),
                Some(zone) => self.cards(seat, Some(zone), value),
                None if Setup::names_the_seat(self.rules, key) => self.seat_name(seat, value),
                None => self.field(seat, key, value),
            }
        }
    }

    fn seat_name(&mut self, seat: Thing, node: &Node) {
        let not_text = || format!("a seat's name is a text, but this is {}", node.describe());
        let name = node.scalar().ok_or_else(not_text);
        match name.and_then(|name| check_seat_name(&name).map(|()| name)) {
            Ok(name) => self.setup.seat_names[seat.seat_entry()] = Some(name.trim().to_owned()),
            Err(message) => self.problems.error(node.pos, message),
        }
    }

    fn bot(&mut self, seat: Thing, node: &Node) {
        let name = node.scalar().unwrap_or_default();
        let known = || {
            self.rules.catalog.bots.names(Names::TOP).chain(["random", "eager", "greedy", "mcts"])
        };
        // A built-in bot may take a setting, as in `mcts:200`.
        if !known().any(|id| Some(id) == name.split(':').next()) {
            self.problems.error(node.pos, spelling::unknown("bot", &name, known()));
        }
        self.setup.bots[seat.seat_entry()] = Some(name.into_owned());
    }

    fn cards(&mut self, seat: Thing, zone: Option<ZoneId>, node: &Node) {
        let decks = &self.rules.catalog.decks;
        let level = self.rules.files.level(node.pos);
        let list = match (&node.value, zone) {
            (Value::List(_) | Value::Null, _) => node,
            (_, Some(_)) if let Some(id) = &node.scalar() => match decks.find(id, level) {
                Some(deck) => &decks[deck].def.cards,
                None if self.rules.schema.card(id).is_some() => node,
                None => {
                    return self
                        .problems
                        .error(node.pos, spelling::unknown("deck", id, decks.names(level)));
                }
            },
            (other, _) => {
                let found = other.describe();
                let message = format!(
                    "expected a list of cards such as `[pup, {{card: pup, count: 2}}]`, found {found}"
                );
                return self.problems.error(node.pos, message);
            }
        };
        list.items().iter().for_each(|item| self.item(seat, zone, item));
    }

    fn item(&mut self, seat: Thing, zone: Option<ZoneId>, item: &Node) {
        let rules = self.rules;
        let id = if item.entries().is_empty() { Some(item) } else { item.get("card") };
        let Some(id) = id.and_then(Node::name) else {
            return self
                .problems
                .error(item.pos, "this needs a card's id, as in `pup` or `{card: pup, count: 2}`");
        };
        let Some(model) = rules.schema.card(&id) else {
            return self
                .problems
                .error(id.pos, spelling::unknown("card", &id, rules.schema.card_ids()));
        };
        let count = item
            .get("count")
            .map_or(1, |count| self.number(count, "count", 0, limits::ENTITIES as i64));
        let Some(zone) = zone else {
            return self.details(Thing::NONE, item);
        };
        let def = &rules.schema.zones[zone];
        for _ in 0..count {
            let Some(holder) = self.holder(seat, def, item) else { return };
            let is_full = self.setup.state.piles.len(def.pile(seat)) >= def.limit as usize;
            let message = match self.setup.state.create(
                rules,
                model,
                false,
                (zone, holder, Position::Bottom.value()),
                seat,
            ) {
                _ if is_full => format!("`{}` holds at most {} cards", def.id, def.limit),
                Ok(Thing::NONE) => "this slot is already taken".to_owned(),
                Ok(card) => {
                    self.details(card, item);
                    continue;
                }
                Err(_) => format!("a game has at most {} cards", limits::ENTITIES),
            };
            return self.problems.error(item.pos, message);
        }
    }

    /// The slot that a card's entry names, or else its seat.
    fn holder(&mut self, seat: Thing, def: &Zone, item: &Node) -> Option<Thing> {
        let [column, row] = [&["column", "lane"][..], &["row"]].map(|keys| {
            let mut entries = item.entries().iter();
            entries.find(|(key, _)| keys.contains(&key.as_str()) && self.is_coordinate(key))
        });
        let Some(given) = item.get("slot").or(column.or(row).map(|(_, node)| node)) else {
            return Some(seat);
        };
        if def.slots == 0 {
            self.problems.error(given.pos, format!("`{}` has no slots", def.id));
            return None;
        }
        let slot = |index| slots_of(def, def.pile(seat)).nth(index);
        if item.get("slot").is_some() {
            return slot(self.number(given, "slot", 1, def.slots.into()) as usize - 1);
        }
        let [columns, rows] =
            [(column, def.board.columns), (row, def.board.rows)].map(|(given, most)| {
                let number =
                    given.map(|(key, node)| self.number(node, key, 1, most.into()) as i32 - 1);
                number.map_or(0..most.into(), |number| number..number + 1)
            });
        // With one coordinate, it is the first free slot that has it.
        let places = columns.flat_map(|column| rows.clone().map(move |row| (column, row)));
        let slots = Vec::from_iter(places.filter_map(|place| slot(def.board.slot(place)?)));
        let is_free = |slot: &&Thing| self.setup.state.records[**slot].link.is_none();
        slots.iter().find(is_free).or(slots.last()).copied()
    }

    /// A pack may have its own field with such a name.
    fn is_coordinate(&self, key: &Name) -> bool {
        use BuiltinField::{Column, Lane, Row};
        let field = self.rules.names().field(key, self.rules.files.level(key.pos));
        matches!(field, Some(Field::Builtin(Column | Lane | Row)))
    }

    fn number(&mut self, node: &Node, what: &str, low: i64, high: i64) -> i64 {
        node.int().filter(|number| (low..=high).contains(number)).unwrap_or_else(|| {
            let message = format!(
                "`{what}` is a whole number from {low} to {high}, but this is {}",
                node.describe()
            );
            self.problems.error(node.pos, message);
            low
        })
    }

    fn details(&mut self, card: Thing, item: &Node) {
        for (key, value) in item.entries() {
            match (key.as_str(), value.name()) {
                ("card" | "count" | "slot", _) => {}
                _ if self.is_coordinate(key) => {}
                ("as", Some(name)) if self.named(&name).is_some() && !card.is_none() => {
                    self.problems.error(name.pos, format!("the name `{name}` is already taken"));
                }
                ("as", Some(name)) => self.setup.names.push((name.value, card)),
                _ => self.field(card, key, value),
            }
        }
    }

    fn named(&self, name: &str) -> Option<Thing> {
        let given = self.setup.names.iter().find(|(known, _)| known == name).map(|(_, card)| *card);
        given.or_else(|| self.rules.schema.seat(name))
    }

    /// With none as `thing`, it only checks.
    fn field(&mut self, thing: Thing, key: &Name, node: &Node) {
        let rules = self.rules;
        let level = self.rules.files.level(key.pos);
        let names = rules.names();
        let cells = match names.field(key, level) {
            Some(Field::Cell(cell)) if names.attr(cell).is_of_game => {
                return self
                    .problems
                    .error(key.pos, format!("`{key}` is the game's own; give it under `game`"));
            }
            Some(Field::Cell(cell)) => vec![cell],
            Some(Field::Builtin(BuiltinField::FaceDown)) => return self.face_down(thing, node),
            Some(Field::Builtin(BuiltinField::OriginalOwner)) => {
                return self.original_owner(thing, node);
            }
            Some(Field::Computed(entry)) if !rules.catalog.fields[entry].def.sets.is_empty() => {
                let var = |name: &Name| names.var(name, rules.files.level(name.pos));
                rules.catalog.fields[entry].def.sets.iter().filter_map(var).collect()
            }
            Some(_) => {
                return self
                    .problems
                    .error(key.pos, format!("`{key}` is worked out, and cannot be given a value"));
            }
            None => {
                let is_seat = self.setup.state.records[thing].is(Traits::SEAT);
                let keys: &[&str] =
                    if is_seat { &["bot", "name"] } else { &["card", "count", "as", "slot"] };
                let known = names.fields(level).chain(keys.iter().copied());
                return self
                    .problems
                    .error(key.pos, spelling::unknown("stat, var, status or zone", key, known));
            }
        };
        cells.into_iter().for_each(|cell| self.cell(thing, cell, node));
    }

    fn cell(&mut self, thing: Thing, cell: Cell, node: &Node) {
        match self.value(thing, cell, node) {
            Ok(Some(value)) if !thing.is_none() => self.write(thing, cell, value),
            Ok(_) => {}
            Err(message) => self.problems.error(node.pos, message),
        }
    }

    /// `node` is the id of its back.
    fn face_down(&mut self, card: Thing, node: &Node) {
        let schema = &self.rules.schema;
        let id = node.scalar().unwrap_or_default();
        match schema.card(&id) {
            _ if schema.extras.face.is_none() => {
                self.problems.error(node.pos, "this pack turns no card face down")
            }
            None => self.problems.error(
                node.pos,
                format!(
                    "`face_down` takes the card that is its back: {}",
                    spelling::unknown("card", &id, schema.card_ids())
                ),
            ),
            Some(back) => {
                let state = &mut self.setup.state;
                let owner = Seats::only(state.records[card].owner());
                state.turn_face_down(self.rules, card, back, owner);
            }
        }
    }

    fn original_owner(&mut self, card: Thing, node: &Node) {
        let schema = &self.rules.schema;
        let id = node.scalar().unwrap_or_default();
        let state = &mut self.setup.state;
        match (schema.seat(&id), schema.extras.original_owner) {
            (_, Cell::NONE) => {
                self.problems.error(node.pos, "this pack never asks for an `original_owner`")
            }
            (None, _) => {
                let known = schema.seats.iter().map(|seat| seat.id.as_str());
                self.problems.error(node.pos, spelling::unknown("seat", &id, known));
            }
            (Some(seat), cell)
                if state.records[card].is_live_card() && state.records[card].owner() != seat =>
            {
                state.put(self.rules, card, cell, seat.into());
            }
            (Some(_), _) => {}
        }
    }

    fn value(&mut self, thing: Thing, cell: Cell, node: &Node) -> Result<Option<i64>, String> {
        let rules = self.rules;
        let level = self.rules.files.level(node.pos);
        let state = &mut self.setup.state;
        let names = rules.names();
        let Attr { ty, id, .. } = names.attr(cell);
        let items =
            if node.name().is_some_and(|name| name.value == "none") { &[] } else { node.items() };
        if *ty == Ty::Stored(Item::Number) {
            let item = |node: &Node| node.int().and_then(number::listed).map(Thing::from_value);
            let stored =
                items.iter().map(item).collect::<Option<_>>().and_then(|all| state.store(all).ok());
            return stored.map(Some).ok_or_else(|| format!("`{id}` takes a list of whole numbers"));
        }
        let named = items.iter().map(Node::name).collect::<Option<Vec<Name>>>();
        let fits = |named: &Vec<Name>| {
            ty.names_things() && !named.is_empty() && (!ty.is_entity() || node.name().is_some())
        };
        if let Some(named) = named.filter(fits) {
            self.links.extend((!thing.is_none()).then_some((thing, cell, named)));
            return Ok(None);
        }
        let card = rules.schema.card_entry(state.records[thing].definition);
        let ability = |name: &str| names.ability(name, card, level);
        names
            .literal(cell, node, level, ability, |text| state.intern(&rules.program.tables, text))
            .map(Some)
    }

    fn write(&mut self, thing: Thing, cell: Cell, value: i64) {
        let rules = self.rules;
        let state = &mut self.setup.state;
        let attr = &rules.schema.attrs[cell];
        match attr.kind {
            AttrKind::Pool => self.setup.pools.push((thing, cell, value)),
            AttrKind::Status => state.set_base(rules, thing, cell, attr.clamp(value)),
            AttrKind::Stat => state.set_base(rules, thing, cell, value),
            AttrKind::PoolMax(_) => {
                state.set_base(rules, thing, cell, value);
                state.settle(rules, thing, cell, value);
                state.put(rules, thing, cell.pool_value(), attr.clamp(value));
            }
            // A planned move counts as the pattern's first pick.
            AttrKind::Hidden if !cell.is_none() => {
                let plan = rules.schema.plan;
                for (cell, value) in [(plan.ability, value), (plan.picks, 1), (plan.streak, 1)] {
                    state.put(rules, thing, cell, value);
                }
            }
            _ => state.put(rules, thing, cell, attr.clamp(value)),
        }
    }

    /// What a var's value names.
    fn linked(&mut self, name: &Name) -> Option<Thing> {
        let model = self.rules.schema.cards_by_id.get(name.as_str());
        let records = self.setup.state.records.with_ids();
        let mut cards = records.filter(|(_, record)| Some(&record.definition) == model);
        let only = cards.next().filter(|_| cards.next().is_none()).map(|(card, _)| card);
        drop(cards);
        self.named(name).or(only).or_else(|| {
            let message =
                format!("`{name}` is not a seat, an `as` name, or the only card with that id");
            self.problems.error(name.pos, message);
            None
        })
    }

    fn finish(mut self) -> Setup {
        let rules = self.rules;
        for (thing, cell, names) in std::mem::take(&mut self.links) {
            let named = Vec::from_iter(names.iter().filter_map(|name| self.linked(name)));
            let state = &mut self.setup.state;
            let value = match rules.schema.attrs[cell].ty {
                Ty::Stored(_) => state.store(named).unwrap_or(0),
                _ => named.first().map_or(0, |&other| other.into()),
            };
            state.put(rules, thing, cell, value);
        }
        // Every game grows these piles, so they get their room once, here.
        let state = &mut self.setup.state;
        for seat in State::seats(rules) {
            let held = state
                .records
                .iter()
                .filter(|record| record.is_live_card() && record.owner() == seat)
                .count();
            for zone in rules.schema.zones.iter().skip(1) {
                state
                    .piles
                    .reserve(zone.pile(seat), held.min(zone.limit as usize).min(RESERVED_CARDS));
            }
        }
        self.setup
    }
}
