//! The routine that `Op::Move` calls while something listens to `Move`.

use onplay_language::ids::{AbilityId, EventId};
use onplay_language::pack::Pos;
use onplay_language::tree::Role;
use onplay_language::types::Ty;

use super::{Frame, Lowerer, register_of};
use crate::program::{Arg, Op, Read, Reg};
use crate::routine::Formula;

/// Its arguments. The card may be a ghost that still reaches the card.
const CARD: Reg = Reg::arg(0);
const ZONE: Reg = Reg::arg(1);
const SEAT: Reg = Reg::arg(2);
const POSITION: Reg = Reg::arg(3);

fn zone_of(card: &Formula) -> Formula {
    Formula::read(Read::Zone, Ty::Zone, card.clone())
}

impl Lowerer<'_, '_> {
    pub(super) fn move_routine(&mut self) {
        let frame = Frame::new(AbilityId::NONE, Pos::default()).with_args(4);
        self.program.move_routine = self.routine(frame, |l| {
            let ty = Ty::CARD_OR_NONE;
            let reached = l.out.fresh(Formula::read(Read::Reach, ty, Formula::reg(CARD, ty)));
            let card = Formula::reg(reached, ty);
            let from = l.out.bind(zone_of(&card));
            let dst = l.out.reserve();
            let planned = Formula::reg(dst, Ty::Zone);
            let [quietly, done, stopped] = [(); 3].map(|()| l.out.label());
            l.out.emit(Op::PlanMove {
                dst,
                card: reached,
                zone: ZONE,
                seat: SEAT,
                position: POSITION,
            });
            l.out.jump_if(planned.clone().nonzero(), false, quietly);

            let mut fields = l.propose(
                EventId::MOVE,
                vec![card.clone(), from.clone(), planned.clone()],
                stopped,
            );
            let to = l.out.value(fields.pop().unwrap_or(Formula::NOTHING));
            let moved = l.relocate(to);
            l.out.jump_if(moved.clone().nonzero(), false, done);
            let arrived = l.out.bind(zone_of(&moved));
            l.announce(EventId::MOVE, vec![card, from, arrived.clone()]);
            l.after_redirect(&moved, &planned, &arrived);
            l.out.place(done);
            l.out.give(moved);

            l.out.place(quietly);
            let moved = l.relocate(ZONE);
            l.out.give(moved);
            l.out.place(stopped);
        });
    }

    /// Moves the card with no event, and gives it.
    fn relocate(&mut self, zone: Reg) -> Formula {
        let top = self.out.reserve();
        let [zone, position] = [zone, POSITION].map(Arg::reg);
        self.out.emit(Op::Move { top, card: CARD, zone, seat: SEAT, position, is_quiet: true });
        Formula::reg(top, Ty::CARD_OR_NONE)
    }

    /// Runs the `on_redirect` steps of the zone where a card has `arrived`, unless that was `planned`.
    fn after_redirect(&mut self, card: &Formula, planned: &Formula, arrived: &Formula) {
        for (zone, body) in &self.tree.redirects {
            let is_here = |place: &Formula| {
                Formula::equal(place.clone(), Formula::constant(Ty::Zone, zone.value()))
            };
            let skip = self.out.label();
            self.out.jump_if(Formula::all([is_here(arrived), !is_here(planned)]), false, skip);
            let input = |input: &onplay_language::tree::Input| match input.role {
                Role::It => card.clone(),
                role => Formula::reg(register_of(role, 0), input.ty),
            };
            self.inside(body, body.inputs.iter().map(input).collect(), |l| l.block(&body.content));
            self.out.place(skip);
        }
    }
}
