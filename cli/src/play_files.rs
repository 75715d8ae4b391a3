//! The save and the recording of `onplay play`.

use std::io;
use std::path::{Path, PathBuf};

use onplay::{Game, Replay, Rules};
use onplay_files::GameFile;
use onplay_terminal::Host;
use serde_json::Value;

use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::kinds;
use crate::language::say;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct FileArgs {
    /// Write a replay of the game here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Where the save key writes [default: the resumed file, else a new game-N.save]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArg,
}

pub struct Files {
    save: GameFile,
    has_saved: bool,
    record: Option<GameFile>,
    /// The game has changed since the recording was written.
    is_record_behind: bool,
}

impl FileArgs {
    /// If the recording holds the start of a resumed game, `game` gets that past.
    pub fn open(&self, game: &mut Game) -> Outcome<Files> {
        let mut outputs = self.force.outputs();
        let save = outputs.claim_if_given("--save", self.save.as_deref(), kinds::SAVE)?;
        self.resume.iter().for_each(|path| outputs.input("--resume", path));
        let record = outputs.claim_if_given("--record", self.record.as_deref(), kinds::REPLAY)?;
        let save = match (save, &self.resume) {
            (Some(output), _) => output.into(),
            (None, Some(path)) => GameFile::resumed(path),
            (None, None) => GameFile::numbered("game.save".as_ref()),
        };
        let record = record.map(GameFile::from);
        let is_record_behind = !self.continue_recording(game)?;
        let mut files = Files { save, has_saved: false, record, is_record_behind };
        files.update_record(game)?;
        Ok(files)
    }

    /// Whether there is an earlier recording that goes on.
    fn continue_recording(&self, game: &mut Game) -> Outcome<bool> {
        let has_content = |path: &&Path| path.metadata().is_ok_and(|file| file.len() > 0);
        let (Some(save), Some(record)) = (&self.resume, self.record.as_deref().filter(has_content))
        else {
            return Ok(false);
        };
        match replayed_to(game, record) {
            Some(with_past) => *game = with_past,
            None if self.force.force => return Ok(false),
            None => {
                return Err(Failure::usage(format_args!(
                    "the replay {} does not lead to {}; name another path, or give --force to replace it",
                    record.display(),
                    save.display()
                )));
            }
        }
        Ok(true)
    }
}

/// The recorded game, at the point where it is the same as `resumed`.
fn replayed_to(resumed: &Game, record: &Path) -> Option<Game> {
    // The rest of a save differs after an undo, which a replay leaves out.
    let position = |game: &Game| {
        let mut save: Value = serde_json::from_str(&game.save()).ok()?;
        Some(["start", "answers"].map(|key| save[key].take()))
    };
    let (wanted, replay) = (position(resumed)?, Replay::read(record).ok()?);
    let mut playback = replay.play(resumed.rules()).ok()?;
    while position(playback.game())? != wanted {
        playback.step().ok()??;
    }
    Some(playback.game().clone())
}

impl Files {
    pub fn update_record(&mut self, game: &Game) -> io::Result<()> {
        if let Some(file) = self.record.as_mut().filter(|_| self.is_record_behind) {
            file.write_with(|path| game.replay().write(path).map_err(io::Error::other))?;
        }
        self.is_record_behind = false;
        Ok(())
    }

    /// Says where the files are, if the flags have not.
    pub fn tell(&self, args: &FileArgs, rules: &Rules, output: &Output) {
        let record = self.record.as_ref().map(GameFile::path);
        if let Some(moved) = record.filter(|_| record != args.record.as_deref()) {
            let moved = moved.display();
            output.note(format_args!("Another game took the replay's file; this one is {moved}."));
        }
        if self.has_saved {
            output.note(say(
                rules,
                "Go on with `--resume {file}`.",
                &[("file", &self.save.path().display())],
            ));
        }
    }
}

impl Host for Files {
    fn save(&mut self, game: &Game) -> Result<String, String> {
        let saved = self.save.write_with(|path| game.save_to(path).map_err(io::Error::other));
        saved.map_err(|error| error.to_string())?;
        self.has_saved = true;
        Ok(say(game.rules(), "Saved to {file}.", &[("file", &self.save.path().display())]))
    }

    fn changed(&mut self, game: &Game) -> Result<(), String> {
        self.is_record_behind = true;
        self.update_record(game).map_err(|error| error.to_string())
    }
}
