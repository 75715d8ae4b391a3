//! Saying a step that names an effect.

use super::english;
use super::fill::Blanks;
use super::forms::{Form, Test};
use super::lower::type_of;
use super::noun::{self, Noun};
use super::steps::{Clause, Place};
use super::template::{Part, blanks};
use super::term::{Pick, Scope, Sort, Term};
use super::things::Case;
use super::writer::Writer;
use crate::pack::Step;
use crate::pack::defs::EffectDef;

/// An effect without `text` is spelt out if it has at most this many steps.
const FEW_STEPS: usize = 5;

struct Call<'a> {
    id: &'a str,
    def: &'a EffectDef,
    /// Its parameters, and `target`.
    scope: Scope<'a>,
    form: Option<Form<'a>>,
}

impl<'a> Call<'a> {
    /// Its template's `< … >`, if all its numbers are constants.
    fn joinable(&self) -> Option<&[Part<'a>]> {
        let is_constant =
            |name: &str| self.scope.get(name).is_some_and(|term| term.word().is_some());
        self.form.as_ref()?.parts.iter().find_map(|part| match part {
            Part::Joinable(inner) if blanks(inner).iter().all(|blank| is_constant(blank.name)) => {
                Some(&inner[..])
            }
            _ => None,
        })
    }

    /// Its template outside `< … >`.
    fn frame(&self) -> Option<(&'a str, &'a str)> {
        let source = self.form.as_ref()?.source;
        Some((source.split_once('<')?.0, source.rsplit_once('>')?.1))
    }

    fn joins(&self, next: &Self) -> bool {
        let Some(form) = &self.form else { return false };
        let is_shared = |name: &str| match (self.scope.term(name), next.scope.term(name)) {
            (Term::Words(a), Term::Words(b)) => a == b,
            (a, b) => a.is_same(&b),
        };
        let outside = form.parts.iter().filter(|part| !matches!(part, Part::Joinable(_)));
        self.joinable().and(next.joinable()).is_some()
            && self.frame() == next.frame()
            && is_shared("it")
            && outside
                .flat_map(|part| blanks(std::slice::from_ref(part)))
                .all(|blank| is_shared(blank.name))
    }
}

fn is_bare(step: &Step) -> bool {
    step.times.or(step.condition).or(step.chance).or(step.named).is_none()
}

