//! Who starts with what: a match, or a test's `given`.

use super::{AttrKind, Cell, Field, Names, POOL_OFFSET, Ref, Rules, position};
use crate::pack::{Name, Node, Value, known_key};
use crate::problem::{Problem, Problems};
use crate::state::State;
use crate::{limits, spelling};

/// The table before a game starts.
#[derive(Debug, Clone)]
pub struct Setup {
    pub state: State,
    pub is_first_random: bool,
    /// By seat.
    pub bots: Vec<Option<String>>,
    /// What was given a name with `as`.
    pub names: Vec<(String, Ref)>,
    /// Current values of pools, which are written once the layers have set their maximums.
    pub pools: Vec<(Ref, Cell, i64)>,
}

impl Setup {
    /// One of the pack's matches.
    pub fn of_match(rules: &Rules, id: &str) -> Result<Self, Vec<Problem>> {
        let matches = &rules.catalog.matches;
        let Some(node) = matches.get(id) else {
            let message = spelling::unknown("match", id, matches.names(Names::TOP));
            return Err(vec![Problem::unplaced(rules.name(), message)]);
        };
        Self::of_node(rules, node)
    }

    /// A match written out.
    pub fn of_node(rules: &Rules, node: &Node) -> Result<Self, Vec<Problem>> {
        let mut problems = Problems::default();
        let setup = Self::parse(rules, node, &mut problems);
        if problems.error_count() == 0 { Ok(setup) } else { Err(problems.finish(&rules.files)) }
    }

    pub fn parse(rules: &Rules, node: &Node, problems: &mut Problems) -> Self {
        let mut dealer = Dealer::new(rules, problems);
        dealer.expect_map(node, "a match maps each seat to what it starts with");
        let mut keys: Vec<&str> = rules.schema.seats.iter().map(|seat| seat.id.as_str()).collect();
        keys.extend(["first", "doc"]);
        let mut seats = Vec::new();
        for (key, value) in node.entries() {
            match known_key("seat", key, &keys, dealer.problems) {
                Some(id) if rules.schema.seat(id).is_some() => {
                    seats.extend(rules.schema.seat(id).zip(Some(value)))
                }
                Some("first") => dealer.first(value),
                _ => {}
            }
        }
        seats.sort_by_key(|(seat, _)| *seat);
        seats.into_iter().for_each(|(seat, node)| dealer.seat(seat, node));
        dealer.finish()
    }
}

/// Reports what is wrong with one of `decks`, whether or not a match names it.
pub fn check_deck(rules: &Rules, node: &Node, problems: &mut Problems) {
    Dealer::new(rules, problems).cards(1, None, node);
}

struct Dealer<'a> {
    rules: &'a Rules,
    problems: &'a mut Problems,
    setup: Setup,
    /// Vars that name a thing, which may be listed later.
    links: Vec<(Ref, Cell, Name)>,
}

impl<'a> Dealer<'a> {
    fn new(rules: &'a Rules, problems: &'a mut Problems) -> Self {
        let (state, bots) = (State::empty(rules), vec![None; rules.schema.seats.len()]);
        let setup =
            Setup { state, is_first_random: false, bots, names: Vec::new(), pools: Vec::new() };
        Self { rules, problems, setup, links: Vec::new() }
    }

    fn expect_map(&mut self, node: &Node, what: &str) {
        if !matches!(node.value, Value::Map(_) | Value::Null) {
            self.problems.error(node.pos, format!("{what}, but this is {}", node.describe()));
        }
    }

    fn first(&mut self, node: &Node) {
        let (schema, name) = (&self.rules.schema, node.scalar().unwrap_or_default());
        let players =
            || schema.seats.iter().filter(|seat| !seat.is_passive).map(|seat| seat.id.as_str());
        match schema.seat(&name).filter(|_| players().any(|id| id == name)) {
            Some(seat) => {
                (self.setup.state.table.first, self.setup.state.table.active) = (seat, seat)
            }
            None if name == "random" => self.setup.is_first_random = true,
            None => self
                .problems
                .error(node.pos, spelling::unknown("seat", &name, players().chain(["random"]))),
        }
    }

