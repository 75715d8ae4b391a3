//! Skipping a recipient that a step does not apply to.

use super::Compiler;
use super::function::Label;
use super::ir::{Ir, Node as IrNode, traits_of};
use super::scope::Scope;
use super::steps::Action;
use crate::rules::{Op, Ty, kind};

#[derive(Debug, Clone, Copy)]
pub struct Guard {
    kinds: u32,
    allowed: u32,
    rejects_ghosts: bool,
    reaches: bool,
}

impl Compiler<'_> {
    /// The kinds that a thing may have as the code runs.
    pub(super) fn possible_kinds(&self, thing: &Ir) -> u32 {
        if self.optimizes() {
            thing.ty.kinds()
        } else {
            kind::IN_GAME | kind::DEFINITION | kind::NOTHING
        }
    }
    /// What must be tested of the recipient, whose kinds it narrows in `scope`.
    pub(super) fn guard(
        &mut self,
        action: Action,
        applies: Option<u32>,
        has_tests: bool,
        scope: &mut Scope,
    ) -> Option<Guard> {
        let (it, def) = (
            scope.recipients.clone(),
            if let Action::Effect(entry) = action {
                Some(&self.catalog.effects[entry].def)
            } else {
                None
            },
        );
        let (kinds, allowed) = (it.ty.kinds(), applies.unwrap_or(!kind::NOTHING));
        let narrowed = if kinds & allowed == 0 {
            it.clone().typed(Ty::Thing(allowed & !kind::NOTHING))
        } else {
            it.clone().narrowed(allowed)
        };
        let narrowed = if it.ty.kinds() == 0 { it.clone() } else { narrowed };
        if scope.target.as_ref().is_some_and(|target| target.node == it.node) {
            scope.target = Some(narrowed.clone());
        }
        (scope.it, scope.recipients) = (Some(narrowed.clone()), narrowed);
        let kinds = self.possible_kinds(&it);
        let reaches = def.is_some_and(|def| def.reaches);
        let is_checked = self.optimizes()
            && matches!(it.node, IrNode::Reg(reg) if scope.checked == Some((reg, self.f.epoch)));
        let minds_ghosts =
            applies.is_some() && kinds & allowed & kind::ANY_TYPE != 0 && !is_checked;
        // The machine itself skips a card that one of its primitives cannot take.
        let checks_itself = def.is_some_and(|def| def.builtin.is_some())
            && !has_tests
            && applies.is_none_or(|kinds| kinds == kind::ANY_TYPE);
        if it.is_error() || checks_itself || kinds & !allowed == 0 && !minds_ghosts {
            return None;
        }
        if let (IrNode::Reg(reg), true) = (it.node, minds_ghosts && !reaches) {
            scope.checked = Some((reg, self.f.epoch));
        }
        Some(Guard {
            kinds,
            allowed,
            rejects_ghosts: minds_ghosts && !reaches,
            reaches: minds_ghosts && reaches,
        })
    }

    pub(super) fn skip_unless_applies(&mut self, guard: Guard, scope: &Scope, to: Label) {
        let Guard { kinds, allowed, rejects_ghosts, reaches } = guard;
        let (mark, of) = (self.f.top, self.value(&scope.recipients));
        let none = if rejects_ghosts { kind::GHOST } else { 0 } | !allowed & kind::DEFINITION;
        self.f.emit(match () {
            _ if kinds & allowed == 0 => Op::Jump { to },
            _ if kinds & !allowed == kind::NOTHING && !rejects_ghosts => {
                Op::JumpIfIs { a: of, value: 0, to }
            }
            _ => Op::JumpUnlessApplies { of, any: traits_of(allowed) & !kind::GHOST, none, to },
        });
        if reaches {
            let reached = self.fresh(&Ir::read(
                crate::rules::Read::Reach,
                Ty::ENTITY,
                Ir::reg(of, Ty::ENTITY),
            ));
            self.f.emit(Op::JumpIfIs { a: reached, value: 0, to });
        }
        self.f.release(mark);
    }
}
