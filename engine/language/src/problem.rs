//! What is wrong with a pack, and how it is shown.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::limits;
use crate::pack::{Files, Node, Pos, Value};

/// How much of a long line is shown on either side of a problem, in bytes.
const CONTEXT: usize = 200;

const MESSAGE_BYTES: usize = 1_000;

/// Whether a problem stops the pack from loading.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The pack does not load.
    Error,
    /// The pack loads, but is probably not what its author meant.
    Warning,
}

/// One mistake in a pack. `Display` shows it with its source line and a caret.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops the pack from loading.
    pub severity: Severity,
    /// The file's path, starting as the pack's path was given.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The cause and, where one is known, the fix.
    pub message: String,
    #[serde(skip)]
    excerpts: Vec<Excerpt>,
}

#[derive(Debug, Clone)]
struct Excerpt {
    path: Arc<str>,
    line: usize,
    text: String,
    span: Range<usize>,
    label: &'static str,
}

impl Excerpt {
    fn new(files: &Files, pos: Pos, label: &'static str) -> Option<Self> {
        let file = files.get(pos.file).filter(|file| !file.text.is_empty())?;
        let (line, range) = file.line_at(pos.start as usize);
        let whole = file.text[range.clone()].trim_end_matches(['\r', '\n']);
        let start = whole.floor_char_boundary(pos.start as usize - range.start);
        let end = whole.floor_char_boundary(start + CONTEXT.min(pos.len as usize));
        // The renderer counts the column from what it is given, so a cut line keeps its start
        // unless that is far away.
        let from =
            if start > 10 * CONTEXT { whole.floor_char_boundary(start - CONTEXT) } else { 0 };
        let text = whole[from..whole.floor_char_boundary(end + CONTEXT)].to_owned();
        let (start, end) = (start - from, end - from);
        Some(Self { path: file.path.clone(), line, text, span: start..end, label })
    }
}

impl Problem {
    /// A problem with no place in any file, such as a folder that cannot be read.
    pub fn unplaced(file: impl Into<String>, message: impl Into<String>) -> Self {
        let (file, message) = (file.into(), message.into());
        Self { severity: Severity::Error, file, line: 1, column: 1, message, excerpts: Vec::new() }
    }

