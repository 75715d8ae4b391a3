//! What an option would do to the numbers on the table.

use onplay::GAME;

use crate::offers::Offers;
use crate::page::joined;
use crate::phrases::say;
use crate::table::is_of_intent;

impl Offers<'_> {
    pub fn preview(&self, index: usize) -> String {
        let option = &self.decision.options[index];
        // A pass may have the top of the stack resolve. Otherwise it only leads on, as the end of a turn does.
        let leads_on =
            option.ends_turn || option.passes && self.scene.stack(self.glossary).is_empty();
        let is_useful = option.action.is_some() && !leads_on;
        let Some(preview) = is_useful.then(|| self.game.preview(index).ok()).flatten() else {
            return String::new();
        };
        let numbers = preview
            .numbers
            .iter()
            .filter(|change| !change.id.starts_with("max_") && !is_of_intent(&change.id));
        let changes = numbers.filter_map(|change| {
            let what = self.glossary.name(&change.id)?;
            let what = match change.thing.as_str() {
                GAME => say("The {stat}", &[("stat", &what)]),
                seat if seat == self.scene.view.seat => say("Your {stat}", &[("stat", &what)]),
                thing => format!(
                    "{} {what}",
                    self.scene.name(self.scene.view.get(thing)?, self.glossary)
                ),
            };
            Some(format!("{what} {} → {}", change.from, change.to))
        });
        Some(joined(changes, ", "))
            .filter(|all| !all.is_empty())
            .map(|all| all + ".")
            .unwrap_or_default()
    }
}
