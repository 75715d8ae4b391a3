//! The rules text of a pack that is loaded.

use crate::problem::{Problem, Problems};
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

    /// Warnings of texts that are not fit to print. It words every card, which a load does not.
    pub fn proofread(&self) -> Vec<Problem> {
        let mut problems = Problems::default();
        self.wording().proofread(&mut problems);
        problems.finish(&self.files)
    }
}
