//! The texts that a pack's expressions and printed values hold.

use rustc_hash::FxHashMap;

use crate::ids::{ById, TextId};
use crate::types::Position;

#[derive(Debug, Clone)]
pub struct Texts {
    all: ById<TextId, String>,
    ids: FxHashMap<String, TextId>,
}

/// The empty text, which is `none`, and the words of [`Position`].
impl Default for Texts {
    fn default() -> Self {
        let mut texts = Self { all: ById::default(), ids: FxHashMap::default() };
        for word in [""].iter().chain(&Position::WORDS) {
            texts.intern(word);
        }
        texts
    }
}

impl Texts {
    #[inline]
    pub fn all(&self) -> &ById<TextId, String> {
        &self.all
    }

    pub fn find(&self, text: &str) -> Option<TextId> {
        self.ids.get(text).copied()
    }

    pub fn intern(&mut self, text: &str) -> TextId {
        self.find(text).unwrap_or_else(|| {
            let id = self.all.push(text.to_owned());
            self.ids.insert(text.to_owned(), id);
            id
        })
    }
}
