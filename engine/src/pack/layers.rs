//! Reads a pack and those that it extends, each into one layer.

use std::sync::Arc;

use super::decode::{decode, known_key};
use super::defs::GameDef;
use super::{At, Files, Name, Node, Pos, Source, Value, catalog, encoding, yaml};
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
    /// The layers from the engine's own up to `patches`; none if a file or a parent is unreadable,
    /// since every name that it holds would then be reported as well.
    pub fn read(&mut self, source: &Source, patches: &[Source]) -> Option<Vec<Layer>> {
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
                self.problems.error(start, "this pack has no `game` section; add one, such as `game: {format: 1, name: My Game, extends: tcg}`");
                return None;
            };
            let Some(name) = game.extends.clone() else { break };
            let parent = self.parent(&name, &layers[own..])?;
            layers.push(parent);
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
        let exists = source.list().is_ok_and(|paths| !paths.is_empty());
        let names = || rule_sets.iter().map(|(id, _)| *id);
        let built_in = spelling::respelt(name, names()).filter(|id| *id == name.value || !exists);
        if let Some((id, files)) = rule_sets.iter().find(|(id, _)| Some(*id) == built_in) {
            known_key("rule set", name, &[id], self.problems);
            return Some(self.embedded(id, files));
        }
        if !exists {
            let unknown = spelling::unknown("rule set", name, names());
            self.problems.error(
                name.pos,
                format!("there is no pack at `{}`, and it is an {unknown}", source.label("")),
            );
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
        let mut documents = Vec::new();
        for path in &paths {
            let module =
                path.strip_prefix("scripts/").filter(|path| has_extension(path, &["lua", "luau"]));
            if module.is_none() && !has_extension(path, &["yaml", "yml"]) {
                continue;
            }
            let read = read_text(
                &layer.source.label(path),
                layer.source.read(path),
                self.files,
                self.problems,
            );
            let Some((pos, text)) = read else {
                layer.is_unreadable = true;
                continue;
            };
            layer.files.push(pos.file);
            match module.and_then(|module| module.rsplit_once('.')) {
                Some((module, _)) => layer.modules.push((module.replace('/', "."), pos)),
                None => match yaml::parse(&text, pos.file, self.problems) {
                    Some(parsed) => {
                        documents.extend(parsed.into_iter().map(|document| (path, document)))
                    }
                    None => layer.is_unreadable = true,
                },
            }
        }
        let declared = documents
            .iter()
            .filter_map(|(_, document)| document.get("data"))
            .flat_map(|data| data.entries());
        let data_files: Vec<String> = declared
            .filter_map(|(_, data)| {
                Some(layer.source.label(&data.get("file").unwrap_or(data).scalar()?))
            })
            .collect();
        for (path, document) in documents {
            if data_files.is_empty() || !data_files.contains(&layer.source.label(path)) {
                self.add_document(&mut layer, document);
            }
        }
        layer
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
                return self.problems.error(document.pos, message);
            }
        };
        for (key, node) in entries {
            match known_key("section", &key, catalog::SECTIONS, self.problems) {
                Some("game") => self.add_game(layer, &key, &node),
                Some(section) => layer.sections.push((section, key, node)),
                None => {}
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
        let game: GameDef = decode(node, self.problems);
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
            let pos = Pos { start: offset as u32, len: 1, ..files.add(label, text.into()) };
            problems
                .error(pos, "this file is not in UTF-8 or UTF-16; save it with the encoding UTF-8");
        }
        Err(error) => problems
            .error(files.add(label, "".into()), format!("this file cannot be read: {error}")),
    }
    None
}
