//! Families: many cards from one template. They are written out as `cards` and `decks` before any
//! section is merged, so no later stage knows of them.

mod axes;
mod fill;

use rustc_hash::{FxHashMap, FxHashSet};

use self::axes::Axes;
use self::fill::Filler;
use super::catalog::definitions;
use super::decode::decode;
use super::defs::FamilyDef;
use super::levels::Level;
use super::merge::{Merger, Redefining, merge, size, take};
use super::{Name, Node, Pos, Value};
use crate::{limits, spelling};

/// A mistake after which the pack's cards are not known, so that checking stops.
struct Mistake {
    pos: Pos,
    message: String,
}

type Result<T> = std::result::Result<T, Mistake>;

fn mistake<T>(pos: Pos, message: impl Into<String>) -> Result<T> {
    Err(Mistake { pos, message: message.into() })
}

/// What all of a pack's families may still add to it.
struct Room {
    cards: usize,
    values: usize,
}

impl Room {
    fn take_values(&mut self, count: usize, pos: Pos) -> Result<()> {
        let Some(left) = self.values.checked_sub(count) else {
            let limit = limits::FAMILY_GROWTH;
            return mistake(pos, format!("families add more than the limit of {limit} values"));
        };
        self.values = left;
        Ok(())
    }

    fn take_cards(&mut self, count: usize, pos: Pos) -> Result<()> {
        let Some(left) = self.cards.checked_sub(count) else {
            let limit = limits::CARDS;
            return mistake(pos, format!("families make more than the limit of {limit} cards"));
        };
        self.cards = left;
        Ok(())
    }
}

pub(super) fn write_out(levels: &mut [Level], merger: &mut Merger) {
    if let Err(Mistake { pos, message }) = try_to_write_out(levels, merger) {
        merger.problems.stop(pos, message);
    }
}

fn try_to_write_out(levels: &mut [Level], merger: &mut Merger) -> Result<()> {
    let found = definitions("families", levels, merger.problems);
    if found.is_empty() {
        return Ok(());
    }
    // A child that changes a family leaves its cards where the parent's own rules can see them.
    let first_written: FxHashMap<String, Pos> =
        found.iter().rev().map(|(name, _)| (name.value.clone(), name.pos)).collect();
    let families = merger.section("family", Redefining::IsRefused, found);
    let mut room = Room { cards: limits::CARDS, values: limits::FAMILY_GROWTH };
    let mut members = FxHashMap::default();
    for (_, family) in families.iter() {
        let def: FamilyDef = decode(&family.def, merger.problems);
        let name = Name::new(family.name.value.clone(), first_written[&family.name.value]);
        let id_pos = def.id.as_ref().map(|id| id.pos);
        let pos = id_pos.filter(|&pos| merger.files.level(pos) >= family.level).unwrap_or(name.pos);
        let cards = cards(&def, pos, &mut room)?;
        let ids = cards.iter().map(|(id, _)| Node::new(Value::Text(id.value.clone()), pos));
        let ids = Vec::from_iter(ids);
        add_deck(&mut levels[family.level], &name, &def, ids.clone());
        add_cards(&mut levels[merger.files.level(pos)], pos, cards);
        members.insert(name.value, ids);
    }
    for level in levels {
        make_cards_sections(level);
        for (section, _, node) in &mut level.sections {
            card_lists(section, node)
                .try_for_each(|node| list_members(node, &members, &mut room))?;
        }
    }
    Ok(())
}

/// One card for each combination of the axes' values. The last axis changes fastest.
fn cards(family: &FamilyDef, pos: Pos, room: &mut Room) -> Result<Vec<(Name, Node)>> {
    let axes = Axes::read(family, pos, room)?;
    let Some(template) = family.card.as_ref().filter(|card| !card.entries().is_empty()) else {
        let pos = family.card.as_ref().map_or(pos, |card| card.pos);
        return mistake(pos, "a family needs `card`, the keys that each of its cards has");
    };
    room.take_cards(axes.combinations(), pos)?;
    let mut seen = FxHashSet::default();
    let card = |number| {
        room.take_values(axes.0.len(), pos)?;
        let mut filler = Filler { axes: &axes, picks: axes.combination(number), room };
        let id = match &family.id {
            Some(id) => filler.text(id, id.pos)?,
            None => filler.default_id(pos)?,
        };
        if !seen.insert(id.clone()) {
            let id = spelling::shorten(&id);
            let message = format!("two cards get the id `{id}`; `id` must tell all of them apart");
            return mistake(pos, message);
        }
        Ok((Name::new(id, pos), filler.node(template)?.unwrap_or_default()))
    };
    (0..axes.combinations()).map(card).collect()
}

