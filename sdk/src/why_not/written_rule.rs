//! The parameter at fault and the part of the action that fails, as the pack writes it.

use onplay_engine::ids::{ActionId, Thing};
use onplay_engine::pack::{Node, Short};
use onplay_engine::script::Value;
use onplay_engine::syntax::{self, Kind};
use onplay_engine::types::{Item, Ty};

use super::inquiry::Inquiry;
use crate::evaluate::compile;

/// The parameters that have passed so far.
type Passed<'n> = [(&'n str, Ty, Thing)];

impl Inquiry<'_> {
    /// A reason's `param` and `rule`.
    pub fn written_rule(
        &self,
        id: ActionId,
        given: &[Option<Thing>],
    ) -> (Option<String>, Option<String>) {
        let action = &self.rules.program.actions[id];
        let def = &self.rules.catalog.actions[action.entry].def;
        let text = |node: Option<&Node>| Some(node?.scalar()?.into_owned());
        let mut names = Vec::new();
        if let Some(rule) = text(def.r#if.as_ref()).filter(|rule| self.fails(rule, &names)) {
            return (None, Some(rule));
        }
        for (param, &value) in action.params.iter().zip(given) {
            let id = param.id.as_str();
            let among = def.params.get(id).and_then(|def| match &def.value {
                Short::Name(among) => Some(among.clone()),
                Short::Full(def) => text(def.among.as_ref()),
            });
            let among = among.unwrap_or_default();
            let blamed = Some(id.to_owned());
            let Some(value) = value else {
                return (blamed, self.fails(&format!("any({among})"), &names).then_some(among));
            };
            let is_thing = !matches!(param.item, Item::Ability | Item::Number);
            names.push((id, if is_thing { Ty::ENTITY } else { param.item.ty() }, value));
            if let Some(rule) = self.failed_part(id, &among, &names) {
                return (blamed, Some(rule));
            }
            names.pop();
            names.push((id, param.item.ty(), value));
        }
        (None, None)
    }

    /// Whether it fails whatever the secrets are. What cannot be worked out here, such as a rule
    /// set's private name, is not blamed.
    fn fails(&self, test: &str, names: &Passed) -> bool {
        let Ok(query) = compile(self.rules, test, names) else { return false };
        self.agreed(|game| game.probe().query(&query, self.seat).ok()) == Some(Value::Bool(false))
    }

    /// The first part of `LIST where A and B` that leaves the parameter out.
    fn failed_part(&self, id: &str, among: &str, names: &Passed) -> Option<String> {
        let parsed = syntax::parse(among).ok()?;
        let (list, element, tests) = match &parsed.kind {
            Kind::Where { list, element, test } => {
                (&among[list.span.clone()], element.as_ref(), test.conjuncts())
            }
            _ => (among, None, Vec::new()),
        };
        if self.fails(&format!("{id} in ({list})"), names) {
            return Some(format!("{id} in {list}"));
        }
        let element = element.map(|name| format!("{} -> ", name.text)).unwrap_or_default();
        let mut tests = tests.into_iter().map(|test| &among[test.span.clone()]);
        let fails =
            |test: &&str| self.fails(&format!("{id} in (({list}) where {element}{test})"), names);
        tests.find(fails).map(String::from)
    }
}
