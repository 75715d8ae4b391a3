//! A view, sorted and worded for showing.

mod face;
mod facts;
mod intent;
mod plan;

pub use face::{Face, describe};
pub use facts::{Fact, Length, Tone};
pub use intent::is_of_intent;
use onplay::{Thing, Zone};
pub use plan::{Plan, Room};

use crate::glossary::Glossary;
use crate::page::joined;
use crate::scene::Scene;

/// The other seats, then what is shared, then the viewer.
#[derive(Debug, Clone)]
pub struct Table(pub Vec<Side>);

#[derive(Debug, Clone)]
pub struct Side {
    /// Of the seat; what is shared has a name only.
    pub face: Face,
    pub is_viewer: bool,
    pub room: Room,
    pub piles: Vec<Pile>,
}

#[derive(Debug, Clone)]
pub struct Pile {
    pub name: String,
    pub count: usize,
    pub is_hand: bool,
    /// Those that are in sight.
    pub cards: Vec<Face>,
    /// What lies on the table: its cards and its empty slots, or its top card, or nothing.
    pub spread: Vec<Face>,
}

impl Pile {
    fn of(zone: &Zone, scene: &Scene, glossary: &Glossary) -> Self {
        let name = glossary.zone_name(&zone.id).to_owned();
        let in_play = glossary.zone(&zone.id).is_some_and(|info| info.in_play);
        let is_hand = glossary.layout.hands.contains(&zone.id);
        let face = |card: &Thing| {
            let face = Face::of(card, scene, glossary);
            Face { cost: face.cost.filter(|_| !in_play), ..face }
        };
        let cards = Vec::from_iter(zone.cards.iter().map(face));
        let labelled = |card: &Face| Face { label: name.clone(), ..card.clone() };
        let spread = if !zone.slots.is_empty() && cards.len() == zone.count {
            let slots = zone.slots.iter().map(|slot| (slot, Face::of(slot, scene, glossary)));
            let slots = slots.flat_map(|(slot, mark)| {
                let there = zone.cards.iter().zip(&cards);
                let there = there.filter(|(card, _)| card.slot.as_ref() == Some(&slot.handle));
                in_slot(mark, there.map(|(_, face)| face.clone()).collect())
            });
            slots.collect()
        } else if is_hand {
            cards.clone()
        } else if plan::is_laid_out(&zone.id, glossary) {
            let is_enemy = zone.seat.as_ref().is_some_and(|seat| glossary.is_passive(seat));
            if is_enemy && in_play { cards.clone() } else { cards.iter().map(labelled).collect() }
        } else {
            cards.iter().take(usize::from(zone.seat.is_none())).map(labelled).collect()
        };
        Self { name, count: zone.count, is_hand: is_hand && zone.seat.is_some(), cards, spread }
    }

    fn is_all_spread(&self) -> bool {
        self.spread.iter().filter(|card| !card.is_empty_slot).count() >= self.count
    }
}

/// A slot's cards, which show what is on the slot too, or else the slot itself.
fn in_slot(slot: Face, mut cards: Vec<Face>) -> Vec<Face> {
    for card in &mut cards {
        let marks = slot.numbers.iter().chain(&slot.states);
        card.states.extend(marks.map(|at| Fact::new(format!("slot: {}", at.text), Tone::Status)));
        card.reminders.extend(slot.reminders.iter().cloned());
        card.handles.extend(slot.handles.iter().cloned());
    }
    if cards.is_empty() { vec![Face { is_empty_slot: true, ..slot }] } else { cards }
}

impl Side {
    /// The sizes of the piles that are not laid out whole.
    pub fn counts(&self) -> Vec<String> {
        let stacked = self.piles.iter().filter(|pile| !pile.is_all_spread());
        stacked.map(|pile| format!("{} {}", pile.name, pile.count)).collect()
    }

    /// What lies in its hands, or else on its part of the table.
    pub fn spread(&self, is_hand: bool) -> Vec<Face> {
        let piles = self.piles.iter().filter(|pile| pile.is_hand == is_hand);
        piles.flat_map(|pile| pile.spread.iter().cloned()).collect()
    }
}

