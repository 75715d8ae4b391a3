//! A view, sorted and worded for showing.

use onplay::{Handle, LiveText, Thing, View, Zone};

use crate::glossary::{Fact, Glossary, Tone};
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
    pub piles: Vec<Pile>,
}

#[derive(Debug, Clone)]
pub struct Pile {
    pub name: String,
    pub count: usize,
    pub cards: Vec<Face>,
    /// How many of its cards are laid out on the table.
    pub spread: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Face {
    pub handle: Option<Handle>,
    pub name: String,
    pub cost: Option<i64>,
    pub facts: Vec<Fact>,
    pub text: String,
    /// One for each letter of the text that takes up ink.
    pub tones: Vec<Tone>,
    pub reminders: Vec<String>,
}

/// Whether it is still there once a text has been made printable and wrapped.
pub fn is_inked(letter: char) -> bool {
    !letter.is_whitespace() && !letter.is_control()
}

impl Face {
    pub fn of(thing: &Thing, scene: &Scene, glossary: &Glossary) -> Self {
        let nothing = LiveText::default();
        Self::with_text(
            thing,
            scene.texts.get(&thing.handle).unwrap_or(&nothing),
            &scene.view,
            glossary,
        )
    }

    pub fn with_text(thing: &Thing, live: &LiveText, view: &View, glossary: &Glossary) -> Self {
        let price = glossary.layout.price.as_ref().and_then(|id| thing.stats.get(id));
        let text = glossary.text(live);
        Self {
            handle: Some(thing.handle.clone()),
            name: thing.name.clone(),
            cost: price.copied().filter(|_| thing.slot.is_none()),
            facts: glossary.facts(thing, view),
            text: text.iter().map(|(letter, _)| letter).collect(),
            tones: text.iter().filter(|(letter, _)| is_inked(*letter)).map(|at| at.1).collect(),
            reminders: glossary.reminders(live),
        }
    }

    pub fn title(&self) -> String {
        self.cost.map_or_else(|| self.name.clone(), |cost| format!("{} ({cost})", self.name))
    }

    pub fn facts(&self) -> String {
        joined(self.facts.iter().map(|fact| &fact.text), ", ")
    }

    pub fn brief(&self) -> String {
        joined([self.title(), self.facts()], ": ")
    }

    pub fn in_full(&self) -> String {
        let words = [&self.text].into_iter().chain(&self.reminders);
        joined([self.brief() + ".", joined(words, " ").replace('\n', " ")], " ")
    }
}

impl Pile {
    fn of(zone: &Zone, scene: &Scene, glossary: &Glossary) -> Self {
        let in_play = glossary.zone(&zone.id).is_some_and(|info| info.in_play);
        let mut cards: Vec<Face> =
            zone.cards.iter().map(|at| Face::of(at, scene, glossary)).collect();
        cards.iter_mut().filter(|_| in_play).for_each(|card| card.cost = None);
        let marked = zone.slots.iter().filter(|slot| !slot.statuses.is_empty());
        cards.extend(marked.map(|slot| Face::of(slot, scene, glossary)));
        let is_hand = glossary.layout.hands.contains(&zone.id);
        let spread = match zone.seat {
            _ if in_play || is_hand || glossary.lists("show", &zone.id) => cards.len(),
            None => cards.len().min(1),
            Some(_) => 0,
        };
        Self { name: glossary.zone_name(&zone.id).to_owned(), count: zone.count, cards, spread }
    }

    pub fn label(&self) -> String {
        if self.spread < self.cards.len() {
            format!("top of {}", self.name)
        } else {
            self.name.clone()
        }
    }
}

impl Side {
    /// The sizes of the piles that are not laid out whole.
    pub fn counts(&self) -> String {
        let stacked = self.piles.iter().filter(|pile| pile.spread < pile.count);
        joined(stacked.map(|pile| format!("{} {}", pile.name, pile.count)), ", ")
    }

    pub fn spread(&self) -> impl Iterator<Item = &Pile> {
        self.piles.iter().filter(|pile| pile.spread > 0)
    }
}

impl Table {
    pub fn of(scene: &Scene, glossary: &Glossary) -> Self {
        let view = &scene.view;
        let side = |face: Face, seat: Option<&str>| {
            let is_here =
                |zone: &&Zone| zone.seat.as_deref() == seat && !glossary.lists("hide", &zone.id);
            let mut zones: Vec<&Zone> = view.zones.iter().filter(is_here).collect();
            // What is in play lies towards the middle.
            let is_viewer = seat == Some(&view.seat);
            zones.sort_by_key(|zone| {
                glossary.zone(&zone.id).is_some_and(|at| at.in_play != is_viewer)
            });
            let piles = zones.into_iter().map(|zone| Pile::of(zone, scene, glossary));
            Side { face, is_viewer, piles: piles.filter(|at| at.count + at.spread > 0).collect() }
        };
        let seat = |seat: &Thing| {
            let mut face = Face::of(seat, scene, glossary);
            if glossary.is_passive(&seat.id) {
                face.facts.retain(|_| !seat.stats.is_empty() || !seat.statuses.is_empty());
            }
            side(face, Some(&seat.id))
        };
        let mut shared = side(Face { name: "Table".to_owned(), ..Face::default() }, None);
        let cards: Vec<Face> =
            view.revealed.iter().map(|at| Face::of(at, scene, glossary)).collect();
        if let count @ 1.. = cards.len() {
            shared.piles.push(Pile {
                name: "shown to you".to_owned(),
                count,
                cards,
                spread: count,
            });
        }
        let others = view.seats.iter().filter(|at| at.id != view.seat).map(seat);
        let shared = Some(shared).filter(|shared| !shared.piles.is_empty());
        Self(others.chain(shared).chain(view.get(&view.seat).map(seat)).collect())
    }

    /// A line for each seat, and for each pile that is laid out.
    pub fn brief(&self) -> String {
        let mut lines = Vec::new();
        for side in &self.0 {
            lines.push(joined([side.face.brief(), side.counts()], " | "));
            for pile in side.spread() {
                let cards = pile.cards[..pile.spread].iter().map(|at| format!("[{}]", at.brief()));
                lines.push(format!("  {}: {}", pile.label(), joined(cards, " ")));
            }
        }
        lines.join("\n")
    }

    /// Every card in sight, with all of its text.
    pub fn in_full(&self) -> String {
        let mut lines = Vec::new();
        for side in self.0.iter().rev() {
            lines.push(side.face.in_full());
            for pile in &side.piles {
                lines.push(format!("  {} ({})", pile.name, pile.count));
                lines.extend(pile.cards.iter().map(|card| format!("    {}", card.in_full())));
            }
        }
        lines.join("\n")
    }
}