impl<'a> Writer<'a> {
    pub fn effect(
        &mut self,
        step: &Step<'a>,
        rest: &mut &[Step<'a>],
        place: &Place<'a>,
        outer: &mut Place<'a>,
        times: &mut Option<Term<'a>>,
    ) -> Vec<Clause> {
        let Some(call) = self.call_of(step, place) else {
            return vec![Clause::order(english::words(&step.name))];
        };
        let mut followers = Vec::new();
        while let Some((next, later)) =
            rest.split_first().filter(|(next, _)| is_bare(step) && is_bare(next))
        {
            let to = |step: &Step| step.to.map(|to| to.value.clone());
            let recipient = if to(next) == to(step) && step.to.is_some() {
                place.recipient.clone()
            } else {
                self.recipient(next, outer)
            };
            let next = self.nested(|writer| writer.call_of(next, &outer.for_recipient(recipient)));
            let Some(next) = next.filter(|next| call.joins(next)) else { break };
            followers.push(next);
            *rest = later;
        }
        let clauses = match &call.form {
            Some(form) => {
                let mut from = Blanks::new(&call.scope);
                from.joined = followers
                    .iter()
                    .filter_map(|next| Some((next.joinable()?, &next.scope)))
                    .collect();
                let copies = if let Some(Term::Int(copies)) = times { Some(*copies) } else { None };
                (from.copies, from.is_step) = (copies, true);
                let words = self.fill_clause(&form.parts, &mut from);
                times.take_if(|_| copies.is_some() && from.copies.is_none());
                let is_order = matches!(form.parts.first(), Some(Part::Text(text)) if !text.to_lowercase().starts_with("you"));
                let is_passage =
                    blanks(&form.parts).iter().any(|blank| blank.member == Some("text"));
                let stands_alone = is_passage || words.contains(". ");
                vec![Clause { words, is_order, stands_alone }]
            }
            None => self.spelt_out(&call, place),
        };
        if let Some(name) = step.named.and_then(|name| name.scalar()) {
            let result = self.result(&call, &name);
            outer.scope.bind(&name, result);
        }
        clauses
    }

    fn call_of(&mut self, step: &Step<'a>, place: &Place<'a>) -> Option<Call<'a>> {
        let (id, def) = self.find(&self.catalog.effects, &step.name, step.name.pos)?;
        let mut recipient = place.recipient.clone();
        let noun = self.peek(&recipient);
        let bind = |writer: &mut Self, recipient: &Term<'a>| {
            let mut scope = place.scope.for_definition(recipient.clone());
            let outer = writer.each_scope(step, &place.scope, recipient.clone());
            writer.bind_arguments(&def.params, step.argument, &outer, &mut scope);
            scope
        };
        if noun.is_many() {
            // Where a parameter depends on the recipient, they are spoken of one at a time.
            let each = self.introduce(recipient.clone().picked(Pick::Each));
            let trial = bind(self, &Term::Ref(each));
            let depends =
                |name: &crate::pack::Name| trial.is_given(name) && trial.term(name).mentions(each);
            if def.params.keys().any(depends) {
                recipient = Term::Ref(each);
            }
        }
        let mut scope = bind(self, &recipient);
        let lasting = self.lasting(&scope);
        scope.bind("lasting", if lasting.is_empty() { Term::None } else { Term::Words(lasting) });
        if let Some(zone) =
            scope.get("zone").and_then(Term::word).filter(|_| !def.params.contains_key("pile"))
        {
            let seat = match scope.get("seat") {
                None | Some(Term::None) if noun.kinds == noun::SEAT => recipient,
                None | Some(Term::None) => Term::Field(recipient.into(), "owner".into()),
                Some(seat) => seat.clone(),
            };
            scope.bind("pile", Term::Pile(seat.into(), zone));
        }
        let passes = |test: Test| self.situation(test, &scope, &noun, place, def);
        let form = def.text.as_ref().and_then(|text| self.form(text, &[], passes));
        Some(Call { id, def, scope, form })
    }

    fn situation(
        &self,
        test: Test,
        scope: &Scope<'a>,
        noun: &Noun,
        place: &Place<'a>,
        def: &EffectDef,
    ) -> bool {
        if def.params.contains_key(test.name()) {
            return scope.passes(test);
        }
        let recipient = self.plain(&place.recipient);
        let is_keyword = |name: &crate::pack::Name| match scope.get(name) {
            Some(Term::Id(Sort::Status, id)) => self
                .find(&self.catalog.statuses, id, id.pos)
                .is_some_and(|(_, status)| status.keyword),
            _ => false,
        };
        match test {
            Test::Holds("you") => recipient.is("owner") || noun.proper.as_deref() == Some("you"),
            Test::Holds("self") => recipient.is("self"),
            Test::Holds("many") => noun.is_many(),
            Test::Holds("ongoing") => place.is_ongoing,
            Test::Holds("keyword") => def.params.keys().any(is_keyword),
            Test::Equals("to", kind) => noun::kind_named(kind) == Some(noun.kinds),
            Test::Equals("from", zone) => noun.zones == [zone],
            Test::Equals("side", "ally") => {
                noun.side == Some(noun::Side::Ally) || recipient.is("self")
            }
            Test::Equals("side", "enemy") => noun.side == Some(noun::Side::Enemy),
            _ => false,
        }
    }

    fn lasting(&mut self, scope: &Scope<'a>) -> String {
        let duration = match scope.get("duration") {
            None | Some(Term::None | Term::Int(..=0)) => String::new(),
            Some(Term::Int(1)) => "this turn".into(),
            Some(Term::Int(2)) => "this turn and next".into(),
            Some(turns) => format!("for {} turns", self.aside(|writer| writer.amount(turns))),
        };
        match scope.get("until") {
            Some(Term::Id(Sort::Trigger, id)) => {
                english::spaced([&duration[..], &self.until(id, scope)])
            }
            _ => duration,
        }
    }

    fn spelt_out(&mut self, call: &Call<'a>, place: &Place<'a>) -> Vec<Clause> {
        let recipient = call.scope.term("it");
        if let Some(steps) = call.def.r#do.as_ref().filter(|steps| steps.len() <= FEW_STEPS) {
            let inner = Place { scope: call.scope.clone(), recipient: recipient.clone(), ..*place };
            if let Some(clauses) = self.within(call.def, |writer| writer.steps(steps, &inner)) {
                return clauses;
            }
        }
        let mut words = english::words(call.id);
        let plain = self.plain(&recipient);
        if !plain.is("self") && !plain.is("owner") {
            words = format!("{words} {}", self.say_first(&recipient, Case::Object).words);
        }
        let given = call.def.params.iter().filter(|(name, _)| call.scope.is_given(name));
        let mut details = Vec::new();
        for (index, (name, param)) in given.enumerate() {
            let value = self.amount(&call.scope.term(name));
            match (index, type_of(param).as_str()) {
                (0, "int" | "decimal") => words = format!("{words} for {value}"),
                _ => details.push(format!("{} {value}", english::words(name))),
            }
        }
        if !details.is_empty() {
            words = format!("{words} ({})", details.join(", "));
        }
        vec![Clause::order(words)]
    }

    /// What `as` names. Whether it is a number or cards shows only where it is used.
    fn result(&mut self, call: &Call<'a>, name: &str) -> Term<'a> {
        let form = call
            .def
            .text
            .as_ref()
            .and_then(|text| self.form(text, &["result"], |test| call.scope.passes(test)));
        let words = form.map(|form| {
            self.aside(|writer| writer.fill(&form.parts, &mut Blanks::new(&call.scope)))
        });
        Term::Outcome(words.unwrap_or_else(|| english::the(name)))
    }
}
