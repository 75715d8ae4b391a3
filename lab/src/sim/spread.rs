//! Hands blocks of games to threads, and what they write to one writer, in order.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::{io, panic, thread};

const MOST_THREADS: usize = 1024;
/// As much as the main thread usually has, so that no game depends on which thread plays it.
const STACK_BYTES: usize = 8 << 20;

/// How a run uses the machine. None of it changes the results of a run that finishes.
#[derive(Clone, Copy, Default)]
pub struct Effort<'a> {
    /// 0 is one for each core.
    pub threads: usize,
    /// Is told how many more games have been played.
    pub progress: Option<&'a (dyn Fn(u64) + Sync)>,
    /// Once it is set, no more games start, and the results hold those played so far.
    pub stop: Option<&'a AtomicBool>,
}

impl Effort<'_> {
    pub fn threads(threads: usize) -> Self {
        Self { threads, ..Self::default() }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    fn thread_count(&self, games: u64) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let wanted = if self.threads == 0 { cores() } else { self.threads };
        wanted.min(games.clamp(1, MOST_THREADS as u64) as usize)
    }
}

pub type Writer<'a, T> = &'a mut dyn FnMut(T) -> io::Result<()>;

/// The games that no thread has taken yet.
pub struct Queue<'a, T> {
    effort: Effort<'a>,
    block: u64,
    left: Mutex<Left<T>>,
}

struct Left<T> {
    games: Range<u64>,
    /// Each block's place in the writer's line. The line is short, which keeps memory flat.
    line: Option<SyncSender<Receiver<T>>>,
}

impl<T> Queue<'_, T> {
    /// Plays blocks until none is left. What `play` gives goes to the writer, if there is one.
    pub fn drain(&self, mut play: impl FnMut(Range<u64>) -> T) {
        while let Some((games, place)) = self.take() {
            let count = games.end - games.start;
            let written = play(games);
            if let Some(place) = place {
                // A writer that has failed reports that itself.
                let _ = place.send(written);
            }
            if let Some(progress) = self.effort.progress {
                progress(count);
            }
        }
    }

    fn take(&self) -> Option<(Range<u64>, Option<SyncSender<T>>)> {
        let mut left = self.left.lock().unwrap_or_else(PoisonError::into_inner);
        if left.games.is_empty() || self.effort.is_stopped() {
            return None;
        }
        let start = left.games.start;
        left.games.start = start.saturating_add(self.block).min(left.games.end);
        let games = start..left.games.start;
        let Some(line) = &left.line else { return Some((games, None)) };
        let (place, awaited) = sync_channel(1);
        line.send(awaited).ok().map(|()| (games, Some(place)))
    }
}

/// Runs `work` on each thread, with blocks of at most `block` games, and gives what each returned.
pub fn spread<T: Send, R: Send>(
    games: Range<u64>,
    block: u64,
    effort: Effort,
    writer: Option<Writer<T>>,
    work: impl Fn(&Queue<T>) -> R + Sync,
) -> io::Result<Vec<R>> {
    let count = games.end.saturating_sub(games.start);
    let threads = effort.thread_count(count);
    let block = (count / (threads as u64 * 16)).clamp(1, block.max(1));
    let (line, waiting) = sync_channel(4 * threads);
    let line = writer.is_some().then_some(line);
    let queue = Queue { effort, block, left: Mutex::new(Left { games, line }) };
    let work_on_queue = || work(&queue);
    let play = || {
        thread::scope(|scope| {
            // If the system refuses a thread, those that it gave do the work.
            let spawn = |_| builder().spawn_scoped(scope, work_on_queue).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let own = work_on_queue();
            others.into_iter().map(joined).chain([own]).collect()
        })
    };
    let Some(writer) = writer else { return Ok(play()) };
    thread::scope(|scope| {
        let players = builder().spawn_scoped(scope, || {
            let played = panic::catch_unwind(panic::AssertUnwindSafe(play));
            queue.left.lock().unwrap_or_else(PoisonError::into_inner).line = None;
            played.unwrap_or_else(|payload| panic::resume_unwind(payload))
        })?;
        let written = waiting.into_iter().map_while(|block| block.recv().ok()).try_for_each(writer);
        let played = joined(players);
        written.map(|()| played)
    })
}

fn builder() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// A panic in a host's bot goes on in the host's thread.
fn joined<R>(thread: thread::ScopedJoinHandle<R>) -> R {
    thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_writer_gets_every_game_in_order() {
        let mut written = Vec::new();
        let mut writer = |games: Range<u64>| {
            written.extend(games);
            Ok(())
        };
        let work = |queue: &Queue<_>| queue.drain(|games| games);
        spread(5..1000, 3, Effort::threads(7), Some(&mut writer), work).unwrap();
        assert_eq!(written, Vec::from_iter(5..1000));
    }

    #[test]
    fn a_writer_that_fails_ends_the_run() {
        let mut writer = |()| Err(io::Error::other("disk full"));
        let work = |queue: &Queue<_>| queue.drain(|_| ());
        let ended = spread(0..u64::MAX, 3, Effort::threads(3), Some(&mut writer), work);
        assert_eq!(ended.unwrap_err().to_string(), "disk full");
    }

    #[test]
    #[should_panic(expected = "a faulty bot")]
    fn a_panic_reaches_the_caller_and_leaves_nobody_waiting() {
        let work =
            |queue: &Queue<_>| queue.drain(|games| assert!(games.start != 9, "a faulty bot"));
        let _ = spread(0..u64::MAX, 1, Effort::threads(3), Some(&mut |()| Ok(())), work);
    }
}
