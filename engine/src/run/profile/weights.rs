//! How much work an instruction is about to do. A unit is about a dozen of the processor's
//! instructions. These are estimates, whose job is to grow as the work does.

use crate::ids::{Thing, ZoneId};
use crate::program::{Arg, Listing, Op, Read, Reg};
use crate::run::cursor::Registers;
use crate::run::{List, Machine, Rules};
use crate::state::State;

/// So many items are copied or compared for one unit.
const BULK: usize = 16;
const MOVE: usize = 8;

pub fn of_sifting(items: usize) -> usize {
    items * 2 / 3
}

/// For one call of a script, which has taken so many loop rounds, calls and returns.
pub fn of_script(steps: u64) -> u64 {
    steps.saturating_mul(10).saturating_add(100)
}

fn sorting(items: usize) -> usize {
    items * (1 + items.max(1).ilog2() as usize)
}

struct Scene<'a> {
    rules: &'a Rules,
    machine: &'a Machine,
    state: &'a State,
    regs: &'a Registers,
}

pub fn of(op: &Op, rules: &Rules, machine: &Machine, regs: &Registers) -> usize {
    let usual = if op.may_change_game() || op.is_call() { 4 } else { 1 };
    usual + Scene { rules, machine, state: &machine.state, regs }.beyond_usual(op)
}

impl Scene<'_> {
    fn list(&self, reg: Reg) -> List {
        List::from_value(self.regs[reg.index()])
    }

    fn thing(&self, reg: Reg) -> Thing {
        Thing::from_value(self.regs[reg.index()])
    }

    fn cards_beside(&self, card: Thing) -> usize {
        let record = self.state.record(self.rules, card);
        if record.is_live_card() { self.state.piles.len(record.pile) } else { 0 }
    }

    /// A list is copied before it grows, unless it is the last one.
    fn growing(&self, list: Reg) -> usize {
        let list = self.list(list);
        let is_last = list.is_in_space() && list.range().end == self.machine.lists.len();
        if is_last { 1 } else { 1 + list.len() / BULK }
    }

    /// Most instructions take the same short time whatever the game, and need no arm.
    fn beyond_usual(&self, op: &Op) -> usize {
        let state = self.state;
        let length = |list| self.list(list).len();
        match *op {
            Op::List { listing, a, b, .. } => 4 + self.listing(listing, a, b),
            Op::Contains { list, .. } => 2 + length(list) / BULK,
            Op::Search { list, .. } => 2 + length(list).max(1).ilog2() as usize,
            Op::Push { list, .. } => self.growing(list),
            Op::PushKeyed { list, .. } => 3 + self.growing(list),
            Op::Append { list, other } => 3 + self.growing(list) + length(other) / BULK,
            Op::AppendAndDrop { other, .. } => 6 + length(other) / BULK,
            Op::Keep { list } | Op::EnterLoop { list, keeps: true, .. } => length(list) / BULK,
            Op::StoreList { list, .. } | Op::OfferEach { list, .. } => 2 + length(list),
            Op::Read { read: Read::Position, of, .. } => self.cards_beside(self.thing(of)) / BULK,
            Op::OfferPile { seat, first, .. } => {
                let pile = first.index().wrapping_add(self.thing(seat).seat_entry());
                state.piles.piles.as_slice().get(pile).map_or(0, |pile| 2 * pile.len as usize)
            }
            Op::Move { card, .. } | Op::MoveToPile { card, .. } => self.moving(self.thing(card)),
            Op::MoveAll { list, .. } => {
                self.machine.items(self.list(list)).iter().map(|&card| self.moving(card) / 2).sum()
            }
            Op::MoveTop { seat, from, count, .. } => {
                let held = state.pile_list(self.rules, self.thing(seat), from);
                held.first(count.get(self.regs)).len()
            }
            Op::Follow { names }
                if state.departures.len() > self.machine.frame.followed as usize =>
            {
                let names = self.rules.program.followed[names].iter();
                names.map(|name| if name.is_list { 1 + length(name.reg) / 2 } else { 1 }).sum()
            }
            Op::Create { .. } | Op::Become { .. } | Op::BecomeCopy { .. } => 2 * MOVE,
            Op::Shuffle { seat, zone } => {
                let zone = ZoneId::from_value(zone.get(self.regs));
                2 * state.pile_list(self.rules, self.thing(seat), zone).len()
            }
            Op::ChangeStat { .. } | Op::Silence { .. } => 4 + state.grants.len() / 2,
            Op::AddAbility { .. } | Op::EndTurn | Op::EndWatch => 2 * state.grants.len(),
            Op::AddLayer { .. } | Op::LendAbility { .. } => 8,
            Op::FindListeners { .. } | Op::Announce { .. } => state.listeners.len() / 2,
            Op::Ask { first, .. } => 60 + 2 * length(first),
            // Each of these copies the game.
            Op::Seal { .. } | Op::PlanPayment { .. } => 200 + state.records.len(),
            _ => 0,
        }
    }

    /// A card that leaves play gets a new record.
    fn moving(&self, card: Thing) -> usize {
        let is_in_play = self.state.record(self.rules, card).is_in_play(self.rules);
        let leaving = if is_in_play { 4 * MOVE + self.state.grants.len() / 2 } else { 0 };
        MOVE + leaving + self.cards_beside(card) / BULK
    }

    fn listing(&self, listing: Listing, a: Arg, b: Arg) -> usize {
        use Listing::*;
        let state = self.state;
        let [a, b] = [a, b].map(|arg| arg.get(self.regs));
        let items = List::from_value(a).len();
        match listing {
            // Their lists have a key, of two items' size, after each item.
            Distinct => items / 2,
            Sorted => sorting(items / 3),
            InOrder => sorting(items),
            Searchable => items,
            DistinctIds | CardsIn | Empty | Adjacent | Around => items,
            Duplicates | ReachableOver => 5 * items,
            Random => (b.clamp(0, items as i64) as usize + 1) * (2 + items / BULK),
            Last => items / BULK,
            Range => b.saturating_sub(a).clamp(0, crate::limits::LIST_ITEMS as i64) as usize / 4,
            Stored => state.stored(a).len() / BULK,
            Zone => {
                let zone = &self.rules.schema.zones[ZoneId::from_value(a)];
                let seats = State::seats(self.rules).filter(|_| !zone.is_shared);
                seats.map(|seat| 1 + state.piles.len(zone.pile(seat)) / BULK).sum()
            }
            EveryCard | CardsInPlay => {
                2 * self.rules.schema.card_piles + state.records.len() / BULK
            }
            EveryDefinition => self.rules.schema.definitions.len() / 4,
            ThisTurn => state.history.len() / 2,
            Listening => state.listeners.len() / 2,
            Neighbors => self.cards_beside(Thing::from_value(a)) / BULK,
            Within | Line | Between | Reachable => 20,
            _ => 0,
        }
    }
}
