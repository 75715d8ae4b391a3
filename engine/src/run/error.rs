//! Why an answer failed.

use std::fmt;

use super::Run;
use crate::ids::AbilityId;
use crate::limits;
use crate::state::Excess;

/// An error names no more abilities than this, which is enough to show a loop.
const ABILITIES_NAMED: usize = 12;

/// What sort of failure a [`GameError`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The answer is not one that the decision allows.
    Refused,
    /// Abilities set each other off past `max_steps`.
    EndlessLoop,
    /// A script or a host's function failed.
    Script,
    /// An overflow, or a division by zero.
    Arithmetic,
    /// The game outgrew one of the engine's limits.
    Limit,
}

/// An answer that was refused, or that failed as it was carried out.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameError {
    /// What sort of failure it is.
    pub kind: ErrorKind,
    /// The cause.
    pub message: String,
    /// The file, line and column of the step that failed, where that is known.
    pub place: Option<String>,
    /// The abilities on the way there, the innermost first.
    pub abilities: Vec<String>,
}

impl GameError {
    #[doc(hidden)]
    pub fn refused(message: impl Into<String>) -> Self {
        Self {
            kind: ErrorKind::Refused,
            message: message.into(),
            place: None,
            abilities: Vec::new(),
        }
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.place.iter().try_for_each(|place| write!(f, "\n  at {place}"))?;
        self.abilities.iter().try_for_each(|ability| write!(f, "\n  in {ability}"))
    }
}

impl std::error::Error for GameError {}

/// A failure on its way out of the machine, whose frames still say where it happened.
#[derive(Debug)]
pub(super) struct Fault(Box<(ErrorKind, String)>);

impl Fault {
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new((kind, message.into())))
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    pub fn message(&self) -> &str {
        &self.0.1
    }
}

impl From<Excess> for Fault {
    #[cold]
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Overflow => Self::new(ErrorKind::Arithmetic, "a number overflows"),
            Excess::TooManyItems => Self::new(
                ErrorKind::Limit,
                format!(
                    "a var's list has at most {} items, and those of one turn {} in all",
                    limits::ENTITIES,
                    limits::LIST_ITEMS
                ),
            ),
            Excess::TooManyCards => Self::new(
                ErrorKind::Limit,
                format!("a game has at most {} cards", limits::ENTITIES),
            ),
        }
    }
}

impl Run<'_> {
    pub(super) fn explain(&self, fault: Fault) -> GameError {
        let rules = self.rules;
        let machine = &*self.machine;
        let (kind, message) = *fault.0;
        let frames = || std::iter::once(&machine.frame).chain(machine.callers.iter().rev());
        let mut involved: Vec<AbilityId> = Vec::new();
        let recent = machine.recent.iter().rev().filter(|_| kind == ErrorKind::EndlessLoop);
        for ability in recent.copied().chain(frames().map(|frame| frame.ability)) {
            if !ability.is_none() && !involved.contains(&ability) {
                involved.push(ability);
            }
        }
        let positions = &rules.program.positions;
        let place_of = |frame: &super::machine::Frame| {
            let after = positions.partition_point(|(address, _)| *address < frame.pc);
            let (_, pos) = positions.get(after.checked_sub(1)?)?;
            let is_compiled = frame.pc < rules.program.end();
            (is_compiled && pos.file != 0).then(|| rules.files.describe(*pos))
        };
        let abilities =
            involved.iter().take(ABILITIES_NAMED).map(|&at| rules.describe_ability(at)).collect();
        GameError { kind, message, place: place_of(&machine.frame), abilities }
    }
}
