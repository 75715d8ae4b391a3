use std::path::Path;

use onplay_engine::pack::{Catalog, Files, Reader, Source};
use onplay_engine::problem::{Problem, Problems};
use onplay_engine::text::{self, Wording};

/// A pack's definitions, read but not compiled.
pub struct Definitions {
    pub catalog: Catalog,
    pub files: Files,
    pub problems: Vec<Problem>,
}

impl Definitions {
    fn read(source: &Source) -> Self {
        let (mut files, mut problems) = (Files::default(), Problems::default());
        let library = onplay_stdlib::LIBRARY;
        let layers =
            Reader { files: &mut files, problems: &mut problems, library }.read(source, &[]);
        let catalog = Catalog::new(layers.unwrap_or_default(), &files, &mut problems);
        text::check(&catalog, &files, &mut problems);
        Self { problems: problems.finish(&files), catalog, files }
    }

    /// A pack of the repository, which must have no problems.
    pub fn at(path: &str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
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
        Wording::new(&self.catalog, &self.files)
    }

    pub fn text(&self, card: &str) -> String {
        self.wording().card(self.catalog.cards.top(card).expect(card))
    }
}
