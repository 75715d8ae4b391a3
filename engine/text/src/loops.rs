//! Saying that a step is done again: `times`, `while`, and for each of some numbers.

use onplay_language::tree::{Expr, Step};

use crate::amounts::{Rate, as_rate};
use crate::bindings::Bindings;
use crate::clause::{Clause, in_one_sentence};
use crate::english;
use crate::live::Slot;
use crate::parts::is_mark;
use crate::term::Term;
use crate::writer::Writer;

impl<'a> Writer<'a> {
    pub fn repeated(&mut self, clauses: Vec<Clause>, times: &Term<'a>) -> Clause {
        let is_one =
            matches!(&clauses[..], [only] if !only.stands_alone && !only.words.contains(','));
        let clause = in_one_sentence(clauses);
        let words = &clause.words;
        let now = self.now(Slot::Times).filter(|_| !times.is_numeral());
        let ends_in_number =
            words.trim_end_matches(is_mark).ends_with(|last: char| last.is_ascii_digit());
        let often = match (times, as_rate(times)) {
            (Term::Int(times), _) => english::how_often(*times),
            // In `for each unit, deal 1 damage to it`, that unit would seem to be meant.
            (_, Some(Rate { base: None, factor: Term::Int(1), list }))
                if is_one && !english::has_pronoun(words) =>
            {
                let each = self.for_each(list) + &self.note_of(now, false);
                return match ends_in_number || words.contains("random") || words.contains(" for ") {
                    true => Clause::alone(format!("{each}, {words}")),
                    false => Clause { words: format!("{words} {each}"), ..clause },
                };
            }
            (_, Some(Rate { base: None, factor: Term::Int(1), list })) => {
                format!("once {}", self.for_each(list))
            }
            _ => match self.amount(times) {
                words if times.is_numeral() || !words.contains(' ') => format!("{words} times"),
                words => format!("{0} times, where {0} is {words}", self.free_letter(0)),
            },
        };
        let comma = if ends_in_number && often != "twice" { "," } else { "" };
        let often = often + &self.note_of(now, as_rate(times).is_some());
        if is_one {
            return Clause { words: format!("{words}{comma} {often}"), ..clause };
        }
        Clause::alone(format!("do this {often}: {words}"))
    }

    /// The lead of a step that has a `while`, which also says its `times`. None if it never runs.
    pub fn as_long_as(
        &mut self,
        step: &'a Step,
        test: &'a Expr,
        bindings: &mut Bindings<'a>,
    ) -> Option<String> {
        let most = match step.times.as_ref().map(|times| self.term(times, bindings)) {
            None => String::new(),
            Some(Term::Int(..=0)) => return None,
            Some(Term::Int(times)) => format!(", at most {}", english::how_often(times)),
            Some(times) => format!(", at most as many times as {}", self.amount(&times)),
        };
        let condition = match self.term(test, bindings) {
            Term::Bool(false) => return None,
            Term::Bool(true) => String::new(),
            test => format!("as long as {}", self.condition(&test, true)),
        };
        Some(format!("{}{most}:", english::spaced(["repeat this", &condition])))
    }

    /// A letter that stands for one number for the rest of the line.
    pub fn take_letter(&mut self, bindings: &Bindings<'a>) -> &'static str {
        // A status whose stacks are unknown has used the first.
        if matches!(bindings.possessor.stacks, Term::Placeholder(_)) {
            self.letters_taken = self.letters_taken.max(1);
        }
        let letter = self.free_letter(0);
        self.letters_taken += 1;
        letter
    }

    /// `from 1 to 3`.
    pub fn range_words(&mut self, low: &Term<'a>, high: &Term<'a>) -> String {
        format!("from {} to {}", self.amount(low), self.amount(high))
    }

    /// What follows `a number`: `from 1 to 3`, `among your bids`.
    pub fn numbers_among(&mut self, list: &Term<'a>) -> String {
        if let Term::Join(numbers) = list {
            let numbers = Vec::from_iter(numbers.iter().map(|number| self.amount(number)));
            return format!("among {}", english::list(&numbers, "and"));
        }
        let noun = self.noun(list);
        let one = self.bare(&noun, false);
        match one.strip_prefix("number ").filter(|_| noun.proper.is_none()) {
            Some(rest) => rest.into(),
            None => format!("among {}", self.noun_phrase(&noun)),
        }
    }
}
