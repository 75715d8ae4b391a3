//! Which section and entry of a file a place lies in.

use std::collections::HashMap;

use onplay_engine::pack::{Files, Pos, Value, yaml};
use onplay_engine::problem::Problems;

/// A key at the top of a file, or one right below that.
#[derive(Debug, Clone)]
pub struct Entry {
    pub pos: Pos,
    pub section: String,
    pub id: Option<String>,
}

impl Entry {
    /// `values.piles`, or `turn`.
    pub fn path(&self) -> String {
        self.id.as_ref().map_or(self.section.clone(), |id| format!("{}.{id}", self.section))
    }
}

pub struct Outlines<'a> {
    files: &'a Files,
    /// Of the files that were asked about, each in the order of its text.
    entries: HashMap<u32, Vec<Entry>>,
}

impl<'a> Outlines<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, entries: HashMap::new() }
    }

    pub fn entry(&mut self, pos: Pos) -> Option<Entry> {
        let text = &self.files.get(pos.file)?.text;
        let entries = self.entries.entry(pos.file).or_insert_with(|| outline(text, pos.file));
        let after = entries.partition_point(|entry| entry.pos.start <= pos.start);
        entries.get(after.checked_sub(1)?).cloned()
    }
}

fn outline(text: &str, file: u32) -> Vec<Entry> {
    let mut entries = Vec::new();
    for document in yaml::parse(text, file, &mut Problems::default()).unwrap_or_default() {
        let Value::Map(sections) = document.value else { continue };
        for (section, content) in sections {
            let entry = |pos, id| Entry { pos, section: section.value.clone(), id };
            entries.push(entry(section.pos, None));
            if let Value::Map(ids) = content.value {
                entries.extend(ids.into_iter().map(|(id, _)| entry(id.pos, Some(id.value))));
            }
        }
    }
    entries.sort_by_key(|entry| entry.pos.start);
    entries
}
