//! The zones, with their piles and slots.

use super::Declarer;
use crate::aspects::Aspects;
use crate::ids::{PileId, Thing, ZoneId};
use crate::pack::defs::{End, SeenBy, ZoneDef, ZoneReset};
use crate::pack::{At, Entry, Name};
use crate::schema::{Board, Layout, Names, Zone};
use crate::{limits, spelling};

impl Declarer<'_> {
    pub(super) fn zones(&mut self) -> Option<()> {
        self.schema.zones.push(Zone::default());
        let (seats, mut piles) = (self.schema.seats.len() as u32, 0);
        let mut next_slot = seats + 1;
        for (_, entry) in self.catalog.zones.iter() {
            let zone = self.zone(entry, Thing::new(next_slot), PileId::from_index(piles));
            let copies = if zone.is_shared { 1 } else { seats };
            piles += copies as usize;
            next_slot += copies * zone.slots;
            self.schema.zones.push(zone);
            if next_slot as usize > limits::ENTITIES / 2 {
                let message = format!("a game has at most {} slots in all", limits::ENTITIES / 2);
                self.problems.stop(entry.name.pos, message);
                return None;
            }
        }
        let schema = &mut self.schema;
        schema.card_piles = piles;
        let in_play = schema.zones.with_ids().filter(|(id, zone)| id.is_none() || zone.is_in_play);
        schema.in_play = in_play.map(|(id, _)| id).collect();
        self.mark_draws_and_plays();
        Some(())
    }

    fn mark_draws_and_plays(&mut self) {
        let layouts = || self.catalog.layouts.iter().rev();
        let lists = |names: Option<&Vec<Name>>, zone: &Zone| {
            names.into_iter().flatten().any(|name| name.value == zone.id)
        };
        let hands = layouts().find_map(|layout| layout.hands.as_ref());
        let played_to = layouts().find_map(|layout| layout.played_to.as_ref());
        let zones = &mut self.schema.zones;
        // A pack with no hand draws to the zones that are most like one.
        let ways: [&dyn Fn(&Zone) -> bool; 3] =
            [&|zone| lists(hands, zone), &|zone| zone.seen_by == SeenBy::Owner, &|zone| {
                zone.seen_by == SeenBy::All && !zone.is_shared
            }];
        let is_hand = ways.into_iter().find(|is_hand| zones.iter().skip(1).any(is_hand));
        for zone in zones.iter_mut().skip(1) {
            zone.takes_draws = is_hand.is_some_and(|is_hand| is_hand(zone));
            zone.takes_plays = lists(played_to, zone);
        }
    }

    fn count(&mut self, given: &Option<At<i64>>, key: &str, least: i64, most: i64) -> Option<u32> {
        let given = given.as_ref()?;
        if !(least..=most).contains(&given.value) {
            self.problems.error(given.pos, format!("`{key}` is from {least} to {most}"));
        }
        Some(given.value.clamp(least, most) as u32)
    }

    fn zone(&mut self, entry: &Entry<ZoneDef>, first_slot: Thing, first_pile: PileId) -> Zone {
        let (def, zones) = (&entry.def, &self.catalog.zones);
        let board = self.board(entry);
        let slots = board.map(|board| board.slots() as u32);
        let limit = self.count(&def.limit, "limit", 0, limits::ENTITIES as i64);
        let overflow = def.overflow.as_ref().and_then(|name| {
            zones.top(name).or_else(|| {
                let message = spelling::unknown("zone", name, zones.names(Names::TOP));
                self.problems.error(name.pos, message);
                None
            })
        });
        let packed_run = match board.filter(|_| def.packed) {
            Some(Board { layout: Layout::Row, columns, .. }) => columns,
            Some(Board { layout: Layout::Lanes, rows, .. }) => rows,
            _ => 0,
        };
        if def.packed && packed_run == 0 {
            let message = "`packed` is for a zone with `slots`, or with `lanes` too";
            self.problems.error(entry.name.pos, message);
        }
        if def.gone && (def.in_play || def.shared || board.is_some()) {
            let message =
                "a zone that is `gone` is a plain pile: not `in_play`, `shared` or with slots";
            self.problems.error(entry.name.pos, message);
        }
        let of_slots = if slots.is_some() { Aspects::SLOTS } else { Aspects::empty() };
        let is_pile = !def.in_play && slots.is_none();
        Zone {
            id: entry.name.value.clone(),
            seen_by: if def.gone { SeenBy::Nobody } else { def.seen_by },
            is_in_play: def.in_play,
            is_shared: def.shared,
            slots: slots.unwrap_or(0),
            board: board.unwrap_or_default(),
            packed_run,
            first_slot,
            limit: slots.into_iter().chain(limit).min().unwrap_or(limits::ENTITIES as u32),
            overflow: overflow.map_or(ZoneId::NONE, ZoneId::of_entry),
            joins_top: def.joins == End::Top,
            returns_cards: def.returns_cards,
            is_gone: def.gone,
            resets_on_entering: def.resets.contains(&ZoneReset::OnEntering),
            resets_on_leaving: def.resets.contains(&ZoneReset::OnLeaving),
            first_pile,
            aspects: Aspects::of_zone(self.schema.zones.next_id()) | Aspects::POSITIONS | of_slots,
            is_inert_pile: is_pile && def.resets.is_empty(),
            is_pile,
            takes_draws: false,
            takes_plays: false,
        }
    }

    /// None for a zone without slots.
    fn board(&mut self, Entry { name, def, .. }: &Entry<ZoneDef>) -> Option<Board> {
        let mut count = |given, key| self.count(given, key, 1, limits::SLOTS);
        let (slots, lanes) = (count(&def.slots, "slots"), count(&def.lanes, "lanes"));
        let laid_out = match (&def.grid, lanes, slots) {
            (None, None, slots) => Ok((Layout::Row, slots?, 1)),
            (None, Some(lanes), Some(slots)) => Ok((Layout::Lanes, lanes, slots)),
            (None, Some(_), None) => Err("`lanes` needs `slots`: how many each lane has".into()),
            (Some(grid), None, None) => count(&grid.columns, "columns")
                .zip(count(&grid.rows, "rows"))
                .map(|(columns, rows)| (Layout::Grid(grid.shape), columns, rows))
                .ok_or_else(|| "a `grid` needs `columns` and `rows`".into()),
            (Some(_), ..) => {
                Err("a `grid` has its own slots, so it takes no `slots` or `lanes`".into())
            }
        };
        let message: String = match laid_out {
            Ok((layout, columns, rows)) if i64::from(columns * rows) <= limits::SLOTS => {
                return Some(Board { layout, columns: columns as u8, rows: rows as u8 });
            }
            Ok(_) => format!("a zone has at most {} slots", limits::SLOTS),
            Err(message) => message,
        };
        self.problems.error(name.pos, message);
        Some(Board { layout: Layout::Row, columns: 1, rows: 1 })
    }

    /// For when the cards have their definitions.
    pub(super) fn stack(&mut self) {
        for (at, Entry { name, def, .. }) in self.catalog.zones.iter() {
            let Some(card) = &def.stand_in else {
                if !def.on_stack.is_empty() {
                    self.problems.error(name.pos, "`on_stack` is for a zone with a `stand_in`");
                }
                continue;
            };
            let message = match self.schema.cards_by_id.get(card.as_str()) {
                None => spelling::unknown("card", card, self.schema.card_ids()),
                Some(_) if self.schema.extras.stack.is_some() => {
                    "a game has one stack, so only one zone has a `stand_in`".to_owned()
                }
                Some(&definition) => {
                    self.schema.extras.stack = Some((ZoneId::of_entry(at), definition));
                    continue;
                }
            };
            self.problems.error(card.pos, message);
        }
    }
}
