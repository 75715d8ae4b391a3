//! What Ctrl-C and SIGTERM do to a program that writes files.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

static ENDS_PROCESS: AtomicBool = AtomicBool::new(true);

/// From now on, those signals only set this flag. A repeated one does no more, since `cargo run`
/// and `timeout` may each send one twice.
pub fn stop_on_signal() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    ENDS_PROCESS.store(false, Ordering::SeqCst);
    Ok(stop)
}

/// They still end the process, but not in the moment in which a file has a temporary name.
pub(crate) fn let_writes_finish() -> io::Result<()> {
    #[cfg(unix)]
    {
        static IS_LISTENING: AtomicBool = AtomicBool::new(false);
        if !IS_LISTENING.swap(true, Ordering::SeqCst) {
            let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
            std::thread::Builder::new().spawn(move || {
                for signal in signals.forever().filter(|_| ENDS_PROCESS.load(Ordering::SeqCst)) {
                    let _pause = onplay_disk::pause();
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            })?;
        }
    }
    Ok(())
}
