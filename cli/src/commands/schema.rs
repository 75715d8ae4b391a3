//! `onplay schema`.

use std::path::PathBuf;

use onplay_editor_schemas::{Names, read_rule_set};
use onplay_engine::spelling;
use onplay_stdlib::LIBRARY;
use serde_json::json;

use crate::editor;
use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::kinds;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pack whose names they should know [default: this folder, unless --out is given]
    #[arg(value_name = "PACK")]
    pack: Option<PathBuf>,
    /// The folder to write to [default: PACK/.onplay, with editor settings that point to it]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Without a pack: the rule set whose names they should know
    #[arg(
        long,
        value_name = "RULE_SET",
        default_value = "tcg",
        conflicts_with = "pack",
        requires = "out"
    )]
    from: String,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let (definitions, names) =
        match args.pack.as_deref().or(args.out.is_none().then_some(".".as_ref())) {
            Some(pack) => (editor::read(pack)?, Names::Complete),
            None => {
                let known = || LIBRARY.rule_sets.iter().map(|(name, _)| *name);
                if !known().any(|name| name == args.from) {
                    return Err(Failure::usage(spelling::unknown("rule set", &args.from, known())));
                }
                (read_rule_set(Some(&args.from), LIBRARY).map_err(Failure::Problems)?, Names::Open)
            }
        };
    let pack = editor::folder_of(args.pack.as_deref().unwrap_or(".".as_ref()));
    let folder = args.out.clone().unwrap_or_else(|| pack.join(editor::FOLDER));
    let mut outputs = args.force.outputs();
    let mut files = editor::write_schema(&definitions, names, &folder, &mut outputs)?;
    for (name, text) in editor::SETTINGS.iter().filter(|_| args.out.is_none()) {
        let path = pack.join(name);
        if path.symlink_metadata().is_err() {
            outputs.claim("the settings", &path, kinds::NEW)?.write(text)?;
            files.push(path);
        }
    }
    let files: Vec<String> = files.iter().map(|path| path.display().to_string()).collect();
    output.result(&json!({"files": files}), format_args!("Wrote {}.", files.join(", ")))
}
