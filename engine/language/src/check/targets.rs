//! An ability's targets: candidates, conditions, filters, and then the question.

use super::Checker;
use super::inference::asks_for_slot;
use super::params::Arguments;
use super::scope::Scope;
use crate::kinds::Kinds;
use crate::pack::defs::{AbilityDef, Asks, TargetDef};
use crate::pack::{Node, Value};
use crate::spelling;
use crate::syntax::PartKey;
use crate::tree::{Defined, Expr, Implicit, Named, Targeting, Var};
use crate::types::{Item, Ty};

/// A named target that the owner picks.
#[derive(Clone, Copy)]
pub struct Asking<'a> {
    pub entry: usize,
    pub def: &'a TargetDef,
    pub when: Asks,
}

impl<'a> Checker<'a> {
    /// The named target that a whole node is, also in another spelling.
    fn find_target(&mut self, node: &Node) -> Option<usize> {
        let Value::Text(name) = &node.value else { return None };
        let targets = &self.catalog.targets;
        let level = self.level(node.pos);
        if super::names::CORE.contains(&name.as_str()) {
            return None;
        }
        targets.find(name, level).or_else(|| {
            let is_word = name.chars().all(|c| c.is_alphabetic() || matches!(c, '_' | ' ' | '-'));
            if !is_word
                || self.find_named_expr(name, level).is_some()
                || self.catalog.zones.find(name, level).is_some()
            {
                return None;
            }
            let meant = spelling::respelt(name, targets.names(level))?;
            self.problems.warn_respelt(node.pos, name, meant);
            targets.find(meant, level)
        })
    }

    /// A named target or an expression.
    pub(super) fn target_expression(&mut self, node: &Node, scope: &Scope<'a>) -> Expr {
        let is_bound = matches!(&node.value, Value::Text(name) if scope.get(name).is_some());
        match if is_bound { None } else { self.find_target(node) } {
            Some(entry) => {
                let key = PartKey::of_word(&self.catalog.targets[entry].name);
                self.use_named(Defined::Target(entry), Arguments::None, None, node.pos, scope)
                    .written_as(key)
            }
            None => self.expression(node, Some(Ty::ENTITIES), scope),
        }
    }

