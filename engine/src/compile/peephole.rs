//! Shortens a finished function, and gives common runs of instructions a quicker form.

use crate::rules::{
    Address, AttrKind, Cell, Listing, Op, PileAt, Queuing, Schema, Sieve, Site, When, reg,
};

/// How many jumps are followed from one place.
const REACH: usize = 12;

/// Drops jumps that do nothing and code that is never reached. Addresses count from the function's
/// start. Gives each old address's new one.
pub fn tighten(ops: &mut Vec<Op>, entries: &[Address]) -> Vec<Address> {
    let mut moved: Vec<Address> = (0..=ops.len() as Address).collect();
    for _ in 0..2 {
        thread_jumps(ops);
        let entries: Vec<Address> = entries.iter().map(|&entry| moved[entry as usize]).collect();
        let kept = needed(ops, &entries);
        let (mut places, mut count) = (Vec::with_capacity(ops.len() + 1), 0);
        for &is_kept in kept.iter().chain([&false]) {
            places.push(count);
            count += Address::from(is_kept);
        }
        let mut is_kept = kept.into_iter();
        ops.retain(|_| is_kept.next() == Some(true));
        ops.iter_mut().filter_map(Op::target).for_each(|to| *to = places[*to as usize]);
        moved.iter_mut().for_each(|place| *place = places[*place as usize]);
    }
    moved
}

fn thread_jumps(ops: &mut [Op]) {
    for at in 0..ops.len() {
        let mut op = ops[at];
        if let Some(target) = op.target() {
            for _ in 0..REACH {
                let Some(&Op::Jump { to }) = ops.get(*target as usize) else { break };
                *target = to;
            }
        }
        ops[at] = match op {
            Op::Jump { to }
                if let Some(&end @ (Op::Return { .. } | Op::Resume)) = ops.get(to as usize) =>
            {
                end
            }
            other => other,
        };
    }
}

/// Which instructions stay. A test that only hops over a jump is turned round in passing.
fn needed(ops: &mut [Op], entries: &[Address]) -> Vec<bool> {
    let (mut kept, mut is_target) = (vec![false; ops.len()], vec![false; ops.len() + 1]);
    let mut open: Vec<Address> = entries.iter().copied().chain([0]).collect();
    while let Some(start) = open.pop() {
        is_target[start as usize] = true;
        for at in
            (start as usize..ops.len()).take_while(|&at| !std::mem::replace(&mut kept[at], true))
        {
            open.extend(ops[at].target().copied());
            if ops[at].ends_path() {
                break;
            }
        }
    }
    let mut next_kept = ops.len();
    for at in (0..ops.len()).rev() {
        if !kept[at] {
            continue;
        }
        let lands_at = |to: Address, from: usize, kept: &[bool]| {
            to as usize >= from && !kept[from..to as usize].contains(&true)
        };
        let (mut op, after) = (ops[at], ops.get(at + 1).copied().filter(|_| next_kept == at + 1));
        match (op, after) {
            (Op::Jump { to }, _) if to as usize > at && to as usize <= next_kept => {
                kept[at] = false
            }
            (Op::JumpUnlessHeard { .. }, Some(same)) if op == same => kept[at] = false,
            (_, Some(Op::Jump { to }))
                if !is_target[at + 1]
                    && op.target().is_some_and(|own| lands_at(*own, at + 2, &kept)) =>
            {
                if let Some(opposite) = op.opposite(to) {
                    (ops[at], kept[at + 1]) = (opposite, false);
                }
            }
            _ => {}
        }
        next_kept = if kept[at] { at } else { next_kept };
    }
    kept
}

/// The function's code, whose addresses are now final, and where it starts.
pub struct Quickener<'a> {
    pub ops: &'a mut [Op],
    pub start: Address,
    pub schema: &'a Schema,
    /// Whether any card has `requires`.
    pub has_requirements: bool,
    /// None for a query, which has no tables of its own.
    pub sieves: Option<&'a mut Vec<Sieve>>,
}

