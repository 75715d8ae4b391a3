//! The table in plain lines.

use onplay::{BoardInfo, BoardShape};

use super::{Face, Pile, Side, Sort, Table};
use crate::page::joined;
use crate::phrases::say;

impl Table {
    /// A line for each seat, and for each pile that is laid out.
    pub fn brief(&self) -> String {
        let mut lines = Vec::from_iter(Some(self.notes()).filter(|notes| !notes.is_empty()));
        let is_bare = |side: &&Side| {
            side.is_shared()
                && side.piles.iter().all(|pile| pile.sort == Sort::Stack && pile.count == 0)
        };
        for side in self.sides.iter().filter(|side| !is_bare(side)) {
            let seat = joined([side.face.sign(), side.face.brief()], " ");
            lines.push(joined([seat, side.counts().join(", ")], " | "));
            for pile in &side.piles {
                if let Sort::Grid(board) = pile.sort {
                    lines.extend(map(pile, board));
                }
                let cards = pile.spread.iter().filter(|card| !card.is_blank_slot());
                let cards =
                    joined(cards.map(|card| format!("[{}{}]", card.sign(), card.brief())), " ");
                let name = match () {
                    _ if pile.sort == Sort::Stack => {
                        say("{pile}, from the top", &[("pile", &pile.name)])
                    }
                    _ if pile.spread.len() < pile.cards.len() => {
                        say("top of {pile}", &[("pile", &pile.name)])
                    }
                    _ => pile.name.clone(),
                };
                lines.extend((!cards.is_empty()).then(|| format!("  {name}: {cards}")));
            }
        }
        lines.join("\n")
    }

    /// Every card in sight, with all of its text.
    pub fn in_full(&self) -> String {
        let line = |face: &Face| joined([face.sign(), face.in_full().replace('\n', " ")], " ");
        let mut lines = Vec::from_iter(Some(line(&self.game)).filter(|line| !line.is_empty()));
        for side in self.sides.iter().rev() {
            lines.push(line(&side.face));
            for pile in &side.piles {
                lines.push(format!("  {} ({})", pile.name, pile.count));
                let is_spread = pile.spread.len() >= pile.cards.len();
                let cards = if is_spread { &pile.spread } else { &pile.cards };
                let cards = cards.iter().filter(|card| !card.is_blank_slot());
                lines.extend(cards.map(|card| format!("    {}", line(card))));
            }
        }
        lines.join("\n")
    }
}

/// Each slot is its coordinates, or its card's sign and the start of its name.
fn map(pile: &Pile, board: BoardInfo) -> impl Iterator<Item = String> {
    pile.spread.chunks(usize::from(board.columns).max(1)).enumerate().map(move |(row, cells)| {
        let cell = |face: &Face| {
            let words = if face.is_empty_slot {
                face.name.to_lowercase()
            } else {
                face.sign() + &face.name
            };
            format!("{words:<5.5} ")
        };
        let is_shifted = board.shape == BoardShape::Hex && row % 2 == 1;
        let indent = if is_shifted { "       " } else { "    " };
        format!("{indent}{}", String::from_iter(cells.iter().map(cell)).trim_end())
    })
}
