//! The pack that a server's new games are played by, and how it is loaded again.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use onplay_engine::pack::Source;
use serde::Deserialize;
use serde_json::Value;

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
}

impl Recipe {
    pub fn new(loader: Loader, source: Source) -> Self {
        Self { loader, source }
    }

    pub fn load(self) -> Result<Pack> {
        let rules = self.loader.load_source(&self.source)?;
        Ok(Pack::new(rules, Some(self)))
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
