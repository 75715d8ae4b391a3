//! Reading what can be read of a file that is not valid YAML.
//!
//! The file is cut by indentation into sections, and a broken section into its definitions. Each
//! part is parsed alone, so a syntax error costs one definition, and every other slip is still found.

use std::ops::Range;

use super::budget::Budget;
use super::yaml::{self, Fault};
use super::{Name, Node, Pos, Value};
use crate::problem::Problems;

pub struct Salvage<'a> {
    pub text: &'a str,
    pub file: u32,
    pub budget: &'a mut Budget,
    pub problems: &'a mut Problems,
}

/// The lines of `range` that hold more than a comment: where each starts, and its text.
fn lines(text: &str, range: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
    let mut next = range.start;
    let placed = text[range].split_inclusive(['\n', '\r']).map(move |line| {
        next += line.len();
        (next - line.len(), line)
    });
    placed.filter(|(_, line)| line.trim_start().starts_with(|first| first != '#'))
}

/// Cuts `range` before every line that is indented by at most `indent` spaces.
fn parts(text: &str, range: Range<usize>, indent: usize) -> Vec<Range<usize>> {
    let opens_part = |line: &str| {
        let content = line.trim_start_matches(' ');
        let continues = content.starts_with(|c: char| c.is_whitespace() || matches!(c, '}' | ']'))
            || content.starts_with("- ");
        line.len() - content.len() <= indent && !continues
    };
    let later = lines(text, range.clone()).skip(1).filter(|(_, line)| opens_part(line));
    let starts: Vec<usize> = [range.start].into_iter().chain(later.map(|line| line.0)).collect();
    let ends = starts.iter().skip(1).copied().chain([range.end]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

impl Salvage<'_> {
    /// The file's documents, without the parts that are not YAML.
    pub fn documents(&mut self) -> Vec<Node> {
        let whole = 0..self.text.len();
        if let Err(message) = self.budget.parse(self.text) {
            self.problems.error(Pos { file: self.file, ..Pos::default() }, message);
            return Vec::new();
        }
        self.parse(whole.clone()).unwrap_or_else(|fault| {
            if self.budget.is_spent() {
                return self.give_up(fault, 0..0);
            }
            let sections = parts(self.text, whole, 0);
            self.piecemeal(fault, sections, Self::section)
        })
    }

    fn parse(&mut self, range: Range<usize>) -> Result<Vec<Node>, Fault> {
        let mut found = Problems::default();
        let documents = yaml::parse_part(self.text, range, self.file, self.budget, &mut found)?;
        self.problems.absorb(found);
        Ok(documents)
    }

    /// Reads the parts of something that failed with `fault`, which is reported unless one of the
    /// parts has a better account of it.
    fn piecemeal(
        &mut self,
        fault: Fault,
        parts: Vec<Range<usize>>,
        read: fn(&mut Self, Range<usize>) -> Vec<Node>,
    ) -> Vec<Node> {
        let mut documents = Vec::new();
        let mut is_explained = false;
        for part in parts {
            if self.budget.is_spent() || self.problems.is_full() {
                break;
            }
            let errors = self.problems.error_count();
            let may_hold_fault = part.start <= fault.pos.start as usize;
            documents.extend(read(self, part));
            is_explained |= may_hold_fault && self.problems.error_count() > errors;
        }
        if !is_explained && !fault.is_cut_off {
            self.problems.error(fault.pos, fault.message);
        }
        documents
    }

    fn section(&mut self, range: Range<usize>) -> Vec<Node> {
        let fault = match self.parse(range.clone()) {
            Ok(documents) => return documents,
            Err(fault) => fault,
        };
        let Some((title, body, indent)) = self.title(range.clone()) else {
            return self.give_up(fault, range);
        };
        let definitions = parts(self.text, body, indent);
        let mut entries = Vec::new();
        for part in self.piecemeal(fault, definitions, Self::definition) {
            match part.value {
                Value::Map(found) => entries.extend(found),
                other => self.problems.error(
                    part.pos,
                    format!("expected an id and a colon here, found {}", other.describe()),
                ),
            }
        }
        let (pos, section) = (title.pos, Node::new(Value::Map(entries), title.pos));
        vec![Node::new(Value::Map(vec![(title, section)]), pos)]
    }

    /// For a section of definitions: its name, the rest, and how far that is indented.
    fn title(&mut self, range: Range<usize>) -> Option<(Name, Range<usize>, usize)> {
        let (body, first) = lines(self.text, range.clone()).nth(1)?;
        let indent = first.len() - first.trim_start_matches(' ').len();
        let head = self.parse(range.start..body).ok()?;
        let [(title, value)] = head.first()?.entries() else { return None };
        let is_one_thing = ["game", "setup", "turn"].iter().any(|s| s.eq_ignore_ascii_case(title));
        let is_map = indent > 0 && !first.trim_start().starts_with(['-', '{', '[']);
        (is_map && !is_one_thing && value.value == Value::Null)
            .then(|| (title.clone(), body..range.end, indent))
    }

    fn definition(&mut self, range: Range<usize>) -> Vec<Node> {
        self.parse(range.clone()).unwrap_or_else(|fault| self.give_up(fault, range))
    }

    fn give_up(&mut self, fault: Fault, range: Range<usize>) -> Vec<Node> {
        self.problems.lose(&self.text[range]);
        if !fault.is_cut_off {
            self.problems.error(fault.pos, fault.message);
        }
        Vec::new()
    }
}
