//! `onplay new`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use onplay_editor_schemas::{Names, editor_files};
use onplay_engine::pack::Source;
use onplay_engine::spelling;
use onplay_files::Outputs;
use onplay_stdlib::LIBRARY;
use serde_json::json;

use crate::editor;
use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::kinds;
use crate::output::Output;
use crate::starters;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder to make the pack in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The rule set, or the game of the gallery, to start from
    #[arg(long, value_name = "NAME", default_value = "tcg")]
    from: String,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let folder = &args.folder;
    let Some(mut files) = starters::files(&args.from, &game_name(folder)) else {
        let message = spelling::unknown("rule set or game", &args.from, starters::names());
        return Err(Failure::usage(message));
    };
    files.extend(for_editors(&files)?);
    if !args.force.force {
        refuse_to_overwrite(folder, &files)?;
    }
    for (path, text) in editor::SETTINGS {
        if exists(&folder.join(path)) {
            output.note(format_args!("Kept your {path}; docs/editor.md says what to add to it."));
        } else {
            files.push(((*path).to_owned(), (*text).to_owned()));
        }
    }
    write_all(folder, &files, args.force.outputs())?;

    let paths: Vec<&str> = files.iter().map(|(path, _)| path.as_str()).collect();
    let plain = folder.display().to_string();
    let shown = if plain.contains(' ') { format!("\"{plain}\"") } else { plain.clone() };
    let exists = |place: &&str| paths.iter().any(|path| path.starts_with(place));
    let cards = ["cards.yaml", "cards/"].into_iter().find(exists).unwrap_or("game.yaml");
    let text = format!(
        "Made a pack in {shown}. Its cards are in {cards}. Next:\n\n  \
         onplay test {shown}\n  onplay cards {shown}\n  onplay sim {shown}\n  onplay play {shown}"
    );
    output.result(&json!({"pack": plain, "files": paths}), text)
}

/// The folder's name as a title, in YAML.
fn game_name(folder: &Path) -> String {
    let full = std::path::absolute(folder).unwrap_or_default();
    let name = full.file_name().unwrap_or_default().to_string_lossy().replace('-', " ");
    match spelling::title(&name) {
        title if title.is_empty() => "My Game".to_owned(),
        title => json!(title).to_string(),
    }
}

fn for_editors(pack: &[(String, String)]) -> Outcome<[(String, String); 3]> {
    let definitions = onplay_editor_schemas::read(&Source::memory(pack.to_vec(), ""), LIBRARY)
        .map_err(Failure::Problems)?;
    let files = editor_files(&definitions, Names::Complete);
    Ok(files.map(|(name, text)| (format!("{}/{name}", editor::FOLDER), text)))
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Any YAML that is there already would become part of the new pack, so it counts too.
fn refuse_to_overwrite(folder: &Path, files: &[(String, String)]) -> Outcome {
    if exists(folder) && !folder.is_dir() {
        return Err(anyhow!("{} exists, and is not a folder", folder.display()).into());
    }
    let present = Source::Disk(folder.to_owned()).list().unwrap_or_default();
    let is_yaml =
        |path: &&String| [".yaml", ".yml"].iter().any(|e| path.to_lowercase().ends_with(e));
    let clash = files.iter().map(|(path, _)| path).find(|path| exists(&folder.join(path)));
    match clash.or_else(|| present.iter().find(is_yaml)) {
        Some(path) => {
            let folder = folder.display();
            Err(anyhow!("{folder} already has {path}; nothing was written. Name a new folder, or give --force")
                .into())
        }
        None => Ok(()),
    }
}

/// Leaves none of the files if one cannot be written.
fn write_all(folder: &Path, files: &[(String, String)], mut outputs: Outputs) -> Outcome {
    let (mut claimed, mut started) = (Vec::new(), Vec::new());
    for (path, text) in files {
        let output = outputs.claim(path, &folder.join(path), kinds::NEW)?;
        let mut file = output.start()?;
        file.write_all(text.as_bytes())?;
        claimed.push(output);
        started.push(file);
    }
    Ok(onplay_files::Output::finish_all(&claimed, started)?)
}
