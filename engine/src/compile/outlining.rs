//! An effect as a function of its own, where its user has grown too long to write it out in.
//!
//! The function is compiled with all that was known at the call, so it does just what the effect
//! would have done there.

use super::ir::Ir;
use super::named::Named;
use super::scope::Scope;
use super::{Compiler, Job};
use crate::rules::{Address, Op, Reg, Ty, reg};

/// What is known of a value that is passed: its type, and itself if it is a constant.
type Passed = Option<(Ty, Option<i64>)>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Outlined {
    effect: usize,
    ability: u32,
    /// From the register `SELF` on: the names of a scope, and then the parameters.
    values: Vec<Passed>,
    inlining: Vec<Named>,
    is_deferred: bool,
    is_open: bool,
}

/// How many of the values are names of the scope.
const NAMES: usize = 7;

impl Compiler<'_> {
    pub(super) fn call_outlined(
        &mut self,
        effect: usize,
        params: &[(String, Ir)],
        scope: &Scope,
    ) -> Ir {
        let names: [Option<&Ir>; NAMES] = [
            Some(&scope.source),
            Some(&scope.owner),
            scope.triggerer.as_ref(),
            scope.stacks.as_ref(),
            scope.targets.as_ref(),
            Some(&scope.recipients),
            scope.parent_targets.as_ref(),
        ];
        let values = Vec::from_iter(names.into_iter().chain(params.iter().map(|(_, ir)| Some(ir))));
        let to = self.slot(Job::Outlined(Outlined {
            effect,
            ability: self.f.ability,
            values: values.iter().map(|ir| ir.map(|ir| (ir.ty, ir.value()))).collect(),
            inlining: self.inlining.clone(),
            is_deferred: self.f.is_deferred,
            is_open: scope.is_open,
        }));
        let (top, nothing) = (self.f.alloc(), Ir::NOTHING);
        self.line_up(values.into_iter().map(|ir| ir.unwrap_or(&nothing)));
        self.f.emit(Op::Call { top, to });
        self.f.release(top);
        self.follow();
        Ir::NOTHING
    }

    pub(super) fn outlined(&mut self, call: &Outlined) -> Address {
        let entry = &self.catalog.effects[call.effect];
        let outer = std::mem::replace(&mut self.inlining, call.inlining.clone());
        let args = call.values.len() + 1 - reg::ARGS as usize;
        let written = self.function(call.ability, entry.name.pos, args, |c| {
            c.f.is_deferred = call.is_deferred;
            let mut receive = |(reg, passed): (Reg, &Passed)| {
                let (ty, constant) = (*passed)?;
                c.f.name(reg, ty);
                Some(constant.map_or(Ir::reg(reg, ty), |value| Ir::constant(ty, value)))
            };
            let mut values =
                Vec::from_iter((reg::SELF..).zip(&call.values).map(&mut receive)).into_iter();
            let [source, owner, triggerer, stacks, targets, it, parent_targets] =
                std::array::from_fn::<_, NAMES, _>(|_| values.next().flatten());
            let mut scope = Scope {
                source: source.unwrap_or(Ir::ERROR),
                owner: owner.unwrap_or(Ir::ERROR),
                recipients: it.clone().unwrap_or(Ir::ERROR),
                target: it.clone(),
                it,
                triggerer,
                stacks,
                targets,
                parent_targets,
                is_open: call.is_open,
                ..Scope::of(0)
            };
            let keys = entry.def.params.keys().map(|key| key.value.clone());
            let params = Vec::from_iter(keys.zip(values.flatten()));
            params.iter().for_each(|(key, value)| scope.bind(key, value.clone()));
            c.effect_body(call.effect, entry.name.pos, params, scope, false);
        });
        self.inlining = outer;
        written.address
    }
}
