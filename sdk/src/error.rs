//! The one error type.

use onplay_engine::problem::Problem;
use onplay_engine::run::{self, GameError};
use onplay_engine::spelling;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of failure an [`Error`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The pack has mistakes, which [`Error::problems`] lists.
    Pack,
    /// A set-up or an expression that the host gave is wrong.
    Invalid,
    /// There is no seat, match, action or bot of that name.
    Unknown,
    /// The answer is not one that the decision allows.
    Refused,
    /// The answer is to an earlier decision.
    Stale,
    /// Abilities set each other off past `max_steps`.
    EndlessLoop,
    /// A script or a host's function failed.
    Script,
    /// An overflow, or a division by zero.
    Arithmetic,
    /// The game outgrew one of the engine's limits.
    Limit,
    /// A save or a replay was cut or edited, or is some other file.
    Save,
    /// A save or a replay is from a later release of onplay.
    Newer,
    /// A save or a replay needs a name or an option that the pack does not have.
    PackChanged,
    /// A file cannot be read or written, or the operating system gives no random seed.
    Io,
}

/// Why something failed. Whatever failed has changed nothing.
#[derive(Clone, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    problems: Vec<Problem>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), problems: Vec::new() }
    }

    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::new(ErrorKind::Unknown, spelling::unknown(what, name, known))
    }

    pub(crate) fn of_pack(problems: Vec<Problem>) -> Self {
        let shown: Vec<String> = problems.iter().map(Problem::to_string).collect();
        Self { kind: ErrorKind::Pack, message: shown.join("\n\n"), problems }
    }

    /// For what a host gave, which has no file to point into.
    pub(crate) fn invalid(problems: Vec<Problem>) -> Self {
        let shown: Vec<&str> = problems.iter().map(|problem| problem.message.as_str()).collect();
        Self { kind: ErrorKind::Invalid, message: shown.join("\n"), problems }
    }

    /// What sort of failure it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Every mistake in a pack, a set-up or an expression; otherwise empty.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

/// As `Display`, since this is what `main` prints when it returns an error.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

#[doc(hidden)]
impl From<GameError> for Error {
    fn from(error: GameError) -> Self {
        let kind = match error.kind {
            run::ErrorKind::Refused => ErrorKind::Refused,
            run::ErrorKind::EndlessLoop => ErrorKind::EndlessLoop,
            run::ErrorKind::Script => ErrorKind::Script,
            run::ErrorKind::Arithmetic => ErrorKind::Arithmetic,
            _ => ErrorKind::Limit,
        };
        Self::new(kind, error.to_string())
    }
}
