//! The events that [`Game::events`](crate::Game::events) lends out.

use std::sync::{Mutex, OnceLock, PoisonError};

use crate::Event;

#[derive(Debug, Default)]
pub(super) struct Kept {
    /// Those of this decision. More may be added while some are lent, so it is a chain.
    lent: OnceLock<Box<Link>>,
    /// Those of earlier decisions, one for each viewer.
    earlier: Mutex<Vec<Run>>,
}

#[derive(Debug)]
struct Link {
    run: Run,
    next: OnceLock<Box<Link>>,
}

/// A viewer's events, without the first so many.
#[derive(Debug)]
struct Run {
    viewer: smol_str::SmolStr,
    skipped: usize,
    events: Vec<Event>,
    /// Whether the viewer has ever gone back, and so may again.
    keeps_all: bool,
}

/// A clone makes its own when it is asked.
impl Clone for Kept {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Kept {
    /// `read` adds the events from some number on to a list, and gives how many there are in all.
    /// The error is that number, if `since` is above it.
    pub fn lend(
        &self,
        viewer: &str,
        since: usize,
        read: impl Fn(usize, &mut Vec<Event>) -> usize,
    ) -> Result<&[Event], usize> {
        let mut place = &self.lent;
        let mut goes_back = false;
        loop {
            let Link { run, next } = &**place.get_or_init(|| {
                let mut run = self.resumed(viewer, since, goes_back);
                let count = read(run.skipped + run.events.len(), &mut run.events);
                run.skipped = run.skipped.min(count);
                Box::new(Link { run, next: OnceLock::new() })
            });
            if run.viewer == viewer && run.skipped <= since {
                return run.events.get(since - run.skipped..).ok_or(run.skipped + run.events.len());
            }
            goes_back |= run.viewer == viewer;
            place = next;
        }
    }

    /// What is still of use of the viewer's earlier events.
    fn resumed(&self, viewer: &str, since: usize, goes_back: bool) -> Run {
        let mut earlier = self.earlier.lock().unwrap_or_else(PoisonError::into_inner);
        let own = earlier.iter().position(|run| run.viewer == viewer);
        let fresh =
            || Run { viewer: viewer.into(), skipped: since, events: Vec::new(), keeps_all: false };
        let mut run = own.map_or_else(fresh, |place| earlier.swap_remove(place));
        if goes_back || since < run.skipped {
            super::recycle(&mut run.events);
            run.skipped = 0;
            run.keeps_all = true;
        } else if !run.keeps_all && since >= run.skipped + run.events.len() {
            super::recycle(&mut run.events);
            run.skipped = since;
        }
        run
    }

    /// For when there are more events.
    pub fn take_back(&mut self) {
        let earlier = self.earlier.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut lent = self.lent.take();
        while let Some(link) = lent {
            let Link { run, next } = *link;
            earlier.retain(|other| other.viewer != run.viewer);
            earlier.push(run);
            lent = next.into_inner();
        }
    }
}
