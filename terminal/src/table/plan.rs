//! What each side of the table keeps room for. It is settled once, so that the layout holds still.

use std::collections::BTreeMap;

use onplay::{View, Visibility, Zone};

use super::Sort;
use super::face::is_name_of_tile;
use crate::glossary::Glossary;

/// By seat; what is shared has none.
#[derive(Debug, Clone, Default)]
pub struct Plan(BTreeMap<Option<String>, Room>);

#[derive(Debug, Clone, Copy, Default)]
pub struct Room {
    /// For its name, its numbers and the sizes of its piles.
    pub has_line: bool,
    /// For its cards in play. Without it, they follow its name.
    pub has_board: bool,
    /// Whether the game has a grid, lanes or a stack, and no other cards in play that could follow it.
    pub has_short_line: bool,
    /// For a hand that its own seat sees, and for one that every seat does.
    pub has_hand: bool,
    pub has_open_hand: bool,
    /// Whether most of the pack's cards are tiles, which need little height.
    pub has_tiles: bool,
}

/// Whether its cards lie on the table one by one, other than in a hand.
pub fn is_laid_out(zone: &str, glossary: &Glossary) -> bool {
    !glossary.layout.hands.iter().any(|hand| hand == zone)
        && (glossary.zone(zone).is_some_and(|zone| zone.in_play) || glossary.lists("show", zone))
}

impl Plan {
    /// From the game as it stands when play begins.
    pub fn of(view: &View, glossary: &Glossary) -> Self {
        let seen_by = |zone: &Zone| glossary.zone(&zone.id).map(|zone| zone.seen_by);
        let shown = view.zones.iter().filter(|zone| glossary.shows(&zone.id));
        // Boards and the stack are drawn by themselves.
        let is_usual = |zone: &&Zone| matches!(Sort::of(zone, glossary), Sort::Plain | Sort::Hand);
        let (shown, others): (Vec<&Zone>, Vec<&Zone>) = shown.partition(is_usual);
        let laid_out = shown.iter().filter(|zone| is_laid_out(&zone.id, glossary));
        let laid_out =
            Vec::from_iter(laid_out.filter_map(|zone| Some((zone.seat.as_ref()?, zone))));
        // In a game against a row of enemies, only they need a board.
        let in_use = laid_out.iter().filter(|(_, zone)| zone.count + zone.slots.len() > 0);
        let with_boards = Vec::from_iter(in_use.map(|(seat, _)| glossary.is_passive(seat)));
        let cards = &glossary.catalog.cards;
        let tiles = cards.iter().filter(|card| card.text.is_empty() && is_name_of_tile(&card.name));
        let has_tiles = 2 * tiles.count() > cards.len();
        let seats = view.seats.iter().map(|seat| {
            let is_passive = glossary.is_passive(&seat.id);
            let hands = shown.iter().filter(|zone| glossary.layout.hands.contains(&zone.id));
            let hands =
                Vec::from_iter(hands.filter(|zone| zone.seat.is_some()).map(|at| seen_by(at)));
            let has_board =
                with_boards.contains(&is_passive) || with_boards.is_empty() && !laid_out.is_empty();
            let room = Room {
                has_line: !is_passive || !seat.stats.is_empty() || !has_board,
                has_board,
                has_short_line: laid_out.is_empty() && !others.is_empty(),
                has_tiles,
                has_hand: hands.iter().any(|&seen| seen != Some(Visibility::Nobody)),
                has_open_hand: !is_passive && hands.contains(&Some(Visibility::All)),
            };
            (Some(seat.id.clone()), room)
        });
        let shared = Vec::from_iter(shown.iter().filter(|zone| zone.seat.is_none()));
        let has_board = shared.iter().any(|zone| seen_by(zone) == Some(Visibility::All));
        let table = Room {
            // A line would part the two sides of a board.
            has_line: has_board || !shared.is_empty() && others.is_empty(),
            has_board,
            ..Room::default()
        };
        Self(seats.chain([(None, table)]).collect())
    }

    pub fn room(&self, seat: Option<&str>) -> Room {
        self.0.get(&seat.map(String::from)).copied().unwrap_or_default()
    }
}
