//! Saying a list of steps, with the keys that stand beside them.

use onplay_language::kinds::Kinds;
use onplay_language::number::{Math, SCALE};
use onplay_language::tree::{Expr, Recipients, Step, StepKind};
use onplay_language::types::Ty;

use crate::amounts::percent;
use crate::bindings::Bindings;
use crate::clause::{Clause, in_one_sentence};
use crate::english;
use crate::lets::without_unused_letters;
use crate::live;
use crate::noun::Noun;
use crate::rough::Flaw;
use crate::term::{Pick, Term, are_things};
use crate::things::Case;
use crate::writer::{Referent, Writer};

/// A step, and what is known of it by the time that its own words are chosen.
pub struct Saying<'s, 'a> {
    pub step: &'a Step,
    /// The steps that follow. Those that are said together with it are taken away.
    pub rest: &'s mut &'a [Step],
    /// None for a step that runs once.
    pub recipient: Term<'a>,
    /// Its `times`, until its words have said that.
    pub times: Option<Term<'a>>,
}

/// Whom a step is for, and under what condition.
#[derive(Default)]
struct Reach<'a> {
    /// `for each enemy unit`, where the recipients are spoken of one at a time.
    lead: String,
    recipient: Term<'a>,
    test: Term<'a>,
}

/// What a step's `as` names, in these words for one result.
pub fn result_term<'a>(step: &Step, words: String, are_several: bool) -> Term<'a> {
    match step.result {
        Some(ty) if are_things(ty) => {
            // A list of results often has one item, and is then called `it` or `the copy`.
            let is_plural = words.contains("cards");
            let words = match &words[..] {
                _ if is_plural || !are_several => words,
                "it" => "them".into(),
                _ if words.contains(" card") => words.replacen(" card", " cards", 1),
                _ => english::plural(&words),
            };
            let is_many = is_plural || are_several && !words.starts_with("each ");
            Noun::opaque(words, Noun::kinds_of(ty), is_many).into()
        }
        _ => Term::Described(words),
    }
}

impl<'a> Writer<'a> {
    pub fn steps(&mut self, mut rest: &'a [Step], bindings: &mut Bindings<'a>) -> Vec<Clause> {
        let mut clauses = Vec::new();
        while let Some((step, later)) = rest.split_first().filter(|_| self.has_fuel()) {
            rest = later;
            let earlier_choices = std::mem::take(&mut self.choices);
            let outer_step = self.own_step;
            if self.files.level(step.pos) + 1 == self.catalog.levels.len() {
                self.own_step = step.pos;
            }
            self.path.push(live::address(step));
            clauses.extend(self.choices_ahead_of(step, rest, bindings));
            let said = self.nested(|writer| writer.looped_step(step, &mut rest, bindings));
            if !said.is_empty() && !matches!(step.kind, StepKind::Ask(_) | StepKind::May(_)) {
                self.just_asked = None;
            }
            self.path.pop();
            self.own_step = outer_step;
            self.choices = earlier_choices;
            clauses.extend(said.into_iter().filter(|clause| !clause.words.is_empty()));
        }
        without_unused_letters(clauses)
    }

    pub fn looped_step(
        &mut self,
        step: &'a Step,
        rest: &mut &'a [Step],
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let Some(test) = &step.repeats_while else { return self.step(step, rest, bindings) };
        let Some(lead) = self.as_long_as(step, test, bindings) else { return Vec::new() };
        Clause::only_under(&lead, self.step(step, rest, bindings))
    }

