//! The log of a game, for one that is only watched.

use onplay::{Game, Rules};

use crate::glossary::Glossary;
use crate::journal::Journal;
use crate::page::Entry;

/// Tells what one seat sees happen, in the words of the terminal's log.
pub struct Narrator {
    seat: String,
    glossary: Glossary,
    journal: Journal,
}

impl Narrator {
    /// For a game of these rules that keeps its events.
    pub fn new(rules: &Rules, seat: &str) -> Self {
        Self { seat: seat.to_owned(), glossary: Glossary::new(rules), journal: Journal::default() }
    }

    /// The lines since the last call.
    pub fn follow(&mut self, game: &Game) -> onplay::Result<Vec<String>> {
        self.journal.follow(game, &self.seat, &self.glossary)?;
        let line = |entry| match entry {
            Entry::Heading(heading) => format!("== {heading} =="),
            Entry::Line(line) => line,
        };
        let (entries, _) = self.journal.shown();
        self.journal.rewind(game, &self.seat, 0)?;
        Ok(entries.into_iter().map(line).collect())
    }
}
