//! Saying a `let`. Its value is spelt out where it is used, unless it may have changed by then.

use onplay_language::kinds::Kinds;
use onplay_language::tree::{Binding, Piece, Pieces, Step, StepKind, Var};
use onplay_language::types::Ty;

use crate::bindings::Bindings;
use crate::clause::Clause;
use crate::noun::{Count, Noun};
use crate::term::Term;
use crate::things::Case;
use crate::writer::Writer;

/// For each use of a name, in order: whether a step has acted by then.
fn uses_after_acts(var: Var, steps: &[Step]) -> Vec<bool> {
    let (mut uses, mut acts) = (Vec::new(), 0);
    for step in steps {
        let mut is_in_act = false;
        step.each_piece(&mut |piece| match piece {
            Piece::Step(step) => {
                acts += usize::from(is_in_act);
                is_in_act = matches!(
                    step.kind,
                    StepKind::Effect(_) | StepKind::Set(_) | StepKind::Change(_) | StepKind::Run(_)
                );
            }
            Piece::Expr(expr) => uses.extend((expr.as_var() == Some(var)).then_some(acts > 0)),
        });
        acts += usize::from(is_in_act);
    }
    uses
}

/// Leaves out each `let X be …` whose letter a template has kept to itself.
pub fn without_unused_letters(mut clauses: Vec<Clause>) -> Vec<Clause> {
    for place in (0..clauses.len()).rev() {
        let letter =
            clauses[place].words.strip_prefix("let ").and_then(|rest| rest.split_once(" be "));
        let mut later = clauses[place + 1..]
            .iter()
            .flat_map(|clause| clause.words.split(|c: char| !c.is_alphabetic()));
        if letter.is_some_and(|(letter, _)| letter.len() == 1 && !later.any(|word| word == letter))
        {
            clauses.remove(place);
        }
    }
    clauses
}

impl<'a> Writer<'a> {
    /// `rest` are the steps that follow.
    pub fn let_name(
        &mut self,
        binding: &'a Binding,
        rest: &[Step],
        bindings: &mut Bindings<'a>,
    ) -> Option<Clause> {
        let term = self.term(&binding.value, bindings);
        let uses = uses_after_acts(binding.var, rest);
        let is_fixed = term.is_simple()
            || matches!(
                term,
                Term::Decimal(_)
                    | Term::Mentioned(_)
                    | Term::Described(_)
                    | Term::Answer(_)
                    | Term::Referent(_)
                    | Term::Noun(_)
            );
        let is_used_late = !is_fixed && uses.contains(&true);
        let (term, words) = if term.is_thing() {
            // Once it is named, it is `it` or `them`.
            let term = self.referable(term);
            let words = (is_used_late && uses[0]).then(|| {
                let verb = if matches!(self.peek(&term).count, Count::Random(_)) {
                    "choose"
                } else {
                    "note"
                };
                format!("{verb} {}", self.say_first(&term, Case::Object).words)
            });
            (term, words)
        } else if is_used_late && binding.value.ty == Ty::Bool {
            let words = format!("note whether {}", self.condition(&term, true));
            let that = Term::from(Noun::opaque("that".into(), Kinds::SEAT, false));
            (Term::Predicate(that.into(), "was_so"), Some(words))
        } else if is_used_late && binding.value.ty.is_number() {
            let letter = self.take_letter(bindings);
            (Term::Placeholder(letter), Some(format!("let {letter} be {}", self.amount(&term))))
        } else {
            (term, None)
        };
        bindings.bind(binding.var, term);
        words.map(|words| Clause { stands_alone: true, ..Clause::order(words) })
    }
}
