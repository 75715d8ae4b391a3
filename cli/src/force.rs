//! The flag of every command that writes a file.

use onplay_files::Outputs;

#[derive(Debug, Clone, Copy, clap::Args)]
pub struct ForceArg {
    /// Replace a file even if it is not this command's earlier output
    #[arg(long)]
    pub force: bool,
}

impl ForceArg {
    pub fn outputs(self) -> Outputs {
        Outputs::new(self.force)
    }
}
