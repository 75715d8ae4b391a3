//! A pack's names, each with what a designer should be told about it.

use onplay_language::pack::defs::{self, Params, VarDef};
use onplay_language::pack::{Catalog, Entry, Name, Node, Pos, Short, Table, Value};
use onplay_language::spelling::title;

use crate::Definitions;

/// A named thing: an effect, a trigger, a card.
#[derive(Debug, Clone, Default)]
pub struct Term {
    pub name: String,
    pub doc: String,
    /// The level that brought it in.
    pub level: usize,
    /// Where it is defined.
    pub pos: Pos,
    pub params: Vec<Param>,
    /// For what holds or gives a value, its type.
    pub r#type: Type,
}

#[derive(Debug, Clone)]
pub struct Param {
    pub name: String,
    pub r#type: Type,
    pub default: Option<String>,
    pub doc: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Type {
    #[default]
    Unknown,
    Named(String),
    OneOf(Vec<String>),
}

impl Type {
    pub fn named(name: &str) -> Self {
        Self::Named(name.to_owned())
    }

    fn of(written: Option<&Node>, one_of: &[Name]) -> Self {
        if !one_of.is_empty() {
            return Self::OneOf(one_of.iter().map(ToString::to_string).collect());
        }
        let Some(written) = written else { return Self::named("int") };
        match written.get("one_of") {
            Some(words) => Self::OneOf(words.items().iter().map(shown).collect()),
            None => Self::Named(shown(written)),
        }
    }
}

impl std::fmt::Display for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unknown => Ok(()),
            Self::Named(name) => f.write_str(name),
            Self::OneOf(words) => f.write_str(&words.join(" or ")),
        }
    }
}

impl Param {
    /// `value: int = 1`.
    pub fn signature(&self) -> String {
        let default = self.default.as_ref().map(|value| format!(" = {value}")).unwrap_or_default();
        format!("{}: {}{default}", self.name, self.r#type)
    }
}

impl Term {
    pub fn new(name: &str, doc: &str) -> Self {
        Self { name: name.to_owned(), doc: doc.to_owned(), ..Self::default() }
    }

