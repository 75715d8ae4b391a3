//! A view, sorted and worded for showing.

mod cells;
mod face;
mod facts;
mod intent;
mod lines;
mod pile;
mod plan;

pub use cells::Cells;
pub use face::{Face, describe, flavour_in};
pub use facts::{Fact, Length, Tone};
pub use intent::is_of_intent;
use onplay::{Thing, Zone};
pub use pile::{Badge, Pile, Sort};
pub use plan::{Plan, Room};

use crate::glossary::Glossary;
use crate::page::joined;
use crate::phrases::{phrase, say};
use crate::scene::Scene;

#[derive(Debug, Clone)]
pub struct Table {
    /// The other seats, then what is shared, then the viewer.
    pub sides: Vec<Side>,
    /// The game's own vars.
    game: Face,
}

#[derive(Debug, Clone)]
pub struct Side {
    /// Of the seat; what is shared has a name only.
    pub face: Face,
    pub is_viewer: bool,
    pub room: Room,
    pub piles: Vec<Pile>,
}

impl Side {
    /// The sizes of the piles that are not laid out whole.
    pub fn counts(&self) -> Vec<String> {
        self.piles.iter().filter_map(Pile::tally).collect()
    }

    /// What lies in its piles of one sort.
    pub fn spread(&self, sort: Sort) -> Vec<Face> {
        let piles = self.piles.iter().filter(|pile| pile.sort == sort);
        piles.flat_map(|pile| pile.spread.iter().cloned()).collect()
    }

    fn is_shared(&self) -> bool {
        self.face.handles.is_empty()
    }
}

impl Table {
    /// `is_yours` if a person plays the seat whose view it is.
    pub fn of(scene: &Scene, glossary: &Glossary, plan: &Plan, is_yours: bool) -> Self {
        let view = &scene.view;
        let zones = || view.zones.iter().filter(|zone| glossary.shows(&zone.id));
        let has_badges = zones().any(|zone| pile::is_contested(zone, view, glossary));
        let side = |face: Face, seat: Option<&str>| {
            let is_here = |zone: &&Zone| zone.seat.as_deref() == seat;
            let piles = zones().filter(is_here).map(|at| Pile::of(at, scene, glossary));
            let is_there =
                |pile: &Pile| pile.count + pile.spread.len() > 0 || pile.sort == Sort::Stack;
            let piles = piles.filter(is_there).collect();
            Side { face, is_viewer: seat == Some(&view.seat), room: plan.room(seat), piles }
        };
        let seat = |seat: &Thing| {
            let mut face = Face::of(seat, scene, glossary);
            if glossary.is_passive(&seat.id) && seat.stats.is_empty() {
                face.numbers.clear();
            }
            if is_yours && seat.id == view.seat && !face.name.eq_ignore_ascii_case("you") {
                face.name = say("{seat} (you)", &[("seat", &face.name)]);
            }
            face.badge = Badge::of(&seat.id, view).filter(|_| has_badges);
            side(face, Some(&seat.id))
        };
        let mut sides = Vec::from_iter(view.seats.iter().filter(|at| at.id != view.seat).map(seat));
        let shared = side(Face { name: phrase("Table"), ..Face::default() }, None);
        sides.extend((shared.room.has_line || !shared.piles.is_empty()).then_some(shared));
        sides.extend(view.get(&view.seat).map(seat));

        let mut table = Self { sides, game: Face::of_game(scene, glossary) };
        let shown = view.revealed.iter().map(|card| Face::of(card, scene, glossary));
        table.lay_out(&phrase("shown to you"), shown.collect());
        table
    }

    /// Adds cards that lie in no pile in sight, for as long as a question lasts.
    pub fn lay_out(&mut self, name: &str, mut cards: Vec<Face>) {
        cards.iter_mut().for_each(|card| card.label = name.to_owned());
        let place = self.sides.iter().position(|side| side.room.has_board).unwrap_or(0);
        if let Some(side) = self.sides.get_mut(place).filter(|_| !cards.is_empty()) {
            let (name, spread) = (name.to_owned(), cards.clone());
            let count = cards.len();
            side.piles.push(Pile {
                name,
                count,
                sort: Sort::Plain,
                cards,
                spread,
                is_secret: false,
            });
        }
    }

    /// The game's own vars.
    pub fn notes(&self) -> String {
        self.game.facts()
    }

    /// The sizes of the shared piles, where those have no line of their own.
    pub fn unlisted_counts(&self) -> String {
        let shared = self.sides.iter().filter(|side| side.is_shared() && !side.room.has_line);
        joined(shared.flat_map(Side::counts), ", ")
    }

    /// All that can be read on the table, from the viewer's side up.
    pub fn faces(&self) -> Vec<Face> {
        let faces = self.sides.iter().rev().flat_map(|side| {
            let others = side.piles.iter().filter(|pile| pile.sort != Sort::Hand);
            let others = others.flat_map(|pile| {
                if pile.spread.is_empty() && pile.is_secret { &pile.cards } else { &pile.spread }
            });
            [side.spread(Sort::Hand), vec![side.face.clone()], others.cloned().collect()].concat()
        });
        let is_blank = |face: &Face| face.numbers.is_empty() && face.states.is_empty();
        let is_place = |face: &Face| {
            face.is_empty_slot || self.sides.iter().any(|side| side.face.handles == face.handles)
        };
        faces.filter(|face| !(is_place(face) && is_blank(face))).collect()
    }
}