    pub(super) fn asking_target(&mut self, def: &AbilityDef) -> Option<Asking<'a>> {
        let entry = self.find_target(def.target.as_ref()?)?;
        let def = &self.catalog.targets[entry].def;
        Some(Asking { entry, def, when: def.asks? })
    }

    /// One thing or a list, less what belongs to a seat that has lost. A game of two seats ends with
    /// the first loss.
    pub(super) fn still_in(&self, things: Expr) -> Expr {
        let ty = match things.ty {
            _ if !self.schema.outlasts_a_loss() => return things,
            // A list of aims may hold none, and has been through this.
            Ty::List(Item::Thing(kinds) | Item::Result(kinds)) if !kinds.contains(Kinds::NONE) => {
                Ty::list_of(kinds)
            }
            Ty::Thing(kinds) if kinds.intersects(Kinds::IN_GAME) => things.ty.or_none(),
            _ => return things,
        };
        things.implicit(Implicit::StillIn, ty)
    }

    /// What is left after the conditions and filters: one thing, which may be none, or a list.
    pub(super) fn candidates(
        &mut self,
        def: &'a AbilityDef,
        asking: Option<Asking<'a>>,
        scope: &Scope<'a>,
    ) -> Expr {
        let pos = def.target.as_ref().map(|node| node.pos).unwrap_or_default();
        let usual_among = asking.map(|asking| (Defined::Target(asking.entry), &asking.def.among));
        let found = match (usual_among, &def.among, &def.target) {
            (Some(_), Some(among), _) => self.things(among, scope).into_list(),
            (Some((defined, Some(among))), None, _) => {
                let meaning = self.written((defined, pos), None, &scope.inside(), |c, inner| {
                    c.things(among, &inner).into_list()
                });
                let usual =
                    Named { defined, subject: None, it: None, arguments: Vec::new(), meaning };
                self.with_slots_if_wanted(usual.into(), def, scope)
            }
            (Some((_, None)), None, Some(target)) => {
                self.error(target.pos, "this target needs `among`, the things to pick from")
            }
            (_, _, Some(target)) => self.things(target, scope),
            (_, _, None) => scope.source.clone(),
        };
        let mut found = if def.target.is_some() { self.still_in(found) } else { found };
        let usual = asking.map_or(&[][..], |asking| &asking.def.conditions);
        if !def.target_conditions.is_empty() || !usual.is_empty() && found.ty.is_list() {
            found = self.keep_where(found, |c, it| {
                let scope = scope.with_candidate(it);
                let own = c.conditions(&def.target_conditions, &scope);
                let usual = asking.filter(|_| !usual.is_empty()).map(|asking| {
                    let at = (Defined::Target(asking.entry), pos);
                    let check = |c: &mut Self, inner| c.conditions(usual, &inner);
                    c.written(at, Some(Ty::Bool), &scope.inside(), check).into_usual()
                });
                Expr::all([own].into_iter().chain(usual))
            });
        }
        found = self.filters(&def.target_filters, found, scope);
        match asking.filter(|asking| !asking.def.filters.is_empty()) {
            Some(asking) => self.filters(&asking.def.filters, found, &scope.inside()),
            None => found,
        }
    }

    /// A target's usual candidates, and the slots too if the ability's conditions ask for one.
    fn with_slots_if_wanted(
        &mut self,
        usual: Expr,
        def: &'a AbilityDef,
        scope: &Scope<'a>,
    ) -> Expr {
        let kinds = usual.ty.kinds();
        if kinds.contains(Kinds::SLOT) || def.target_conditions.is_empty() {
            return usual;
        }
        let (var, it) = self.variable(Ty::Thing(Kinds::IN_GAME));
        let test =
            self.attempt(|c| c.conditions(&def.target_conditions, &scope.with_candidate(it)));
        match test.is_some_and(|test| asks_for_slot(&test, var)) {
            true => usual.implicit(Implicit::WithSlots, Ty::list_of(kinds | Kinds::SLOT)),
            false => usual,
        }
    }

    /// How the targets of an ability that starts to resolve are found, and their variable.
    pub(super) fn targeting(
        &mut self,
        def: &'a AbilityDef,
        asking: Option<Asking<'a>>,
        aim: Option<Expr>,
        scope: &Scope<'a>,
    ) -> (Targeting, (Var, Expr)) {
        self.check_choice_keys(def, asking, scope);
        let found = match (asking.map(|asking| asking.when), aim) {
            (None, _) => self.candidates(def, None, scope),
            (Some(Asks::ForChain), _) => scope.source.clone(),
            (Some(Asks::WithAction), Some(aim)) => {
                // They were worked out with the action, so their scripts do not run before these steps.
                let redefines = self.body.redefines;
                let candidates = self.candidates(def, asking, &scope.clone().looking());
                self.body.redefines = redefines;
                let kinds = Some(candidates.ty.kinds()).filter(|kinds| !kinds.is_empty());
                let aim = aim.typed(Ty::Thing(kinds.unwrap_or(Kinds::IN_GAME).or_none()));
                let targets = self.variable(aim.ty);
                return (Targeting::Aimed { aim, candidates }, targets);
            }
            (Some(Asks::WithAction), None) => self.error(
                def.target.as_ref().map(|node| node.pos).unwrap_or_default(),
                "this target is picked as part of an action, so it needs a trigger such as `OnPlay` and cannot be in a chain; `SelectTarget` asks as the ability resolves",
            ),
            (Some(when @ (Asks::OnResolving | Asks::Revealing)), _) => {
                let among = self.candidates(def, asking, scope);
                let (mut ask, picks) = self.ask_for_targets(def, among, scope);
                ask.reveals = when == Asks::Revealing;
                let targets = self.variable_for(&picks);
                return (Targeting::Asked(ask.into()), targets);
            }
        };
        let targets = self.variable_for(&found);
        (Targeting::Found(found), targets)
    }

    fn check_choice_keys(&mut self, def: &AbilityDef, asking: Option<Asking>, scope: &Scope<'a>) {
        match (asking, def.among.as_ref().or(def.choose.as_ref()), &def.choose) {
            // A misspelt target may well be one that asks.
            (None, Some(node), _)
                if self
                    .attempt(|c| def.target.as_ref().map(|node| c.things(node, scope)))
                    .is_some() =>
            {
                let message =
                    "`among` and `choose` are for a target that asks, such as `SelectTarget`";
                self.problems.error(node.pos, message);
            }
            (Some(Asking { when: Asks::WithAction, .. }), _, Some(node))
                if node.int() != Some(1) =>
            {
                self.problems.error(node.pos, "one target is picked with the action; to pick more, use a target that asks as it resolves");
            }
            _ => {}
        }
    }
}