    fn seat(&mut self, seat: Ref, node: &Node) {
        self.expect_map(node, "a seat maps its stats and zones to what it starts with");
        for (key, value) in node.entries() {
            match self.rules.schema.zone(key) {
                _ if key.value == "bot" => self.bot(seat, value),
                Some(zone) => self.cards(seat, Some(zone), value),
                None => self.field(seat, key, value),
            }
        }
    }

    fn bot(&mut self, seat: Ref, node: &Node) {
        let name = node.scalar().unwrap_or_default();
        let known = || {
            self.rules.catalog.bots.names(Names::TOP).chain(["random", "eager", "greedy", "mcts"])
        };
        // A built-in bot may take a setting, as in `mcts:200`.
        if !known().any(|id| Some(id) == name.split(':').next()) {
            self.problems.error(node.pos, spelling::unknown("bot", &name, known()));
        }
        self.setup.bots[seat as usize - 1] = Some(name.into_owned());
    }

    fn cards(&mut self, seat: Ref, zone: Option<u8>, node: &Node) {
        let (decks, layer) = (&self.rules.catalog.decks, self.rules.files.layer(node.pos));
        let list = match (&node.value, zone) {
            (Value::List(_) | Value::Null, _) => node,
            (_, Some(_)) if let Some(id) = &node.scalar() => match decks.find(id, layer) {
                Some(deck) => &decks[deck].def,
                None if self.rules.schema.card(id).is_some() => node,
                None => {
                    return self
                        .problems
                        .error(node.pos, spelling::unknown("deck", id, decks.names(layer)));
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

    fn item(&mut self, seat: Ref, zone: Option<u8>, item: &Node) {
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
            return self.details(0, item);
        };
        let def = &rules.schema.zones[zone as usize];
        let holder = match item.get("slot") {
            Some(slot) if def.slots == 0 => {
                return self.problems.error(slot.pos, format!("`{}` has no slots", def.id));
            }
            Some(slot) => {
                let before = (def.pile(seat) as u32 - def.first_pile) * def.slots;
                def.first_slot + before + self.number(slot, "slot", 1, def.slots.into()) as u32 - 1
            }
            None => seat,
        };
        for _ in 0..count {
            let is_full = self.setup.state.piles.len(def.pile(seat)) >= def.limit as usize;
            let message = match self.setup.state.create(
                rules,
                model,
                false,
                (zone, holder, position::BOTTOM),
                seat,
            ) {
                _ if is_full => format!("`{}` holds at most {} cards", def.id, def.limit),
                Ok(0) => "this slot is already taken".to_owned(),
                Ok(card) => {
                    self.details(card, item);
                    continue;
                }
                Err(_) => format!("a game has at most {} cards", limits::ENTITIES),
            };
            return self.problems.error(item.pos, message);
        }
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

    fn details(&mut self, card: Ref, item: &Node) {
        for (key, value) in item.entries() {
            match (key.as_str(), value.name()) {
                ("card" | "count" | "slot", _) => {}
                ("as", Some(name)) if self.named(&name).is_some() && card != 0 => {
                    self.problems.error(name.pos, format!("the name `{name}` is already taken"));
                }
                ("as", Some(name)) => self.setup.names.push((name.value, card)),
                _ => self.field(card, key, value),
            }
        }
    }

    fn named(&self, name: &str) -> Option<Ref> {
        let given = self.setup.names.iter().find(|(known, _)| known == name).map(|(_, card)| *card);
        given.or_else(|| self.rules.schema.seat(name))
    }

    /// With none as `thing`, it only checks.
    fn field(&mut self, thing: Ref, key: &Name, node: &Node) {
        let (rules, layer) = (self.rules, self.rules.files.layer(key.pos));
        let names = rules.names();
        let cells = match names.field(key, layer) {
            Some(Field::Cell(cell)) => vec![cell],
            Some(Field::Computed(entry)) if !rules.catalog.fields[entry].def.sets.is_empty() => {
                let var = |name: &Name| names.var(name, rules.files.layer(name.pos));
                rules.catalog.fields[entry].def.sets.iter().filter_map(var).collect()
            }
            Some(_) => {
                return self
                    .problems
                    .error(key.pos, format!("`{key}` is worked out, and cannot be given a value"));
            }
            None => {
                let is_seat = self.setup.state.records[thing as usize].is(super::kind::SEAT);
                let keys: &[&str] =
                    if is_seat { &["bot"] } else { &["card", "count", "as", "slot"] };
                let known = names.fields(layer).chain(keys.iter().copied());
                return self
                    .problems
                    .error(key.pos, spelling::unknown("stat, var, status or zone", key, known));
            }
        };
        for cell in cells {
            match self.value(thing, cell, node) {
                Ok(Some(value)) if thing != 0 => self.write(thing, cell, value),
                Ok(_) => {}
                Err(message) => self.problems.error(node.pos, message),
            }
        }
    }

    fn value(&mut self, thing: Ref, cell: Cell, node: &Node) -> Result<Option<i64>, String> {
        let (rules, layer, state) =
            (self.rules, self.rules.files.layer(node.pos), &mut self.setup.state);
        let names = rules.names();
        if let Some(name) =
            node.name().filter(|name| names.attr(cell).ty.is_entity() && name.value != "none")
        {
            self.links.extend((thing != 0).then_some((thing, cell, name)));
            return Ok(None);
        }
        let card = rules.card_entry(state.records[thing as usize].definition);
        let ability = |name: &str| names.ability(name, card, layer, &rules.program.abilities);
        names
            .literal(cell, node, layer, ability, |text| state.intern(&rules.program.tables, text))
            .map(Some)
    }

    fn write(&mut self, thing: Ref, cell: Cell, value: i64) {
        let (rules, state) = (self.rules, &mut self.setup.state);
        let attr = rules.names().attr(cell);
        match attr.kind {
            AttrKind::Pool => self.setup.pools.push((thing, cell, value)),
            AttrKind::Status => state.set_base(rules, thing, cell, attr.clamp(value)),
            AttrKind::Stat => state.set_base(rules, thing, cell, value),
            AttrKind::PoolMax(_) => {
                state.set_base(rules, thing, cell, value);
                state.settle(rules, thing, cell, value);
                state.put(rules, thing, cell + POOL_OFFSET, attr.clamp(value));
            }
            // A planned move counts as the pattern's first pick.
            AttrKind::Hidden if cell != 0 => {
                (0..)
                    .zip([value, 1, 1])
                    .for_each(|(at, value)| state.put(rules, thing, cell + at, value));
            }
            _ => state.put(rules, thing, cell, attr.clamp(value)),
        }
    }

    fn finish(mut self) -> Setup {
        let rules = self.rules;
        for (thing, cell, name) in std::mem::take(&mut self.links) {
            let records = &self.setup.state.records;
            let model = rules.schema.cards_by_id.get(name.as_str());
            let mut cards =
                (0..).zip(records).filter(|(_, record)| Some(&record.definition) == model);
            let only = cards.next().filter(|_| cards.next().is_none()).map(|(card, _)| card);
            match self.named(&name).or(only) {
                Some(other) => self.setup.state.put(rules, thing, cell, other.into()),
                None => self.problems.error(
                    name.pos,
                    format!("`{name}` is not a seat, an `as` name, or the only card with that id"),
                ),
            }
        }
        // Every game grows these piles, so they get their room once, here.
        let state = &mut self.setup.state;
        for seat in State::seats_from(rules, 1) {
            let held = state
                .records
                .iter()
                .filter(|record| record.is_live_card() && record.owner() == seat)
                .count();
            for zone in &rules.schema.zones[1..] {
                state.piles.reserve(zone.pile(seat), held.min(zone.limit as usize).min(32));
            }
        }
        self.setup
    }
}
