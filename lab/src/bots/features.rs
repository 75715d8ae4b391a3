//! A position as numbers, so that no bot has to know the game.
//!
//! They are its seats' numbers, the size of each pile, and the sum of each number over each pile that
//! is in play or held; then the seat's lead in the score, and how far it is with each of its goals.
//! A seat's numbers take in its computed fields, which often are the pack's own measure of a position.

use onplay_engine::analysis::{self, Goal, Quantity, Whose};
use onplay_engine::ids::{Cell, Thing, ZoneId};
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::{Game, Rules};
use onplay_engine::schema::AttrKind;
use onplay_engine::script::Value;
use onplay_engine::state::State;
use onplay_engine::types::Ty;

use super::aim;

/// A pack whose cards each end the game in a way of their own may have more.
const MOST_GOALS: usize = 16;

/// Feature 0 is always 1. Then come the seats, from the one that looks, each with a block for itself
/// and one for each zone. A block is a count and then a place for each cell. Then come each
/// seat's fields, the lead and the goals.
#[derive(Debug)]
pub struct Features {
    /// The numbers that are looked at.
    pub cells: Vec<Cell>,
    pub goals: Vec<Goal>,
    /// Entries in the catalog.
    fields: Vec<usize>,
    first_field: usize,
    block: usize,
    zones: usize,
    /// The feature that holds the lead.
    pub lead: usize,
}

impl Features {
    pub fn new(rules: &Rules) -> Self {
        let schema = &rules.schema;
        let attrs = schema.attrs.with_ids().filter(|(_, attr)| {
            matches!(attr.ty, Ty::Int | Ty::Bool) && attr.kind != AttrKind::Hidden
        });
        let mut goals = analysis::goals(schema, &rules.tree);
        goals.truncate(MOST_GOALS);
        let block = schema.width() + 1;
        let zones = schema.zones.len();
        let cells = attrs.map(|(cell, _)| cell).collect();
        let fields = rules.catalog.fields.visible().filter(|(entry, field)| {
            let is_of_seats = matches!(&field.def.applies_to[..], [only] if only.value == "seat");
            is_of_seats && rules.program.fields[*entry].ty == Ty::Int
        });
        let fields = Vec::from_iter(fields.map(|(entry, _)| entry));
        let first_field = 1 + schema.seats.len() * zones * block;
        let lead = first_field + schema.seats.len() * fields.len();
        Self { cells, goals, fields, first_field, block, zones, lead }
    }

    pub fn count(&self) -> usize {
        self.lead + 1 + self.goals.len()
    }

    /// The zone that a feature is of, which is none for a seat's own; and the cell that it sums.
    pub fn source(&self, feature: usize) -> (ZoneId, Option<Cell>) {
        let Some(place) = feature.checked_sub(1).filter(|_| feature < self.first_field) else {
            return (ZoneId::NONE, None);
        };
        let zone = ZoneId::from_index(place / self.block % self.zones);
        (zone, (place % self.block).checked_sub(1).map(Cell::from_index))
    }

    /// Visits those that are not 0. One may come up several times, which add up.
    #[inline]
    pub fn each(&self, game: &mut Game, seat: Thing, mut visit: impl FnMut(usize, f64)) {
        visit(0, 1.0);
        visit(self.lead, aim::lead(game, seat));
        let absent = game.state().table.absent;
        let seats =
            |rules: &Rules| State::seats_from(rules, seat).filter(move |&it| !absent.has(it));
        let mut feature = self.first_field;
        for holder in seats(game.rules()) {
            for &field in &self.fields {
                if let Ok(Value::Int(amount)) = game.probe().field(field, holder) {
                    visit(feature, amount as f64);
                }
                feature += 1;
            }
        }
        let rules = &**game.rules();
        let state = game.state();
        for (index, &goal) in self.goals.iter().enumerate() {
            visit(self.lead + 1 + index, progress(game, seat, goal));
        }
        for (order, holder) in seats(rules).enumerate() {
            for (index, zone) in rules.schema.zones.iter().enumerate() {
                let (things, count) = match index {
                    0 => (&[holder][..], usize::from(state.table.active == holder)),
                    _ if zone.is_shared && order > 0 => continue,
                    _ => {
                        let cards = state.piles.get(zone.pile(holder));
                        let is_held =
                            zone.is_in_play || zone.takes_draws || zone.seen_by == SeenBy::Owner;
                        (if is_held { cards } else { &[] }, cards.len())
                    }
                };
                let start = 1 + (order * self.zones + index) * self.block;
                if count > 0 {
                    visit(start, count as f64);
                }
                for &thing in things {
                    for &cell in &self.cells {
                        match state.get(rules, thing, cell) {
                            0 => {}
                            amount => visit(start + 1 + cell.index(), amount as f64),
                        }
                    }
                }
            }
        }
    }
}

/// More is better for the seat.
pub fn progress(game: &Game, seat: Thing, Goal { quantity, whose, sign }: Goal) -> f64 {
    let rules = &**game.rules();
    let state = game.state();
    let team = State::team_of(rules, seat);
    let (Quantity::Cards(zone) | Quantity::Number(_, zone)) = quantity;
    let is_counted = |thing: &Thing| {
        let record = &state.records[*thing];
        record.is_live()
            && if zone.is_none() { record.is_in_play(rules) } else { record.zone == zone }
    };
    let is_shared = rules.schema.zones[zone].is_shared;
    let worth = |thing: Thing| {
        let record = &state.records[thing];
        let amount = match quantity {
            Quantity::Cards(_) => f64::from(record.is_live_card()),
            Quantity::Number(cell, _) => state.get(rules, thing, cell) as f64,
        };
        let is_against = match whose {
            _ if is_shared => false,
            Whose::Own => !team.has(record.owner()),
            Whose::Rivals => team.has(record.owner()),
            Whose::Everyone => false,
        };
        if is_against { -amount } else { amount }
    };
    f64::from(sign) * state.things().filter(is_counted).map(worth).sum::<f64>()
}
