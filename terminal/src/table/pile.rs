//! One zone's cards, and how they lie.

use onplay::{BoardInfo, BoardShape, Thing, View, Visibility, Zone};

use super::{Face, Fact, Tone, plan};
use crate::glossary::Glossary;
use crate::page::joined;
use crate::phrases::say;
use crate::scene::Scene;

#[derive(Debug, Clone)]
pub struct Pile {
    pub name: String,
    pub count: usize,
    pub sort: Sort,
    /// Those that are in sight.
    pub cards: Vec<Face>,
    /// What lies on the table: its cards and its empty slots, or its top card, or nothing.
    pub spread: Vec<Face>,
    /// Whether its cards are in sight only because they have been revealed.
    pub is_secret: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sort {
    Plain,
    Hand,
    Stack,
    Grid(BoardInfo),
    Lanes(BoardInfo),
}

/// Tells a seat's cards from the others', with or without colour.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Badge {
    pub sign: char,
    pub is_viewers: bool,
}

impl Badge {
    pub fn of(seat: &str, view: &View) -> Option<Self> {
        let place = view.seats.iter().position(|known| known.id == seat)?;
        let sign = "▲▼◆■●★".chars().chain('α'..='ω').nth(place)?;
        Some(Self { sign, is_viewers: seat == view.seat })
    }
}

impl Sort {
    pub fn of(zone: &Zone, glossary: &Glossary) -> Self {
        let info = glossary.zone(&zone.id);
        match info.and_then(|info| info.board) {
            Some(board) if board.shape == BoardShape::Lanes => Self::Lanes(board),
            Some(board) => Self::Grid(board),
            None if info.is_some_and(|info| info.stand_in.is_some()) => Self::Stack,
            None if zone.seat.is_some() && glossary.layout.hands.contains(&zone.id) => Self::Hand,
            None => Self::Plain,
        }
    }

    pub fn is_board(self) -> bool {
        matches!(self, Self::Grid(_) | Self::Lanes(_))
    }
}

/// Whether the cards of several seats lie in it together.
pub fn is_contested(zone: &Zone, view: &View, glossary: &Glossary) -> bool {
    let is_side =
        |zone: &Zone| zone.seat.is_some() && matches!(Sort::of(zone, glossary), Sort::Lanes(_));
    zone.seat.is_none()
        && match Sort::of(zone, glossary) {
            Sort::Stack | Sort::Grid(_) => true,
            // What lies between the two sides of a lane is nobody's.
            Sort::Lanes(_) => !view.zones.iter().any(is_side),
            Sort::Plain | Sort::Hand => glossary.zone(&zone.id).is_some_and(|info| info.in_play),
        }
}

impl Pile {
    pub fn of(zone: &Zone, scene: &Scene, glossary: &Glossary) -> Self {
        let name = glossary.zone_name(&zone.id).to_owned();
        let info = glossary.zone(&zone.id);
        let in_play = info.is_some_and(|info| info.in_play);
        let sort = Sort::of(zone, glossary);
        let has_badges = is_contested(zone, &scene.view, glossary);
        let face = |card: &Thing| {
            let read = if sort == Sort::Stack { Face::on_stack } else { Face::of };
            let face = read(card, scene, glossary);
            let badge = Badge::of(&card.owner, &scene.view).filter(|_| has_badges);
            Face { cost: face.cost.filter(|_| !in_play), badge, ..face }
        };
        let cards = Vec::from_iter(zone.cards.iter().map(face));
        let is_secret = info.is_some_and(|info| match info.seen_by {
            Visibility::Owner => zone.seat.as_ref().is_some_and(|seat| *seat != scene.view.seat),
            seen_by => seen_by == Visibility::Nobody,
        });
        let labelled = |card: &Face| Face { label: name.clone(), ..card.clone() };
        let spread = if sort.is_board() || !zone.slots.is_empty() && cards.len() == zone.count {
            let slots = zone.slots.iter().map(|slot| (slot, Face::of(slot, scene, glossary)));
            let slots = slots.flat_map(|(slot, mark)| {
                let there = zone.cards.iter().zip(&cards);
                let there = there.filter(|(card, _)| card.slot.as_ref() == Some(&slot.handle));
                in_slot(mark, there.map(|(_, face)| face.clone()).collect())
            });
            let is_packed_row = !sort.is_board() && info.is_some_and(|info| info.packed);
            slots.filter(|face| !(is_packed_row && face.is_blank_slot())).collect()
        } else if sort == Sort::Stack || glossary.layout.hands.contains(&zone.id) {
            cards.clone()
        } else if plan::is_laid_out(&zone.id, glossary) {
            let is_enemy = zone.seat.as_ref().is_some_and(|seat| glossary.is_passive(seat));
            if is_enemy && in_play { cards.clone() } else { cards.iter().map(labelled).collect() }
        } else {
            let has_top = zone.seat.is_none() && !is_secret;
            cards.iter().take(usize::from(has_top)).map(labelled).collect()
        };
        Self { name, count: zone.count, sort, cards, spread, is_secret }
    }

    /// Its size, and the cards that it has given away. None if it is laid out whole.
    pub fn tally(&self) -> Option<String> {
        let is_out_of_sight = self.is_secret && (self.sort == Sort::Hand || self.spread.is_empty());
        let laid_out = self.spread.iter().filter(|card| !card.is_empty_slot).count();
        let known = self.cards.iter().filter(|_| is_out_of_sight);
        let known = joined(known.map(|card| &card.name), ", ");
        let known = if known.is_empty() { known } else { format!(" ({known})") };
        (laid_out < self.count || !known.is_empty())
            .then(|| format!("{} {}{known}", self.name, self.count))
    }
}

impl Face {
    /// Whether it is a slot with nothing in it or on it.
    pub fn is_blank_slot(&self) -> bool {
        self.is_empty_slot && self.states.is_empty() && self.numbers.is_empty()
    }
}

/// A slot's cards, which show what is on the slot too, or else the slot itself.
fn in_slot(slot: Face, mut cards: Vec<Face>) -> Vec<Face> {
    for card in &mut cards {
        let marks = slot.numbers.iter().chain(&slot.states);
        card.states.extend(
            marks.map(|at| Fact::new(say("slot: {fact}", &[("fact", &at.text)]), Tone::Status)),
        );
        card.reminders.extend(slot.reminders.iter().cloned());
        card.handles.extend(slot.handles.iter().cloned());
    }
    if cards.is_empty() { vec![Face { is_empty_slot: true, ..slot }] } else { cards }
}
