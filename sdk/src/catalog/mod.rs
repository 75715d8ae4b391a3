//! What a pack prints, for a UI to look up by id. Any seat may be given all of it.

mod abilities;
mod cards;
mod matches;
mod names;
mod table;
mod values;

use std::collections::BTreeMap;

use onplay_engine::pack::{Node, Short};
use serde_json::Value;

pub use abilities::AbilityInfo;
pub use cards::{CardInfo, NameInfo, StatusInfo};
pub use matches::{CardCount, DeckInfo, MatchInfo, PileSetup, SeatSetup};
pub use table::{ActionInfo, BoardInfo, BoardShape, ScoreInfo, SeatInfo, Visibility, ZoneInfo};
pub use values::{StatInfo, VarInfo};

use crate::Rules;

data! {
    /// Everything that a pack prints. It holds no secret var or status, and no hidden pile's order.
    pub struct Catalog {
        /// The game's name.
        pub name: String,
        /// The `meta` of the pack's `game` section, untouched.
        pub meta: Value,
        /// The languages that it has besides English.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub languages: Vec<String>,
        /// Its seats, in order.
        pub seats: Vec<SeatInfo>,
        /// There if the pack gives each seat a score.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub score: Option<ScoreInfo>,
        /// Its zones.
        pub zones: Vec<ZoneInfo>,
        /// The ids of its matches.
        pub matches: Vec<String>,
        /// The same matches, with what each seat starts with.
        pub setups: Vec<MatchInfo>,
        /// Its named decks.
        pub decks: Vec<DeckInfo>,
        /// Its cards.
        pub cards: Vec<CardInfo>,
        /// Its card types.
        pub card_types: Vec<NameInfo>,
        /// Its tags, declared or only used, by id.
        pub tags: Vec<NameInfo>,
        /// Its statuses.
        pub statuses: Vec<StatusInfo>,
        /// Its stats, other than the `private` ones.
        pub stats: Vec<StatInfo>,
        /// Its vars, other than the `private` ones.
        pub vars: Vec<VarInfo>,
        /// Its computed fields.
        pub fields: Vec<NameInfo>,
        /// What a seat may do on its turn.
        pub actions: Vec<ActionInfo>,
        /// Every ability, and every rule that can be the cause of an event.
        pub abilities: Vec<AbilityInfo>,
        /// The `meta` of all other definitions that have any, by section and then by id:
        /// `other_meta["events"]["Damage"]`.
        pub other_meta: BTreeMap<String, BTreeMap<String, Value>>,
    }
}

fn meta(node: &Option<Node>) -> Value {
    serde_json::to_value(node).unwrap_or_default()
}

/// As it reads in rules text.
fn name_or_words(name: &Option<String>, id: &str) -> String {
    name.clone().unwrap_or_else(|| id.replace('_', " "))
}

impl Rules {
    /// Everything that the pack prints. Its texts are made afresh, so keep it.
    pub fn catalog(&self) -> Catalog {
        let rules = &*self.0;
        let statuses = rules.catalog.statuses.visible();
        let mut catalog = Catalog {
            name: self.name().to_owned(),
            languages: self.languages().map(String::from).collect(),
            meta: meta(&rules.catalog.game.meta),
            seats: table::seats(rules),
            score: table::score(rules),
            zones: table::zones(rules),
            matches: self.matches().into_iter().map(String::from).collect(),
            setups: self.matches().into_iter().filter_map(|id| matches::info(rules, id)).collect(),
            decks: matches::decks(rules),
            cards: self.cards().collect(),
            card_types: cards::types(rules),
            tags: cards::tags(rules),
            statuses: statuses.filter_map(|(_, at)| self.status(&at.name, None)).collect(),
            stats: values::stats(rules),
            vars: values::vars(rules),
            fields: values::fields(rules),
            actions: table::actions(rules),
            abilities: abilities::all(rules, self.wording()),
            other_meta: other_meta(&rules.catalog),
        };
        names::translate(&mut catalog, self.language());
        catalog
    }
}

fn other_meta(catalog: &onplay_engine::pack::Catalog) -> BTreeMap<String, BTreeMap<String, Value>> {
    let mut all = BTreeMap::<String, BTreeMap<String, Value>>::new();
    let mut add = |section: &str, id: &str, node: &Option<Node>| {
        if node.is_some() {
            all.entry(section.to_owned()).or_default().insert(id.to_owned(), meta(node));
        }
    };
    macro_rules! sections {
        ($($section:ident)*) => {$(
            for (_, entry) in catalog.$section.visible() {
                add(stringify!($section), &entry.name, &entry.def.meta);
            }
        )*};
    }
    sections!(conditions filters effects values targets triggers events costs checks bots studies);
    sections!(deck_rules endings);
    for (_, entry) in catalog.data.visible() {
        if let Short::Full(def) = &entry.def.value {
            add("data", &entry.name, &def.meta);
        }
    }
    for stage in &catalog.turn {
        stage.id.iter().for_each(|id| add("turn", id, &stage.meta));
    }
    all
}
