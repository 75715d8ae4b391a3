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
    /// Where the last read ended.
    ahead: Arc<Reader>,
    /// There once the viewer has asked for events that it had passed, as most never do.
    earlier: Option<Earlier>,
}

#[derive(Debug, Clone, Default)]
struct Earlier {
    /// Where the last read began, for whoever else has come as far.
    behind: Arc<Reader>,
    /// At the start of each page but the first.
    pages: Arc<Vec<Reader>>,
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
        let goes_on = is_early(&self.ahead);
        if goes_on && record.ends_at(self.ahead.page, self.ahead.offset) {
            return self.ahead.count;
        }
        if !goes_on {
            self.earlier.get_or_insert_default();
        }
        if let Some(Earlier { behind, pages }) = &mut self.earlier {
            if goes_on {
                std::mem::swap(behind, &mut self.ahead);
            } else if !is_early(behind) {
                let before = &pages[..pages.partition_point(is_early)];
                *behind = Arc::new(before.last().cloned().unwrap_or_default());
            }
            Arc::make_mut(&mut self.ahead).copy_from(behind);
        }
        let reader = Arc::make_mut(&mut self.ahead);
        while let Some(page) = record.page(reader.page) {
            reader.read(page, viewer, sink);
            if record.page(reader.page + 1).is_none() {
                break;
            }
            reader.page += 1;
            reader.offset = None;
            if let Some(earlier) = self.earlier.as_mut().filter(|at| at.pages.len() < reader.page) {
                Arc::make_mut(&mut earlier.pages).push(reader.clone());
            }
        }
        reader.count
    }
}
