//! The ways in which a command can fail, and the exit status of each.

use std::fmt::Display;
use std::process::ExitCode;

use onplay_engine::problem::Problem;
use serde_json::json;

use crate::output::Output;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong, or names something that is not there or a file that must be
    /// kept. Status 2.
    Usage(String),
    /// The pack does not load. Status 1.
    Problems(Vec<Problem>),
    /// Anything else that stops the command; `?` gives this. Status 1.
    Error(anyhow::Error),
    /// The command has printed its result, which shows what failed. Status 1.
    Reported,
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        match error.downcast_ref() {
            Some(onplay_files::Error::Refused(message)) => Self::usage(message),
            _ => Self::Error(error),
        }
    }
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    /// Ends a command that has printed its result.
    pub fn unless(all_is_well: bool) -> Outcome {
        if all_is_well { Ok(()) } else { Err(Self::Reported) }
    }

    pub fn report(self, output: &Output) -> ExitCode {
        let status = if matches!(self, Self::Usage(_)) { 2 } else { 1 };
        let (message, problems) = match self {
            Self::Reported => return ExitCode::from(status),
            Self::Usage(message) => (message, Vec::new()),
            Self::Error(error) => (format!("{error:#}"), Vec::new()),
            Self::Problems(problems) => ("the pack does not load".to_owned(), problems),
        };
        output.problems(&problems);
        output.note(format_args!("error: {message}"));
        if output.is_json() {
            // If even this cannot be written, standard error and the status have said it.
            let _ = output.json(&json!({"error": message, "problems": problems}));
        }
        ExitCode::from(status)
    }
}
