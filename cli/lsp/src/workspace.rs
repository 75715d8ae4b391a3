//! The files that are open, and the packs that they belong to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use onplay_editor_schemas::Definitions;
use onplay_editor_schemas::vocabulary::Vocabulary;
use onplay_engine::load::Loader;
use onplay_engine::pack::Source;
use onplay_engine::problem::{Problem, Severity};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::cursor::Cursor;
use crate::review;
use crate::uri::{path_of, range, uri_of};

/// Files are known by their real paths, as packs are.
pub struct Workspace {
    loader: Loader,
    documents: BTreeMap<PathBuf, Document>,
    packs: BTreeMap<PathBuf, Pack>,
    /// The files whose diagnostics the client has, each with the URI that it has them by.
    published: BTreeMap<PathBuf, (String, Vec<Value>)>,
    /// Holds the built-in files that a designer has asked to see.
    copies: Option<TempDir>,
}

struct Document {
    /// As the client spells it.
    uri: String,
    text: Arc<str>,
    pack: PathBuf,
}

#[derive(Default)]
struct Pack {
    problems: Vec<Problem>,
    is_checked: bool,
    /// As it last could be read. They are only made when help is asked for.
    names: Option<(Definitions, Vocabulary)>,
    are_names_fresh: bool,
}

/// All that an answer to a request is made from.
pub struct Asked<'w> {
    pub cursor: Cursor<'w>,
    pub uri: &'w str,
    pub definitions: &'w Definitions,
    pub vocabulary: &'w Vocabulary,
    pub copies: &'w mut Option<TempDir>,
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["yaml", "yml"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

fn has_title_page(yaml: &str) -> bool {
    yaml.trim_start_matches('\u{feff}').lines().any(|line| line.to_lowercase().starts_with("game:"))
}

/// The nearest folder above a file that has a `game` section. Where several files of that have
/// one, each is a pack by itself.
fn pack_of(file: &Path, text: &str) -> Option<PathBuf> {
    let is_title = |path: &PathBuf| {
        let saved = || {
            std::fs::read(path).is_ok_and(|bytes| has_title_page(&String::from_utf8_lossy(&bytes)))
        };
        is_yaml(path) && if path == file { has_title_page(text) } else { path.is_file() && saved() }
    };
    file.ancestors().skip(1).find_map(|folder| {
        let titles = Vec::from_iter(
            folder.read_dir().ok()?.flatten().map(|entry| entry.path()).filter(is_title),
        );
        let is_hidden = file
            .strip_prefix(folder)
            .ok()?
            .iter()
            .any(|part| part.as_encoded_bytes().starts_with(b"."));
        let is_alone = titles.len() > 1 && titles.iter().any(|title| title == file);
        (!titles.is_empty() && !is_hidden).then(|| if is_alone { file } else { folder }.to_owned())
    })
}

fn diagnostic(problem: &Problem) -> Value {
    let (before, marked) = problem.marked_text();
    let severity = if problem.severity == Severity::Error { 1 } else { 2 };
    json!({"range": range(problem.line - 1, before, marked), "severity": severity, "source": "onplay", "message": problem.message})
}

impl Workspace {
    pub fn new(loader: Loader) -> Self {
        Self {
            loader,
            documents: BTreeMap::new(),
            packs: BTreeMap::new(),
            published: BTreeMap::new(),
            copies: None,
        }
    }

    /// A file of no pack is left alone.
    pub fn edit(&mut self, uri: &str, text: &str) {
        let Some(path) = path_of(uri) else { return };
        let is_copy = self
            .copies
            .as_ref()
            .and_then(|copies| copies.path().canonicalize().ok())
            .is_some_and(|copies| path.starts_with(copies));
        let known = self.documents.remove(&path).map(|document| document.pack);
        if let Some(pack) = known.or_else(|| pack_of(&path, text)).filter(|_| !is_copy) {
            self.packs.entry(pack.clone()).or_default().note_change();
            self.documents.insert(path, Document { uri: uri.to_owned(), text: text.into(), pack });
        }
    }

    pub fn close(&mut self, uri: &str) {
        self.documents.retain(|_, document| document.uri != uri);
        self.packs.retain(|pack, _| self.documents.values().any(|document| document.pack == *pack));
        self.note_change_on_disk();
    }

    /// Any pack may extend the one that has changed.
    pub fn note_change_on_disk(&mut self) {
        self.packs.values_mut().for_each(Pack::note_change);
    }

    fn source(documents: &BTreeMap<PathBuf, Document>, pack: &Path) -> Source {
        let edits =
            documents.iter().map(|(path, document)| (path.clone(), document.text.clone().into()));
        Source::Edited { path: pack.to_owned(), edits: Arc::new(edits.collect()) }
    }

    /// Checks the packs that have changed. Gives the parameters of `publishDiagnostics` for each of
    /// their open files, and for each other file whose problems are not as they were.
    pub fn fresh_diagnostics(&mut self) -> Vec<Value> {
        let mut checked = BTreeSet::new();
        for (path, pack) in self.packs.iter_mut().filter(|(_, pack)| !pack.is_checked) {
            let reviewed = review(&self.loader, &Self::source(&self.documents, path));
            (pack.problems, pack.is_checked) =
                (reviewed.map_or_else(|problems| problems, |rules| rules.warnings), true);
            checked.insert(path.clone());
        }
        let is_checked = |file: &PathBuf| {
            self.documents.get(file).is_some_and(|document| checked.contains(&document.pack))
        };
        let mut now = BTreeMap::from_iter(
            self.documents
                .keys()
                .chain(self.published.keys())
                .map(|file| (file.clone(), Vec::new())),
        );
        for (path, pack) in &self.packs {
            let any_open = || {
                self.documents
                    .iter()
                    .find(|(_, document)| document.pack == *path)
                    .map(|(file, _)| file.clone())
            };
            for problem in &pack.problems {
                // One in a rule set's own file has no place in the editor, but must not be lost.
                let file =
                    Path::new(&problem.file).canonicalize().ok().filter(|file| file.is_file());
                let elsewhere = || {
                    Problem::unplaced(
                        "",
                        format!("{}:{}: {}", problem.file, problem.line, problem.message),
                    )
                };
                let shown =
                    if file.is_some() { diagnostic(problem) } else { diagnostic(&elsewhere()) };
                let listed = now.entry(file.or_else(any_open).unwrap_or_default()).or_default();
                listed.extend((!listed.contains(&shown)).then_some(shown));
            }
        }
        let mut messages = Vec::new();
        for (file, diagnostics) in now {
            let (old_uri, old) =
                self.published.remove(&file).unwrap_or_else(|| (uri_of(&file), Vec::new()));
            let uri = self.documents.get(&file).map_or(old_uri, |document| document.uri.clone());
            if old != diagnostics || is_checked(&file) {
                messages.push(json!({"uri": uri, "diagnostics": diagnostics}));
            }
            self.published.extend((!diagnostics.is_empty()).then_some((file, (uri, diagnostics))));
        }
        messages
    }

    /// None unless it is a place in a pack's YAML.
    pub fn asked_at(&mut self, uri: &str, position: (usize, usize)) -> Option<Asked<'_>> {
        let (path, document) = self.documents.iter().find(|(_, document)| document.uri == uri)?;
        let pack = self.packs.get_mut(&document.pack).filter(|_| is_yaml(path))?;
        if !std::mem::replace(&mut pack.are_names_fresh, true)
            && let Ok(definitions) = onplay_editor_schemas::read(
                &Self::source(&self.documents, &document.pack),
                self.loader.library,
            )
        {
            let vocabulary = Vocabulary::new(&definitions);
            pack.names = Some((definitions, vocabulary));
        }
        let (definitions, vocabulary) = pack.names.as_ref()?;
        let cursor = Cursor::new(&document.text, position)?;
        Some(Asked {
            cursor,
            uri: &document.uri,
            definitions,
            vocabulary,
            copies: &mut self.copies,
        })
    }
}

impl Pack {
    fn note_change(&mut self) {
        (self.is_checked, self.are_names_fresh) = (false, false);
    }
}