    /// Says one step, and takes from `rest` those that it could say with it.
    fn step(
        &mut self,
        step: &'a Step,
        rest: &mut &'a [Step],
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        if let Some((name, var)) = &step.named {
            bindings.bind(*var, result_term(step, english::the(name), false));
        }
        let Reach { lead, recipient, test } = match &step.recipients {
            Some(recipients) => self.reach(step, recipients, bindings),
            None => Reach { test: self.step_test(step, bindings), ..Reach::default() },
        };
        let otherwise = step.otherwise.as_deref().unwrap_or_default();
        let condition = match &test {
            Term::Bool(false) => return self.steps(otherwise, bindings),
            Term::Bool(true) => String::new(),
            test => self.condition(test, true),
        };
        let times = step.times.as_ref().filter(|_| step.repeats_while.is_none());
        let mut times = match times.map(|times| self.term(times, bindings)) {
            Some(Term::Int(..=0)) => return Vec::new(),
            Some(Term::Int(1)) => None,
            times => times,
        };
        // Its `if` and its `chance` are tried each time.
        let has_tests = step.chance.is_some() || !condition.is_empty();
        let rounds = times.take_if(|_| has_tests || !lead.is_empty());
        let before = self.latest.clone();
        let mut saying = Saying { step, rest, recipient, times };
        let mut clauses = self.action(&mut saying, bindings);
        if let Some(times) = saying.times.filter(|_| !clauses.is_empty()) {
            clauses = vec![self.repeated(clauses, &times)];
        }
        let has_inner_test = clauses.iter().any(Clause::is_conditional);
        if let Some(chance) = &step.chance {
            clauses = self.by_chance(clauses, chance, bindings);
        }
        let has_clauses = !clauses.is_empty();
        if !condition.is_empty() {
            clauses = Clause::only_under(&format!("if {condition}"), clauses);
        }
        if has_tests && !otherwise.is_empty() {
            self.latest.take_if(|latest| before.is_none_or(|before| !before.is_same(latest)));
            let other = match (has_clauses, has_inner_test) {
                (false, _) => format!("unless {condition}"),
                // `otherwise` would seem to belong to the inner test.
                (true, true) if step.chance.is_none() => {
                    format!("if instead {}", self.condition(&test, false))
                }
                (true, true) => "if that chance fails".into(),
                (true, false) => "otherwise".into(),
            };
            clauses.extend(Clause::only_under(&other, self.steps(otherwise, bindings)));
        }
        let clauses = Clause::for_each(&lead, clauses);
        match rounds.filter(|_| !clauses.is_empty()) {
            Some(times) => vec![self.repeated(clauses, &times)],
            None => clauses,
        }
    }

