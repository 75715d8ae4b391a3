//! The pack that a command names.

use std::path::PathBuf;
use std::sync::Arc;

use onplay_engine::load::Loader;
use onplay_engine::pack::Source;
use onplay_engine::run::Rules;
use onplay_scripting::Lua;
use onplay_stdlib::LIBRARY;

use crate::failure::{Failure, Outcome};
use crate::output::Output;

#[derive(Debug, Clone, clap::Args)]
pub struct PackArg {
    /// The pack's folder, or its one YAML file
    #[arg(value_name = "PACK", default_value = ".")]
    pub path: PathBuf,
}

impl PackArg {
    pub fn source(&self) -> Source {
        Source::Disk(self.path.clone())
    }

    /// With the standard library and Lua. The command is no host, so `host:` only warns.
    pub fn loader() -> Loader {
        let (library, language) = (LIBRARY, Some(Arc::new(Lua) as _));
        Loader { library, language, allows_missing_hosts: true, ..Loader::default() }
    }

    /// Loads it, and shows its warnings.
    pub fn load(&self, output: &Output) -> Outcome<Arc<Rules>> {
        self.load_owned(output).map(Arc::new)
    }

    pub fn load_owned(&self, output: &Output) -> Outcome<Rules> {
        let rules = Self::loader().load(&self.source()).map_err(Failure::Problems)?;
        output.problems(&rules.warnings);
        Ok(rules)
    }

    /// The same, for the commands that play it as a host does.
    pub fn load_as_host(&self, output: &Output) -> Outcome<onplay::Rules> {
        let rules = self.load_quietly_as_host()?;
        output.problems(rules.warnings());
        Ok(rules)
    }

    pub fn load_quietly_as_host(&self) -> Outcome<onplay::Rules> {
        let rules = onplay::Loader::new().allow_missing_functions().load(&self.path);
        rules.map_err(|error| Failure::Problems(error.problems().to_vec()))
    }
}
