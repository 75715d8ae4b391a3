//! Skipping a recipient that a step does not apply to.

use super::Compiler;
use super::function::Label;
use super::ir::{Ir, Node as IrNode, traits_of};
use super::scope::Scope;
use super::steps::Action;
use crate::pack::Name;
use crate::rules::{Cell, Op, Read, Reg, Ty, kind};

/// What an effect takes: anything of some kinds, and whatever else has one of some stats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Takes {
    kinds: u32,
    /// An index into `Program::stat_lists`, or 0.
    stats: u16,
}

/// A register that has passed a guard, and so holds no ghost, as of an epoch of the function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Checked {
    reg: Reg,
    epoch: u32,
    takes: Takes,
}

#[derive(Debug, Clone, Copy)]
pub struct Guard {
    kinds: u32,
    /// All that might pass.
    allowed: u32,
    takes: Takes,
    rejects_ghosts: bool,
    reaches: bool,
}

impl Compiler<'_> {
    /// The kinds that a thing may have as the code runs.
    pub(super) fn possible_kinds(&self, thing: &Ir) -> u32 {
        match self.optimizes() {
            true => kind::of_any_type(thing.ty.kinds()),
            false => kind::IN_GAME | kind::DEFINITION | kind::NOTHING,
        }
    }

    /// The stats in an effect's `applies_to` that a thing may have without its kind saying so.
    fn loose_stats(&self, effect: usize) -> Vec<Cell> {
        let is_kind = |name: &Name| super::types::named_kinds(name, self.catalog).is_some();
        let names =
            self.catalog.effects[effect].def.applies_to.iter().filter(|name| !is_kind(name));
        let stats = names.filter_map(|name| self.names.stat(name, usize::MAX));
        stats.filter(|&stat| self.names.attr(stat).is_had_by_printing).collect()
    }

    /// The kinds that may pass an effect's guard, given those that its `applies_to` suggests.
    pub(super) fn allowed_kinds(&self, effect: usize, applies: Option<u32>) -> Option<u32> {
        applies.map(
            |kinds| if self.loose_stats(effect).is_empty() { kinds } else { kinds | kind::IN_GAME },
        )
    }

    fn takes(&mut self, action: Action, allowed: u32) -> Takes {
        let Action::Effect(effect) = action else { return Takes { kinds: allowed, stats: 0 } };
        let stats = self.loose_stats(effect);
        if stats.is_empty() {
            return Takes { kinds: allowed, stats: 0 };
        }
        let surely = |name: &Name| {
            let holders = || Some(self.names.attr(self.names.stat(name, usize::MAX)?).sure_holders);
            super::types::named_kinds(name, self.catalog).or_else(holders).unwrap_or(0)
        };
        let kinds =
            self.catalog.effects[effect].def.applies_to.iter().fold(0, |all, at| all | surely(at));
        let lists = &mut self.program.stat_lists;
        let index = lists.iter().position(|known| *known == stats).unwrap_or_else(|| {
            lists.push(stats);
            lists.len() - 1
        });
        Takes { kinds: kinds & allowed, stats: index as u16 + 1 }
    }

    /// What must be tested of the recipient, whose kinds it narrows in `scope`.
    pub(super) fn guard(
        &mut self,
        action: Action,
        applies: Option<u32>,
        has_tests: bool,
        scope: &mut Scope,
    ) -> Option<Guard> {
        let it = scope.recipients.clone();
        let def = if let Action::Effect(entry) = action {
            Some(&self.catalog.effects[entry].def)
        } else {
            None
        };
        // The machine itself skips a card that one of its primitives cannot take. The parameters
        // are worked out before that, so they may assume nothing of it.
        let checks_itself = def.is_some_and(|def| def.builtin.is_some())
            && !has_tests
            && applies.is_none_or(|kinds| kinds == kind::ANY_TYPE);
        if checks_itself {
            scope.it = Some(it);
            return None;
        }
        let allowed = applies.unwrap_or(!kind::NOTHING);
        let narrowed = match it.ty.kinds() {
            0 => it.clone(),
            kinds if kind::in_both(kinds, allowed) == 0 => {
                it.clone().typed(Ty::Thing(allowed & !kind::NOTHING))
            }
            _ => it.clone().narrowed(allowed),
        };
        if scope.target.as_ref().is_some_and(|target| target.node == it.node) {
            scope.target = Some(narrowed.clone());
        }
        (scope.it, scope.recipients) = (Some(narrowed.clone()), narrowed);

        if it.is_error() {
            return None;
        }
        let (kinds, takes) = (self.possible_kinds(&it), self.takes(action, allowed));
        let is_current =
            |old: &Checked| it.node == IrNode::Reg(old.reg) && old.epoch == self.f.epoch;
        let checked = scope.checked.filter(|old| self.optimizes() && is_current(old));
        let minds_ghosts =
            applies.is_some() && kinds & allowed & kind::ANY_TYPE != 0 && checked.is_none();
        let has_passed = checked.is_some_and(|Checked { takes: old, .. }| {
            old.kinds & kinds & !takes.kinds == 0 && [0, takes.stats].contains(&old.stats)
        });
        if has_passed || kinds & !takes.kinds == 0 && !minds_ghosts {
            return None;
        }
        let reaches = def.is_some_and(|def| def.reaches);
        if let (IrNode::Reg(reg), true) = (it.node, minds_ghosts && !reaches) {
            scope.checked = Some(Checked { reg, epoch: self.f.epoch, takes });
        }
        let (rejects_ghosts, reaches) = (minds_ghosts && !reaches, minds_ghosts && reaches);
        Some(Guard { kinds, allowed, takes, rejects_ghosts, reaches })
    }

    pub(super) fn skip_unless_applies(&mut self, guard: Guard, scope: &Scope, to: Label) {
        let Guard { kinds, allowed, takes, rejects_ghosts, reaches } = guard;
        let (mark, of) = (self.f.top, self.value(&scope.recipients));
        let sorts = kind::SEAT | kind::SLOT | kind::CARD | kind::DEFINITION;
        let none = if rejects_ghosts { kind::GHOST } else { 0 }
            | sorts & !traits_of(kind::of_any_type(allowed));
        self.f.emit(match () {
            _ if kinds & allowed == 0 => Op::Jump { to },
            _ if kinds & !takes.kinds == kind::NOTHING && !rejects_ghosts => {
                Op::JumpIfIs { a: of, value: 0, to }
            }
            _ => {
                let any = traits_of(takes.kinds) & !kind::GHOST;
                Op::JumpUnlessApplies { of, any, none: none as u8, stats: takes.stats, to }
            }
        });
        if reaches {
            let reached = self.fresh(&Ir::read(Read::Reach, Ty::ENTITY, Ir::reg(of, Ty::ENTITY)));
            self.f.emit(Op::JumpIfIs { a: reached, value: 0, to });
        }
        self.f.release(mark);
    }
}