    fn step_test(&mut self, step: &'a Step, bindings: &mut Bindings<'a>) -> Term<'a> {
        step.condition.as_ref().map_or(Term::Bool(true), |test| self.term(test, bindings))
    }

    /// Also gives the step's own variable its recipient.
    fn reach(
        &mut self,
        step: &'a Step,
        recipients: &'a Recipients,
        bindings: &mut Bindings<'a>,
    ) -> Reach<'a> {
        let var = recipients.each.var;
        if recipients.each.ty == Ty::Listed {
            let numbers = self.term(&recipients.all, bindings);
            let letter = self.take_letter(bindings);
            let lead = format!("for each number {letter} {}", self.numbers_among(&numbers));
            let recipient = Term::Placeholder(letter);
            bindings.bind(var, recipient.clone());
            return Reach { lead, recipient, test: self.step_test(step, bindings) };
        }
        let (mut recipient, own_test) = self.recipient_and_test(recipients, bindings);
        let mut lead = String::new();
        let is_many = self.peek(&recipient).is_many();
        if is_many && (differs_for_each(step, recipients) || self.spells_out_other_recipients(step))
        {
            (lead, recipient) = self.for_each_of(recipient);
        } else if let Some(condition) = step.condition.as_ref().filter(|_| is_many) {
            let test = self.measure(var, condition, bindings);
            match (test.value.mentions(test.item), &step.otherwise) {
                (true, None) => {
                    let passing = Term::Where(recipient.into(), test.item, test.value.into());
                    let recipient = self.referable(passing);
                    bindings.bind(var, recipient.clone());
                    return Reach { lead, recipient, test: own_test };
                }
                (true, Some(_)) => (lead, recipient) = self.for_each_of(recipient),
                (false, _) => {}
            }
        }
        bindings.bind(var, recipient.clone());
        Reach { lead, recipient, test: Term::all([own_test, self.step_test(step, bindings)]) }
    }

    /// A `where` on one thing reads better as an `if`.
    fn recipient_and_test(
        &mut self,
        recipients: &'a Recipients,
        bindings: &mut Bindings<'a>,
    ) -> (Term<'a>, Term<'a>) {
        let recipient = self.recipient(recipients, bindings);
        if let (Term::Referent(id), true) = (&recipient, recipients.is_written)
            && let Term::Where(one, item, test) = self.referents[*id].thing.clone()
            && !self.referents[*id].is_told
            && !self.peek(&one).is_many()
        {
            let one = self.referable((*one).clone());
            self.referents[item] = Referent { thing: one.clone(), ..Referent::default() };
            return (one, (*test).clone());
        }
        (recipient, Term::Bool(true))
    }

    pub fn recipient(
        &mut self,
        recipients: &'a Recipients,
        bindings: &mut Bindings<'a>,
    ) -> Term<'a> {
        let all = self.term(&recipients.all, bindings);
        if recipients.is_written { self.referable(all) } else { all }
    }

    /// `for each enemy unit`, and the referent that is then `it`.
    fn for_each_of(&mut self, list: Term<'a>) -> (String, Term<'a>) {
        let each = Term::Referent(self.introduce(list.picked(Pick::Each)));
        (format!("for {}", self.say_first(&each, Case::Object).words), each)
    }

    pub fn by_chance(
        &mut self,
        clauses: Vec<Clause>,
        chance: &'a Expr,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let chance = self.term(chance, bindings);
        let odds = match (chance.value_as(Ty::Decimal), &chance) {
            (Some(SCALE..), _) => return clauses,
            _ if clauses.is_empty() => return clauses,
            (Some(share), _) => {
                let percent = percent(share);
                // Eight, eighty, eleven and eighteen start with a vowel.
                let is_vowel = percent.starts_with('8') || matches!(&percent[..], "11%" | "18%");
                format!("{} {percent} chance", if is_vowel { "an" } else { "a" })
            }
            (None, Term::Arithmetic(Math::Divide | Math::FloorDivide, share, whole))
                if matches!(**whole, Term::Int(100)) =>
            {
                let share = self.amount(share);
                self.rough(Flaw::Value, format!("a chance ({share}, in percent)"))
            }
            (None, other) => {
                let share = self.amount(other);
                self.rough(Flaw::Value, format!("a chance ({share})"))
            }
        };
        let clause = in_one_sentence(clauses);
        let link = if clause.is_order { "to" } else { "that" };
        vec![Clause::alone(format!("there is {odds} {link} {}", clause.words))]
    }
}

/// Whether doing a step for each recipient is more than doing it to all of them.
fn differs_for_each(step: &Step, outer: &Recipients) -> bool {
    let only_passes_it_on = |inner: &Step| {
        let is_passed = |recipients: &Recipients| {
            !recipients.is_written
                && recipients.all.as_var() == Some(outer.each.var)
                && !is_only_for_seats(recipients)
        };
        matches!(inner.kind, StepKind::Effect(_))
            && inner.recipients.as_deref().is_some_and(is_passed)
    };
    use StepKind::*;
    step.chance.is_some()
        || match &step.kind {
            OneOf(_) => true,
            Do(steps) => !steps.iter().all(only_passes_it_on),
            Effect(_) | Set(_) | Change(_) | Sealed(_) => false,
            // These run once.
            Let(_) | Ask(_) | Run(_) | RunComputed(_) | Later(_) | Queue(_) | WhenIdle(_) => false,
            May(_) | Raise(_) | SetEvent(_) | CancelEvent(_) => false,
        }
}

fn is_only_for_seats(recipients: &Recipients) -> bool {
    let guard = recipients.each.guard.as_ref();
    guard.is_some_and(|guard| (Kinds::SEAT | Kinds::SLOT).contains(guard.allowed))
}
