//! Where each seat has been reading, so that a read costs what is new.

use std::sync::{Arc, Mutex, PoisonError};

use smol_str::SmolStr;

use super::reader::{Reader, Sink};
use super::record::Record;

/// Only the seats that have asked have any.
#[derive(Debug, Default)]
pub(super) struct Bookmarks(Mutex<Vec<(SmolStr, Marks)>>);

#[derive(Debug, Clone, Default)]
struct Marks {
    /// At the start of each page but the first.
    pages: Arc<Vec<Reader>>,
    /// Where the last read began, for whoever else has come as far, and where it ended.
    behind: Arc<Reader>,
    ahead: Arc<Reader>,
}

impl Clone for Bookmarks {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}

impl Bookmarks {
    /// Reads to the end, and gives how many events the viewer has had.
    pub fn read(&self, record: &Record, viewer: &str, sink: &mut Sink) -> usize {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = all.iter().position(|(known, _)| known == viewer).unwrap_or_else(|| {
            all.reserve_exact(1);
            all.push((viewer.into(), Marks::default()));
            all.len() - 1
        });
        all[place].1.read(record, viewer, sink)
    }
}

impl Marks {
    fn read(&mut self, record: &Record, viewer: &str, sink: &mut Sink) -> usize {
        let is_early = |reader: &Reader| reader.count <= sink.since;
        if is_early(&self.ahead) {
            if record.ends_at(self.ahead.page, self.ahead.offset) {
                return self.ahead.count;
            }
            std::mem::swap(&mut self.behind, &mut self.ahead);
        } else if !is_early(&self.behind) {
            let earlier = &self.pages[..self.pages.partition_point(is_early)];
            self.behind = Arc::new(earlier.last().cloned().unwrap_or_default());
        }
        let reader = Arc::make_mut(&mut self.ahead);
        reader.copy_from(&self.behind);
        while let Some(page) = record.page(reader.page) {
            reader.read(page, viewer, sink);
            if record.page(reader.page + 1).is_none() {
                break;
            }
            reader.page += 1;
            reader.offset = None;
            if self.pages.len() < reader.page {
                Arc::make_mut(&mut self.pages).push(reader.clone());
            }
        }
        reader.count
    }
}
