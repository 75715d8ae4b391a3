//! An ability's targets: candidates, conditions, filters, and then the question.

use super::Compiler;
use super::ask::Asking;
use super::builtins::NO_ROLLS;
use super::coerce::as_list;
use super::ir::{Ir, Node as IrNode};
use super::named::{Body, Named};
use super::params::Arguments;
use super::scope::Scope;
use crate::pack::defs::{AbilityDef, Asks, TargetDef};
use crate::pack::{Name, Node, Value};
use crate::rules::{Item, Listing, Math, Power, Ty, kind};
use crate::spelling;

/// How many filters one list may go through.
const MOST_FILTERS: usize = 32;

/// Whether a condition, or one of its parts, says that `it` is a slot.
fn asks_for_slot(test: &Ir, it: IrNode) -> bool {
    let is_slots = |ir: &Ir| ir.ty.kinds() & !kind::NOTHING == kind::SLOT;
    match (test.node, &test.args[..]) {
        (IrNode::And | IrNode::Or, parts) => parts.iter().any(|part| asks_for_slot(part, it)),
        (IrNode::Let(_), [_, body]) => asks_for_slot(body, it),
        (IrNode::If, [_, branches @ ..]) => branches.iter().any(|part| asks_for_slot(part, it)),
        (IrNode::Traits(mask), [of]) => of.node == it && mask & u64::from(kind::SLOT) != 0,
        (IrNode::Equal | IrNode::Same | IrNode::Contains, [a, b]) => {
            a.node == it && is_slots(b) || b.node == it && is_slots(a)
        }
        _ => false,
    }
}

impl<'a> Compiler<'a> {
    /// The named target that a whole node is, also in another spelling.
    fn find_target(&mut self, node: &Node, scope: &Scope) -> Option<usize> {
        let (targets, layer) = (&self.catalog.targets, self.layer(node.pos));
        let Value::Text(name) = &node.value else { return None };
        if scope.get(name).is_some() || super::names::CORE.contains(&name.as_str()) {
            return None;
        }
        targets.find(name, layer).or_else(|| {
            let is_word = name.chars().all(|c| c.is_alphabetic() || matches!(c, '_' | ' ' | '-'));
            let is_other = || {
                self.find_named(name, layer).is_some()
                    || self.catalog.zones.find(name, layer).is_some()
            };
            let meant = Some(name)
                .filter(|_| is_word && !is_other())
                .and_then(|name| spelling::respelt(name, targets.names(layer)))?;
            self.problems.warn(node.pos, format!("`{name}` is read as `{meant}`"));
            targets.find(meant, layer)
        })
    }

    /// A named target or an expression.
    pub(super) fn target_expression(&mut self, node: &Node, scope: &Scope) -> Ir {
        match self.find_target(node, scope) {
            Some(entry) => {
                self.use_named(Named::Target(entry), Arguments::None, None, node.pos, scope)
            }
            None => self.expression(node, Some(Ty::ENTITIES), scope),
        }
    }

    /// If the ability's target is one that asks: when, and its definition.
    pub(super) fn asking_target(&mut self, def: &AbilityDef) -> Option<(Asks, &'a TargetDef)> {
        let target =
            &self.catalog.targets[self.find_target(def.target.as_ref()?, &Scope::of(0))?].def;
        Some((target.asks?, target))
    }

    /// What is left after the conditions and filters: one thing, which may be none, or a list.
    pub(super) fn candidates(
        &mut self,
        def: &'a AbilityDef,
        asking: Option<&'a TargetDef>,
        scope: &Scope,
    ) -> Ir {
        let found = match (asking, &def.among, &def.target) {
            (Some(_), Some(among), _) => as_list(self.recipients(among, scope)),
            (Some(TargetDef { among: Some(among), .. }), None, _) => {
                let usual = as_list(self.recipients(among, &scope.inside()));
                self.with_slots_if_wanted(usual, def, scope)
            }
            (Some(_), None, Some(target)) => {
                self.error(target.pos, "this target needs `among`, the things to pick from")
            }
            (_, _, Some(target)) => self.recipients(target, scope),
            _ => scope.source.clone(),
        };
        let found = if def.target.is_some() { self.still_in(found) } else { found };
        let test = |c: &mut Self, it: Ir| {
            let scope = Scope { target: Some(it.clone()), ..scope.with_it(it) };
            let own = c.conditions(&def.target_conditions, &scope);
            Ir::all([
                own,
                c.conditions(asking.map_or(&[], |target| &target.conditions), &scope.inside()),
            ])
        };
        let found = match found.ty {
            Ty::List(item) => self.keep_where(found, item, test),
            _ if def.target_conditions.is_empty() => found,
            ty => self.share(found, |c, it| {
                let test = test(c, it.clone());
                let kinds = kind::in_both(ty.kinds(), test.implied_kinds(it.node));
                Ir::choose(
                    test,
                    Ty::Thing(kinds | kind::NOTHING),
                    it.narrowed(kinds | kind::NOTHING),
                    Ir::NOTHING,
                )
            }),
        };
        self.filters(&def.target_filters, found, scope)
    }

