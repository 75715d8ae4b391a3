//! Takes a pack as far as one stage.

use std::sync::Arc;

use onplay_engine::load::Loader;
use onplay_engine::pack::{Catalog, Files, Library, Reader, Source};
use onplay_engine::problem::Problems;
use onplay_engine::program::Mode;
use onplay_engine::run::Rules;
use onplay_engine::schema::Schema;
use onplay_engine::tree::{Body, Expr, Tree};
use onplay_engine::{Pass, check};

pub const DUEL: &str = include_str!("duel.yaml");

/// The duel, with a second file.
fn duel_with(more: &str) -> Source {
    Source::memory([("game.yaml", DUEL), ("more.yaml", more)], "")
}

/// A pack that has been read, and no more.
pub struct Read {
    pub catalog: Catalog,
    files: Files,
    problems: Problems,
}

impl Read {
    pub fn source(source: &Source) -> Self {
        let mut files = Files::default();
        let mut problems = Problems::default();
        let library = Library::default();
        let mut reader = Reader { files: &mut files, problems: &mut problems, library };
        let levels = reader.read(source, &[]).unwrap();
        let catalog = Catalog::new(levels, &files, &mut problems);
        Self { catalog, files, problems }
    }

    pub fn duel_with(more: &str) -> Self {
        Self::source(&duel_with(more))
    }

    /// Each as `file:line: message`.
    pub fn problems(self) -> Vec<String> {
        let problems = self.problems.finish(&self.files);
        problems.iter().map(|at| format!("{}:{}: {}", at.file, at.line, at.message)).collect()
    }

    pub fn check(mut self) -> Checked {
        let callees = check::Callees::default();
        let (schema, _, tree) =
            check::check(&self.catalog, &self.files, &callees, &mut self.problems).unwrap();
        Checked { read: self, schema, tree }
    }
}

pub struct Checked {
    pub read: Read,
    pub schema: Schema,
    pub tree: Tree,
}

impl Checked {
    /// The duel, with a computed field of a seat that is this expression.
    pub fn with_field(expression: &str) -> Self {
        let more = format!("fields:\n  probe:\n    applies_to: [seat]\n    value: {expression}\n");
        Read::duel_with(&more).check()
    }

    pub fn field(&self) -> &Body<Expr> {
        &self.tree.fields[self.read.catalog.fields.top("probe").unwrap()]
    }
}

pub fn load(mode: Mode, skipped_pass: Option<Pass>) -> Arc<Rules> {
    let loader = Loader { mode, skipped_pass, ..Loader::default() };
    Arc::new(loader.load(&duel_with("")).unwrap())
}
