//! Saying a pick ahead of the step that uses it: `Choose a unit. Deal 1 damage to it twice.`

use onplay_language::tree::{Step, StepKind};

use crate::bindings::Bindings;
use crate::clause::Clause;
use crate::term::{ReferentId, Term};
use crate::things::Case;
use crate::writer::{Referent, Writer};

impl Referent<'_> {
    /// Whether it is a player's pick that the reader has yet to hear of.
    pub fn is_pending(&self) -> bool {
        self.is_chosen && !self.is_told && !self.is_implied
    }
}

/// Whether a pick that first turned up inside the step would seem to be made there: each time, only
/// on one of its ways, or later.
fn encloses(step: &Step, is_last: bool) -> bool {
    let is_optional =
        step.condition.is_some() || step.chance.is_some() || matches!(step.kind, StepKind::May(_));
    step.times.as_ref().is_some_and(|times| times.constant() != Some(1))
        || step.repeats_while.is_some()
        || step.otherwise.is_some()
        || matches!(step.kind, StepKind::OneOf(_) | StepKind::Later(_))
        || is_optional && !is_last
}

impl<'a> Writer<'a> {
    /// Tries a step out, and announces the picks that it cannot introduce by itself.
    pub fn choices_ahead_of(
        &mut self,
        step: &'a Step,
        rest: &'a [Step],
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let is_untold =
            |referent: &Referent| referent.is_pending() || referent.is_rolled && !referent.is_told;
        let untold =
            Vec::from_iter(self.referents.ids().filter(|id| is_untold(&self.referents[*id])));
        if untold.is_empty() {
            return Vec::new();
        }
        let before = (self.questions.len(), self.just_asked, self.letters_taken);
        let is_enclosed = encloses(step, rest.is_empty());
        self.choices = self.aside(|writer| {
            writer.nested(|writer| writer.looped_step(step, &mut { rest }, &mut bindings.clone()));
            let is_needed = |id: &ReferentId| {
                writer.choices.contains(id) || is_enclosed && writer.referents[*id].is_told
            };
            untold.into_iter().filter(is_needed).collect()
        });
        self.questions.truncate(before.0);
        (self.just_asked, self.letters_taken) = (before.1, before.2);
        self.announced_choices()
    }

    /// A sentence for each of the picks that wait to be announced.
    pub fn announced_choices(&mut self) -> Vec<Clause> {
        let choices = std::mem::take(&mut self.choices);
        let announce = |id| {
            self.referents[id].is_told = false;
            self.latest = None;
            let words = self.say_first(&Term::Referent(id), Case::Object).words;
            let words = if words == "any target" { "a target" } else { &words };
            Clause { stands_alone: true, ..Clause::order(format!("choose {words}")) }
        };
        choices.into_iter().map(announce).collect()
    }

    /// Asks for the picks that a term depends on to be announced, since its words may leave them out.
    pub fn want_choices_in(&mut self, term: &Term<'a>) {
        for id in Vec::from_iter(term.referents()) {
            if self.referents[id].is_pending() {
                self.say(&Term::Referent(id), Case::Object);
            }
        }
    }

    /// A target that no step speaks of must still be picked.
    pub fn with_unused_choice(&mut self, targets: &Term<'a>, clauses: Vec<Clause>) -> Vec<Clause> {
        if !clauses.is_empty() {
            self.want_choices_in(targets);
        }
        [self.announced_choices(), clauses].concat()
    }
}
