//! The pack that a server's new games are played by, and how it is loaded again.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use onplay_engine::pack::Source;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::reply::Failure;
use crate::{Loader, Result, Rules, Setup};

#[derive(Debug)]
pub(super) struct Pack {
    pub rules: Rules,
    recipe: Option<Recipe>,
    /// By id. Every game keeps its match, so those of one match share it.
    matches: Mutex<BTreeMap<String, Setup>>,
    #[cfg(feature = "lab")]
    pub bots: super::bots::MatchBots,
}

/// All that a pack is loaded from.
#[derive(Debug, Clone)]
pub(super) struct Recipe {
    loader: Loader,
    source: Source,
    /// Those of the last `reload` that had any. They lie over the loader's own.
    patches: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Edits {
    /// For a pack in memory: the new text of each file that changes, by its path. Null removes one.
    files: Option<BTreeMap<String, Option<String>>>,
    /// Laid over the pack in order, in place of those of an earlier `reload`. The default keeps those.
    patches: Option<Vec<Patch>>,
    /// The new text of some of the pack's `data` files, by their ids.
    data: Option<BTreeMap<String, String>>,
}

/// Definitions as in a pack's file, with no `game` section: a text of YAML, or an object.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "a patch is a text of YAML, or an object")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
enum Patch {
    Yaml(String),
    Json(Map<String, Value>),
}

impl Patch {
    fn into_text(self) -> String {
        match self {
            Self::Yaml(text) => text,
            Self::Json(sections) => Value::Object(sections).to_string(),
        }
    }
}

impl Recipe {
    pub fn new(loader: Loader, source: Source) -> Self {
        Self { loader, source, patches: Vec::new() }
    }

    pub fn load(self) -> Result<Pack> {
        let loader = self.patches.iter().fold(self.loader.clone(), Loader::patch);
        Ok(Pack::new(loader.load_source(&self.source)?, Some(self)))
    }

    fn edited(mut self, Edits { files, patches, data }: Edits) -> Result<Self, Failure> {
        for (path, text) in files.into_iter().flatten() {
            let Source::Memory { files, .. } = &mut self.source else {
                let message = "this pack is read from disk, so change its `files` there";
                return Err(Failure::new("invalid", message));
            };
            match text {
                Some(text) => Arc::make_mut(files).insert(normalize(&path), text.as_bytes().into()),
                None => Arc::make_mut(files).remove(&normalize(&path)),
            };
        }
        if let Some(patches) = patches {
            self.patches = patches.into_iter().map(Patch::into_text).collect();
        }
        for (id, text) in data.into_iter().flatten() {
            self.loader = self.loader.data(&id, text);
        }
        Ok(self)
    }
}

/// A path as a pack in memory spells it, with `.` and `..` resolved.
fn normalize(path: &str) -> String {
    match Source::memory([("", ""); 0], path) {
        Source::Memory { root, .. } => root,
        Source::Disk(_) | Source::Edited { .. } => path.to_owned(),
    }
}

impl Pack {
    pub fn new(rules: Rules, recipe: Option<Recipe>) -> Self {
        Self {
            rules,
            recipe,
            matches: Mutex::default(),
            #[cfg(feature = "lab")]
            bots: Default::default(),
        }
    }

    pub fn reloaded(&self, edits: Edits) -> Result<Self, Failure> {
        let unknown = "this server does not know its pack's files; make it with `Server::load`";
        let recipe = self.recipe.clone().ok_or_else(|| Failure::new("invalid", unknown))?;
        Ok(recipe.edited(edits)?.load()?)
    }

    /// The match that a request names or writes out, or else the first.
    pub fn setup(&self, given: Option<Value>) -> Result<Setup, Failure> {
        match given {
            Some(Value::String(id)) => Ok(self.named_match(&id)?),
            Some(map @ Value::Object(_)) => {
                Setup::deserialize(map).map_err(|error| Failure::bad(error.to_string()))
            }
            Some(_) => Err(Failure::bad("`match` takes an id, or a match written out")),
            None => match self.rules.matches().first() {
                Some(id) => Ok(self.named_match(id)?),
                None => Err(Failure::bad("the pack has no `matches`, so write one out in `match`")),
            },
        }
    }

    fn named_match(&self, id: &str) -> Result<Setup> {
        let mut matches = self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        if !matches.contains_key(id) {
            matches.insert(id.to_owned(), self.rules.setup(id)?);
        }
        Ok(matches[id].clone())
    }
}
