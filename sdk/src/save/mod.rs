//! Saves: the last action decision by name, and the answers since.

mod files;
mod replay;
mod start;

use std::path::Path;

use onplay_engine::save::{Format, Keys, SaveError, SaveErrorKind, SavedInput};
use serde::{Deserialize, Serialize};

pub use replay::{Playback, Replay};
use start::Start;

use crate::memory::{Memories, SavedMemories};
use crate::{Error, ErrorKind, Game, Result, Rules};

const SAVE: Format = Format { name: "save", version: 2 };

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    pack: Pack,
    /// The id of the decision that waits.
    decision: u64,
    start: Start,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    answers: Vec<SavedInput>,
    /// What the seats remember at `start`.
    #[serde(default, skip_serializing_if = "SavedMemories::is_empty")]
    memories: SavedMemories,
}

/// What a game was played with. It only explains errors: whether a save fits is found by loading it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pack {
    name: String,
    fingerprint: String,
}

impl Pack {
    fn of(rules: &Rules) -> Self {
        // Not the translated name, so that it is the same in every language.
        Self {
            name: rules.0.name().to_owned(),
            fingerprint: format!("{:016x}", rules.0.fingerprint),
        }
    }

    /// `what` is "save" or "replay".
    fn explain(&self, what: &str, rules: &Rules, error: Error) -> Error {
        let now = Self::of(rules);
        let name = onplay_engine::spelling::shorten(&self.name);
        let (kind, lead) = match error.kind() {
            ErrorKind::Save => (ErrorKind::Save, format!("the {what} is damaged")),
            ErrorKind::Limit => (ErrorKind::Limit, format!("the {what} is beyond a limit")),
            _ if now == *self => (ErrorKind::Save, format!("the {what} does not fit its pack")),
            _ if now.name == self.name => {
                (ErrorKind::PackChanged, format!("the pack has changed since the {what} was made"))
            }
            _ => (ErrorKind::PackChanged, format!("the {what} is of `{name}`, not `{}`", now.name)),
        };
        Error::new(kind, format!("{lead}: {error}"))
    }
}

#[doc(hidden)]
impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        let kind = match error.kind {
            SaveErrorKind::Damaged => ErrorKind::Save,
            SaveErrorKind::TooLarge => ErrorKind::Limit,
            SaveErrorKind::Newer => ErrorKind::Newer,
            SaveErrorKind::PackChanged => ErrorKind::PackChanged,
        };
        Self::new(kind, error.message)
    }
}

impl Game {
    /// The whole game as one line of JSON, for [`Rules::restore`]. It works at any decision, also
    /// in the middle of an ability or a script. It holds every seat's secrets.
    ///
    /// ```
    /// # let rules = onplay::Loader::new().load("tests/fixtures/keep")?;
    /// let game = rules.start(&rules.setup("duel")?, 7)?;
    /// let again = rules.restore(&game.save())?;
    /// assert_eq!(again.decision(), game.decision());
    /// # Ok::<(), onplay::Error>(())
    /// ```
    pub fn save(&self) -> String {
        let (start, answers) = self.since_checkpoint();
        SAVE.seal(&Save {
            pack: Pack::of(&self.rules),
            decision: self.now.decision,
            start,
            answers,
            memories: self.saved_memories(),
        })
    }

    /// Writes [`save`](Self::save) to a file, whole or not at all.
    pub fn save_to(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write(path.as_ref(), self.save())
    }

    /// What saving it and restoring that under these rules would give.
    pub(crate) fn carried_to(&self, rules: &Rules) -> Result<Self> {
        let (start, answers) = self.since_checkpoint();
        start.resume(rules, &answers, self.saved_memories()).map_err(|error| {
            let is_limit = error.kind() == ErrorKind::Limit;
            let kind = if is_limit { ErrorKind::Limit } else { ErrorKind::PackChanged };
            Error::new(kind, format!("the position does not fit the new pack: {error}"))
        })
    }

    fn since_checkpoint(&self) -> (Start, Vec<SavedInput>) {
        let keys = Keys::new(&self.rules.0);
        let (start, skipped) = match self.history.checkpoint() {
            _ if !self.now.needs_answers() => {
                return (Start::at(&keys, &self.now), Vec::new());
            }
            Some((position, skipped)) => (Start::at(&keys, position), skipped),
            None => (Start::of(&self.rules, self.history.origin()), 0),
        };
        (start, self.history.inputs(skipped).iter().map(|step| step.named(&keys)).collect())
    }

    fn repeat(&mut self, step: &SavedInput) -> Result<()> {
        if step.is_redeal() {
            return Ok(());
        }
        let keys = Keys::new(&self.rules.0);
        let seat = step.seat(&keys)?;
        let input = step.find(&keys, &self.now.of(seat).engine)?;
        self.advance(seat, input)
            .map_err(|error| Error::new(error.kind(), format!("`{step}` fails: {error}")))
    }
}

impl Start {
    /// The game after these answers, which cannot be taken back.
    fn resume(
        &self,
        rules: &Rules,
        answers: &[SavedInput],
        memories: SavedMemories,
    ) -> Result<Game> {
        let mut game = self.begin(rules, false)?;
        game.memories = Memories::at_origin(memories);
        answers.iter().try_for_each(|step| game.repeat(step))?;
        game.history.fix();
        Ok(game)
    }
}

impl Rules {
    /// The game that [`Game::save`] wrote. The pack may have gained cards or changed its numbers
    /// since; if the save needs something that is gone, the error names it.
    pub fn restore(&self, save: &str) -> Result<Game> {
        let save: Save = SAVE.open(save)?;
        let restore = || {
            // Hosts that read every number as a float hold no more, and one more must not overflow.
            if save.decision >= 1 << 53 {
                return Err(SaveError::damaged("the decision's id is out of range").into());
            }
            SavedInput::check_since_checkpoint(&Keys::new(&self.0), &save.answers)?;
            let mut game = save.start.resume(self, &save.answers, save.memories.clone())?;
            game.now.decision = save.decision;
            Ok(game)
        };
        restore().map_err(|error| save.pack.explain(SAVE.name, self, error))
    }

    /// As [`restore`](Self::restore), from a file.
    pub fn restore_from(&self, path: impl AsRef<Path>) -> Result<Game> {
        files::read(path.as_ref(), |text| self.restore(text))
    }
}
