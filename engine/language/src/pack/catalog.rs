//! Every definition of a pack and of those that it extends, by section.

use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;

use super::card_list::{write_deck_out, write_deck_rule_out};
use super::decode::decode;
use super::defs::*;
use super::features::{Features, Mentioned};
use super::levels::Level;
use super::merge::{Merger, Redefining};
use super::{At, Files, Name, Node, Pos, Short, Table, Value};
use crate::limits;
use crate::problem::Problems;
use crate::spelling::fold;

/// What is kept of a [`Level`] once its sections are merged.
#[derive(Debug)]
pub struct LevelInfo {
    pub name: String,
    pub is_built_in: bool,
    pub source: super::Source,
    pub modules: Vec<(String, Pos)>,
    pub locales: Vec<(String, String)>,
}

macro_rules! catalog {
    ($($section:ident: $type:ty, $what:literal, $rule:ident;)*) => {
        pub const SECTIONS: &[&str] = &["game", "setup", "turn", "layout", "log", "abilities", "families", $(stringify!($section)),*];

        #[derive(Debug, Default)]
        pub struct Catalog {
            pub levels: Vec<LevelInfo>,
            pub game: At<GameDef>,
            pub setup: Steps,
            pub turn: Vec<At<PhaseDef>>,
            /// Each that any file has, the highest level's last.
            pub layouts: Vec<LayoutDef>,
            pub logs: Vec<LogDef>,
            pub abilities: Table<AbilityDef>,
            $(pub $section: Table<$type>,)*
            /// The names that follow `before:` anywhere. No other event needs to be proposed.
            pub proposed: FxHashSet<String>,
            pub features: Features,
            /// The tags on the cards of all but the highest level, whose rules know them even if it retags those.
            pub parents_tags: Vec<Name>,
        }

        fn merge_sections(catalog: &mut Catalog, levels: &mut [Level], merger: &mut Merger) {
            let found = definitions("abilities", levels, merger.problems);
            let named = merger.section("ability", Redefining::Hides, found);
            $(
                let found = definitions(stringify!($section), levels, merger.problems);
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
    decks: DeckDef, "deck", Hides;
    deck_rules: DeckRuleDef, "deck rule", Replaces;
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
    endings: EndingDef, "ending", Replaces;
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

/// Makes `cards` of what families and sheets hold.
pub(super) fn write_cards_out(levels: &mut [Level], merger: &mut Merger) {
    super::families::write_out(levels, merger);
    super::sheets::write_out(levels, merger);
}

/// Takes one section's definitions out of all the levels.
pub(super) fn definitions(
    section: &str,
    levels: &mut [Level],
    problems: &mut Problems,
) -> Vec<(Name, Node)> {
    let mut found = Vec::new();
    // Tests belong to the last pack that has a title page; patches above it have none.
    let own = levels.iter().rposition(|level| level.game.is_some()).unwrap_or(0);
    for level in &mut levels[if section == "tests" { own } else { 0 }..] {
        for (_, key, node) in level.sections.iter_mut().filter(|(name, ..)| *name == section) {
            match std::mem::take(&mut node.value) {
                Value::Map(mut entries) => {
                    if section == "decks" {
                        entries.iter_mut().for_each(|(_, deck)| write_deck_out(deck));
                    } else if section == "deck_rules" {
                        entries.iter_mut().for_each(|(id, rule)| write_deck_rule_out(id, rule));
                    }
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

/// The highest level's `setup` or `turn`.
fn last<T: DeserializeOwned + Default>(
    section: &str,
    levels: &[Level],
    problems: &mut Problems,
) -> T {
    let mut value = T::default();
    for level in levels {
        let mut found = level.sections.iter().filter(|(name, ..)| *name == section);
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

/// A section whose parts add up, from every file that has it.
fn every<T: DeserializeOwned + Default>(
    section: &str,
    levels: &[Level],
    problems: &mut Problems,
) -> Vec<T> {
    let all = levels.iter().flat_map(|level| &level.sections);
    all.filter(|(name, ..)| *name == section).map(|(.., node)| decode(node, problems)).collect()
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
    pub fn new(mut levels: Vec<Level>, files: &Files, problems: &mut Problems) -> Self {
        let mut catalog = Self {
            setup: last("setup", &levels, problems),
            turn: last("turn", &levels, problems),
            layouts: every("layout", &levels, problems),
            logs: every("log", &levels, problems),
            ..Self::default()
        };
        let mut merger = Merger::new(&levels, files, problems);
        write_cards_out(&mut levels, &mut merger);
        let mut mentioned = Mentioned::default();
        for (_, _, node) in levels.iter().flat_map(|level| &level.sections) {
            find_proposed(node, &mut catalog.proposed);
            mentioned.look_in(node);
        }
        let parents = levels.iter().rev().skip(1).flat_map(|level| &level.sections);
        let cards = parents
            .filter(|(section, ..)| *section == "cards")
            .flat_map(|(.., cards)| cards.entries());
        let tags = cards.filter_map(|(_, card)| card.get("tags")).flat_map(Node::items);
        catalog.parents_tags = tags.filter_map(Node::name).collect();
        merge_sections(&mut catalog, &mut levels, &mut merger);
        catalog.respell_card_types(problems);
        catalog.find_features(mentioned, &levels, files);
        // `before: move` is read as `before: Move`.
        let events = catalog.events.names(super::TOP_LEVEL);
        let written: FxHashSet<String> = catalog.proposed.iter().map(|name| fold(name)).collect();
        catalog.proposed.extend(events.filter(|id| written.contains(&fold(id))).map(String::from));
        for level in levels {
            if let Some(mut game) = level.game {
                let (own, parent) = (&mut game.value, catalog.game.value);
                // A game is not called after its rule set.
                let name = own.name.take().filter(|_| !level.is_built_in && !level.is_module);
                own.name = name.or(parent.name).or_else(|| Some("Untitled".to_owned()));
                own.max_turns = own.max_turns.take().or(parent.max_turns);
                own.max_steps = own.max_steps.take().or(parent.max_steps);
                own.endless_loop = own.endless_loop.or(parent.endless_loop);
                own.score = own.score.take().or(parent.score);
                own.best_score = own.best_score.take().or(parent.best_score);
                own.tie_break = own.tie_break.take().or(parent.tie_break);
                own.play_for = own.play_for.take().or(parent.play_for);
                own.timing = own.timing.or(parent.timing);
                own.listener_order = own.listener_order.or(parent.listener_order);
                own.layer_order = own.layer_order.or(parent.layer_order);
                own.trigger_order = own.trigger_order.or(parent.trigger_order);
                own.replacement_order = own.replacement_order.or(parent.replacement_order);
                own.meta = own.meta.take().or(parent.meta);
                own.reasons = parent.reasons.into_iter().chain(own.reasons.drain(..)).collect();
                catalog.game = game;
            }
            let Level { name, is_built_in, source, modules, locales, .. } = level;
            catalog.levels.push(LevelInfo { name, is_built_in, source, modules, locales });
        }
        catalog
    }

    /// The expressions that its tests `expect` a value of. Those are only checked as they run.
    pub fn expectations(&self) -> impl Iterator<Item = &str> {
        let steps = self.tests.iter().flat_map(|(_, test)| &test.def.steps);
        let expected = steps.filter_map(|step| step.get("expect")).flat_map(|map| map.entries());
        expected.map(|(key, _)| key.as_str())
    }

    /// Makes `type: Spell` into `type: spell`, so that all who read a card get the type's id.
    fn respell_card_types(&mut self, problems: &mut Problems) {
        let types = Vec::from_iter(self.card_types.names(super::TOP_LEVEL));
        for entry in 0..self.cards.len() {
            if let Some(name) = &mut self.cards[entry].def.r#type
                && !types.contains(&name.as_str())
                && let Some(id) = crate::spelling::respelt(name, types.iter().copied())
            {
                problems.warn_respelt(name.pos, name, id);
                name.value = id.to_owned();
            }
        }
    }

    /// A card's own tags, and then the rest of its type's.
    pub fn tags_of<'a>(&'a self, card: &'a CardDef) -> impl Iterator<Item = &'a Name> {
        let of_type = card.r#type.as_ref().and_then(|name| self.card_types.get(name));
        let is_new = |tag: &&Name| card.tags.iter().all(|own| own.value != tag.value);
        card.tags.iter().chain(of_type.into_iter().flat_map(|def| &def.tags).filter(is_new))
    }

    /// Whether a definition in this level is the designer's, rather than the standard library's.
    pub fn is_own(&self, level: usize) -> bool {
        self.levels.get(level).is_none_or(|level| !level.is_built_in)
    }
}
