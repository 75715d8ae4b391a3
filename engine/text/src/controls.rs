//! The words for each kind of step.

use onplay_language::kinds::Kinds;
use onplay_language::number::{self, Math, SCALE};
use onplay_language::tree::{Branch, Deferred, FieldChange, Raise, StepKind};

use crate::amounts::percent;
use crate::bindings::Bindings;
use crate::clause::{Clause, run_on};
use crate::english;
use crate::steps::Saying;
use crate::term::{Id, Term};
use crate::writer::Writer;

const ONE_PERCENT: i64 = SCALE / 100;

/// Takes `there is a 50% chance to ` off the outcomes, if each is just one thing with that chance.
fn take_shared_chance(outcomes: &mut [String]) -> String {
    const LINK: &str = "% chance to ";
    let first = outcomes.first().filter(|first| first.starts_with("there is a"));
    let lead = first.and_then(|first| Some(first[..first.find(LINK)? + LINK.len()].to_owned()));
    let lead = lead.filter(|lead| {
        outcomes.iter().all(|words| words.starts_with(lead) && !words.contains(". "))
    });
    let lead = lead.unwrap_or_default();
    outcomes.iter_mut().for_each(|words| words.replace_range(..lead.len(), ""));
    lead
}

impl<'a> Writer<'a> {
    /// What a step does, whatever the keys beside it say.
    pub fn action(
        &mut self,
        saying: &mut Saying<'_, 'a>,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let step = saying.step;
        match &step.kind {
            StepKind::Effect(call) => self.effect(call, saying, bindings),
            StepKind::Do(steps) => self.steps(steps, bindings),
            StepKind::Sealed(steps) => self.sealed(steps, saying, bindings),
            StepKind::May(may) => self.may(step, may, bindings),
            StepKind::OneOf(branches) => vec![self.one_of(branches, bindings)],
            StepKind::Set(writes) | StepKind::Change(writes) => {
                let is_set = matches!(step.kind, StepKind::Set(_));
                let writes = writes.iter().enumerate();
                writes.filter_map(|write| self.write(write, is_set, bindings)).collect()
            }
            StepKind::Let(names) => names
                .iter()
                .filter_map(|(_, binding)| self.let_name(binding, saying.rest, bindings))
                .collect(),
            StepKind::Ask(ask) => {
                let (clause, picks) = self.ask(ask, step.named.is_some(), bindings);
                step.named.iter().for_each(|(_, var)| bindings.bind(*var, picks.clone()));
                vec![clause]
            }
            StepKind::Run(link) => self.link(link, bindings),
            StepKind::RunComputed(ability) => {
                let ability = self.term(ability, bindings);
                vec![Clause::order(format!("use {}", self.amount(&ability)))]
            }
            StepKind::Later(later) => {
                self.bind_kept(&later.deferred, bindings);
                let lead = self.next_time(&later.listening, bindings);
                Clause::only_under(&lead, self.steps(&later.deferred.steps, bindings))
            }
            StepKind::Queue(deferred) => {
                self.bind_kept(deferred, bindings);
                self.steps(&deferred.steps, bindings)
            }
            StepKind::WhenIdle(deferred) => {
                self.bind_kept(deferred, bindings);
                Clause::under("afterwards", self.steps(&deferred.steps, bindings))
            }
            StepKind::Raise(raise) => self.raise(raise, bindings),
            StepKind::SetEvent(changes) => {
                changes.iter().map(|change| self.set_event(change, bindings)).collect()
            }
            StepKind::CancelEvent(_) => vec![Clause::order("prevent that".into())],
        }
    }

    fn bind_kept(&mut self, deferred: &'a Deferred, bindings: &mut Bindings<'a>) {
        for (_, kept) in &deferred.kept {
            let term = self.term(&kept.value, bindings);
            bindings.bind(kept.var, term);
        }
    }

