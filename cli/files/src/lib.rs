//! How the `onplay` command and the example games write files without losing a user's.
//!
//! Before its work starts, a program claims each path from one [`Outputs`]. That refuses whatever
//! is there, unless it is earlier output of the same [`Kind`]. A report is then written through its
//! [`Output`], and a save or a recording through a [`GameFile`].

mod game_file;
mod kind;
mod outputs;
mod signals;

pub use game_file::{GameFile, keep_copy};
pub use kind::{Kind, compact};
pub use outputs::{Error, Output, Outputs};
pub use signals::stop_on_signal;