    /// A target's usual candidates, and the slots too if the ability's conditions ask for one.
    fn with_slots_if_wanted(&mut self, usual: Ir, def: &'a AbilityDef, scope: &Scope) -> Ir {
        let it = Ir::new(IrNode::Local(self.f.new_local()), Ty::Thing(kind::IN_GAME), []);
        let tested = Scope { target: Some(it.clone()), ..scope.with_it(it.clone()) };
        let test = self.attempt(|c| c.conditions(&def.target_conditions, &tested));
        let kinds = usual.ty.kinds();
        if kinds & kind::SLOT != 0 || !test.is_some_and(|test| asks_for_slot(&test, it.node)) {
            return usual;
        }
        let slots = Ir::list(Listing::Slots, Item::Thing(kind::SLOT), Ir::NOTHING, Ir::NOTHING);
        Ir::new(IrNode::Join, Ty::List(Item::Thing(kinds | kind::SLOT)), [usual, slots])
    }

    /// Fixes the targets of an ability that starts to resolve. `aim` was picked with the action.
    pub(super) fn fix_targets(
        &mut self,
        def: &'a AbilityDef,
        aim: Option<Ir>,
        scope: &Scope,
    ) -> Ir {
        let (asking, pos) =
            (self.asking_target(def), def.target.as_ref().map_or(self.f.pos, |node| node.pos));
        let is_asked_now =
            matches!(asking, Some((Asks::OnResolving | Asks::Revealing | Asks::ForChain, _)));
        let is_known = |c: &mut Self| {
            c.attempt(|c| def.target.as_ref().map(|node| c.recipients(node, scope))).is_some()
        };
        if let Some(node) = def
            .among
            .as_ref()
            .or(def.choose.as_ref())
            .filter(|_| asking.is_none() && is_known(self))
        {
            self.problems.error(
                node.pos,
                "`among` and `choose` are for a target that asks, such as `SelectTarget`",
            );
        } else if let Some(node) = def
            .choose
            .as_ref()
            .filter(|node| asking.is_some() && !is_asked_now && node.int() != Some(1))
        {
            self.problems.error(node.pos, "one target is picked with the action; to pick more, use a target that asks as it resolves");
        }
        match (asking, aim) {
            (Some((Asks::ForChain, _)), _) => scope.source.clone(),
            (Some((Asks::WithAction, target)), Some(aim)) => {
                let kinds = self.candidates(def, Some(target), &scope.looking()).ty.kinds();
                let aim = aim.typed(Ty::Thing(if kinds == 0 { kind::IN_GAME } else { kinds } | kind::NOTHING));
                let aim = self.still_in(Ir::read(crate::rules::Read::Living, aim.ty, aim));
                self.bind(aim)
            }
            (Some((Asks::WithAction, _)), None) => {
                self.error(pos, "this target is picked as part of an action, so it needs a trigger such as `OnPlay` and cannot be in a chain; `SelectTarget` asks as the ability resolves")
            }
            (Some((asks, target)), _) => {
                let among = self.candidates(def, Some(target), scope);
                self.ask_owner(def, among, asks == Asks::Revealing, scope)
            }
            (None, _) => {
                let targets = self.candidates(def, None, scope);
                self.bind(targets)
            }
        }
    }

    pub(super) fn ask_owner(
        &mut self,
        def: &'a AbilityDef,
        among: Ir,
        reveals: bool,
        scope: &Scope,
    ) -> Ir {
        let [min, max] = match &def.choose {
            Some(range) if !range.entries().is_empty() => {
                self.keys(range, ["min", "max"], "choose: {min: 0, max: 2}")
            }
            count => [count.as_ref(); 2],
        };
        let (min, max) = self.pick_range(min, max, scope);
        let pos = def.target.as_ref().map_or(self.f.pos, |node| node.pos);
        let prompt = Name::new(def.prompt.clone().unwrap_or_default(), pos);
        self.ask(
            Asking { min, max, prompt, ..Asking::new(among, scope.owner.clone(), reveals) },
            scope,
        )
    }