    fn one_of(&mut self, branches: &'a [Branch], bindings: &mut Bindings<'a>) -> Clause {
        let weights = self.terms(branches.iter().map(|branch| &branch.weight), bindings);
        let whole =
            |weight: &Term| if let Term::Int(weight) = weight { Some(*weight) } else { None };
        let total =
            weights.iter().try_fold(0i64, |total, weight| total.checked_add(whole(weight)?));
        let is_even = weights.iter().all(|weight| weight.is_same(&weights[0]));
        let before = self.latest.clone();
        let mut branches = Vec::from_iter(branches.iter().map(|branch| {
            self.latest = before.clone();
            run_on(self.steps(&branch.steps, bindings)).words
        }));
        let chance = take_shared_chance(&mut branches);
        let mut outcomes = Vec::new();
        for (words, weight) in branches.into_iter().zip(&weights) {
            let words = if words.is_empty() { "do nothing".into() } else { words };
            let share =
                total.zip(whole(weight)).and_then(|(total, weight)| number::divide(weight, total));
            outcomes.push(match share {
                _ if is_even => words,
                Some(share) => {
                    let rounded = share.saturating_add(ONE_PERCENT / 2) / ONE_PERCENT * ONE_PERCENT;
                    format!("{words} ({})", percent(rounded))
                }
                None => format!("{words} (weight {})", self.amount(weight)),
            });
        }
        Clause::alone(format!(
            "{chance}do one of these at random: {}",
            english::alternatives(&outcomes)
        ))
    }

    fn raise(&mut self, raise: &'a Raise, bindings: &mut Bindings<'a>) -> Vec<Clause> {
        let event = &self.catalog.events[raise.event.index()];
        let mut blanks = bindings.blanks();
        self.bind_arguments(&event.def.fields, &raise.fields, bindings, &mut blanks);
        self.add_present_numbers(&event.def.fields, &mut blanks);
        let form = event.def.text.as_ref().and_then(|text| self.form_for(text, &[], &blanks));
        let mut clauses = vec![match form {
            Some(form) => Clause::statement(self.fill_clause(&form.parts, &blanks)),
            None => {
                let event = self.unworded_event(raise.event);
                Clause::order(format!("set off {event}"))
            }
        }];
        if let Some(then) = &raise.then {
            for (var, (name, ty)) in then.fields.iter().zip(&self.schema.events[raise.event].fields)
            {
                bindings.bind(*var, Term::unknown_field(name, *ty));
            }
            clauses.extend(self.steps(&then.steps, bindings));
        }
        clauses
    }

    fn set_event(&mut self, change: &'a FieldChange, bindings: &mut Bindings<'a>) -> Clause {
        let name = match self.term(&change.field, bindings) {
            Term::Mentioned(name) | Term::Described(name) => name,
            _ => english::the(&self.schema.events[change.event].fields[change.index].0),
        };
        let is_field = |term: &Term| matches!(term, Term::Mentioned(own) | Term::Described(own) if *own == name);
        let value = self.term(&change.value, bindings);
        Clause::order(match &value {
            Term::Arithmetic(Math::Add, a, b) if is_field(a) || is_field(b) => {
                format!("increase {name} by {}", self.amount(if is_field(a) { b } else { a }))
            }
            Term::Arithmetic(Math::Subtract, a, b) if is_field(a) => {
                format!("reduce {name} by {}", self.amount(b))
            }
            Term::Arithmetic(Math::Multiply, factor, b) if is_field(b) => match **factor {
                Term::Int(2) => format!("double {name}"),
                Term::Decimal(share @ SCALE..) => {
                    format!("increase {name} by {}", percent(share - SCALE))
                }
                Term::Decimal(share @ 0..) => {
                    format!("reduce {name} by {}", percent(SCALE - share))
                }
                _ => format!("multiply {name} by {}", self.amount(factor)),
            },
            Term::Id(Id::Zone(zone)) => format!("change {name} to the {}", self.zone_name(*zone)),
            _ if value.is_thing() && self.peek(&value).kinds != Kinds::SEAT => {
                format!("make {} {name} instead", self.amount(&value))
            }
            _ => format!("change {name} to {}", self.amount(&value)),
        })
    }
}
