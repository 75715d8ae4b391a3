//! Whether an expression might read what its seat may not know.

use super::Compiler;
use super::ir::{Ir, Node};
use crate::pack::defs::SeenBy;
use crate::rules::{Holder, Listing, Read, reg};

impl Compiler<'_> {
    /// Notes whether the active seat is sure to see a `raise`. One in a named effect goes by the
    /// rules' own use of that effect, since any card might use it.
    pub(super) fn note_raiser(&mut self, event: u16, fields: &[Ir]) {
        let holder = &self.program.abilities[self.f.ability as usize].holder;
        let names_hidden = fields.iter().any(|field| field.ty.is_entity() && self.may_peek(field));
        match holder {
            Holder::Rule(_) if !names_hidden => self.program.raised_in_sight.push(event),
            Holder::Rule(_) => self.program.raised_unseen.push(event),
            Holder::Nobody => {}
            _ if self.inlining.is_empty() => self.program.raised_unseen.push(event),
            _ => {}
        }
    }

    /// For an expression whose `self` is a seat, and whose other names are things in its sight.
    /// What is not listed here as safe is taken to be unsafe.
    pub(super) fn may_peek(&self, ir: &Ir) -> bool {
        let zones = &self.schema.zones;
        let is_of_own_seat = ir.args.first().is_some_and(|of| of.node == Node::Reg(reg::SELF));
        let is_open =
            |seen_by| seen_by == SeenBy::All || seen_by == SeenBy::Owner && is_of_own_seat;
        let is_safe = match ir.node {
            // How many cards a pile holds is no secret.
            Node::Count | Node::Any if matches!(ir.args[0].node, Node::Pile(_)) => {
                return ir.args[0].args.iter().any(|seat| self.may_peek(seat));
            }
            // A var may name a hidden card.
            Node::Get(cell) => {
                is_open(self.schema.attrs[cell as usize].seen_by) && !ir.ty.is_entity()
            }
            Node::Pile(zone) => {
                let zone = &zones[zone as usize];
                is_open(zone.seen_by) && (zone.seen_by == SeenBy::All || !zone.is_shared)
            }
            Node::List(Listing::Zone) => {
                ir.args[0].value().is_some_and(|zone| zones[zone as usize].seen_by == SeenBy::All)
            }
            Node::Read(Read::Slot) | Node::List(Listing::Neighbors) => zones
                .iter()
                .all(|zone| zone.seen_by == SeenBy::All || zone.slots == 0 && !zone.is_shared),
            Node::List(listing) => matches!(
                listing,
                Listing::Seats
                    | Listing::Opponents
                    | Listing::Slots
                    | Listing::SlotsOf
                    | Listing::EveryDefinition
                    | Listing::Last
                    | Listing::Duplicates
            ),
            Node::Const(_) | Node::Reg(_) | Node::Local(_) | Node::Let(_) | Node::If => true,
            Node::Math(_) | Node::Floor | Node::Less | Node::Equal | Node::Same => true,
            Node::Known(_) | Node::Not | Node::And | Node::Or => true,
            Node::Read(_) | Node::Traits(_) | Node::HasTag(_) | Node::Room => true,
            Node::Variant(_) | Node::Uses(_) => true,
            Node::Count | Node::Any | Node::Index | Node::First | Node::Contains | Node::Join => {
                true
            }
            Node::Where(_) | Node::Each(_) | Node::Distinct(_) | Node::Fold(..) => true,
            _ => false,
        };
        !is_safe || ir.args.iter().any(|arg| self.may_peek(arg))
    }
}
