//! Reads a pack and those that it extends, each into one level.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::decode::{decode, known_key, meant_key};
use super::defs::GameDef;
use super::salvage::Salvage;
use super::sheets::{self, Sheet};
use super::{At, Files, Name, Node, Pos, Source, Value, catalog, misplaced};
use crate::limits;
use crate::problem::Problems;
use crate::spelling;

/// The newest version of the pack format that this release reads.
pub const FORMAT: i64 = 1;

/// A pack that is built into the program, as `(path, text)` files.
pub type Embedded = &'static [(&'static str, &'static str)];

/// The packs that need no folder.
#[derive(Debug, Clone, Copy, Default)]
pub struct Library {
    /// The vocabulary that every pack gets.
    pub prelude: Embedded,
    /// What `extends` may name.
    pub rule_sets: &'static [(&'static str, Embedded)],
    /// What `modules` may name.
    pub modules: &'static [(&'static str, Embedded)],
    /// What other games call the names in those.
    pub synonyms: spelling::Synonyms,
}

/// One pack of the `extends` chain, read but not yet understood.
#[derive(Debug)]
pub struct Level {
    /// A rule set's name, or else the game's.
    pub name: String,
    pub source: Source,
    pub is_built_in: bool,
    /// Whether a pack's `modules` has brought it in.
    pub is_module: bool,
    pub game: Option<At<GameDef>>,
    /// Each section of each file, in order.
    pub sections: Vec<(&'static str, Name, Node)>,
    /// Lua modules by name.
    pub modules: Vec<(String, Pos)>,
    pub sheets: Vec<Sheet>,
    /// Each translation's language, and its path in the pack.
    pub locales: Vec<(String, String)>,
    files: Vec<u32>,
    is_unreadable: bool,
}

impl Level {
    fn is_from(&self, source: &Source) -> bool {
        self.source.identity() == source.identity()
    }
}

enum Found {
    BuiltIn(&'static str, Embedded),
    Pack(Source),
}

pub struct Reader<'a> {
    pub files: &'a mut Files,
    pub problems: &'a mut Problems,
    pub library: Library,
}

pub(super) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, found)| extensions.iter().any(|known| known.eq_ignore_ascii_case(found)))
}

impl Reader<'_> {
    /// The levels from the engine's own up to `patches`, without the definitions that are not
    /// YAML. None if a whole file or a parent is unreadable, since every name that it holds would
    /// then be reported as well.
    pub fn read(&mut self, source: &Source, patches: &[Source]) -> Option<Vec<Level>> {
        let Self { files, problems, library } = self;
        spelling::learn(library.synonyms);
        Reading { files, problems, library: *library, budget: Budget::default() }
            .levels(source, patches)
    }
}

struct Reading<'a> {
    files: &'a mut Files,
    problems: &'a mut Problems,
    library: Library,
    budget: Budget,
}

