//! Every definition of a pack and of those that it extends, by section.

use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;

use super::decode::decode;
use super::defs::*;
use super::layers::Layer;
use super::merge::{Merger, Redefining};
use super::{At, Files, Name, Node, Pos, Short, Table, Value};
use crate::limits;
use crate::problem::Problems;
use crate::spelling::fold;

/// What is kept of a [`Layer`] once its sections are merged.
#[derive(Debug)]
pub struct LayerInfo {
    pub name: String,
    pub is_built_in: bool,
    pub source: super::Source,
    pub modules: Vec<(String, Pos)>,
}

macro_rules! catalog {
    ($($section:ident: $type:ty, $what:literal, $rule:ident;)*) => {
        pub const SECTIONS: &[&str] = &["game", "setup", "turn", "abilities", $(stringify!($section)),*];

        #[derive(Debug, Default)]
        pub struct Catalog {
            pub layers: Vec<LayerInfo>,
            pub game: At<GameDef>,
            pub setup: Steps,
            pub turn: Vec<At<PhaseDef>>,
            pub abilities: Table<AbilityDef>,
            $(pub $section: Table<$type>,)*
            /// The names that follow `before:` anywhere. No other event needs to be proposed.
            pub proposed: FxHashSet<String>,
        }

        fn merge_sections(catalog: &mut Catalog, layers: &mut [Layer], merger: &mut Merger) {
            let found = definitions("abilities", layers, merger.problems);
            let named = merger.section("ability", Redefining::Hides, found);
            $(
                let found = definitions(stringify!($section), layers, merger.problems);
                catalog.$section = typed(merger.section($what, Redefining::$rule, found), &named, merger);
            )*
            catalog.abilities = typed(named.clone(), &named, merger);
        }
    };
}

catalog! {
    cards: CardDef, "card", IsRefused;
    conditions: ConditionDef, "condition", Hides;
    filters: FilterDef, "filter", Hides;
    effects: EffectDef, "effect", Hides;
    values: ValueDef, "value", Hides;
    statuses: StatusDef, "status", Hides;
    targets: TargetDef, "target", Hides;
    triggers: TriggerDef, "trigger", Hides;
    events: EventDef, "event", Hides;
    stats: StatDef, "stat", IsRefused;
    vars: At<Short<VarDef>>, "var", IsRefused;
    fields: FieldDef, "field", Hides;
    tags: TagDef, "tag", Replaces;
    data: At<Short<DataDef>>, "data file", Replaces;
    decks: Node, "deck", Hides;
    matches: Node, "match", Hides;
    bots: BotDef, "bot", Hides;
    studies: StudyDef, "study", Hides;
    tests: TestDef, "test", Hides;
    seats: SeatDef, "seat", IsRefused;
    zones: ZoneDef, "zone", IsRefused;
    card_types: CardTypeDef, "card type", IsRefused;
    costs: CostDef, "cost", Hides;
    actions: ActionDef, "action", Replaces;
    checks: CheckDef, "check", Replaces;
}

fn typed<T: DeserializeOwned + Default>(
    table: Table<Node>,
    named: &Table<Node>,
    merger: &mut Merger,
) -> Table<T> {
    table.map(|mut node| {
        merger.inline_abilities(&mut node, named, 0);
        decode(&node, merger.problems)
    })
}

/// Takes one section's definitions out of all the layers.
fn definitions(section: &str, layers: &mut [Layer], problems: &mut Problems) -> Vec<(Name, Node)> {
    let mut found = Vec::new();
    // Tests belong to the last pack that has a title page; patches above it have none.
    let own = layers.iter().rposition(|layer| layer.game.is_some()).unwrap_or(0);
    for layer in &mut layers[if section == "tests" { own } else { 0 }..] {
        for (_, key, node) in layer.sections.iter_mut().filter(|(name, ..)| *name == section) {
            match std::mem::take(&mut node.value) {
                Value::Map(mut entries) => {
                    if matches!(section, "decks" | "matches") {
                        entries.iter_mut().for_each(|(_, node)| node.keep_ids_as_text());
                    }
                    found.extend(entries)
                }
                Value::Null => {}
                other => {
                    let message = format!(
                        "`{section}` maps each id to its definition (`ID:` lines), but this is {}",
                        other.describe()
                    );
                    problems.error(
                        if matches!(other, Value::List(_)) { key.pos } else { node.pos },
                        message,
                    );
                    problems.lose_node(&Node::new(other, node.pos));
                }
            }
        }
    }
    if let Some((name, _)) = found.get(limits::CARDS) {
        problems.error(name.pos, format!("`{section}` has more than {} entries", limits::CARDS));
        found.clear();
    }
    found
}

/// The highest layer's `setup` or `turn`.
fn last<T: DeserializeOwned + Default>(
    section: &str,
    layers: &[Layer],
    problems: &mut Problems,
) -> T {
    let mut value = T::default();
    for layer in layers {
        let mut found = layer.sections.iter().filter(|(name, ..)| *name == section);
        if let Some((_, first, node)) = found.next() {
            value = decode(node, problems);
            for (_, key, _) in found {
                problems.error_with(
                    key.pos,
                    format!("`{section}` is defined twice"),
                    first.pos,
                    "first here",
                );
            }
        }
    }
    value
}

fn find_proposed(node: &Node, names: &mut FxHashSet<String>) {
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| find_proposed(item, names)),
        Value::Map(entries) => {
            for (key, value) in entries {
                if key.eq_ignore_ascii_case("before") {
                    names.extend(value.scalar().map(String::from));
                }
                find_proposed(value, names);
            }
        }
        _ => {}
    }
}

impl Catalog {
    pub fn new(mut layers: Vec<Layer>, files: &Files, problems: &mut Problems) -> Self {
        let mut catalog = Self {
            setup: last("setup", &layers, problems),
            turn: last("turn", &layers, problems),
            ..Self::default()
        };
        for (_, _, node) in layers.iter().flat_map(|layer| &layer.sections) {
            find_proposed(node, &mut catalog.proposed);
        }
        merge_sections(
            &mut catalog,
            &mut layers,
            &mut Merger { files, problems, budget: limits::EXTENDS_GROWTH },
        );
        // `before: move` is read as `before: Move`.
        let events = catalog.events.names(usize::MAX);
        let written: FxHashSet<String> = catalog.proposed.iter().map(|name| fold(name)).collect();
        catalog.proposed.extend(events.filter(|id| written.contains(&fold(id))).map(String::from));
        for layer in layers {
            if let Some(mut game) = layer.game {
                let (own, parent) = (&mut game.value, catalog.game.value);
                // A game is not called after its rule set.
                let name = own.name.take().filter(|_| !layer.is_built_in);
                own.name = name.or(parent.name).or_else(|| Some("Untitled".to_owned()));
                own.max_turns = own.max_turns.take().or(parent.max_turns);
                own.max_steps = own.max_steps.take().or(parent.max_steps);
                own.endless_loop = own.endless_loop.or(parent.endless_loop);
                own.meta = own.meta.take().or(parent.meta);
                catalog.game = game;
            }
            let Layer { name, is_built_in, source, modules, .. } = layer;
            catalog.layers.push(LayerInfo { name, is_built_in, source, modules });
        }
        catalog
    }

    /// Whether a definition in this layer is the designer's, rather than the standard library's.
    pub fn is_own(&self, layer: usize) -> bool {
        self.layers.get(layer).is_none_or(|layer| !layer.is_built_in)
    }
}
