//! Actions: their steps, and listing them as options.

use super::Compiler;
use super::coerce::item_of;
use super::ir::{Ir, Node as IrNode};
use super::scope::Scope;
use super::steps::mentions;
use crate::limits;
use crate::pack::defs::{ActionDef, ActionParamDef};
use crate::pack::{At, Name, Node, Short, Value};
use crate::rules::{Action, ActionParam, Item, Op, Reg, Ty, kind, reg};
use crate::run::NO_AIM;

/// Marks a register whose list has not been worked out yet.
const NOT_YET: i64 = -1;

fn details(param: &At<Short<ActionParamDef>>) -> Option<&ActionParamDef> {
    if let Short::Full(def) = &param.value { Some(def) } else { None }
}

fn among(param: &At<Short<ActionParamDef>>) -> Option<Node> {
    match &param.value {
        Short::Name(text) => Some(Node::new(Value::Text(text.clone()), param.pos)),
        Short::Full(def) => def.among.clone(),
    }
}

impl<'a> Compiler<'a> {
    /// The list to pick a parameter from, and the type of the pick.
    fn choices(&mut self, param: &At<Short<ActionParamDef>>, scope: &Scope) -> (Ir, Ty) {
        let Some(among) = among(param) else {
            return (
                self.error(param.pos, "a parameter needs `among`, the list to pick from"),
                Ty::Error,
            );
        };
        let listed = self.target_expression(&among, &scope.looking());
        let (list, item) = self.list(listed, among.pos);
        let list = self.still_in(list);
        let may_be_none = details(param).is_some_and(|def| def.unlisted || def.optional.is_some());
        match item.ty() {
            _ if list.is_error() => (list, Ty::Error),
            Ty::Happened(_) => (
                self.error(among.pos, "an action picks among things or abilities, not events"),
                Ty::Error,
            ),
            Ty::Thing(kinds) if may_be_none => (list, Ty::Thing(kinds | kind::NOTHING)),
            ty => (list, ty),
        }
    }