impl Reading<'_> {
    fn levels(&mut self, source: &Source, patches: &[Source]) -> Option<Vec<Level>> {
        let mut levels: Vec<Level> =
            patches.iter().rev().map(|patch| self.level(patch.clone(), Pos::default())).collect();
        let own = levels.len();
        levels.push(self.level(source.clone(), Pos::default()));
        while let Some(child) = levels.last().filter(|level| !level.is_unreadable) {
            let Some(game) = &child.game else {
                let start = child
                    .files
                    .first()
                    .map_or_else(Pos::default, |&file| Pos { file, ..Pos::default() });
                if !self.problems.is_lost("game") {
                    self.problems.error(start, "this pack has no `game` section; add one, such as `game: {format: 1, name: My Game, extends: tcg}`");
                }
                return None;
            };
            let Some(name) = game.extends.clone() else { break };
            let parent = self.parent(&name, &levels[own..])?;
            levels.push(parent);
        }
        let mut chain = Vec::new();
        for level in levels.into_iter().rev() {
            self.take_in_modules(&level, &mut chain, 0)?;
            chain.push(level);
        }
        let mut levels = chain;
        levels.reverse();
        if self.budget.is_spent() {
            return None;
        }
        levels.push(self.embedded("core", self.library.prelude));
        levels
            .push(self.embedded("engine", &[("primitives.yaml", include_str!("primitives.yaml"))]));
        levels.reverse();
        for (index, level) in levels.iter().enumerate() {
            level.files.iter().for_each(|&file| self.files.set_level(file, index));
        }
        levels.iter().all(|level| !level.is_unreadable).then_some(levels)
    }

    /// Adds the modules of `taker` to the levels below it, each after its own and only once.
    fn take_in_modules(
        &mut self,
        taker: &Level,
        below: &mut Vec<Level>,
        depth: usize,
    ) -> Option<()> {
        for name in taker.game.iter().flat_map(|game| &game.modules) {
            if depth > limits::EXTENDS_DEPTH || below.len() > limits::LEVELS {
                let message = "`modules` form a cycle here, or there are too many of them";
                self.problems.error(name.pos, message);
                return None;
            }
            let module = match self.find(name, taker, ("module", self.library.modules))? {
                Found::BuiltIn(id, _) if below.iter().any(|at| at.is_built_in && at.name == id) => {
                    continue;
                }
                Found::Pack(source) if below.iter().any(|at| at.is_from(&source)) => continue,
                Found::BuiltIn(id, files) => self.embedded(id, files),
                Found::Pack(source) => self.level(source, name.pos),
            };
            if let Some(parent) = module.game.as_ref().and_then(|game| game.extends.as_ref()) {
                let message = format!("`{name}` extends `{parent}`, so it cannot be a module");
                self.problems.error_with(name.pos, message, parent.pos, "here");
                return None;
            }
            self.take_in_modules(&module, below, depth + 1)?;
            below.push(Level { is_module: true, ..module });
        }
        Some(())
    }

    /// What a pack means by a name: one of the library's packs of this sort, or else a path.
    fn find(
        &mut self,
        name: &Name,
        namer: &Level,
        (what, built_in): (&str, &'static [(&'static str, Embedded)]),
    ) -> Option<Found> {
        let source = namer.source.relative(name);
        let names = || built_in.iter().map(|(id, _)| *id);
        let exists = || source.list().is_ok_and(|paths| !paths.is_empty());
        let meant = spelling::respelt(name, names()).filter(|id| *id == name.value || !exists());
        if let Some(&(id, files)) = built_in.iter().find(|(id, _)| Some(*id) == meant) {
            known_key(what, name, &[id], self.problems);
            return Some(Found::BuiltIn(id, files));
        }
        if !exists() {
            let message = if name.contains(['/', '\\', '.']) {
                format!("there is no pack at `{}`", source.label(""))
            } else {
                spelling::unknown(&format!("{what} or pack"), name, names())
            };
            self.problems.error(name.pos, message);
            return None;
        }
        Some(Found::Pack(source))
    }

    fn parent(&mut self, name: &Name, children: &[Level]) -> Option<Level> {
        if children.len() > limits::EXTENDS_DEPTH {
            self.problems.error(
                name.pos,
                format!("`extends` goes more than {} packs deep", limits::EXTENDS_DEPTH),
            );
            return None;
        }
        match self.find(name, children.last()?, ("rule set", self.library.rule_sets))? {
            Found::BuiltIn(id, files) => Some(self.embedded(id, files)),
            Found::Pack(source) if children.iter().any(|child| child.is_from(&source)) => {
                let message = format!(
                    "this pack extends itself through `{name}`: `extends` cannot form a cycle"
                );
                self.problems.error(name.pos, message);
                None
            }
            Found::Pack(source) => Some(self.level(source, name.pos)),
        }
    }

    fn embedded(&mut self, name: &str, files: Embedded) -> Level {
        let root = format!("<{name}>");
        let source = Source::memory(
            files.iter().map(|(path, text)| (format!("{root}/{path}"), text)),
            &root,
        );
        let paths = files.iter().map(|(path, _)| (*path).to_owned()).collect();
        Level { name: name.to_owned(), is_built_in: true, ..self.level_of(source, paths) }
    }

    fn level(&mut self, source: Source, named_at: Pos) -> Level {
        let paths = source
            .list()
            .map_err(|error| format!("this pack cannot be read: {error}"))
            .and_then(|paths| {
                let has_yaml = paths.iter().any(|path| has_extension(path, &["yaml", "yml"]));
                if has_yaml {
                    Ok(paths)
                } else {
                    Err("this is not a pack: it has no `.yaml` file".to_owned())
                }
            });
        paths.map(|paths| self.level_of(source.clone(), paths)).unwrap_or_else(|message| {
            let pos = if named_at.file == 0 {
                self.files.add(&source.label(""), "".into())
            } else {
                named_at
            };
            self.problems.error(pos, message);
            Level { is_unreadable: true, ..self.level_of(source, Vec::new()) }
        })
    }

    fn level_of(&mut self, source: Source, paths: Vec<String>) -> Level {
        let mut level = Level {
            name: String::new(),
            source,
            is_built_in: false,
            is_module: false,
            game: None,
            sections: Vec::new(),
            modules: Vec::new(),
            sheets: Vec::new(),
            locales: Vec::new(),
            files: Vec::new(),
            is_unreadable: false,
        };
        let mut parsed = Vec::new();
        for path in &paths {
            let module =
                path.strip_prefix("scripts/").filter(|path| has_extension(path, &["lua", "luau"]));
            let label = level.source.label(path);
            if has_extension(path, &["po"]) {
                self.add_locale(&mut level, path);
                continue;
            } else if module.is_none() && !has_extension(path, &["yaml", "yml"]) {
                self.check_is_not_meant_as_yaml(&label);
                continue;
            }
            let Some((pos, text)) = self.text(&label, level.source.read(path)) else {
                level.is_unreadable = true;
                continue;
            };
            level.files.push(pos.file);
            if let Some((module, _)) = module.and_then(|module| module.rsplit_once('.')) {
                level.modules.push((module.replace('/', "."), pos));
                continue;
            }
            let mut problems = Problems::default();
            let (file, budget) = (pos.file, &mut self.budget);
            let documents =
                Salvage { text: &text, file, budget, problems: &mut problems }.documents();
            misplaced::curly_quotes(&text, &documents, &mut problems);
            if self.budget.is_spent() || problems.is_full() {
                self.problems.absorb(problems);
                return Level { is_unreadable: true, ..level };
            }
            parsed.push((label, documents, problems));
        }
        let documents = parsed.iter().flat_map(|(_, documents, _)| documents);
        let data_files = data_files(&level.source, documents);
        for (_, documents, problems) in parsed.into_iter().filter(|p| !data_files.contains(&p.0)) {
            self.problems.absorb(problems);
            documents.into_iter().for_each(|document| self.add_document(&mut level, document));
        }
        self.add_sheets(&mut level, &paths, data_files);
        level
    }

    fn add_locale(&mut self, level: &mut Level, path: &str) {
        let name = path.strip_prefix("locale/").filter(|name| !name.contains('/'));
        match name.and_then(|name| name.rsplit_once('.')) {
            Some((language, _)) => level.locales.push((language.to_owned(), path.to_owned())),
            None => {
                let message = "this translation is not read; its place is `locale/LANGUAGE.po`, as in `locale/de.po`";
                self.problems.warn(self.files.add(&level.source.label(path), "".into()), message);
            }
        }
    }

    /// `listed` has the labels of the files that are read for other ends.
    fn add_sheets(&mut self, level: &mut Level, paths: &[String], mut listed: FxHashSet<String>) {
        for path in level.game.iter().flat_map(|game| &game.sheets) {
            let path =
                Name::new(path.replace('\\', "/").trim_start_matches("./").to_owned(), path.pos);
            listed.insert(level.source.label(&path).to_lowercase());
            let sheets =
                sheets::read(&level.source, &path, (self.files, &mut self.budget), self.problems);
            level.is_unreadable |= sheets.is_none();
            level.files.extend(sheets.iter().flatten().map(|sheet| sheet.file));
            level.sheets.extend(sheets.into_iter().flatten());
        }
        for path in paths.iter().filter(|path| !level.is_unreadable && sheets::is_table(path)) {
            let label = level.source.label(path);
            let is_listed = listed.contains(&label) || listed.contains(&label.to_lowercase());
            if !is_listed && sheets::holds_cards(&level.source, path) {
                let message = format!(
                    "this table's cards are not read; add `sheets: [{path}]` to `game`, or move it out of the pack"
                );
                self.problems.warn(self.files.add(&label, "".into()), message);
            }
        }
    }

    fn text(&mut self, label: &str, bytes: std::io::Result<Arc<[u8]>>) -> Option<(Pos, Arc<str>)> {
        if self.budget.is_spent() {
            return None;
        }
        if let Err(message) = self.budget.read(bytes.as_ref().map_or(0, |bytes| bytes.len())) {
            self.problems.error(self.files.add(label, "".into()), message);
            return None;
        }
        read_text(label, bytes, self.files, self.problems)
    }

    /// Notepad adds `.txt`, and the file's cards would be missing with no word of why.
    fn check_is_not_meant_as_yaml(&mut self, label: &str) {
        let stem = label.rsplit_once('.').map_or("", |(stem, _)| stem);
        let has_txt_added = has_extension(label, &["txt"]) && has_extension(stem, &["yaml", "yml"]);
        if has_txt_added || has_extension(label, &["ymal", "yalm", "yam"]) {
            let message = "this file is not read, since its name does not end in `.yaml`";
            self.problems.warn(self.files.add(label, "".into()), message);
        }
    }

    fn add_document(&mut self, level: &mut Level, document: Node) {
        let entries = match document.value {
            Value::Map(entries) => entries,
            Value::Null => return,
            other => {
                let message = format!(
                    "a pack's file holds sections such as `cards:`, but this is {}",
                    other.describe()
                );
                self.problems.lose_node(&Node::new(other, document.pos));
                return self.problems.error(document.pos, message);
            }
        };
        for (key, node) in entries {
            let hint = || misplaced::section(&key, &node);
            match meant_key("section", &key, catalog::SECTIONS, hint, self.problems) {
                Some("game") => self.add_game(level, &key, &node),
                Some(section) => level.sections.push((section, key, node)),
                None => {
                    self.problems.lose(&key);
                    self.problems.lose_node(&node);
                }
            }
        }
    }

    fn add_game(&mut self, level: &mut Level, key: &Name, node: &Node) {
        if let Some(first) = &level.game {
            return self.problems.error_with(
                key.pos,
                "`game` is defined twice; a pack has one",
                first.pos,
                "first here",
            );
        }
        let errors = self.problems.error_count();
        let game: GameDef = decode(node, self.problems);
        // The slip may have been meant as `extends`, without which every name is unknown.
        level.is_unreadable |= game.extends.is_none() && self.problems.error_count() > errors;
        if let Some(format) =
            game.format.as_ref().filter(|format| !(1..=FORMAT).contains(&format.value))
        {
            let message = format!(
                "this pack is in format {format}, but this version of onplay reads format {FORMAT}"
            );
            self.problems.error(format.pos, message);
            level.is_unreadable = true;
        }
        level.name = game.name.clone().unwrap_or_default();
        level.game = Some(At::new(game, key.pos));
    }
}

