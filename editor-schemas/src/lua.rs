//! Definitions of `ctx`, entities and effects for the Lua language server.

use onplay_language::builtins::BuiltinField;

use crate::vocabulary::{Param, Term, Type, Vocabulary};
use crate::{Definitions, Names};

/// What is the same in every pack.
const COMMON: &str = include_str!("common.d.lua");

/// The part of Luau's library that scripts have. It takes the place of the server's own, which is Lua's.
const LIBRARY: &str = include_str!("library.d.lua");
/// The line of [`COMMON`] that stands for an entity's built-in fields.
const FIELDS_MARKER: &str = "-- BUILT-IN FIELDS";

/// Keys of `ctx` that an effect of the same name does not take over.
const RESERVED: &str = "self owner opponent opponents active turn target targets triggerer event zone random choose set data";

const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not \
                        or repeat return then true until while";

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn quoted(name: &str) -> String {
    serde_json::Value::from(name).to_string()
}

fn lua_type(of: &Type) -> String {
    let name = match of {
        Type::Unknown => "any",
        Type::OneOf(words) => return words.iter().map(|w| quoted(w)).collect::<Vec<_>>().join("|"),
        Type::Named(name) => match name.as_str() {
            "int" | "decimal" => "number",
            "bool" => "boolean",
            "text" | "ability" => "string",
            "entity" => "onplay.Entity",
            "list" => "onplay.Entity[]",
            "numbers" => "number[]",
            "tag" => "onplay.Tag|onplay.CardType",
            "card" => "onplay.CardId|onplay.Entity",
            "stat" => "onplay.Stat",
            "status" => "onplay.Status",
            "zone" => "onplay.Zone",
            "trigger" => "onplay.Trigger",
            _ => "any",
        },
    };
    name.to_owned()
}

fn field(name: &str, is_optional: bool, lua_type: &str, doc: &str) -> String {
    let key = if is_identifier(name) { name.to_owned() } else { format!("[{}]", quoted(name)) };
    let doc = doc.split_whitespace().collect::<Vec<_>>().join(" ");
    let note = if doc.is_empty() { doc } else { format!(" # {doc}") };
    // `public` keeps a field called `private` or `package` from being read as a scope.
    format!("---@field public {key}{} {lua_type}{note}", if is_optional { "?" } else { "" })
}

fn builtin_field(field: BuiltinField) -> String {
    let lua_type = match field {
        BuiltinField::Id => "onplay.CardId|string",
        BuiltinField::Type => "onplay.CardType",
        BuiltinField::Zone => "onplay.Zone",
        BuiltinField::Owner | BuiltinField::OriginalOwner => "onplay.Entity",
        BuiltinField::Team | BuiltinField::NextSeat => "onplay.Entity",
        BuiltinField::Face => "onplay.CardId",
        BuiltinField::Slot | BuiltinField::Card | BuiltinField::Opposite => "onplay.Entity?",
        BuiltinField::Position | BuiltinField::Column | BuiltinField::Row | BuiltinField::Lane => {
            "number"
        }
        BuiltinField::Lost | BuiltinField::FaceDown => "boolean",
        BuiltinField::Slots | BuiltinField::Neighbors | BuiltinField::Teammates => {
            "onplay.Entity[]"
        }
    };
    format!("---@field {} {lua_type} # {}", field.name(), field.doc())
}

/// Without the fields and the keys of `ctx` that the pack's own names take over.
fn common(words: &Vocabulary) -> String {
    let own = [&words.stats, &words.vars, &words.fields, &words.statuses, &words.zones];
    let is_free =
        |field: &BuiltinField| !own.into_iter().flatten().any(|it| it.name == field.name());
    let fields = BuiltinField::ALL.iter().copied().filter(is_free).map(builtin_field);
    let is_taken = |key: &str| words.effects.iter().any(|it| it.name == key && is_method(it));
    let has_taken = |line: &str, before_key: &str| {
        let rest = line.split_once(before_key).map(|(_, rest)| rest);
        rest.and_then(|rest| rest.split([' ', '(', '?']).next()).is_some_and(is_taken)
    };
    let kept = COMMON.lines().collect::<Vec<_>>();
    let kept = kept.split(|line| line.is_empty()).filter_map(|block| {
        let is_ctx = block.contains(&"---@class onplay.Ctx");
        let lines = block.iter().copied().filter(|line| !(is_ctx && has_taken(line, "@field ")));
        (!has_taken(block.last()?, "function Ctx:")).then(|| Vec::from_iter(lines).join("\n"))
    });
    Vec::from_iter(kept).join("\n\n").replace(FIELDS_MARKER, &Vec::from_iter(fields).join("\n"))
}

fn is_method(effect: &Term) -> bool {
    let mut taken = RESERVED.split(' ').chain(KEYWORDS.split_whitespace());
    is_identifier(&effect.name) && !taken.any(|word| word == effect.name)
}

struct Writer {
    lines: Vec<String>,
    names: Names,
}