    pub(super) fn actions(&mut self) {
        for (entry, action) in self.catalog.actions.visible() {
            let (name, def) = (&action.name, &action.def);
            if let Some((extra, _)) = def.params.get_index(limits::ACTION_PARAMS) {
                self.problems.error(
                    extra.pos,
                    format!(
                        "an action has at most {} parameters; use `ask` for more",
                        limits::ACTION_PARAMS
                    ),
                );
            }
            let (ability, mut params) =
                (self.rule_ability(format!("the action `{name}`"), name.pos), Vec::new());
            let written = self.function(ability, name.pos, limits::ACTION_PARAMS, |c| {
                let mut scope = Scope::of(kind::SEAT);
                for (own, (key, param)) in
                    (reg::ARGS..).zip(def.params.iter().take(limits::ACTION_PARAMS))
                {
                    let ty = c.choices(param, &scope).1;
                    let unlisted = details(param).is_some_and(|def| def.unlisted).then(|| {
                        c.function(ability, key.pos, limits::ACTION_PARAMS, |c| {
                            let list = c.choices(param, &scope).0;
                            c.give(&list);
                        })
                    });
                    params.push(ActionParam {
                        id: key.value.clone(),
                        item: item_of(ty).unwrap_or(Item::Thing(0)),
                        unlisted: unlisted.map(|written| written.address),
                    });
                    c.f.name(own, ty);
                    scope.bind(key, Ir::reg(own, ty));
                }
                c.f.emit(Op::Begin);
                scope.it = Some(scope.source.clone());
                c.group(&def.r#do, &scope, false);
                c.f.emit(Op::Resume);
            });
            let (id, ends_turn) = (name.value.clone(), def.ends_turn);
            self.program.actions.push(Action {
                id,
                entry,
                params,
                ends_turn,
                ability,
                body: written.address,
            });
        }
    }

    pub(super) fn find_action(&mut self, name: &Name) -> Option<u16> {
        let actions = &self.catalog.actions;
        let id = if actions.top(name).is_some() {
            name.as_str()
        } else {
            self.meant("action", name, actions.names(usize::MAX))?
        };
        self.program.actions.iter().position(|action| action.id == id).map(|at| at as u16)
    }

    /// Offers each way of taking an action.
    pub(super) fn offer(&mut self, action: u16) {
        let entry = &self.catalog.actions[self.program.actions[action as usize].entry];
        let (def, scope, mark, skip) =
            (&entry.def, Scope::of(kind::SEAT).looking(), self.f.top, self.f.label());
        self.f.pos = entry.name.pos;
        let test = def.r#if.as_ref().map_or(Ir::bool(true), |node| {
            self.condition(node, &scope.with_it(scope.source.clone()))
        });
        self.jump_if(&test, false, skip);
        // A list that the earlier picks do not change is worked out only once.
        let is_fixed = |c: &mut Self, param| {
            details(param).is_none_or(|def| !def.unlisted)
                && c.attempt(|c| c.choices(param, &scope)).is_some()
        };
        let mut kept = [None; limits::ACTION_PARAMS];
        for (at, (_, param)) in def.params.iter().enumerate().take(kept.len()).skip(1) {
            let names_earlier = among(param)
                .is_some_and(|list| def.params.keys().take(at).any(|key| mentions(&list, key)));
            kept[at] = (!names_earlier && is_fixed(self, param) && self.optimizes())
                .then(|| self.fresh(&Ir::int(NOT_YET)));
        }
        self.offer_params(action, def, &scope, &mut Vec::new(), &kept);
        self.f.place(skip);
        self.f.release(mark);
    }

    fn offer_params(
        &mut self,
        action: u16,
        def: &ActionDef,
        scope: &Scope,
        picked: &mut Vec<Reg>,
        kept: &[Option<Reg>],
    ) {
        let Some((key, param)) =
            def.params.get_index(picked.len()).filter(|_| picked.len() < kept.len())
        else {
            let params = std::array::from_fn(|at| picked.get(at).copied().unwrap_or(reg::ZERO));
            return self.f.emit(Op::Offer { action, params });
        };
        let (mut list, ty) = self.choices(param, scope);
        let (cached, mark) = (kept[picked.len()], self.f.top);
        let is_last =
            def.params.values().skip(2).all(|param| details(param).is_some_and(|def| def.unlisted));
        let only_card =
            picked.first().copied().filter(|_| picked.len() == 1 && is_last && self.optimizes());
        let mut next = |c: &mut Self, pick: Reg| {
            let mut scope = scope.clone();
            scope.bind(key, Ir::reg(pick, ty));
            picked.push(pick);
            c.offer_params(action, def, &scope, picked, kept);
            picked.pop();
        };
        if details(param).is_some_and(|def| def.unlisted) {
            return next(self, reg::ZERO);
        }
        let done = self.f.label();
        if let (IrNode::Aims(trigger), Some(card)) = (
            list.node,
            only_card
                .filter(|&card| list.args.first().is_some_and(|of| of.node == IrNode::Reg(card))),
        ) {
            self.f.emit(Op::OfferAims { card, action, trigger, to: done });
        }
        if let Some(cached) = cached {
            let known = self.f.label();
            self.f.emit(Op::JumpIfIsNot { a: cached, value: NOT_YET, to: known });
            self.put(&list, cached);
            self.f.place(known);
            list = Ir::reg(cached, list.ty);
        }
        if let Some(optional) = details(param).and_then(|def| def.optional.as_ref()) {
            let (test, listed) =
                (self.condition(optional, scope), Ir::reg(self.value(&list), list.ty));
            let offers_none = Ir::all([Ir::any(listed.clone()).not(), test]);
            list = Ir::new(
                IrNode::If,
                listed.ty,
                [offers_none, Ir::constant(listed.ty, NO_AIM), listed],
            );
        }
        self.each(&list, &mut next);
        self.f.place(done);
        self.f.release(mark);
    }
}
