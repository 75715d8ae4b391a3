//! Reads a pack and those that it extends, each into one layer.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::decode::{decode, known_key, meant_key};
use super::defs::GameDef;
use super::salvage::Salvage;
use super::{At, Files, Name, Node, Pos, Source, Value, catalog, encoding, misplaced};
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
    /// What other games call the names in those.
    pub synonyms: spelling::Synonyms,
}

/// One pack of the `extends` chain, read but not yet understood.
#[derive(Debug)]
pub struct Layer {
    /// A rule set's name, or else the game's.
    pub name: String,
    pub source: Source,
    pub is_built_in: bool,
    pub game: Option<At<GameDef>>,
    /// Each section of each file, in order.
    pub sections: Vec<(&'static str, Name, Node)>,
    /// Lua modules by name.
    pub modules: Vec<(String, Pos)>,
    files: Vec<u32>,
    is_unreadable: bool,
}

pub struct Reader<'a> {
    pub files: &'a mut Files,
    pub problems: &'a mut Problems,
    pub library: Library,
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, found)| extensions.iter().any(|known| known.eq_ignore_ascii_case(found)))
}

impl Reader<'_> {
    /// The layers from the engine's own up to `patches`, without the definitions that are not
    /// YAML. None if a whole file or a parent is unreadable, since every name that it holds would
    /// then be reported as well.
    pub fn read(&mut self, source: &Source, patches: &[Source]) -> Option<Vec<Layer>> {
        let Self { files, problems, library } = self;
        spelling::learn(library.synonyms);
        Reading { files, problems, library: *library, budget: Budget::default() }
            .layers(source, patches)
    }
}

struct Reading<'a> {
    files: &'a mut Files,
    problems: &'a mut Problems,
    library: Library,
    budget: Budget,
}

