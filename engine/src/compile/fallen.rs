//! Keeps a seat that has lost out of a game that goes on without it.
//!
//! A game of two seats ends with the first loss, so none of this is written for one.

use super::Compiler;
use super::function::Label;
use super::ir::{Ir, Node};
use super::scope::Scope;
use crate::rules::{Holder, Item, Read, Ty, kind};

impl Compiler<'_> {
    /// Whether a thing is a seat that is out, or lies in one of that seat's own zones.
    pub(super) fn is_out(&self, thing: &Ir) -> Ir {
        if self.schema.outlasts_a_loss() && thing.ty.kinds() & kind::IN_GAME != 0 {
            Ir::read(Read::IsOut, Ty::Bool, thing.clone())
        } else {
            Ir::bool(false)
        }
    }

    /// Whether a thing is a seat that is out.
    fn is_fallen_seat(&self, thing: &Ir) -> Ir {
        if self.schema.outlasts_a_loss() && thing.ty.kinds() & kind::SEAT != 0 {
            Ir::read(Read::IsLost, Ty::Bool, thing.clone())
        } else {
            Ir::bool(false)
        }
    }

    /// One thing or a list, less what is out.
    pub(super) fn still_in(&mut self, things: Ir) -> Ir {
        match things.ty {
            _ if !self.schema.outlasts_a_loss() => things,
            // A list of aims may hold none, and has been through this.
            Ty::List(item @ (Item::Thing(kinds) | Item::Result(kinds)))
                if kinds & kind::NOTHING == 0 =>
            {
                self.keep_where(things, item, |c, it| c.is_out(&it).not())
            }
            Ty::Thing(kinds) => self.share(things, |c, it| {
                Ir::choose(c.is_out(&it), Ty::Thing(kinds | kind::NOTHING), Ir::NOTHING, it)
            }),
            _ => things,
        }
    }

    /// What a check finds, less the seats that are out, unless it looks for just those.
    pub(super) fn without_fallen_seats(&mut self, found: Ir) -> Ir {
        let asks_who_lost = found.has(&|node| node == Node::Read(Read::IsLost));
        match found.ty {
            Ty::List(item) if self.schema.outlasts_a_loss() && !asks_who_lost => {
                self.keep_where(found, item, |c, it| c.is_fallen_seat(&it).not())
            }
            _ => found,
        }
    }

    pub(super) fn skip_fallen_seat(&mut self, thing: &Ir, to: Label) {
        let test = self.is_fallen_seat(thing);
        if test.value().is_none() {
            self.jump_if(&test, true, to);
        }
    }

    /// Whether an effect must test that its recipient is no seat that is out.
    pub(super) fn may_skip_recipient(&self, effect: usize, recipient: &Ir) -> bool {
        let builtin = self.catalog.effects[effect].def.builtin.as_deref();
        builtin.is_none_or(|name| name != "resolve")
            && self.is_fallen_seat(recipient).value().is_none()
    }

    /// Returns if the ability's owner is out. The steps of the rules are nobody's, and go on.
    pub(super) fn require_owner_in(&mut self, scope: &Scope) {
        let holder = self.program.abilities.get(self.f.ability as usize).map(|at| &at.holder);
        let is_rule = matches!(holder, Some(Holder::Rule(_))) && scope.source.ty == Ty::SEAT;
        let is_out = self.is_fallen_seat(&scope.owner);
        if !is_rule && is_out.value().is_none() {
            self.require(&is_out.not(), None);
        }
    }
}
