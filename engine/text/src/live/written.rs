//! Which step a blank of a hand-written `text` speaks of.

use onplay_language::pack::defs::AbilityDef;
use onplay_language::pack::{Catalog, Node, Short, Value};
use onplay_language::schema::Schema;
use onplay_language::syntax::template::Blank;

use super::{Argument, Now, Present, Site};

impl Present<'_> {
    /// `${damage:hit}` is the first parameter of the steps `hit`. `$damage` is the parameters that
    /// are written just so, unless the name has other uses, which it might stand for as well.
    pub(crate) fn of_blank(
        &self,
        schema: &Schema,
        catalog: &Catalog,
        blank: &Blank,
    ) -> Option<Now> {
        if let Some(effect) = blank.noun {
            let is_first = |argument: Argument| {
                argument.parameter == 0 && *catalog.effects[argument.effect.index()].name == effect
            };
            return self.agreed(|site| site.argument.is_some_and(is_first));
        }
        let mut nodes = Vec::new();
        for def in self.sites.abilities.iter().filter_map(|id| schema.abilities[*id].def(catalog)) {
            add_ability(def, &mut nodes);
        }
        let is_meant = |site: &Site| {
            let written = site.argument.and_then(|argument| written(argument, catalog, &nodes));
            written.is_some_and(|text| text.strip_prefix("self.").unwrap_or(text) == blank.name)
        };
        let words = nodes.iter().filter_map(|node| as_text(node));
        let words = words.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let uses = words.filter(|word| *word == blank.name).count();
        let are_all = uses == self.sites.all.iter().filter(|site| is_meant(site)).count();
        self.agreed(is_meant).filter(|_| are_all)
    }
}

fn as_text(node: &Node) -> Option<&str> {
    if let Value::Text(text) = &node.value { Some(text.trim()) } else { None }
}

/// An argument as the pack has it.
fn written<'a>(argument: Argument, catalog: &Catalog, nodes: &[&'a Node]) -> Option<&'a str> {
    let mut entries = nodes.iter().flat_map(|node| node.entries());
    let (_, given) = entries.find(|(name, _)| name.pos == argument.pos)?;
    let params = &catalog.effects[argument.effect.index()].def.params;
    let (name, _) = params.get_index(argument.parameter)?;
    as_text(given.get(name).or((argument.parameter == 0).then_some(given))?)
}

/// Adds all that may hold an expression.
fn add_ability<'a>(def: &'a AbilityDef, nodes: &mut Vec<&'a Node>) {
    let lists =
        [&def.trigger_conditions, &def.target_conditions, &def.target_filters, &def.effects];
    let single = [&def.chance, &def.target, &def.among, &def.choose];
    let own = lists.into_iter().flatten().chain(single.into_iter().flatten());
    own.chain(def.cost.values()).for_each(|node| add_node(node, nodes));
    for link in &def.chain_abilities {
        if let Short::Full(def) = &link.value {
            add_ability(def, nodes);
        }
    }
}

fn add_node<'a>(node: &'a Node, nodes: &mut Vec<&'a Node>) {
    nodes.push(node);
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| add_node(item, nodes)),
        Value::Map(entries) => entries.iter().for_each(|(_, value)| add_node(value, nodes)),
        _ => {}
    }
}
