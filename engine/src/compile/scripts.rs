//! A call of a script or of a host's function.

use super::Compiler;
use super::ir::{Ir, Node as IrNode};
use super::named::Named;
use super::scope::Scope;
use crate::pack::Name;
use crate::rules::{Power, ScriptSite, Ty, kind};

impl Compiler<'_> {
    pub(super) fn script_call(
        &mut self,
        (name, function): (&str, &Name),
        power: Power,
        params: Vec<(String, Ir)>,
        result: Ty,
        scope: &Scope,
    ) -> Ir {
        let Some(&callee) = self.callees.get(&function.pos) else { return Ir::ERROR };
        let known = |value: &Option<Ir>, ty| {
            value.clone().filter(|ir| !ir.is_error()).unwrap_or(Ir::constant(ty, 0))
        };
        let (it, targets) =
            (known(&scope.it, Ty::Thing(kind::NOTHING)), known(&scope.targets, Ty::ENTITIES));
        let event = scope.event.iter().flat_map(|event| {
            let names = self.schema.events[event.event as usize]
                .fields
                .iter()
                .map(|(name, _)| name.clone());
            names.zip(event.fields.iter().map(|field| known(&Some(field.clone()), Ty::Nothing)))
        });
        let event: Vec<(String, Ir)> = event.collect();
        let types = |values: &[(String, Ir)]| {
            values.iter().map(|(name, ir)| (name.clone(), ir.ty)).collect()
        };
        let site = ScriptSite {
            name: format!("`{name}`"),
            layer: self.layer(function.pos),
            target: it.ty,
            targets: targets.ty,
            params: types(&params),
            event: types(&event),
            is_filter: self.inlining.last().is_some_and(|named| matches!(named, Named::Filter(at) if self.catalog.filters[*at].name.value == name)),
            callee,
            power,
            result,
        };
        let scripts = &mut self.program.tables.scripts;
        let index = scripts
            .iter()
            .rev()
            .take(64)
            .position(|known| *known == site)
            .map(|back| scripts.len() - 1 - back)
            .unwrap_or_else(|| {
                scripts.push(site);
                scripts.len() - 1
            });
        let header = [
            scope.source.clone(),
            scope.owner.clone(),
            known(&scope.triggerer, Ty::Nothing),
            known(&scope.stacks, Ty::Int),
            targets,
            it,
        ];
        let args =
            header.into_iter().chain(params.into_iter().chain(event).map(|(_, value)| value));
        Ir::new(IrNode::Script(index as u32), result, args.collect::<Vec<_>>())
    }
}
