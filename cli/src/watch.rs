//! `--watch`: running a command again whenever its pack is saved.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use onplay_editor_schemas::{Names, SCHEMA_FILE};
use onplay_engine::pack::Source;
use onplay_files::Outputs;

use crate::editor;
use crate::failure::Outcome;
use crate::output::Output;

/// Polling works on every file system, and through an editor's save by renaming.
const PAUSE: Duration = Duration::from_millis(200);

type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

fn stamps(sources: &[Source]) -> Stamps {
    let paths = sources.iter().flat_map(|source| {
        source.list().unwrap_or_default().into_iter().map(|path| PathBuf::from(source.label(&path)))
    });
    let stamp = |path: &Path| path.metadata().and_then(|m| Ok((m.modified()?, m.len()))).ok();
    paths.map(|path| (stamp(&path), path)).map(|(stamp, path)| (path, stamp)).collect()
}

/// Renews the pack's schema if it has one, and gives the folders of the pack and its parents.
fn survey(pack: &Path, output: &Output) -> Option<Vec<Source>> {
    let definitions = editor::read(pack).ok()?;
    let folder = editor::folder_of(pack).join(editor::FOLDER);
    if folder.join(SCHEMA_FILE).is_file()
        && let Err(failure) =
            editor::write_schema(&definitions, Names::Complete, &folder, &mut Outputs::new(false))
    {
        failure.report(&Output::new(false));
        output.note("The editor's schema is out of date.");
    }
    let own = definitions.catalog.levels.into_iter().filter(|level| !level.is_built_in);
    Some(own.map(|level| level.source).collect())
}

/// Runs `command` once, or with `watch` until the process is stopped.
pub fn run(watch: bool, pack: &Path, output: &Output, command: impl Fn() -> Outcome) -> Outcome {
    if !watch || !pack.exists() {
        return command();
    }
    let mut sources = vec![Source::Disk(pack.to_owned())];
    loop {
        // While a parent is unreadable, the folders that were known stay watched.
        sources = survey(pack, output).unwrap_or(sources);
        let seen = stamps(&sources);
        if io::stderr().is_terminal() && !output.is_json() {
            output.note("\x1b[2J\x1b[H");
        }
        if let Err(failure) = command() {
            failure.report(output);
        }
        output.note("Watching for changes; Ctrl-C stops.");
        wait_for_change(&sources, seen);
    }
}

/// Returns once the files have changed and then stayed the same, since a save may take two writes.
fn wait_for_change(sources: &[Source], mut seen: Stamps) {
    let mut has_changed = false;
    loop {
        let started = Instant::now();
        let now = stamps(sources);
        if has_changed && now == seen {
            return;
        }
        has_changed |= now != seen;
        seen = now;
        std::thread::sleep(PAUSE.max(started.elapsed() * 5));
    }
}
