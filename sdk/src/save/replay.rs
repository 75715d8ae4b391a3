//! Replays: where a game began, and every answer since.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use onplay_engine::pack::Source;
use onplay_engine::run::Input;
use onplay_engine::save::{self, Format, Keys, SavedInput, SavedState};
use serde::{Deserialize, Serialize};

use super::{Pack, Start, files};
use crate::{Error, Game, Result, Rules};

const REPLAY: Format = Format { name: "replay", version: 2 };

/// A recorded game. As text (`to_string` and `parse`) it is one line of JSON.
///
/// ```
/// # let rules = onplay::Loader::new().load("tests/fixtures/keep")?;
/// let mut game = rules.start(&rules.setup("duel")?, 7)?;
/// game.answer(0)?;
/// let replay: onplay::Replay = game.replay().to_string().parse()?;
///
/// let mut playback = replay.play(&rules)?;
/// while let Some(answer) = playback.step()? {
///     println!("{answer}");
/// }
/// assert!(playback.has_ended_as_recorded());
/// assert_eq!(playback.game().view("north")?, game.view("north")?);
/// # Ok::<(), onplay::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Replay(Recording);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Recording {
    /// Of the format that it was read in, which says what `end` is a hash of.
    #[serde(skip)]
    version: u64,
    pack: Pack,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pack_path: Option<String>,
    start: Start,
    answers: Vec<SavedInput>,
    /// A hash of the game after them.
    end: String,
}

/// A [`Replay`] that is being played.
#[derive(Debug, Clone)]
pub struct Playback<'a> {
    recording: &'a Recording,
    game: Game,
    taken: usize,
}

impl Game {
    /// This game from where it was started or restored, without what was taken back. It holds
    /// every seat's secrets.
    pub fn replay(&self) -> Replay {
        let keys = Keys::new(&self.rules.0);
        let mut sources = self.rules.0.catalog.levels.iter().rev().map(|level| &level.source);
        Replay(Recording {
            version: REPLAY.version,
            pack: Pack::of(&self.rules),
            pack_path: sources.find_map(|source| match source {
                Source::Disk(path) | Source::Edited { path, .. } => {
                    Some(path.to_string_lossy().into_owned())
                }
                Source::Memory { .. } => None,
            }),
            start: Start::of(&self.rules, self.history.origin()),
            answers: self.history.inputs(0).iter().map(|step| step.named(&keys)).collect(),
            end: self.digest(REPLAY.version),
        })
    }

    fn digest(&self, version: u64) -> String {
        let (mut start, answers) = self.since_checkpoint();
        if let (1, Start::Position { state, .. }) = (version, &mut start) {
            let checkpoint = self.history.checkpoint().map(|(position, _)| position);
            let engine = &checkpoint.unwrap_or(&self.now).engine;
            **state = SavedState::in_version_1(&Keys::new(&self.rules.0), engine);
        }
        let game = serde_json::to_value((start, answers)).unwrap_or_default();
        save::checksum(&FromIterator::from_iter([("game".to_owned(), game)]))
    }
}

impl Replay {
    /// Reads a replay file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        files::read(path.as_ref(), str::parse)
    }

    /// Writes it to a file, whole or not at all.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write(path.as_ref(), self.to_string())
    }

    /// The path that its pack was loaded by. None for a pack from memory.
    pub fn pack_path(&self) -> Option<&Path> {
        self.0.pack_path.as_deref().map(Path::new)
    }

    /// Whether these rules have just the text that it was recorded with.
    pub fn is_of(&self, rules: &Rules) -> bool {
        self.0.pack == Pack::of(rules)
    }

    /// Starts it. Its game keeps events.
    pub fn play(&self, rules: &Rules) -> Result<Playback<'_>> {
        let game = self.0.start.begin(rules, true);
        let mut game = game.map_err(|error| self.0.pack.explain(REPLAY.name, rules, error))?;
        Arc::make_mut(&mut game.now.engine).state_mut().work.keeps_ghosts = self.0.version == 1;
        Ok(self.resume(game, 0))
    }

    /// Goes on with a game that has had so many of the answers.
    pub(crate) fn resume(&self, game: Game, taken: usize) -> Playback<'_> {
        Playback { recording: &self.0, game, taken }
    }

    /// How many answers a game has had once the last of `taken` is undone.
    pub(crate) fn before_last_of(&self, taken: usize) -> usize {
        self.0.answers[..taken].iter().rposition(|step| !step.is_redeal()).unwrap_or(0)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Format { version: self.0.version, ..REPLAY }.seal(&self.0))
    }
}

impl FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (recording, version) = REPLAY.open_with_version(text)?;
        Ok(Self(Recording { version, ..recording }))
    }
}

impl Playback<'_> {
    /// The game so far. A clone of it can play on in its own way.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game so far, to play on in its own way.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// How many answers are still to come.
    pub fn remaining(&self) -> usize {
        self.recording.answers.len() - self.taken
    }

    /// Gives the next answer, and tells it in words. None once there are no more.
    pub fn step(&mut self) -> Result<Option<String>> {
        let Some(step) = self.recording.answers.get(self.taken) else { return Ok(None) };
        let keys = Keys::new(&self.game.rules.0);
        let seat = step.seat(&keys).unwrap_or_default();
        let engine = &self.game.now.of(seat).engine;
        let decision = self.game.decision_as(seat, None);
        let input = step.find(&keys, engine);
        let words = match (input, decision) {
            (Ok(Input::Answer { picks, .. }), Some(decision)) => {
                let labels = picks.iter().map(|&pick| decision.options[pick].label.as_str());
                let labels = if picks.is_empty() {
                    "nothing".to_owned()
                } else {
                    Vec::from_iter(labels).join(", ")
                };
                let prompt = engine.question().map(|_| format!("{}: ", decision.prompt));
                format!("{}: {}{labels}", decision.seat, prompt.unwrap_or_default())
            }
            _ => step.to_string(),
        };
        self.game.repeat(step).map_err(|error| {
            let error = Error::new(error.kind(), format!("answer {}: {error}", self.taken + 1));
            self.recording.pack.explain(REPLAY.name, &self.game.rules, error)
        })?;
        self.taken += 1;
        Ok(Some(words))
    }

    /// Whether every answer has been given, and the game is as it was when it was recorded.
    pub fn has_ended_as_recorded(&self) -> bool {
        self.remaining() == 0 && self.game.digest(self.recording.version) == self.recording.end
    }
}