    #[doc(hidden)]
    pub fn unplaced_warning(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::unplaced(file, message) }
    }

    /// Its line from the start up to it, and what it is about.
    #[doc(hidden)]
    pub fn marked_text(&self) -> (&str, &str) {
        let own = self.excerpts.first().filter(|excerpt| excerpt.label.is_empty());
        own.map_or(("", ""), |Excerpt { text, span, .. }| {
            (&text[..span.start], &text[span.clone()])
        })
    }

    /// The problem as a compiler would show it, with terminal colours if asked.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        if self.excerpts.is_empty() {
            let title = format!("{}: {}", self.file, self.message);
            return renderer
                .render(&[annotate_snippets::Group::with_title(level.primary_title(title))]);
        }
        let snippets = self.excerpts.iter().map(|excerpt| {
            let mark = match excerpt.label {
                "" => AnnotationKind::Primary.span(excerpt.span.clone()),
                label => AnnotationKind::Context.span(excerpt.span.clone()).label(label),
            };
            Snippet::source(&excerpt.text)
                .line_start(excerpt.line)
                .path(&*excerpt.path)
                .annotation(mark)
        });
        renderer.render(&[level.primary_title(&self.message).elements(snippets)])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Note {
    pub severity: Severity,
    pub pos: Pos,
    pub message: String,
    pub also: Option<(Pos, &'static str)>,
}

/// Collects problems while a pack loads, so that all of them are reported at once.
#[derive(Debug, Default)]
pub struct Problems {
    notes: Vec<Note>,
    // Shared definitions are compiled wherever they are used, and would repeat their problems.
    seen: FxHashSet<Note>,
    errors: usize,
    kept_errors: usize,
    /// The words of the text that could not be read, any of which it may have defined.
    lost: FxHashSet<Box<str>>,
    is_stopped: bool,
    /// The files that are tables, in which capitals and spaces are usual and get no warning.
    pub(crate) tables: FxHashSet<u32>,
}

impl Problems {
    pub fn error(&mut self, pos: Pos, message: impl Into<String>) {
        self.add(Note { severity: Severity::Error, pos, message: message.into(), also: None });
    }

    pub fn error_with(
        &mut self,
        pos: Pos,
        message: impl Into<String>,
        other: Pos,
        label: &'static str,
    ) {
        let also = Some((other, label));
        self.add(Note { severity: Severity::Error, pos, message: message.into(), also });
    }

    pub fn warn(&mut self, pos: Pos, message: impl Into<String>) {
        self.add(Note { severity: Severity::Warning, pos, message: message.into(), also: None });
    }

    pub fn warn_respelt(&mut self, pos: Pos, written: &str, meant: &str) {
        if !self.tables.contains(&pos.file) {
            self.warn(pos, format!("`{written}` is read as `{meant}`"));
        }
    }

    /// Reports an error after which every other would only follow from it.
    pub fn stop(&mut self, pos: Pos, message: impl Into<String>) {
        self.error(pos, message);
        self.is_stopped = true;
    }

    /// The error that stopped it, if one did.
    pub fn stopped_by(&self) -> Option<&Note> {
        self.notes.last().filter(|_| self.is_stopped)
    }

    pub fn add(&mut self, mut note: Note) {
        let is_error = note.severity == Severity::Error;
        self.errors += usize::from(is_error);
        let kept = if is_error { self.kept_errors } else { self.notes.len() - self.kept_errors };

        if self.is_stopped || kept > limits::PROBLEMS || self.follows_from_loss(&note.message) {
            return;
        }
        if kept == limits::PROBLEMS {
            let kind = if is_error { "errors" } else { "warnings" };
            note.message = format!("there are more {kind} than the {kept} shown; here is the next");
        } else if note.message.len() > MESSAGE_BYTES {
            note.message.truncate(note.message.floor_char_boundary(MESSAGE_BYTES));
            note.message.push('…');
        }
        if self.seen.insert(note.clone()) {
            self.kept_errors += usize::from(is_error);
            self.notes.push(note);
        }
    }

    /// Takes over what another has collected.
    pub fn absorb(&mut self, other: Self) {
        self.errors += other.errors - other.kept_errors;
        other.notes.into_iter().for_each(|note| self.add(note));
        self.lost.extend(other.lost);
    }

    /// Notes that `text` was skipped for an error. A name that occurs in it is no longer reported
    /// as unknown, since that would most likely follow from the same error.
    pub fn lose(&mut self, text: &str) {
        let lines = || text.lines().filter(|line| !line.trim_start().starts_with('#'));
        let words = lines().flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let keys = lines().filter_map(|line| Some(line.split_once(':')?.0.trim()));
        let room = limits::CARDS.saturating_sub(self.lost.len());
        let names = keys.chain(words).chain([text]).filter(|name| (1..200).contains(&name.len()));
        self.lost.extend(names.take(room).map(Box::from));
    }

    pub fn lose_node(&mut self, node: &Node) {
        match &node.value {
            Value::Text(text) => self.lose(text),
            Value::List(items) => items.iter().for_each(|item| self.lose_node(item)),
            Value::Map(entries) => entries.iter().for_each(|(key, value)| {
                self.lose(key);
                self.lose_node(value);
            }),
            _ => {}
        }
    }

    pub fn is_lost(&self, name: &str) -> bool {
        self.lost.contains(name)
    }

    /// Goes by the wording of [`crate::spelling::unknown`]. No pack defines a key or a section.
    fn follows_from_loss(&self, message: &str) -> bool {
        let unknown = || {
            let (what, rest) = message.split_once("unknown ")?.1.split_once(" `")?;
            let name = rest.split_once('`')?.0;
            Some(!matches!(what, "key" | "section" | "choice") && self.is_lost(name))
        };
        !self.lost.is_empty() && unknown() == Some(true)
    }

    /// How many errors have been reported, repeats included.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// Whether so much is wrong that looking for suggestions is wasted.
    pub fn is_full(&self) -> bool {
        self.is_stopped
            || self.kept_errors > limits::PROBLEMS
            || self.errors > 100 * limits::PROBLEMS
    }

    pub fn has_error_in(&self, range: Pos) -> bool {
        let is_inside = |pos: Pos| {
            pos.file == range.file && (range.start..range.start + range.len).contains(&pos.start)
        };
        self.notes.iter().any(|note| note.severity == Severity::Error && is_inside(note.pos))
    }

    pub fn first_error(&self) -> Option<&Note> {
        self.notes.iter().find(|note| note.severity == Severity::Error)
    }

    pub fn into_notes(self) -> Vec<Note> {
        self.notes
    }

    /// The problems in the order of their files and lines.
    pub fn finish(mut self, files: &Files) -> Vec<Problem> {
        let is_error = |note: &&Note| note.severity == Severity::Error;
        let wrong: FxHashSet<_> = self
            .notes
            .iter()
            .filter(is_error)
            .map(|note| (note.pos.file, note.pos.start))
            .collect();
        self.notes
            .retain(|note| is_error(&note) || !wrong.contains(&(note.pos.file, note.pos.start)));

        // A second error about the same text follows from the first.
        let mut placed = FxHashSet::default();
        self.notes.retain(|note| {
            !is_error(&note) || note.pos.file == 0 || note.pos.len == 0 || placed.insert(note.pos)
        });
        self.notes.sort_by_key(|note| {
            (files.get(note.pos.file).map(|file| file.path.clone()), note.pos.start)
        });
        self.notes.into_iter().map(|note| place(note, files)).collect()
    }
}

fn place(note: Note, files: &Files) -> Problem {
    let (file, line, column) = files.locate(note.pos);
    let cell = files.cell(note.pos).map(|cell| cell + ": ");
    let mut message = cell.unwrap_or_default() + &note.message;
    let mut excerpts = Vec::from_iter(Excerpt::new(files, note.pos, ""));
    if let Some((other, label)) = note.also {
        message = format!("{message} ({label}: {})", files.describe(other));
        excerpts.extend(Excerpt::new(files, other, label));
    }
    Problem { severity: note.severity, file: file.to_owned(), line, column, message, excerpts }
}
