//! One section's definitions from every level.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Name;

/// The level of the pack that was loaded, and of anything that a host says.
pub const TOP_LEVEL: usize = usize::MAX;

#[derive(Debug, Clone)]
pub struct Entry<T> {
    /// Its id, placed at its latest definition.
    pub name: Name,
    /// The level that brought the id in. Lower levels do not see it.
    pub level: usize,
    pub def: T,
    /// The entry that holds what this one overrode, which its own steps may still use.
    pub overrode: Option<usize>,
}

/// A name means the highest definition that is not above the level in which it is written.
#[derive(Debug, Clone)]
pub struct Table<T> {
    entries: Vec<Entry<T>>,
    by_name: FxHashMap<String, SmallVec<[u32; 2]>>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), by_name: FxHashMap::default() }
    }
}

impl<T> Table<T> {
    pub fn push(&mut self, name: Name, level: usize, def: T) -> usize {
        self.by_name.entry(name.value.clone()).or_default().push(self.entries.len() as u32);
        self.push_unnamed(name, level, def)
    }

    /// Adds an entry that no name finds.
    pub fn push_unnamed(&mut self, name: Name, level: usize, def: T) -> usize {
        self.entries.push(Entry { name, level, def, overrode: None });
        self.entries.len() - 1
    }

    pub fn find(&self, name: &str, level: usize) -> Option<usize> {
        let indexes = self.by_name.get(name)?.iter().map(|&index| index as usize);
        indexes
            .filter(|&index| self.entries[index].level <= level)
            .max_by_key(|&index| self.entries[index].level)
    }

    /// What a name means in the pack that was loaded.
    pub fn top(&self, name: &str) -> Option<usize> {
        self.find(name, TOP_LEVEL)
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.top(name).map(|index| &self.entries[index].def)
    }

    pub fn names(&self, level: usize) -> impl Iterator<Item = &str> {
        self.entries
            .iter()
            .filter(move |entry| entry.level <= level)
            .map(|entry| entry.name.as_str())
    }

    /// The entries that the loaded pack can name.
    pub fn visible(&self) -> impl Iterator<Item = (usize, &Entry<T>)> {
        self.iter().filter(|(index, entry)| self.top(&entry.name) == Some(*index))
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Entry<T>)> {
        self.entries.iter().enumerate()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Table<U> {
        let convert = |Entry { name, level, def, overrode }| Entry {
            name,
            level,
            def: convert(def),
            overrode,
        };
        Table { entries: self.entries.into_iter().map(convert).collect(), by_name: self.by_name }
    }
}

impl<T> std::ops::Index<usize> for Table<T> {
    type Output = Entry<T>;

    fn index(&self, index: usize) -> &Entry<T> {
        &self.entries[index]
    }
}

impl<T> std::ops::IndexMut<usize> for Table<T> {
    fn index_mut(&mut self, index: usize) -> &mut Entry<T> {
        &mut self.entries[index]
    }
}
