//! Keeps a seat that has lost out of a game that goes on without it.
//!
//! A game of two seats ends with the first loss, so none of this is written for one.

use onplay_language::kinds::Kinds;
use onplay_language::schema::Holder;
use onplay_language::types::Ty;

use super::Lowerer;
use crate::program::Read;
use crate::routine::Formula;

impl Lowerer<'_, '_> {
    fn read_if_possible(&self, read: Read, kinds: Kinds, thing: &Formula) -> Formula {
        match self.schema.outlasts_a_loss() && thing.ty.kinds().intersects(kinds) {
            true => Formula::read(read, Ty::Bool, thing.clone()),
            false => Formula::bool(false),
        }
    }

    /// Whether a thing is a seat that has lost, or lies in one of that seat's own zones.
    pub(super) fn is_out(&self, thing: &Formula) -> Formula {
        self.read_if_possible(Read::IsOut, Kinds::IN_GAME, thing)
    }

    /// Whether a thing is a seat that has lost.
    pub(super) fn has_lost(&self, thing: &Formula) -> Formula {
        self.read_if_possible(Read::IsLost, Kinds::SEAT, thing)
    }

    /// One thing or a list, less what is out.
    pub(super) fn still_in(&mut self, things: Formula) -> Formula {
        match things.ty {
            _ if !self.schema.outlasts_a_loss() => things,
            Ty::List(_) => self.keep_where(things, |l, it| !l.is_out(&it)),
            ty => self.share(things, |l, it| {
                Formula::choose(l.is_out(&it), ty.or_none(), Formula::NOTHING, it)
            }),
        }
    }

    /// Returns if the ability's owner has lost. The steps of the rules are nobody's, and go on.
    pub(super) fn require_owner_in(&mut self, owner: &Formula) {
        let is_rule = matches!(self.schema.abilities[self.out.ability].holder, Holder::Rule(_));
        if !is_rule || self.out.routine.source != Kinds::SEAT {
            self.require(!self.has_lost(owner), None);
        }
    }
}
