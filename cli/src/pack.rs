//! The pack that a command names.

use std::path::PathBuf;

use onplay_engine::pack::Source;

#[derive(Debug, Clone, clap::Args)]
pub struct PackArg {
    /// The pack's folder, or its one YAML file
    #[arg(value_name = "PACK")]
    pub path: PathBuf,
}

impl PackArg {
    pub fn source(&self) -> Source {
        Source::Disk(self.path.clone())
    }
}
