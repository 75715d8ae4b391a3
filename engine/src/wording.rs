//! The rules text of a pack that is loaded.

use crate::run::Rules;
use crate::text::Wording;

impl Rules {
    pub fn wording(&self) -> Wording<'_> {
        Wording::new(
            &self.schema,
            &self.program.tables.texts,
            &self.tree,
            &self.catalog,
            &self.files,
        )
    }
}
