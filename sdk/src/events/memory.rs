//! What a seat was last told of the values that change with no write, so that it hears only news.

use std::ops::Range;

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::Cell;
use serde_json::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    /// One that holds a thing or a text.
    Var(Cell),
    /// By its place among the shown fields.
    Field(usize),
    Intent,
}

/// In the order of the things. It holds no nulls, and so has nothing of most.
#[derive(Debug, Clone, Default)]
pub(super) struct Memory(Vec<(RecordId, Key, Value)>);

impl Memory {
    fn span(&self, thing: RecordId) -> Range<usize> {
        let start = self.0.partition_point(|(known, ..)| *known < thing);
        start..start + self.0[start..].iter().take_while(|(known, ..)| *known == thing).count()
    }

    pub fn of(&self, thing: RecordId) -> impl Iterator<Item = (Key, &Value)> {
        self.0[self.span(thing)].iter().map(|(_, key, value)| (*key, value))
    }

    /// Gives the old value, if that was another.
    pub fn replace(&mut self, thing: RecordId, key: Key, value: &Value) -> Option<Value> {
        let span = self.span(thing);
        match span.clone().find(|&place| self.0[place].1 == key) {
            Some(place) if self.0[place].2 == *value => None,
            Some(place) if value.is_null() => Some(self.0.remove(place).2),
            Some(place) => Some(std::mem::replace(&mut self.0[place].2, value.clone())),
            None if value.is_null() => None,
            None => {
                self.0.reserve_exact(1);
                self.0.insert(span.end, (thing, key, value.clone()));
                Some(Value::Null)
            }
        }
    }

    pub fn forget(&mut self, thing: RecordId, is_meant: impl Fn(Key) -> bool) {
        let span = self.span(thing);
        if !span.is_empty() {
            self.0.extract_if(span, |(_, key, _)| is_meant(*key)).for_each(drop);
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }
}