    fn filters(&mut self, nodes: &'a [Node], found: Ir, scope: &Scope) -> Ir {
        if let Some(extra) = nodes.get(MOST_FILTERS) {
            return self
                .error(extra.pos, format!("a list goes through at most {MOST_FILTERS} filters"));
        }
        nodes.iter().fold(found, |found, node| {
            let (name, argument) = match node.entries() {
                [(name, argument)] => (Some(name.clone()), Some(argument)),
                _ => (node.name(), None),
            };
            let Some(name) = name else {
                return self.error(
                    node.pos,
                    "expected one filter here, such as `random: 1`; give each its own `-`",
                );
            };
            let (filters, layer) = (&self.catalog.filters, self.layer(node.pos));
            let entry = filters.find(&name, layer).or_else(|| {
                filters.find(self.meant("filter", &name, filters.names(layer))?, layer)
            });
            match entry.map(|entry| self.or_overridden(Named::Filter(entry))) {
                Some(Named::Filter(entry)) => self
                    .share(as_list(found), |c, list| c.filter(entry, &name, argument, list, scope)),
                _ => Ir::ERROR,
            }
        })
    }

    pub(super) fn filter(
        &mut self,
        entry: usize,
        name: &Name,
        argument: Option<&Node>,
        list: Ir,
        scope: &Scope,
    ) -> Ir {
        let (def, ty) = (&self.catalog.filters[entry].def, list.ty);
        let (builtin, outer) = (
            def.builtin.as_deref().map(String::as_str),
            Scope { targets: Some(list.clone()), ..scope.clone() },
        );
        if let Some(builtin @ ("highest" | "lowest")) = builtin {
            let Some(value) = argument.map(|node| node.get("value").unwrap_or(node)) else {
                return self
                    .error(name.pos, format!("`{name}` needs a value, as in `{name}: it.attack`"));
            };
            return self.extremes(
                if builtin == "highest" { Math::Max } else { Math::Min },
                value,
                list,
                &outer,
            );
        }
        self.with_params(
            (name, name.pos),
            &def.params,
            Arguments::of(argument),
            (&outer, outer.inside()),
            |c, inner, values| {
                let count = values.first().map_or(Ir::NOTHING, |(_, count)| count.clone());
                let body = Body { lua: &def.lua, host: &def.host };
                c.inline(Named::Filter(entry), name.pos, |c| {
                    match (builtin, &def.value, body.function()) {
                        (Some("random"), ..) if scope.power < Power::Roll => {
                            c.error(name.pos, NO_ROLLS)
                        }
                        (Some("random"), ..) => {
                            Ir::new(IrNode::List(Listing::Random), ty, [list, count])
                        }
                        (Some("first"), ..) => Ir::new(IrNode::First, ty, [list, count]),
                        (Some("last"), ..) => {
                            Ir::new(IrNode::List(Listing::Last), ty, [list, count])
                        }
                        (Some(_), ..) => {
                            Ir::new(IrNode::List(Listing::Duplicates), ty, [list, count])
                        }
                        (None, Some(value), None) => as_list(c.recipients(value, inner)),
                        (None, None, Some(function)) => c.script_call(
                            (&c.catalog.filters[entry].name, function),
                            scope.power,
                            values,
                            ty,
                            inner,
                        ),
                        (None, None, None) if !def.filters.is_empty() => {
                            c.filters(&def.filters, list, inner)
                        }
                        _ => c.error(
                            c.catalog.filters[entry].name.pos,
                            "a filter needs one of `value`, `filters`, `lua` and `host`",
                        ),
                    }
                })
            },
        )
    }

    fn extremes(&mut self, math: Math, node: &Node, list: Ir, scope: &Scope) -> Ir {
        let item = super::coerce::item_of(list.ty).unwrap_or(Item::Thing(!0));
        let measure = |c: &mut Self, it: Ir| {
            let value = c.expression(node, None, &scope.with_it(it).looking());
            c.number(value, node.pos)
        };
        let local = self.f.new_local();
        let value = measure(self, Ir::new(IrNode::Local(local), item.ty(), []));
        let best = Ir::new(IrNode::Fold(math, local), value.ty, [list.clone(), value]);
        self.share(best, |c, best| {
            c.keep_where(list, item, |c, it| Ir::compare(IrNode::Equal, measure(c, it), best))
        })
    }
}