impl Table {
    /// `is_yours` if a person plays the seat whose view it is.
    pub fn of(scene: &Scene, glossary: &Glossary, plan: &Plan, is_yours: bool) -> Self {
        let view = &scene.view;
        let side = |face: Face, seat: Option<&str>| {
            let is_here =
                |zone: &&Zone| zone.seat.as_deref() == seat && !glossary.lists("hide", &zone.id);
            let piles = view.zones.iter().filter(is_here).map(|at| Pile::of(at, scene, glossary));
            let piles = piles.filter(|pile| pile.count + pile.spread.len() > 0).collect();
            Side { face, is_viewer: seat == Some(&view.seat), room: plan.room(seat), piles }
        };
        let seat = |seat: &Thing| {
            let mut face = Face::of(seat, scene, glossary);
            if glossary.is_passive(&seat.id) && seat.stats.is_empty() {
                face.numbers.clear();
            }
            if is_yours && seat.id == view.seat && !face.name.eq_ignore_ascii_case("you") {
                face.name += " (you)";
            }
            side(face, Some(&seat.id))
        };
        let mut sides = Vec::from_iter(view.seats.iter().filter(|at| at.id != view.seat).map(seat));
        let shared = side(Face { name: "Table".to_owned(), ..Face::default() }, None);
        sides.extend(shared.room.has_line.then_some(shared));
        sides.extend(view.get(&view.seat).map(seat));

        let mut table = Self(sides);
        let shown = view.revealed.iter().map(|card| Face::of(card, scene, glossary));
        table.lay_out("shown to you", shown.collect());
        table
    }

    /// Adds cards that lie in no pile in sight, for as long as a question lasts.
    pub fn lay_out(&mut self, name: &str, mut cards: Vec<Face>) {
        cards.iter_mut().for_each(|card| card.label = name.to_owned());
        let place = self.0.iter().position(|side| side.room.has_board).unwrap_or(0);
        if let Some(side) = self.0.get_mut(place).filter(|_| !cards.is_empty()) {
            let (name, spread) = (name.to_owned(), cards.clone());
            side.piles.push(Pile { name, count: cards.len(), is_hand: false, cards, spread });
        }
    }

    /// All that can be read on the table, from the viewer's side up.
    pub fn faces(&self) -> Vec<Face> {
        let faces = self.0.iter().rev().flat_map(|side| {
            [side.spread(true), vec![side.face.clone()], side.spread(false)].concat()
        });
        let is_blank = |face: &Face| face.numbers.is_empty() && face.states.is_empty();
        let is_place = |face: &Face| {
            face.is_empty_slot || self.0.iter().any(|side| side.face.handles == face.handles)
        };
        faces.filter(|face| !(is_place(face) && is_blank(face))).collect()
    }

    /// A line for each seat, and for each pile that is laid out.
    pub fn brief(&self) -> String {
        let mut lines = Vec::new();
        for side in &self.0 {
            lines.push(joined([side.face.brief(), side.counts().join(", ")], " | "));
            for pile in &side.piles {
                let is_blank = |card: &&Face| card.is_empty_slot && card.states.is_empty();
                let cards = pile.spread.iter().filter(|card| !is_blank(card));
                let cards = joined(cards.map(|card| format!("[{}]", card.brief())), " ");
                let top = if pile.spread.len() < pile.cards.len() { "top of " } else { "" };
                lines.extend((!cards.is_empty()).then(|| format!("  {top}{}: {cards}", pile.name)));
            }
        }
        lines.join("\n")
    }

    /// Every card in sight, with all of its text.
    pub fn in_full(&self) -> String {
        let line = |face: &Face| face.in_full().replace('\n', " ");
        let mut lines = Vec::new();
        for side in self.0.iter().rev() {
            lines.push(line(&side.face));
            for pile in &side.piles {
                lines.push(format!("  {} ({})", pile.name, pile.count));
                let is_spread = pile.spread.len() >= pile.cards.len();
                let cards = if is_spread { &pile.spread } else { &pile.cards };
                let cards = cards.iter().filter(|at| !at.is_empty_slot || !at.states.is_empty());
                lines.extend(cards.map(|card| format!("    {}", line(card))));
            }
        }
        lines.join("\n")
    }
}