/// The labels of the files that `data` sections name, which hold no sections even if they are YAML.
fn data_files<'a>(source: &Source, documents: impl Iterator<Item = &'a Node>) -> FxHashSet<String> {
    let sections = documents.flat_map(|document| document.entries());
    let declared = sections.filter(|(key, _)| key.eq_ignore_ascii_case("data"));
    let label = |data: &Node| {
        let file = data.entries().iter().find(|(key, _)| key.eq_ignore_ascii_case("file"));
        let path = file.map_or(data, |(_, file)| file).scalar()?.replace('\\', "/");
        Some(source.label(path.trim_start_matches("./")))
    };
    declared.flat_map(|(_, data)| data.entries()).filter_map(|(_, data)| label(data)).collect()
}

/// Decodes a file and keeps its text for messages.
pub fn read_text(
    label: &str,
    bytes: std::io::Result<Arc<[u8]>>,
    files: &mut Files,
    problems: &mut Problems,
) -> Option<(Pos, Arc<str>)> {
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(error) => {
            let start = files.add(label, "".into());
            problems.error(start, format!("this file cannot be read: {error}"));
            return None;
        }
    };
    // This reads UTF-16 too, if a byte order mark says so.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let text: Arc<str> = text.into();
    let start = files.add(label, text.clone());
    let Some((offset, cause)) = first_flaw(&text, is_malformed) else { return Some((start, text)) };
    problems.error(Pos { start: offset as u32, len: 1, ..start }, cause);
    // A few letters in another encoding leave the rest worth checking.
    let strange = text.matches(char::REPLACEMENT_CHARACTER).count();
    (is_malformed && !text.contains('\0') && strange * 10 < text.len()).then_some((start, text))
}

/// Where a decoded file is not plain text, and why.
fn first_flaw(text: &str, is_malformed: bool) -> Option<(usize, &'static str)> {
    const ENCODING: &str = "this file is not in UTF-8, or in UTF-16 with a byte order mark; save it with the encoding UTF-8";
    const JOINED: &str = "joining files has left an invisible character here (a byte order mark or a Ctrl-Z); remove it";
    // UTF-16 without its mark is often valid UTF-8, in which every other byte is zero.
    let misread =
        if is_malformed { text.find(char::REPLACEMENT_CHARACTER) } else { text.find('\0') };
    let leftover = || text.find("\n\u{feff}").map(|newline| newline + 1).or(text.find('\u{1a}'));
    misread.map(|offset| (offset, ENCODING)).or_else(|| Some((leftover()?, JOINED)))
}
