//! The filters that candidates go through.

use super::Checker;
use super::functions::NO_ROLLS;
use super::params::Arguments;
use super::scope::Scope;
use crate::builtins::BuiltinFilter;
use crate::limits;
use crate::pack::{Entry, Name, Node};
use crate::tree::{Defined, Expr, ExprKind, Filter, Named, ScriptCall};
use crate::types::{Item, Power, Ty};

impl<'a> Checker<'a> {
    pub(super) fn filters(&mut self, nodes: &'a [Node], found: Expr, scope: &Scope<'a>) -> Expr {
        if let Some(extra) = nodes.get(limits::FILTERS) {
            return self.error(
                extra.pos,
                format!("a list goes through at most {} filters", limits::FILTERS),
            );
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
            let entry = self.find("filter", &name, &self.catalog.filters);
            match entry.map(|entry| self.or_overridden(Defined::Filter(entry))) {
                Some(Defined::Filter(entry)) => {
                    self.filter(entry, (&name, argument), found.into_list(), scope)
                }
                _ => Expr::error(),
            }
        })
    }

    fn filter(
        &mut self,
        entry: usize,
        (name, argument): (&Name, Option<&Node>),
        list: Expr,
        scope: &Scope<'a>,
    ) -> Expr {
        let Entry { name: id, def, .. } = &self.catalog.filters[entry];
        let defined = Defined::Filter(entry);
        let (subject, list) = self.binding(list);
        let outer = Scope { targets: Some(list.clone()), ..scope.clone() };
        let mut inner = outer.inside();
        let builtin = def.builtin.as_ref().and_then(|name| BuiltinFilter::named(name));
        use BuiltinFilter::{Duplicates, First, Highest, Last, Lowest, Random};
        let arguments = match builtin {
            // The argument of these two is worked out for each item.
            Some(Highest | Lowest) => Vec::new(),
            Some(Random | First | Last | Duplicates) | None => self.pass(
                (name, name.pos),
                &def.params,
                Arguments::of(argument),
                &outer,
                &mut inner,
            ),
        };
        self.used.insert(defined);
        let meaning = match (builtin, &def.value, def.lua.as_ref().or(def.host.as_ref())) {
            (Some(filter), ..) => {
                let count = inner.names().last().map_or(Expr::NOTHING, |(_, count)| count.clone());
                self.builtin_filter(filter, (name, argument), [list, count], &outer)
            }
            (None, Some(value), None) => {
                self.written((defined, name.pos), None, &inner, |c, inner| {
                    c.things(value, &inner).into_list()
                })
            }
            (None, None, Some(function)) => {
                let call = self.script((id, function), scope.allowed.power, &inner);
                ScriptCall { is_filter: true, ..call }.giving(list.ty)
            }
            (None, None, None) if !def.filters.is_empty() => {
                self.written((defined, name.pos), None, &inner, |c, inner| {
                    c.filters(
                        &def.filters,
                        inner.targets.clone().unwrap_or_else(Expr::error),
                        &inner,
                    )
                })
            }
            _ => self.error(id.pos, "a filter needs one of `value`, `filters`, `lua` and `host`"),
        };
        Named { defined, subject: Some(subject), it: None, arguments, meaning }.into()
    }

    fn builtin_filter(
        &mut self,
        filter: BuiltinFilter,
        (name, argument): (&Name, Option<&Node>),
        [list, count]: [Expr; 2],
        scope: &Scope<'a>,
    ) -> Expr {
        let (item, it) = self.variable(list.ty.item().map_or(Ty::Error, Item::ty));
        let (value, ty, may_fail) = match filter {
            BuiltinFilter::Random if scope.allowed.power < Power::Roll => {
                return self.error(name.pos, NO_ROLLS);
            }
            BuiltinFilter::Random => (count, list.ty, true),
            BuiltinFilter::First | BuiltinFilter::Last | BuiltinFilter::Duplicates => {
                (count, list.ty, false)
            }
            BuiltinFilter::Highest | BuiltinFilter::Lowest => {
                let Some(node) = argument.map(|node| node.get("value").unwrap_or(node)) else {
                    return self.error(
                        name.pos,
                        format!("`{name}` needs a value, as in `{name}: it.attack`"),
                    );
                };
                let value = self.expression(node, None, &scope.with_it(it).looking());
                (self.number(value, node.pos), list.ty.narrowed(crate::kinds::Kinds::all()), true)
            }
        };
        Expr::new(ExprKind::Filter(Filter { filter, list, value, item }.into()), ty)
            .failing_if(may_fail)
    }
}
