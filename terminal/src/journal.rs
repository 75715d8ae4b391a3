//! One seat's log, as far as it has come.

use onplay::{Game, LogEntry, LogKind};

use crate::glossary::Glossary;
use crate::page::Entry;
use crate::table::is_of_intent;

#[derive(Debug, Default)]
pub struct Journal {
    pub entries: Vec<Entry>,
    /// How many entries its seat has been shown.
    pub read: usize,
    since: usize,
}

impl Journal {
    /// Adds what has happened since the last call.
    pub fn follow(&mut self, game: &Game, seat: &str, glossary: &Glossary) -> onplay::Result<()> {
        let page = game.log(seat, self.since)?;
        self.since = page.next;
        // What is kept off the table is kept out of the log.
        let is_hidden = |entry: &LogEntry| {
            let id = entry.id.as_deref().filter(|_| entry.kind == LogKind::Change);
            id.is_some_and(|id| glossary.lists("hide", id) || is_of_intent(id))
        };
        let shown = page.entries.into_iter().filter(|entry| !is_hidden(entry));
        self.entries.extend(shown.map(|entry| match entry.kind {
            LogKind::Turn => Entry::Heading(entry.text),
            _ => Entry::Line("  ".repeat(entry.depth as usize) + &entry.text),
        }));
        Ok(())
    }

    /// Forgets all but the first entries, and skips the events of the undo.
    pub fn rewind(&mut self, game: &Game, seat: &str, kept: usize) -> onplay::Result<()> {
        self.since = game.event_count(seat)?;
        self.entries.truncate(kept);
        self.read = self.read.min(kept);
        Ok(())
    }
}
