//! One seat's log, as far as it has come.

use onplay::{Game, LogEntry, LogKind};

use crate::glossary::Glossary;
use crate::page::Entry;
use crate::table::is_of_intent;

#[derive(Debug, Default)]
pub struct Journal {
    /// With their kinds, and whether each tells of a sealed move.
    entries: Vec<(Entry, LogKind, bool)>,
    /// How many entries its seat has been shown.
    read: usize,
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
        self.entries.extend(shown.map(|entry| {
            let words = match entry.kind {
                LogKind::Turn => Entry::Heading(entry.text),
                _ => Entry::Line("  ".repeat(entry.depth as usize) + &entry.text),
            };
            (words, entry.kind, entry.planned)
        }));
        Ok(())
    }

    /// How far it has come, for a later [`rewind`](Self::rewind).
    pub fn length(&self) -> usize {
        self.entries.len()
    }

    pub fn mark_as_read(&mut self) {
        self.read = self.entries.len();
    }

    /// Its entries without the plans that have been carried out, and how many of them are read.
    pub fn shown(&self) -> (Vec<Entry>, usize) {
        let unsealed = self.entries.iter().rposition(|(_, kind, _)| *kind == LogKind::Unsealed);
        let all = self.entries.iter().enumerate();
        let kept = all.filter(|(at, (.., is_planned))| !is_planned || Some(*at) > unsealed);
        let read = kept.clone().take_while(|(at, _)| *at < self.read).count();
        (kept.map(|(_, (entry, ..))| entry.clone()).collect(), read)
    }

    /// Forgets all but the first entries, and skips the events of the undo.
    pub fn rewind(&mut self, game: &Game, seat: &str, kept: usize) -> onplay::Result<()> {
        self.since = game.event_count(seat)?;
        self.entries.truncate(kept);
        self.read = self.read.min(kept);
        Ok(())
    }
}
