//! Why a save or a replay does not load.

use crate::run::GameError;

/// What sort of failure a [`SaveError`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveErrorKind {
    /// It was cut or edited, or it is some other file.
    Damaged,
    /// It is beyond a limit on size.
    TooLarge,
    /// A later release of onplay wrote it.
    Newer,
    /// It needs a name or an option that the pack no longer has.
    PackChanged,
}

/// A save or a replay that does not load.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SaveError {
    /// What sort of failure it is.
    pub kind: SaveErrorKind,
    /// The cause, with the name or option that is gone.
    pub message: String,
}

impl SaveError {
    pub fn new(kind: SaveErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub fn damaged(message: impl Into<String>) -> Self {
        Self::new(SaveErrorKind::Damaged, message)
    }

    pub fn changed(message: impl Into<String>) -> Self {
        Self::new(SaveErrorKind::PackChanged, message)
    }

    pub fn gone(what: &str, name: &str) -> Self {
        Self::changed(format!("the pack has no {what} `{}`", crate::spelling::shorten(name)))
    }

    /// Says where it was met.
    pub fn within(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<GameError> for SaveError {
    fn from(error: GameError) -> Self {
        Self::changed(error.to_string())
    }
}

pub(super) type Loaded<T = ()> = Result<T, SaveError>;

pub(super) fn ensure(holds: bool, otherwise: &str) -> Loaded {
    if holds { Ok(()) } else { Err(SaveError::damaged(otherwise)) }
}
