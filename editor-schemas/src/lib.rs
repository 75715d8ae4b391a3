//! What editors and readers are told about a pack: a JSON schema, Lua definitions and a reference.
//! Internal to `onplay`.
//!
//! All three are made from [`Definitions`], not from compiled rules, so a pack with mistakes in it
//! still gets them.

mod lua;
mod reference;
mod schema;
pub mod vocabulary;

use onplay_language::check::{Callees, check};
use onplay_language::pack::{Catalog, Files, Library, Reader, Source, yaml};
use onplay_language::problem::{Problem, Problems};
use onplay_text::Wording;

use crate::vocabulary::Term;

pub use lua::lua_definitions;
pub use reference::{functions_reference, keys_reference, names_reference};
pub use schema::pack_schema;

pub const SCHEMA_FILE: &str = "pack.schema.json";
pub const LUA_FILE: &str = "onplay.d.lua";
/// Has the Lua language server read Luau. It is the same for every pack.
const LUAU_PLUGIN: (&str, &str) = ("luau.lua", include_str!("luau.lua"));

/// Whether the catalog holds every name that the files to be edited may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Names {
    /// It is the pack itself, so any other name is a mistake.
    Complete,
    /// It is a rule set, to which a pack adds names. Only typos of known names are refused.
    Open,
}

/// A pack as it is written.
#[derive(Debug)]
pub struct Definitions {
    pub catalog: Catalog,
    pub files: Files,
    texts: RulesTexts,
    /// What `modules` may name besides a path.
    modules: Vec<Term>,
}

/// By entry, as far as the pack's mistakes allow. They are empty if it cannot be checked at all.
#[derive(Debug, Default)]
struct RulesTexts {
    cards: Vec<String>,
    statuses: Vec<String>,
}

impl Definitions {
    /// By its entry in the catalog. Empty if the pack's mistakes leave it none.
    pub fn card_text(&self, entry: usize) -> &str {
        self.texts.cards.get(entry).map_or("", String::as_str)
    }
}

/// Reads a pack's definitions, whatever is wrong with them. It fails only if none can be read.
pub fn read(source: &Source, library: Library) -> Result<Definitions, Vec<Problem>> {
    let (mut files, mut problems) = (Files::default(), Problems::default());
    let levels = Reader { files: &mut files, problems: &mut problems, library }.read(source, &[]);
    let Some(levels) = levels else { return Err(problems.finish(&files)) };
    let catalog = Catalog::new(levels, &files, &mut problems);
    let checked = check(&catalog, &files, &Callees::default(), &mut Problems::default());
    let texts = checked.map_or_else(RulesTexts::default, |(schema, texts, tree)| {
        let wording = Wording::new(&schema, &texts, &tree, &catalog, &files);
        RulesTexts {
            cards: (0..catalog.cards.len()).map(|card| wording.card(card)).collect(),
            statuses: (0..catalog.statuses.len())
                .map(|status| wording.status(status, None))
                .collect(),
        }
    });
    Ok(Definitions { catalog, files, texts, modules: modules(library) })
}

/// The built-in modules, each with the `doc` of its title page.
fn modules(library: Library) -> Vec<Term> {
    let doc_in = |text: &str| {
        let documents = yaml::parse(text, 1, &mut Problems::default())?;
        documents.iter().find_map(|it| Some(it.get("game")?.get("doc")?.scalar()?.into_owned()))
    };
    let term = |&(name, files): &(&str, &[(&str, &str)])| {
        Term::new(name, &files.iter().find_map(|(_, text)| doc_in(text)).unwrap_or_default())
    };
    library.modules.iter().map(term).collect()
}

/// Reads a pack that has nothing but a rule set, or with none, only what every pack has.
pub fn read_rule_set(name: Option<&str>, library: Library) -> Result<Definitions, Vec<Problem>> {
    let game = serde_json::json!({"game": match name {
        Some(name) => serde_json::json!({"format": 1, "extends": name}),
        None => serde_json::json!({"format": 1}),
    }});
    read(&Source::memory([("game.yaml", game.to_string())], ""), library)
}

/// Reads a pack that has nothing but a built-in module.
pub fn read_module(name: &str, library: Library) -> Result<Definitions, Vec<Problem>> {
    let game = serde_json::json!({"game": {"format": 1, "modules": [name]}});
    read(&Source::memory([("game.yaml", game.to_string())], ""), library)
}

/// The files that editors need, as `(name, text)`.
pub fn editor_files(pack: &Definitions, names: Names) -> [(&'static str, String); 3] {
    [
        (SCHEMA_FILE, format!("{:#}\n", pack_schema(pack, names))),
        (LUA_FILE, lua_definitions(pack, names)),
        (LUAU_PLUGIN.0, LUAU_PLUGIN.1.to_owned()),
    ]
}

/// Whether a file that starts with this text is the schema of [`editor_files`], of any release.
pub fn is_schema_start(start: &str) -> bool {
    start.starts_with('{')
        && start.contains(r##""$ref": "#/definitions/GameDef""##)
        && start.contains("The pack's title page.")
}

/// The same, for its Lua files.
pub fn is_lua_start(start: &str) -> bool {
    start.lines().nth(1).is_some_and(|line| line.starts_with("-- Written by `onplay schema`"))
}
