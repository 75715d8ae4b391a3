//! How a game goes: its actions, its set-up, its turn and its checks.

use super::Checker;
use super::scope::Scope;
use crate::ids::{ActionId, ById, ZoneId};
use crate::kinds::Kinds;
use crate::limits;
use crate::pack::defs::{ActionDef, ActionParamDef, PhaseDef};
use crate::pack::{At, Entry, Name, Node, Short, Value};
use crate::schema::Names;
use crate::tree::*;
use crate::types::{Item, Ty};

impl<'a> Checker<'a> {
    pub(super) fn actions(&mut self) -> ById<ActionId, Action> {
        let catalog = self.catalog;
        let action = |(entry, action): (usize, &'a Entry<ActionDef>)| Action {
            entry,
            body: self.body(|c| c.action(&action.def)),
        };
        catalog.actions.visible().map(action).collect()
    }

    fn action(&mut self, def: &'a ActionDef) -> ActionBody {
        let most = limits::ACTION_PARAMS;
        if let Some((extra, _)) = def.params.get_index(most) {
            self.problems.error(
                extra.pos,
                format!("an action has at most {most} parameters; use `ask` for more"),
            );
        }
        let mut scope = self.owned_scope(Kinds::SEAT);
        let test = self.optional_condition(&def.r#if, &scope.with_it(scope.source.clone()));
        let parameter = |(key, param): (&'a Name, _)| self.action_parameter(key, param, &mut scope);
        let parameters = def.params.iter().take(most).map(parameter).collect();
        let mut steps = self.steps_of_other_actions(def);
        steps.extend(self.block(&def.r#do, &scope.with_it(scope.source.clone())));
        ActionBody { test, parameters, steps }
    }

    /// They do not see the parameters of the action that is `taken`.
    fn steps_of_other_actions(&mut self, taken: &ActionDef) -> Vec<Step> {
        let scope = self.owned_scope(Kinds::SEAT);
        let scope = scope.with_it(scope.source.clone());
        let all = self.catalog.actions.visible().map(|(_, action)| &action.def);
        let others = all.filter(|&other| !std::ptr::eq(other, taken));
        others.flat_map(|other| self.block(&other.on_other_actions, &scope)).collect()
    }

    /// Adds its name to `scope`.
    fn action_parameter(
        &mut self,
        key: &'a Name,
        param: &At<Short<ActionParamDef>>,
        scope: &mut Scope<'a>,
    ) -> ActionParameter {
        let (among, optional, is_unlisted) = match &param.value {
            Short::Name(text) => {
                (Some(Node::new(Value::Text(text.clone()), param.pos)), None, false)
            }
            Short::Full(def) => (def.among.clone(), def.optional.as_ref(), def.unlisted),
        };
        let among = match among {
            Some(node) => self.choices(&node, scope),
            None => self.error(param.pos, "a parameter needs `among`, the list to pick from"),
        };
        let ty = among.ty.item().map_or(Ty::Error, Item::ty);
        if is_unlisted && ty == Ty::Listed {
            self.problems.error(param.pos, "a number cannot be `unlisted`; `ask` for it instead");
        }
        let ty = if is_unlisted || optional.is_some() { ty.or_none() } else { ty };
        let optional = optional.filter(|_| !is_unlisted).map(|node| self.condition(node, scope));
        let (var, pick) = self.variable(ty);
        scope.bind(key.as_str(), pick);
        ActionParameter {
            id: key.value.clone(),
            pos: key.pos,
            var,
            ty,
            among,
            optional,
            is_unlisted,
        }
    }

    fn choices(&mut self, node: &Node, scope: &Scope<'a>) -> Expr {
        let listed = self.target_expression(node, &scope.clone().looking());
        let list = self.list(listed, node.pos);
        if let Ty::List(Item::Happened(_)) = list.ty {
            return self.error(node.pos, "an action picks among things or abilities, not events");
        }
        self.still_in(list)
    }

    pub(super) fn find_action(&mut self, name: &Name) -> Option<ActionId> {
        let actions = &self.catalog.actions;
        let entry = actions
            .top(name)
            .or_else(|| actions.top(self.meant("action", name, actions.names(Names::TOP))?))?;
        actions.visible().position(|(visible, _)| visible == entry).map(ActionId::from_index)
    }

    pub(super) fn setup(&mut self) -> Body<Vec<Step>> {
        self.body(|c| {
            let scope = c.rule_scope();
            c.block(&c.catalog.setup, &scope)
        })
    }

    pub(super) fn turn(&mut self) -> Vec<Body<Stage>> {
        let catalog = self.catalog;
        if catalog.turn.is_empty() && !self.problems.is_lost("turn") {
            let message =
                "this game has no `turn`; write one, or take a rule set with `extends: tcg`";
            self.problems.error(catalog.game.pos, message);
        }
        let named = |stage: &At<PhaseDef>| {
            stage.actions.iter().filter_map(|name| self.find_action(name)).collect()
        };
        let listed: Vec<Vec<ActionId>> = catalog.turn.iter().map(named).collect();
        let all = (0..catalog.actions.visible().count()).map(ActionId::from_index);
        let unlisted: Vec<ActionId> =
            all.filter(|action| !listed.iter().any(|stage| stage.contains(action))).collect();
        let starts = catalog.turn.iter().filter(|def| def.tests_start_here);
        for (earlier, def) in starts.enumerate() {
            if earlier > 0 || def.actions.is_empty() {
                let message = "`tests_start_here` is for just one stage, which has `actions`";
                self.problems.error(def.pos, message);
            }
        }
        let mut ids = Vec::new();
        let stage = |(def, own): (&'a At<PhaseDef>, Vec<ActionId>)| {
            self.body(|c| c.stage(def, [own, unlisted.clone()].concat(), &mut ids))
        };
        catalog.turn.iter().zip(listed).map(stage).collect()
    }

    /// `ids` has those of the stages with actions so far.
    fn stage(
        &mut self,
        def: &'a At<PhaseDef>,
        actions: Vec<ActionId>,
        ids: &mut Vec<String>,
    ) -> Stage {
        let scope = self.rule_scope();
        let test = self.optional_condition(&def.r#if, &scope);
        let steps = self.block(&def.r#do, &scope);
        let offer = (!def.actions.is_empty() && test.constant() != Some(0)).then(|| {
            if let Some(id) = def.id.as_ref().filter(|id| ids.contains(id)) {
                self.problems.error(id.pos, format!("two stages have the id `{id}`"));
            }
            let id = def.id.as_ref().map_or((ids.len() + 1).to_string(), |id| id.value.clone());
            ids.push(id.clone());
            let seats = |node| self.typed(node, Ty::ENTITIES, &scope.clone().looking());
            let sealed = def.sealed.as_ref().map(seats);
            Offer { id, actions, sealed, starts_tests: def.tests_start_here }
        });
        if let Some(node) = def.sealed.as_ref().filter(|_| def.actions.is_empty()) {
            let message =
                "a `sealed` stage needs `actions`; for questions, there is the step `sealed`";
            self.problems.error(node.pos, message);
        }
        Stage { pos: def.pos, test, steps, offer }
    }

    pub(super) fn checks(&mut self) -> Vec<Check> {
        let catalog = self.catalog;
        let check = |entry: usize| {
            let Entry { name, def, .. } = &self.catalog.checks[entry];
            let Some(node) = &def.each else {
                return self.fail(name.pos, "a check needs `each`, what it looks for");
            };
            let each = self.body(|c| {
                let scope = c.rule_scope().looking();
                c.typed(node, Ty::ENTITIES, &scope)
            });
            let body = self.body(|c| {
                let mut scope = c.owned_scope(Kinds::SEAT);
                scope.aim_at(c.input(Role::Targets, each.content.ty));
                let (together, _) = c.steps(&def.together, &mut scope, false, None);
                CheckBody {
                    together,
                    then: c.block(&def.then, &scope),
                    see_each_other: def.see_each_other,
                }
            });
            Some(Check { entry, each, body })
        };
        catalog.checks.visible().map(|(entry, _)| entry).filter_map(check).collect()
    }

    pub(super) fn redirects(&mut self) -> Vec<(ZoneId, Body<Vec<Step>>)> {
        let zones = self.catalog.zones.iter().filter(|(_, zone)| !zone.def.on_redirect.is_empty());
        let redirect = |(entry, zone): (usize, &'a Entry<crate::pack::defs::ZoneDef>)| {
            let body = self.body(|c| {
                let mut scope = c.owned_scope(Kinds::IN_GAME);
                scope.aim_at(c.input(Role::It, Ty::CARD_OR_NONE));
                c.may_redefine(crate::builtins::Redefines::Indirectly);
                c.block(&zone.def.on_redirect, &scope)
            });
            (ZoneId::of_entry(entry), body)
        };
        zones.map(redirect).collect()
    }
}
