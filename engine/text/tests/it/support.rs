use std::path::Path;

use onplay_language::check::{Callees, check};
use onplay_language::pack::{Catalog, Files, Reader, Source};
use onplay_language::problem::{Problem, Problems};
use onplay_language::schema::{Schema, Texts};
use onplay_language::tree::{Callee, Tree};
use onplay_text::Wording;

/// A pack that is checked but not compiled.
pub struct Definitions {
    pub catalog: Catalog,
    pub problems: Vec<Problem>,
    pub schema: Schema,
    texts: Texts,
    tree: Tree,
    files: Files,
}

/// No script is run here, so any will do for each `lua:`.
fn callees(catalog: &Catalog) -> Callees {
    let names = (catalog.conditions.iter().map(|(_, entry)| &entry.def.lua))
        .chain(catalog.values.iter().map(|(_, entry)| &entry.def.lua))
        .chain(catalog.filters.iter().map(|(_, entry)| &entry.def.lua))
        .chain(catalog.effects.iter().map(|(_, entry)| &entry.def.lua))
        .chain(catalog.bots.iter().map(|(_, entry)| &entry.def.lua));
    names.flatten().map(|name| (name.pos, Callee::Script(0))).collect()
}

impl Definitions {
    fn read(source: &Source) -> Self {
        let mut files = Files::default();
        let mut problems = Problems::default();
        let library = onplay_stdlib::LIBRARY;
        let levels =
            Reader { files: &mut files, problems: &mut problems, library }.read(source, &[]);
        let catalog = Catalog::new(levels.unwrap_or_default(), &files, &mut problems);
        let checked = check(&catalog, &files, &callees(&catalog), &mut problems);
        onplay_text::check(&catalog, &files, &mut problems);
        let problems = problems.finish(&files);
        let (schema, texts, tree) = checked.unwrap_or_else(|| panic!("{}", problems[0]));
        Self { catalog, problems, schema, texts, tree, files }
    }

    /// A pack of the repository, which must have no problems.
    pub fn at(path: &str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
        let pack = Self::read(&Source::Disk(path));
        assert!(pack.problems.is_empty(), "{}", pack.problems[0]);
        pack
    }

    /// A `tcg` pack of these files.
    pub fn of(texts: &[&str]) -> Self {
        let texts = texts.iter().copied().chain(["game: {format: 1, extends: tcg}"]);
        let files = texts.enumerate().map(|(index, text)| (format!("pack/{index}.yaml"), text));
        Self::read(&Source::memory(files, "pack"))
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording::new(&self.schema, &self.texts, &self.tree, &self.catalog, &self.files)
    }

    pub fn text(&self, card: &str) -> String {
        self.wording().card(self.catalog.cards.top(card).expect(card))
    }
}
