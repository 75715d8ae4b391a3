//! How far a run has come, and what the player can do now.

use onplay::{Decision, Thing, View};

use crate::ENEMY;

pub struct Standing<'a> {
    /// None between duels.
    pub foe: Option<&'a Thing>,
    pub beaten: usize,
    /// Of the whole run.
    pub duels: usize,
}

impl<'a> Standing<'a> {
    pub fn of(view: &'a View) -> Self {
        let enemies = |zone| view.zone(ENEMY, zone).map_or(&[][..], |zone| &zone.cards);
        let beaten = enemies("beaten").len();
        let duels = beaten + enemies("board").len() + enemies("waiting").len();
        Self { foe: enemies("board").first(), beaten, duels }
    }
}

pub fn offers(decision: &Decision, action: &str) -> bool {
    decision.options.iter().any(|option| option.action.as_deref() == Some(action))
}
