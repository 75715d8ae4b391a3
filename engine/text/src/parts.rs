//! A text in parts, so that a UI can tell what its words stand for.
//!
//! The grammar works on plain strings. So a text is written twice: as it reads, and then with a
//! mark on each side of what it mentions. The marks are characters that the first text does not
//! have, so nothing that a pack writes can be taken for one.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::writer::Writer;

/// Unicode's last two planes, which are for private use.
const MARKS: RangeInclusive<char> = '\u{F0000}'..=char::MAX;

#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub text: String,
    /// None for plain words.
    pub mention: Option<Mention>,
}

/// Statuses, tags and cards are by their entries in the catalog.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mention {
    /// Nothing is printed for a number that the printed text only describes.
    Number {
        printed: Option<i64>,
        now: i64,
    },
    /// With the stacks that are spoken of, where the text gives a number.
    Status {
        entry: usize,
        stacks: Option<i64>,
    },
    Tag(usize),
    Card(usize),
}

#[derive(Debug)]
pub struct Marks {
    /// The characters that are left for marks.
    unused: RangeInclusive<char>,
    /// Those that the text has itself.
    taken: BTreeSet<char>,
    openings: Vec<(char, Mention)>,
    closing: Option<char>,
}

/// Whether the grammar should look past it.
pub fn is_mark(letter: char) -> bool {
    MARKS.contains(&letter)
}

impl Marks {
    fn apart_from(text: &str) -> Self {
        let taken = text.chars().filter(|letter| is_mark(*letter)).collect();
        let mut marks = Self { unused: MARKS, taken, openings: Vec::new(), closing: None };
        marks.closing = marks.take_unused();
        marks
    }

    fn take_unused(&mut self) -> Option<char> {
        self.unused.find(|letter| !self.taken.contains(letter))
    }

    /// The same mention gets the same marks, since the grammar compares words.
    fn around(&mut self, words: &str, mention: Mention) -> Option<String> {
        let known = self.openings.iter().find(|(_, known)| *known == mention);
        let opening = match known {
            Some(&(opening, _)) => opening,
            None => {
                let opening = self.take_unused()?;
                self.openings.push((opening, mention));
                opening
            }
        };
        Some(format!("{opening}{words}{}", self.closing?))
    }

    /// Of mentions inside each other, the outermost counts.
    fn split(&self, marked: &str) -> Vec<Part> {
        let mut parts = vec![Part { text: String::new(), mention: None }];
        let mut depth = 0usize;
        for letter in marked.chars() {
            let mut openings = self.openings.iter().filter(|_| is_mark(letter));
            if let Some(&(_, mention)) = openings.find(|(opening, _)| *opening == letter) {
                depth += 1;
                let part = Part { text: String::new(), mention: Some(mention) };
                parts.extend((depth == 1).then_some(part));
            } else if Some(letter) == self.closing {
                parts.extend((depth == 1).then_some(Part { text: String::new(), mention: None }));
                depth = depth.saturating_sub(1);
            } else if let Some(last) = parts.last_mut() {
                last.text.push(letter);
            }
        }
        parts.retain(|part| !part.text.is_empty());
        parts
    }
}

impl<'a> Writer<'a> {
    /// The words, which are marked if the text is wanted in parts.
    pub fn mention(&self, words: String, mention: Mention) -> String {
        let marked =
            self.marks.as_ref().and_then(|marks| marks.borrow_mut().around(&words, mention));
        marked.unwrap_or(words)
    }

    /// What `write` makes with a writer from `new`. The parts always add up to that.
    pub fn in_parts(new: impl Fn() -> Self, write: impl Fn(&mut Self) -> String) -> Vec<Part> {
        let text = write(&mut new());
        let mut writer = new();
        writer.marks = Some(RefCell::new(Marks::apart_from(&text)));
        let marked = write(&mut writer);
        let parts = writer.marks.map(|marks| marks.borrow().split(&marked)).unwrap_or_default();
        let is_same = parts.iter().flat_map(|part| part.text.chars()).eq(text.chars());
        if is_same { parts } else { vec![Part { text, mention: None }] }
    }
}
