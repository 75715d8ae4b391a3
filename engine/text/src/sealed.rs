//! Saying the steps that several seats take at once.

use onplay_language::tree::Step;

use crate::bindings::Bindings;
use crate::clause::{Clause, run_on};
use crate::english;
use crate::noun::Noun;
use crate::steps::Saying;
use crate::term::{Core, Pick, Term};
use crate::things::Case;
use crate::writer::Writer;

impl<'a> Writer<'a> {
    /// In there `owner` is each of the seats, so the steps are written as orders to that seat.
    pub fn sealed(
        &mut self,
        steps: &'a [Step],
        saying: &Saying<'_, 'a>,
        outer: &Bindings<'a>,
    ) -> Vec<Clause> {
        let is_you = self.unaliased(&saying.recipient).is(Core::Owner);
        let subject = self.say_first(&saying.recipient.clone().picked(Pick::Each), Case::Subject);
        let mut bindings = outer.clone();
        for term in bindings.terms_mut().filter(|_| !is_you) {
            self.put_in_third_person(term);
        }
        if let Some(seats) = &saying.step.recipients {
            bindings.bind(seats.each.var, Core::Owner.into());
        }
        let was_sealed = std::mem::replace(&mut self.is_sealed, !is_you);
        let was_offering = std::mem::take(&mut self.is_offering);
        let clauses = self.steps(steps, &mut bindings);
        self.is_sealed = was_sealed;
        self.is_offering = was_offering;
        if clauses.is_empty() {
            return clauses;
        }
        let reported: Option<Vec<Clause>> = clauses.iter().map(as_report).collect();
        let offer = match &clauses[..] {
            [only] => only.words.strip_prefix("you may ").and_then(of_them),
            _ => None,
        };
        let subject = subject.words;
        vec![Clause::alone(match (reported, offer) {
            _ if is_you => format!("do this in secret: {}", run_on(clauses).words),
            (Some(reported), _) => format!("{subject} secretly {}", run_on(reported).words),
            (_, Some(offer)) => format!("{subject} may secretly {offer}"),
            _ => format!("{subject} does this in secret: {}", run_on(clauses).words),
        })]
    }

    /// Rewords what was named outside, where `you` was the owner of `self`.
    fn put_in_third_person(&mut self, term: &mut Term<'a>) {
        let words = self.aside(|writer| writer.amount(term));
        let owner = format!("{} owner", english::possessive(&self.own_name));
        let reworded = english::with_words_replaced(&words, |word| match word {
            "you" => Some(owner.clone()),
            "your" => Some(english::possessive(&owner)),
            _ => None,
        });
        if reworded != words && term.is_thing() {
            let noun = self.peek(term);
            *term = Noun::opaque(reworded, noun.kinds, noun.is_many()).into();
        } else if reworded != words && !term.is_test() {
            *term = Term::Described(reworded);
        }
    }
}

/// `discard your hand` as `discard their hand`; none unless it is one plain order.
fn of_them(order: &str) -> Option<String> {
    let has_more = [" and ", ",", "\"", ":", ". "].iter().any(|more| order.contains(more));
    let names_you = order.split(' ').any(|word| matches!(word, "you" | "yours" | "yourself"));
    let their = |word: &str| (word == "your").then(|| "their".into());
    (!has_more && !names_you).then(|| english::with_words_replaced(order, their))
}

/// The same as `discards their hand`.
fn as_report(clause: &Clause) -> Option<Clause> {
    let order = of_them(&clause.words).filter(|_| clause.is_order && !clause.stands_alone)?;
    let (verb, rest) = order.split_once(' ').unwrap_or((&order, ""));
    Some(Clause::order(english::spaced([&english::third_person(verb)[..], rest])))
}