impl Quickener<'_> {
    pub(super) fn at(&self, address: Address) -> Option<Op> {
        self.ops.get(address.checked_sub(self.start)? as usize).copied()
    }

    pub fn quicken(&mut self) {
        for index in 0..self.ops.len() {
            let here = self.start + index as Address;
            let next = self.at(here + 1);
            self.ops[index] = match self.ops[index] {
                Op::Write { of, cell, value, sign, adds }
                    if let Some((min, max, part)) = self.small_bounds(cell) =>
                {
                    match adds {
                        true => Op::Change { of, cell, by: value, sign, part, min, max },
                        false => Op::Set { of, cell, value, sign, part, min, max },
                    }
                }
                Op::Move { top, card, zone, seat: reg::ZERO, position, is_quiet: false }
                    if let (Some(zone @ 1..), Some(crate::rules::position::USUAL)) =
                        (zone.constant(), position.constant())
                        && !self.schema.zones[zone as usize].joins_top =>
                {
                    Op::Shift {
                        top,
                        card,
                        zone: zone as u8,
                        routes: self.schema.routes_to(zone as u8),
                        skips: matches!(next, Some(Op::Follow { .. })).into(),
                    }
                }
                Op::List { listing: Listing::Zone, dst, a, .. }
                    if let Some(zone) = a.constant().map(|zone| zone as u8)
                        && let PileAt { first, mask: 1.., .. } =
                            self.schema.pile_at(zone, false)
                        && self.schema.seats.len() == 2 =>
                {
                    Op::BothPiles { dst, zone, first }
                }
                Op::Requirements { top, of, .. } => Op::Requirements {
                    top,
                    of,
                    skips: matches!(next, Some(Op::JumpIfIs { a, value: 0, .. }) if a == top)
                        .into(),
                },
                Op::JumpUnlessHeard { bits, to }
                    if let (Ok(ahead), (all, past, 1..)) =
                        (u16::try_from(to.wrapping_sub(here + 1)), self.quiet_run(to)) =>
                {
                    Op::SkipQuiet { bit: bits.trailing_zeros() as u8, ahead, all: all | bits, past }
                }
                Op::Drain { top, .. } => {
                    let (all, past, _) = self.quiet_run(here + 1);
                    Op::Drain { top, all, past }
                }
                Op::Enter { item, list, to, .. }
                    if let (
                        Some(Op::Offer { action, params }),
                        Some(Op::Next { to: body, .. }),
                    ) = (next, self.at(here + 2))
                        && let Some(place) = params.iter().position(|&param| param == item)
                        && body == here + 1 =>
                {
                    Op::OfferEach { list, action, params, place: place as u8, to }
                }
                other => other,
            };
        }
        (0..self.ops.len()).for_each(|index| self.sift(index));
        (0..self.ops.len()).for_each(|index| self.fuse(index));
    }

    /// The bounds and the part's bit of a cell whose bounds fit an instruction.
    fn small_bounds(&self, cell: Cell) -> Option<(i32, i32, u8)> {
        let attr = &self.schema.attrs[cell as usize];
        let min = if attr.min == i64::MIN {
            i32::MIN
        } else {
            i32::try_from(attr.min).ok().filter(|&min| min > i32::MIN)?
        };
        let max =
            i32::try_from(attr.max.min(i32::MAX.into())).ok().filter(|&max| max > i32::MIN)?;
        Some((
            min,
            if attr.kind == AttrKind::Pool { i32::MIN } else { max },
            attr.part.trailing_zeros() as u8 % 64,
        ))
    }

    /// From an address: the events that are only announced, where that ends, and how many
    /// instructions it saves, while nothing listens and nothing waits.
    fn quiet_run(&self, mut address: Address) -> (u64, Address, usize) {
        let mut all = 0;
        for count in 0..REACH {
            address = match self.at(address) {
                Some(Op::JumpUnlessHeard { bits, to }) => {
                    all |= bits;
                    to
                }
                Some(Op::Drain { .. }) => address + 1,
                _ => return (all, address, count),
            };
        }
        (all, address, REACH)
    }
}

/// What a listener's function comes to, if it only queues the rest, perhaps for its owner's event.
pub fn queuing(code: &[Op], entry: Address, sites: &[Site]) -> Option<Queuing> {
    let (owners, rest) = match code.get(entry as usize..)? {
        [Op::JumpIfEqual { a, b: reg::OWNER, wanted: true, to }, Op::Return { .. }, rest @ ..]
            if *to == entry + 2 =>
        {
            (*a, rest)
        }
        rest => (reg::OWNER, rest),
    };
    let [Op::Defer { when: When::Queued, first: reg::SELF, site }, Op::Return { .. }, ..] = *rest
    else {
        return None;
    };
    sites[site as usize].is_short.then_some(Queuing { site, owners })
}

/// Whether a listener's function starts by refusing unless a field of its event is `self`.
pub fn is_self_centred(code: &[Op], entry: Address) -> bool {
    let Some(&Op::JumpIfSame { a, b, wanted, to }) = code.get(entry as usize) else { return false };
    let otherwise = if wanted { entry + 1 } else { to };
    a.min(b) == reg::SELF
        && a.max(b) >= reg::ARGS
        && matches!(code.get(otherwise as usize), Some(Op::Refuse { .. }))
}