fn add_deck(level: &mut Level, id: &Name, family: &FamilyDef, cards: Vec<Node>) {
    let here = |value| Node::new(value, id.pos);
    let text = |text: &Option<String>| text.clone().map(Value::Text).map(here);
    let keys = [
        ("cards", Some(here(Value::List(cards)))),
        ("name", text(&family.name)),
        ("doc", text(&family.doc)),
        ("meta", family.meta.clone()),
    ];
    let given = |(key, node): (&str, _)| Some((Name::new(key.to_owned(), id.pos), node?));
    let deck = here(Value::Map(keys.into_iter().filter_map(given).collect()));
    level.sections.push(("decks", id.clone(), here(Value::Map(vec![(id.clone(), deck)]))));
}

/// They go into the emptied section in which the family was written, and so keep the files' order.
fn add_cards(level: &mut Level, pos: Pos, cards: Vec<(Name, Node)>) {
    let sections = level.sections.iter_mut().filter(|(section, ..)| *section == "families");
    let is_ahead = |key: &Name| (key.pos.file, key.pos.start) <= (pos.file, pos.start);
    let nearest = sections.reduce(|found, next| if is_ahead(&next.1) { next } else { found });
    match nearest.map(|(.., node)| &mut node.value) {
        Some(Value::Map(earlier)) => earlier.extend(cards),
        Some(empty) => *empty = Value::Map(cards),
        None => {}
    }
}

/// A card that `extends` its own id changes the family's, as it would in a child pack.
fn make_cards_sections(level: &mut Level) {
    let mut made = FxHashMap::default();
    let mut written = Vec::new();
    for (section, _, node) in &mut level.sections {
        match (*section, &mut node.value) {
            ("families", Value::Map(cards)) => {
                made.extend(cards.iter_mut().map(|(id, card)| (id.as_str(), card)));
            }
            ("cards", Value::Map(cards)) => written.push(cards),
            _ => {}
        }
        if *section == "families" {
            *section = "cards";
        }
    }
    for cards in written {
        cards.retain_mut(|(id, change)| {
            let extends = change.get("extends").and_then(Node::scalar);
            let extends_itself = extends.is_some_and(|base| base == id.value);
            let Some(card) = made.remove(id.as_str()).filter(|_| extends_itself) else {
                return true;
            };
            take(change, "extends");
            merge(card, std::mem::take(change));
            false
        });
    }
}

/// The parts of a section that may list cards.
fn card_lists<'a>(section: &str, node: &'a mut Node) -> impl Iterator<Item = &'a mut Node> {
    let entries = |node: &'a mut Node| match &mut node.value {
        Value::Map(entries) => entries.iter_mut(),
        _ => Default::default(),
    };
    let lists = match section {
        "decks" | "matches" => Vec::from_iter(entries(node)),
        "tests" => {
            let keys = entries(node).flat_map(|(_, test)| entries(test));
            keys.filter(|(key, _)| matches!(key.as_str(), "given" | "match")).collect()
        }
        _ => Vec::new(),
    };
    lists.into_iter().map(|(_, node)| node)
}

/// Makes each item `{family: ID, count: 2}` into `{card: ID, count: 2}` for each of its cards.
fn list_members(
    node: &mut Node,
    members: &FxHashMap<String, Vec<Node>>,
    room: &mut Room,
) -> Result<()> {
    let items = match &mut node.value {
        Value::List(items) => items,
        Value::Map(entries) => {
            let mut parts = entries.iter_mut().filter(|(key, _)| key.value != "meta");
            return parts.try_for_each(|(_, part)| list_members(part, members, room));
        }
        _ => return Ok(()),
    };
    for mut item in std::mem::take(items) {
        let family = item.get("card").is_none().then(|| take(&mut item, "family")).flatten();
        let Some(family) = family else {
            items.push(item);
            continue;
        };
        let id = family.scalar().unwrap_or_default();
        let Some(cards) = members.get(&*id) else {
            let known = members.keys().map(String::as_str);
            return mistake(family.pos, spelling::unknown("family", &id, known));
        };
        for card in cards {
            room.take_values(size(&item) + size(card), item.pos)?;
            let mut listed = item.clone();
            *listed.entry("card") = Node::new(card.value.clone(), family.pos);
            items.push(listed);
        }
    }
    Ok(())
}
