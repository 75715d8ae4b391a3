//! What a program adds to a session.

use std::path::PathBuf;

use onplay::{Answer, Decision, Game};

use crate::phrases::{phrase, say};

/// A program's hooks. Each has a default, and `()` is the host that adds nothing.
///
/// An `Err` is shown to the player, and the game goes on.
#[allow(unused_variables)]
pub trait Host {
    /// The header's left side.
    fn title(&self, game: &Game) -> String {
        game.rules().name().to_owned()
    }

    /// The header's right side, before the turn: a floor, gold, a score.
    fn status(&self, game: &Game) -> String {
        String::new()
    }

    /// What is said above the result, once the game is over.
    fn farewell(&self) -> String {
        phrase("The game is over.")
    }

    /// Whether a person may take an answer back.
    fn allows_undo(&self) -> bool {
        true
    }

    /// The player asks to save. Gives a line such as "Saved to run.json.".
    fn save(&mut self, game: &Game) -> Result<String, String> {
        Err(phrase("This game cannot be saved."))
    }

    /// The game has changed, by anyone's answer or by an undo: the place for an automatic save.
    fn changed(&mut self, game: &Game) -> Result<(), String> {
        Ok(())
    }

    /// A prompt, if this decision may be answered by typing. Its options are offered too.
    fn typing_prompt(&self, game: &Game, decision: &Decision) -> Option<String> {
        None
    }

    /// What a line means, or why it is refused. It is called at every key.
    fn read(&mut self, game: &Game, line: &str) -> Result<Typed, String> {
        Err(phrase("Pick an option."))
    }

    /// A line to suggest when the hint key is pressed.
    fn hint(&mut self, game: &Game) -> Option<String> {
        None
    }
}

impl Host for () {}

/// What a typed line means.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Typed {
    /// Given one after another, all or none. One undo takes them all back.
    pub answers: Vec<Answer>,
    /// Shown while the line is typed.
    pub preview: String,
}

impl Typed {
    /// A line that gives these answers.
    pub fn new(answers: impl IntoIterator<Item = Answer>, preview: impl Into<String>) -> Self {
        Self { answers: answers.into_iter().collect(), preview: preview.into() }
    }
}

/// The host that only saves the game, to this file.
#[derive(Debug, Clone)]
pub struct SaveFile(pub PathBuf);

impl Host for SaveFile {
    fn save(&mut self, game: &Game) -> Result<String, String> {
        game.save_to(&self.0).map_err(|error| error.to_string())?;
        Ok(say("Saved to {file}.", &[("file", &self.0.display())]))
    }
}