impl Writer {
    fn alias<'a>(&mut self, name: &str, terms: impl IntoIterator<Item = &'a Term>) {
        self.lines.push(format!("\n---@alias onplay.{name}"));
        let before = self.lines.len();
        let choice = |term: &Term| format!("---| {} # {}", quoted(&term.name), term.doc);
        self.lines.extend(terms.into_iter().map(choice));
        if self.names == Names::Open || self.lines.len() == before {
            self.lines.push("---| string".into());
        }
    }

    fn class(&mut self, doc: &str, name: &str, fields: impl IntoIterator<Item = String>) {
        self.lines.push(format!("\n---{doc}\n---@class onplay.{name}"));
        self.lines.extend(fields);
    }

    /// Lets a class of a rule set have the fields that a pack adds.
    fn leave_open(&mut self) {
        if self.names == Names::Open {
            self.lines.push("---@field [string] any".into());
        }
    }

    fn params(&mut self, doc: &str, class: &str, params: &[Param], may_omit: bool) {
        let one = |param: &Param| {
            let is_optional = may_omit && param.default.is_some();
            field(&param.name, is_optional, &lua_type(&param.r#type), &param.doc)
        };
        self.class(doc, class, params.iter().map(one));
    }

    fn entity(&mut self, words: &Vocabulary) {
        let held = words.stats.iter().chain(&words.vars).chain(&words.fields);
        let held = held.map(|term| (term, lua_type(&term.r#type)));
        let stacks = words.statuses.iter().map(|term| (term, "number".to_owned()));
        let piles = words.zones.iter().map(|term| (term, "onplay.Entity[]".to_owned()));
        let fields = held.chain(stacks).chain(piles);
        let fields = fields.map(|(term, lua_type)| field(&term.name, false, &lua_type, &term.doc));
        self.class("The fields that this pack adds.", "Entity", fields);
        self.leave_open();
    }

    fn game(&mut self, words: &Vocabulary) {
        let var = |var: &Term| field(&var.name, false, &lua_type(&var.r#type), &var.doc);
        self.class("The game's own vars.", "Game", words.game_vars.iter().map(var));
        self.leave_open();
    }

    /// One class for all events, since a function does not say which it serves.
    fn event(&mut self, words: &Vocabulary) {
        let mut fields: indexmap::IndexMap<&str, (String, Vec<&str>)> = Default::default();
        for event in &words.events {
            for param in &event.params {
                let own = lua_type(&param.r#type);
                let (shared, events) = fields.entry(&param.name).or_insert((own.clone(), vec![]));
                if *shared != own {
                    *shared = "any".into();
                }
                events.push(&event.name);
            }
        }
        let fields = fields.iter().map(|(name, (lua_type, events))| {
            field(name, false, lua_type, &format!("Of {}.", events.join(", ")))
        });
        self.class("The fields of the event, whichever it is.", "Event", fields);
        self.leave_open();
    }

    fn effect(&mut self, effect: &Term) {
        let name = &effect.name;
        if !effect.params.is_empty() {
            let doc = format!("The parameters of `ctx:{name}`.");
            self.params(&doc, &format!("params.{name}"), &effect.params, true);
        }
        self.lines.push(format!("\n---{}", effect.hover()));
        self.lines.push("---@param recipient onplay.Entity|onplay.Entity[]|nil".into());
        let mut params = "recipient";
        if let Some(first) = effect.params.first() {
            let needed = effect.params.iter().any(|param| param.default.is_none());
            let (mark, first) = (if needed { "" } else { "?" }, lua_type(&first.r#type));
            self.lines.push(format!("---@param parameters{mark} {first}|onplay.params.{name}"));
            params = "recipient, parameters";
        }
        self.lines.push(format!("---@return any\nfunction Ctx:{name}({params}) end"));
    }
}

/// A `---@meta` file. A function's `ctx` is an `onplay.Ctx`, and its `args` an `onplay.args.NAME`.
pub fn lua_definitions(pack: &Definitions, names: Names) -> String {
    let words = Vocabulary::new(pack);
    let mut out = Writer { lines: vec![common(&words), LIBRARY.to_owned()], names };
    words.effects.iter().filter(|effect| is_method(effect)).for_each(|effect| out.effect(effect));
    if names == Names::Open {
        out.class("The effects that a pack adds.", "Ctx", []);
        out.leave_open();
    }
    out.entity(&words);
    out.game(&words);
    out.event(&words);

    let scripted = [&words.effects, &words.conditions, &words.values, &words.filters];
    let has_args = |term: &&Term| {
        pack.catalog.is_own(term.level) && is_identifier(&term.name) && !term.params.is_empty()
    };
    for term in scripted.into_iter().flatten().filter(has_args) {
        let doc = format!("The `args` of the function of `{}`.", term.name);
        out.params(&doc, &format!("args.{}", term.name), &term.params, false);
    }

    out.alias("CardId", &words.cards);
    out.alias("CardType", &words.card_types);
    out.alias("Data", &words.data);
    out.alias("Stat", &words.stats);
    out.alias("Status", &words.statuses);
    out.alias("Tag", &words.tags);
    out.alias("Trigger", &words.triggers);
    out.alias("Var", words.vars.iter().chain(&words.game_vars));
    out.alias("Zone", &words.zones);
    out.lines.join("\n") + "\n"
}