    /// The doc, and the parameters if there are any.
    pub fn hover(&self) -> String {
        let params: Vec<String> = self.params.iter().map(Param::signature).collect();
        if params.is_empty() {
            return self.doc.clone();
        }
        format!("{} Takes {}.", self.doc, params.join(", "))
    }
}

/// A node on one line.
fn shown(node: &Node) -> String {
    match &node.value {
        Value::Null => "none".to_owned(),
        Value::List(items) => items.iter().map(shown).collect::<Vec<_>>().join(", "),
        Value::Map(entries) => {
            let entry = |(key, value): &(Name, Node)| format!("{key} {}", shown(value));
            entries.iter().map(entry).collect::<Vec<_>>().join(", ")
        }
        scalar => scalar.scalar().unwrap_or_default().into_owned(),
    }
}

fn params(written: &Params) -> Vec<Param> {
    let param = |(name, def): (&Name, &onplay_language::pack::At<Short<defs::ParamDef>>)| {
        let (r#type, default, doc) = match &def.value {
            Short::Name(name) => (Type::named(name), None, None),
            Short::Full(def) => (
                Type::of(def.r#type.as_ref(), &def.one_of),
                def.default.as_ref().map(shown),
                def.doc.clone(),
            ),
        };
        Param { name: name.to_string(), r#type, default, doc: doc.unwrap_or_default() }
    };
    written.iter().map(param).collect()
}

/// Describes a definition by its `doc`, or else by the first of `others` that it has.
fn term(doc: &Option<String>, others: &[&Option<Node>]) -> Term {
    let other = || others.iter().find_map(|node| node.as_ref()?.scalar()).map(String::from);
    Term { doc: doc.clone().or_else(other).unwrap_or_default(), ..Term::default() }
}

fn terms<T>(table: &Table<T>, what: &str, describe: impl Fn(&T) -> Term) -> Vec<Term> {
    indexed_terms(table, what, |_, def| describe(def))
}

fn indexed_terms<T>(
    table: &Table<T>,
    what: &str,
    describe: impl Fn(usize, &T) -> Term,
) -> Vec<Term> {
    let named = |(index, entry): (usize, &Entry<T>)| {
        let term = describe(index, &entry.def);
        let doc = match term.doc.split_whitespace().collect::<Vec<_>>().join(" ") {
            doc if doc.is_empty() => format!("The {what} `{}`.", entry.name),
            doc => doc,
        };
        Term { name: entry.name.to_string(), doc, level: entry.level, pos: entry.name.pos, ..term }
    };
    table.visible().map(named).collect()
}

fn card(def: &defs::CardDef, text: &str) -> Term {
    let stats = def.stats.iter().map(|(stat, value)| format!("{stat} {}", shown(value)));
    let facts: Vec<String> = def.r#type.iter().map(ToString::to_string).chain(stats).collect();
    let name = def.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
    Term { doc: format!("{name}{}. {text}", facts.join(", ")), ..Term::default() }
}

fn zone(def: &defs::ZoneDef) -> Term {
    let seen = match def.seen_by {
        _ if def.gone => "Seen by nobody",
        defs::SeenBy::Owner => "Seen by its owner",
        defs::SeenBy::Nobody => "Seen by nobody",
        _ => "Seen by all",
    };
    let in_each = if def.lanes.is_some() { " in each" } else { "" };
    let facts = [
        Some(seen.to_owned()),
        def.in_play.then(|| "in play".to_owned()),
        def.shared.then(|| "shared".to_owned()),
        def.grid.as_ref().and_then(|grid| {
            Some(format!("{} columns and {} rows", grid.columns.as_ref()?, grid.rows.as_ref()?))
        }),
        def.lanes.as_ref().map(|lanes| format!("{lanes} lanes")),
        def.slots.as_ref().map(|slots| format!("{slots} slots{in_each}")),
        def.stand_in.as_ref().map(|_| "abilities wait here too".to_owned()),
        def.returns_cards.then(|| "a card goes to its original owner's".to_owned()),
        def.limit.as_ref().map(|limit| format!("at most {limit} cards")),
        def.overflow.as_ref().map(|zone| format!("more go to `{zone}`")),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let doc = format!("{} {}.", def.doc.as_deref().unwrap_or_default(), facts.join("; "));
    Term { doc, ..Term::default() }
}

fn var(def: &Short<VarDef>) -> Term {
    match def {
        Short::Name(name) => Term { r#type: Type::named(name), ..Term::default() },
        Short::Full(def) => {
            Term { r#type: Type::of(def.r#type.as_ref(), &def.one_of), ..term(&def.doc, &[]) }
        }
    }
}

fn action(def: &defs::ActionDef) -> Term {
    let param = |name: &Name| Param {
        name: name.to_string(),
        r#type: Type::Unknown,
        default: None,
        doc: String::new(),
    };
    let doc = def.doc.clone().or(def.text.clone());
    Term { params: def.params.keys().map(param).collect(), ..term(&doc, &[]) }
}

/// Every name that the top pack of a catalog can use.
#[derive(Debug)]
pub struct Vocabulary {
    pub abilities: Vec<Term>,
    pub actions: Vec<Term>,
    pub bots: Vec<Term>,
    pub card_types: Vec<Term>,
    pub cards: Vec<Term>,
    pub conditions: Vec<Term>,
    pub costs: Vec<Term>,
    pub data: Vec<Term>,
    pub decks: Vec<Term>,
    pub effects: Vec<Term>,
    pub events: Vec<Term>,
    pub fields: Vec<Term>,
    pub filters: Vec<Term>,
    /// The vars with `applies_to: [game]`, which are not among `vars`.
    pub game_vars: Vec<Term>,
    pub matches: Vec<Term>,
    pub seats: Vec<Term>,
    /// With the maximum of each pool.
    pub stats: Vec<Term>,
    pub statuses: Vec<Term>,
    pub tags: Vec<Term>,
    pub targets: Vec<Term>,
    pub triggers: Vec<Term>,
    pub values: Vec<Term>,
    pub vars: Vec<Term>,
    pub zones: Vec<Term>,
    /// The ids of those that are `shared`.
    pub shared_zones: Vec<String>,
}

impl Vocabulary {
    pub fn new(Definitions { catalog, texts, .. }: &Definitions) -> Self {
        let (game_vars, vars) = vars(catalog).into_iter().partition(|var| is_of_game(catalog, var));
        let with = |written: &Params, term: Term| Term { params: params(written), ..term };
        Self {
            abilities: terms(&catalog.abilities, "ability", |def| {
                term(&def.doc.clone().or(def.text.clone()), &[])
            }),
            actions: terms(&catalog.actions, "action", action),
            bots: terms(&catalog.bots, "bot", |def| term(&def.doc, &[])),
            card_types: terms(&catalog.card_types, "card type", |def| term(&def.doc, &[])),
            cards: indexed_terms(&catalog.cards, "card", |index, def| {
                card(def, texts.cards.get(index).map_or("", String::as_str))
            }),
            conditions: terms(&catalog.conditions, "condition", |def| {
                with(&def.params, term(&def.doc, &[&def.test, &def.text]))
            }),
            costs: terms(&catalog.costs, "cost", |def| term(&def.doc, &[&def.text])),
            data: terms(&catalog.data, "data file", |def| match &def.value {
                Short::Full(def) if def.format == Some(defs::DataFormat::Words) => {
                    Term { r#type: Type::named("words"), ..term(&def.doc, &[]) }
                }
                Short::Full(def) => term(&def.doc, &[]),
                Short::Name(_) => Term::default(),
            }),
            decks: terms(&catalog.decks, "deck", |_| Term::default()),
            effects: terms(&catalog.effects, "effect", |def| {
                with(&def.params, term(&def.doc, &[&def.text]))
            }),
            events: terms(&catalog.events, "event", |def| {
                with(&def.fields, term(&def.doc, &[&def.text]))
            }),
            fields: terms(&catalog.fields, "field", |def| term(&def.doc, &[&def.value])),
            filters: terms(&catalog.filters, "filter", |def| {
                with(&def.params, term(&def.doc, &[&def.text, &def.value]))
            }),
            game_vars,
            matches: terms(&catalog.matches, "match", |_| Term::default()),
            seats: terms(&catalog.seats, "seat", |def| {
                term(&def.doc.clone().or(def.name.clone()), &[])
            }),
            stats: stats(catalog),
            statuses: indexed_terms(&catalog.statuses, "status", |index, def| {
                term(
                    &def.doc
                        .clone()
                        .or_else(|| Some(texts.statuses.get(index).cloned().unwrap_or_default())),
                    &[],
                )
            }),
            tags: tags(catalog),
            targets: terms(&catalog.targets, "target", |def| term(&def.doc, &[&def.value])),
            triggers: terms(&catalog.triggers, "trigger", |def| {
                let after = def.after.as_ref().map(|event| format!("After `{event}`."));
                let before = def.before.as_ref().map(|event| format!("Before `{event}`."));
                term(&def.doc.clone().or(after).or(before), &[])
            }),
            values: terms(&catalog.values, "value", |def| {
                with(&def.params, term(&def.doc, &[&def.value, &def.text]))
            }),
            vars,
            zones: terms(&catalog.zones, "zone", zone),
            shared_zones: (catalog.zones.visible().filter(|(_, zone)| zone.def.shared))
                .map(|(_, zone)| zone.name.to_string())
                .collect(),
        }
    }
}

fn stats(catalog: &Catalog) -> Vec<Term> {
    let number = |def: &defs::StatDef| Term { r#type: Type::named("int"), ..term(&def.doc, &[]) };
    let mut stats = terms(&catalog.stats, "stat", number);
    let is_pool = |stat: &&Term| catalog.stats.get(&stat.name).is_some_and(|d| d.pool.is_some());
    let maximum = |stat: &Term| Term {
        name: format!("max_{}", stat.name),
        doc: format!("The maximum of `{}`.", stat.name),
        ..stat.clone()
    };
    stats.extend(stats.iter().filter(is_pool).map(maximum).collect::<Vec<_>>());
    stats
}

/// Without the private vars of parent packs.
fn vars(catalog: &Catalog) -> Vec<Term> {
    let is_private = |var: &Term| {
        let def = catalog.vars.get(&var.name).map(|def| &def.value);
        matches!(def, Some(Short::Full(def)) if def.private) && var.level + 1 < catalog.levels.len()
    };
    let mut vars = terms(&catalog.vars, "var", |def| var(def));
    vars.retain(|var| !is_private(var));
    vars
}

fn is_of_game(catalog: &Catalog, var: &Term) -> bool {
    let Some(Short::Full(def)) = catalog.vars.get(&var.name).map(|def| &def.value) else {
        return false;
    };
    matches!(&def.applies_to[..], [only] if only.value == "game")
        && catalog.card_types.top("game").is_none()
}

/// Those that are declared, and those that cards have.
fn tags(catalog: &Catalog) -> Vec<Term> {
    let mut tags =
        terms(&catalog.tags, "tag", |def| term(&def.doc.clone().or(def.text.clone()), &[]));
    let used = catalog
        .cards
        .iter()
        .flat_map(|(_, card)| card.def.tags.iter().map(|tag| (tag, card.level)));
    let used: indexmap::IndexMap<&Name, usize> = used.collect();
    tags.extend(used.into_iter().filter(|(tag, _)| catalog.tags.top(tag).is_none()).map(
        |(tag, level)| Term {
            name: tag.to_string(),
            doc: format!("The tag {}.", title(tag)),
            level,
            pos: tag.pos,
            ..Term::default()
        },
    ));
    tags
}
