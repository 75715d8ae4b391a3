//! Gives common instructions a quicker form. None is added or removed, so no address changes.

use onplay_language::ids::{ById, Cell, ZoneId};
use onplay_language::schema::{AttrKind, Schema};

use super::{PlacedCode, sieves};
use crate::program::{
    Address, Arg, AspectBit, Listing, Minimum, Op, Reg, RoutesTo, Sieve, SieveId, Sign,
};

/// What quickening needs to know of the rest of the program.
pub struct Context<'a> {
    pub schema: &'a Schema,
    /// Whether any card has `requires`.
    pub has_requirements: bool,
    /// None for a query, which cannot add any.
    pub sieves: Option<&'a mut ById<SieveId, Sieve>>,
}

/// `ops` is one function, whose addresses are final and begin at `start`.
pub fn quicken(ops: &mut [Op], start: Address, context: Context) {
    let mut function = PlacedCode { ops, start };
    for here in function.addresses() {
        if let Some(quick) = quick_form(&function, here, context.schema) {
            function.set(here, quick);
        }
    }
    if let Some(table) = context.sieves {
        sieves::add_sieves(&mut function, table, context.has_requirements);
    }
}

fn quick_form(function: &PlacedCode, here: Address, schema: &Schema) -> Option<Op> {
    let next = here.next();
    let past_next = here.past_next();
    match function.at(here)? {
        Op::Write { of, cell, value, sign, adds } => write(schema, of, cell, value, sign, adds),
        Op::Move {
            top,
            card,
            zone,
            seat: Reg::ZERO,
            position: Arg::USUAL_POSITION,
            is_quiet: false,
        } => {
            let zone = ZoneId::from_value(zone.constant().filter(|&zone| zone > 0)?);
            let is_followed = matches!(function.at(next), Some(Op::Follow { .. }));
            let to = if is_followed { past_next } else { next };
            let routes = RoutesTo::zone(schema, zone);
            (!schema.zones[zone].joins_top && !schema.zones[zone].takes_plays)
                .then_some(Op::MoveToPile { top, card, zone, routes, to })
        }
        Op::List { listing: Listing::Zone, dst, a, .. } => {
            let zone = ZoneId::from_value(a.constant()?);
            let has_two_piles = !schema.zones[zone].is_shared && schema.seats.len() == 2;
            has_two_piles.then(|| Op::BothPiles { dst, zone, first: schema.zones[zone].first_pile })
        }
        Op::Requirements { top, of } => {
            let is_tested =
                matches!(function.at(next), Some(Op::JumpIfIs { a, value: 0, .. }) if a == top);
            is_tested.then_some(Op::RequirementsOrJump { top, of, to: past_next })
        }
        // A loop uses its list up, and so takes a copy. Offering does not.
        Op::Copy { dst, from } if matches!(function.at(next), Some(Op::EnterLoop { .. })) => {
            match quick_form(function, next, schema)? {
                Op::OfferEach { list, action, params, param, to }
                    if list == dst && !params.contains(&dst) =>
                {
                    Some(Op::OfferEach { list: from, action, params, param, to })
                }
                _ => None,
            }
        }
        Op::EnterLoop { item, list, to, .. } => {
            let Op::Offer { action, params } = function.at(next)? else { return None };
            let Op::NextItem { to: body, .. } = function.at(past_next)? else { return None };
            let param = u8::try_from(params.iter().position(|&param| param == item)?).ok()?;
            (body == next).then_some(Op::OfferEach { list, action, params, param, to })
        }
        _ => None,
    }
}

/// A write that carries its cell's bounds, if they fit.
fn write(schema: &Schema, of: Reg, cell: Cell, value: Arg, sign: Sign, adds: bool) -> Option<Op> {
    let attr = &schema.attrs[cell];
    let aspect = AspectBit::new(attr.aspect);
    let min = Minimum::new(attr.minimum())?;
    let max = i32::try_from(attr.max.min(i32::MAX.into())).ok()?;
    Some(match (attr.kind == AttrKind::Pool, adds) {
        (false, false) => Op::SetVar { of, sign, aspect, cell, value, min, max },
        (false, true) => Op::ChangeVar { of, sign, aspect, cell, by: value, min, max },
        (true, false) => return None,
        (true, true) => Op::ChangePool { of, sign, aspect, cell, by: value, min },
    })
}
