//! Calls of routines that may not be written yet.

use std::sync::Arc;

use indexmap::IndexMap;
use onplay_language::ids::{AbilityId, EffectId, EventId};
use onplay_language::kinds::Kinds;
use onplay_language::tree::{Body, EffectSteps, Expr, Link, Role, RunId};
use rustc_hash::FxBuildHasher;

use super::{Frame, Lowerer, register_of};
use crate::program::{Address, Op, Reg};
use crate::routine::{Formula, Node, Statement};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callee<'a> {
    Run(RunId),
    Effect(EffectId),
    /// An effect's body, for an ability whose `self` is of these kinds.
    Outlined(Shared<'a>, AbilityId, Kinds),
    Proposal(EventId),
    Written(Address),
}

/// A body, which is the same as another only if they are one.
#[derive(Clone, Copy)]
pub struct Shared<'a>(&'a Body<EffectSteps>);

impl PartialEq for Shared<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Shared<'_> {}

impl std::hash::Hash for Shared<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl<'a> Callee<'a> {
    pub fn outlined(body: &'a Arc<Body<EffectSteps>>, ability: AbilityId, source: Kinds) -> Self {
        Self::Outlined(Shared(body), ability, source)
    }
}

/// Until the end, a call holds its callee's place in this table in place of an address.
pub type Callees<'a> = IndexMap<Callee<'a>, Address, FxBuildHasher>;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn address_of(&mut self, callee: Callee<'a>) -> Address {
        let entry = self.callees.entry(callee);
        let place = Address::from_index(entry.index());
        entry.or_default();
        place
    }

    pub(super) fn call_routine(&mut self, top: Reg, callee: Callee<'a>) {
        let function = self.address_of(callee);
        self.out.emit(Op::Call { top, function });
    }

    /// Starts a frame for a call, with the usual registers filled in. Gives its `top`.
    pub(super) fn open_frame(&mut self, inputs: &'a [(Role, Expr)]) -> Reg {
        let top = self.out.reserve();
        for reg in Reg::SELF.onward().take_while(|&reg| reg < Reg::ARGS) {
            let input = inputs.iter().find(|(role, _)| register_of(*role, 0) == reg);
            let value = input.map_or(Formula::NOTHING, |(_, value)| self.expr(value));
            self.out.fresh(value);
        }
        top
    }

    /// Runs another ability. What it does to a proposed event is copied back.
    pub(super) fn link(&mut self, link: &'a Link) {
        let function = self.address_of(Callee::Run(link.run));
        let top = self.open_frame(&link.inputs);
        let is_proposed = link.inputs.iter().any(|(role, _)| *role == Role::Cancelled);
        let event = link
            .inputs
            .iter()
            .filter(|(role, _)| matches!(role, Role::EventField(_) | Role::Cancelled));
        let pass = |(_, value): &'a (Role, Expr)| {
            let value = self.expr(value);
            (value.node, self.out.fresh(value))
        };
        let copies: Vec<(Node, Reg)> = event.map(pass).collect();
        self.out.emit(Op::CallAbility { top, ability: link.ability, function });
        for (field, from) in copies {
            if let (Node::Reg(dst), true) = (field, is_proposed) {
                self.out.emit(Op::Copy { dst, from });
            }
        }
        self.out.release(top);
        if !self.out.is_ongoing {
            self.out.push(Statement::Follow);
        }
    }

    /// Writes every routine that is called, and those for scripts, and fills their addresses in.
    pub(super) fn called_routines(&mut self) {
        self.program.effects.resize(self.tree.effects.len(), None);
        let done = self.write_callees(0);
        self.tree.effects.ids().for_each(|effect| _ = self.address_of(Callee::Effect(effect)));
        self.write_callees(done);
        for op in self.program.code.iter_mut() {
            if let Op::Call { function, .. } | Op::CallAbility { function, .. } = op {
                *function = self.callees[function.index()];
            }
        }
    }

    /// Each may call more. Takes and gives how many are written.
    fn write_callees(&mut self, mut done: usize) -> usize {
        while let Some((&callee, _)) = self.callees.get_index(done) {
            self.callees[done] = match callee {
                Callee::Run(run) => self.ability_run(&self.tree.runs[run]),
                Callee::Effect(effect) => self.called_effect(effect),
                Callee::Outlined(Shared(body), ability, source) => {
                    let pos = body.content.steps.first().map(|step| step.pos).unwrap_or_default();
                    self.routine(Frame::new(ability, pos).with_args(body.inputs.len()), |l| {
                        l.out.routine.source = source;
                        l.outlined(body);
                    })
                }
                Callee::Proposal(event) => self.proposal(event),
                Callee::Written(address) => address,
            };
            done += 1;
        }
        done
    }
}