impl Reading<'_> {
    fn layers(&mut self, source: &Source, patches: &[Source]) -> Option<Vec<Layer>> {
        let mut layers: Vec<Layer> =
            patches.iter().rev().map(|patch| self.layer(patch.clone(), Pos::default())).collect();
        let own = layers.len();
        layers.push(self.layer(source.clone(), Pos::default()));
        while let Some(child) = layers.last().filter(|layer| !layer.is_unreadable) {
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
            let parent = self.parent(&name, &layers[own..])?;
            layers.push(parent);
        }
        if self.budget.is_spent() {
            return None;
        }
        layers.push(self.embedded("core", self.library.prelude));
        layers
            .push(self.embedded("engine", &[("primitives.yaml", include_str!("primitives.yaml"))]));
        layers.reverse();
        for (index, layer) in layers.iter().enumerate() {
            layer.files.iter().for_each(|&file| self.files.set_layer(file, index));
        }
        layers.iter().all(|layer| !layer.is_unreadable).then_some(layers)
    }

    fn parent(&mut self, name: &Name, children: &[Layer]) -> Option<Layer> {
        if children.len() > limits::EXTENDS_DEPTH {
            self.problems.error(
                name.pos,
                format!("`extends` goes more than {} packs deep", limits::EXTENDS_DEPTH),
            );
            return None;
        }
        let rule_sets = self.library.rule_sets;
        let source = children.last()?.source.relative(name);
        let names = || rule_sets.iter().map(|(id, _)| *id);
        let exists = || source.list().is_ok_and(|paths| !paths.is_empty());
        let built_in = spelling::respelt(name, names()).filter(|id| *id == name.value || !exists());
        if let Some((id, files)) = rule_sets.iter().find(|(id, _)| Some(*id) == built_in) {
            known_key("rule set", name, &[id], self.problems);
            return Some(self.embedded(id, files));
        }
        if !exists() {
            let message = if name.contains(['/', '\\', '.']) {
                format!("there is no pack at `{}`", source.label(""))
            } else {
                spelling::unknown("rule set or pack", name, names())
            };
            self.problems.error(name.pos, message);
            return None;
        }
        if children.iter().any(|child| child.source.identity() == source.identity()) {
            self.problems.error(
                name.pos,
                format!("this pack extends itself through `{name}`: `extends` cannot form a cycle"),
            );
            return None;
        }
        Some(self.layer(source, name.pos))
    }

    fn embedded(&mut self, name: &str, files: Embedded) -> Layer {
        let root = format!("<{name}>");
        let source = Source::memory(
            files.iter().map(|(path, text)| (format!("{root}/{path}"), text)),
            &root,
        );
        let paths = files.iter().map(|(path, _)| (*path).to_owned()).collect();
        Layer { name: name.to_owned(), is_built_in: true, ..self.layer_of(source, paths) }
    }

    fn layer(&mut self, source: Source, named_at: Pos) -> Layer {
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
        paths.map(|paths| self.layer_of(source.clone(), paths)).unwrap_or_else(|message| {
            let pos = if named_at.file == 0 {
                self.files.add(&source.label(""), "".into())
            } else {
                named_at
            };
            self.problems.error(pos, message);
            Layer { is_unreadable: true, ..self.layer_of(source, Vec::new()) }
        })
    }

    fn layer_of(&mut self, source: Source, paths: Vec<String>) -> Layer {
        let mut layer = Layer {
            name: String::new(),
            source,
            is_built_in: false,
            game: None,
            sections: Vec::new(),
            modules: Vec::new(),
            files: Vec::new(),
            is_unreadable: false,
        };
        let mut parsed = Vec::new();
        for path in &paths {
            let module =
                path.strip_prefix("scripts/").filter(|path| has_extension(path, &["lua", "luau"]));
            let label = layer.source.label(path);
            if module.is_none() && !has_extension(path, &["yaml", "yml"]) {
                self.check_is_not_meant_as_yaml(&label);
                continue;
            }
            let Some((pos, text)) = self.text(&label, layer.source.read(path)) else {
                layer.is_unreadable = true;
                continue;
            };
            layer.files.push(pos.file);
            if let Some((module, _)) = module.and_then(|module| module.rsplit_once('.')) {
                layer.modules.push((module.replace('/', "."), pos));
                continue;
            }
            let mut problems = Problems::default();
            let (file, budget) = (pos.file, &mut self.budget);
            let documents =
                Salvage { text: &text, file, budget, problems: &mut problems }.documents();
            misplaced::curly_quotes(&text, &documents, &mut problems);
            if self.budget.is_spent() || problems.is_full() {
                self.problems.absorb(problems);
                return Layer { is_unreadable: true, ..layer };
            }
            parsed.push((label, documents, problems));
        }
        let documents = parsed.iter().flat_map(|(_, documents, _)| documents);
        let data_files = data_files(&layer.source, documents);
        for (_, documents, problems) in parsed.into_iter().filter(|p| !data_files.contains(&p.0)) {
            self.problems.absorb(problems);
            documents.into_iter().for_each(|document| self.add_document(&mut layer, document));
        }
        layer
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

    fn add_document(&mut self, layer: &mut Layer, document: Node) {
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
                Some("game") => self.add_game(layer, &key, &node),
                Some(section) => layer.sections.push((section, key, node)),
                None => {
                    self.problems.lose(&key);
                    self.problems.lose_node(&node);
                }
            }
        }
    }

    fn add_game(&mut self, layer: &mut Layer, key: &Name, node: &Node) {
        if let Some(first) = &layer.game {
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
        layer.is_unreadable |= game.extends.is_none() && self.problems.error_count() > errors;
        if let Some(format) =
            game.format.as_ref().filter(|format| !(1..=FORMAT).contains(&format.value))
        {
            let message = format!(
                "this pack is in format {format}, but this version of onplay reads format {FORMAT}"
            );
            self.problems.error(format.pos, message);
            layer.is_unreadable = true;
        }
        layer.name = game.name.clone().unwrap_or_default();
        layer.game = Some(At::new(game, key.pos));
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
pub(super) fn read_text(
    label: &str,
    bytes: std::io::Result<Arc<[u8]>>,
    files: &mut Files,
    problems: &mut Problems,
) -> Option<(Pos, Arc<str>)> {
    match bytes.map(|bytes| encoding::decode(&bytes)) {
        Ok(Ok(text)) => {
            let text: Arc<str> = text.into();
            return Some((files.add(label, text.clone()), text));
        }
        Ok(Err((text, offset))) => {
            let text: Arc<str> = text.into();
            let start = files.add(label, text.clone());
            problems.error(
                Pos { start: offset as u32, len: 1, ..start },
                "this file is not in UTF-8 or UTF-16; save it with the encoding UTF-8",
            );
            // A few letters in another encoding leave the rest worth checking.
            let strange = text.matches(char::REPLACEMENT_CHARACTER).count();
            return (!text.contains('\0') && strange * 10 < text.len()).then_some((start, text));
        }
        Err(error) => problems
            .error(files.add(label, "".into()), format!("this file cannot be read: {error}")),
    }
    None
}
