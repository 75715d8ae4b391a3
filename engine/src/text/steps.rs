//! Saying a list of steps, with the keys that stand beside them.

use super::amounts::{PerItem, is_constant, per_item, percent};
use super::controls::CONTROLS;
use super::english;
use super::noun::{SEAT, SLOT};
use super::term::{Pick, Scope, Term};
use super::things::Case;
use super::writer::{Referent, Writer};
use crate::pack::{Node, Step};
use crate::problem::Problems;

/// One thing that happens, without its capital or full stop.
#[derive(Debug, Clone, Default)]
pub struct Clause {
    pub words: String,
    /// It is an order, such as `draw a card`.
    pub is_order: bool,
    /// It is a sentence or more, and nothing can be run on to it.
    pub stands_alone: bool,
}

impl Clause {
    pub fn order(words: String) -> Self {
        Self { words, is_order: true, stands_alone: false }
    }

    pub fn statement(words: String) -> Self {
        Self { words, is_order: false, stands_alone: false }
    }

    pub fn alone(words: String) -> Self {
        Self { words, is_order: false, stands_alone: true }
    }

    /// `lead, clauses`; nothing if there are no clauses.
    pub fn under(lead: &str, clauses: Vec<Clause>) -> Vec<Clause> {
        if lead.is_empty() || clauses.is_empty() {
            return clauses;
        }
        let comma = if lead.ends_with(':') { "" } else { "," };
        vec![Self::alone(format!("{lead}{comma} {}", run_on(clauses).words))]
    }
}

/// Makes one sentence of the clauses where it can, so that what leads them is seen to cover all.
pub fn run_on(clauses: Vec<Clause>) -> Clause {
    let is_order = clauses.iter().all(|clause| clause.is_order);
    let stands_alone = clauses.iter().any(|clause| clause.stands_alone);
    let runs = clauses.chunk_by(|a, b| !a.stands_alone && !b.stands_alone).map(|run| {
        let is_simple =
            |clause: &Clause| !clause.words.contains(" and ") && !clause.words.contains(',');
        let words: Vec<&str> = run.iter().map(|clause| clause.words.as_str()).collect();
        match &words[..] {
            [first, second] if is_order && run.iter().all(is_simple) => {
                format!("{first} and {second}")
            }
            [rest @ .., last] if !rest.is_empty() => format!("{}, then {last}", rest.join(", ")),
            _ => words.concat(),
        }
    });
    Clause { words: sentences(runs), is_order, stands_alone }
}

pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for part in parts {
        if !text.is_empty() {
            text.push_str(if text.ends_with(".\"") { " " } else { ". " });
        }
        text.push_str(&part);
    }
    text
}

/// Where a step stands.
#[derive(Debug, Clone, Default)]
pub struct Place<'a> {
    pub scope: Scope<'a>,
    pub recipient: Term<'a>,
    pub is_ongoing: bool,
}

impl<'a> Place<'a> {
    pub fn for_recipient(&self, recipient: Term<'a>) -> Self {
        Self { scope: self.scope.with("it", recipient.clone()), recipient, ..*self }
    }
}

impl<'a> Writer<'a> {
    pub fn steps(&mut self, nodes: &'a [Node], place: &Place<'a>) -> Vec<Clause> {
        let mut place = place.clone();
        let is_step = |name: &crate::pack::Name| {
            CONTROLS.contains(&name.as_str()) || self.catalog.effects.get(name).is_some()
        };
        let parse = |node| Step::parse(node, is_step, &mut Problems::default());
        let steps: Vec<Step<'a>> = nodes.iter().filter_map(parse).collect();
        let (mut rest, mut clauses) = (&steps[..], Vec::new());
        while let Some((step, later)) = rest.split_first() {
            rest = later;
            let earlier_choices = std::mem::take(&mut self.choices);
            let said = self.nested(|writer| writer.step(step, &mut rest, &mut place));
            let choices = std::mem::replace(&mut self.choices, earlier_choices);
            let choose =
                |choice| Clause { stands_alone: true, ..Clause::order(format!("choose {choice}")) };
            clauses.extend(choices.into_iter().map(choose));
            clauses.extend(said.into_iter().filter(|clause| !clause.words.is_empty()));
        }
        clauses
    }

    /// Says one step, and takes from `rest` those that it could say with it.
    fn step(
        &mut self,
        step: &Step<'a>,
        rest: &mut &[Step<'a>],
        outer: &mut Place<'a>,
    ) -> Vec<Clause> {
        let (mut recipient, mut test) = self.recipient_and_test(step, outer);
        let mut lead = String::new();
        let mut is_many = self.peek(&recipient).is_many();
        if is_many && self.differs_for_each(step) {
            (lead, recipient) = self.for_each_of(recipient);
            is_many = false;
        }
        let mut place = outer.for_recipient(recipient.clone());
        if let Some(condition) = step.condition {
            let earlier = test;
            let each = self.element();
            test = self.term(condition, &self.each_scope(step, &place.scope, Term::Ref(each)));
            if is_many && test.mentions(each) && step.otherwise.is_none() {
                let narrowed = Term::Where(recipient.into(), each, test.into());
                (recipient, test) = (self.referable(narrowed), Term::Bool(true));
            } else {
                if is_many && test.mentions(each) {
                    (lead, recipient) = self.for_each_of(recipient);
                }
                test =
                    self.term(condition, &self.each_scope(step, &place.scope, recipient.clone()));
            }
            test = Term::all([earlier, test]);
            place = Place {
                scope: self.each_scope(step, &place.scope, recipient.clone()),
                recipient,
                ..place
            };
        }
        let otherwise = step.otherwise.map(Node::items).unwrap_or_default();
        if matches!(test, Term::Bool(false)) {
            return self.steps(otherwise, &place);
        }
        let condition = match test {
            Term::Bool(true) => String::new(),
            test => self.condition(&test, true),
        };
        let mut times = step.times.map(|times| self.term(times, &place.scope));
        if matches!(times, Some(Term::Int(..=0))) {
            return Vec::new();
        }
        times.take_if(|times| matches!(times, Term::Int(1)));
        let mut clauses = match self.control(step, &place, outer) {
            Some(clauses) => clauses,
            None => self.effect(step, rest, &place, outer, &mut times),
        };
        if let Some(times) = times.filter(|_| !clauses.is_empty()) {
            clauses = vec![self.repeated(clauses, &times)];
        }
        if let Some(chance) = step.chance {
            clauses = self.by_chance(clauses, chance, &place.scope);
        }
        let has_clauses = !clauses.is_empty();
        if !condition.is_empty() {
            clauses = Clause::under(&format!("if {condition}"), clauses);
        }
        if step.chance.is_some() || !condition.is_empty() {
            let other =
                if has_clauses { "otherwise".into() } else { format!("unless {condition}") };
            clauses.extend(Clause::under(&other, self.steps(otherwise, &place)));
        }
        Clause::under(&lead, clauses)
    }

    /// Whether doing a step for each recipient is more than doing it to all of them.
    fn differs_for_each(&self, step: &Step) -> bool {
        let is_its_own = |node: &Node| {
            Step::parse(node, |_| true, &mut Problems::default()).is_some_and(|inner| {
                inner.to.is_some()
                    || CONTROLS.contains(&inner.name.as_str())
                    || self.is_for_seats(&inner)
            })
        };
        let is_once = matches!(
            step.name.as_str(),
            "let" | "ask" | "raise" | "run" | "later" | "queue" | "when_idle"
        );
        match step.name.as_str() {
            "one_of" => true,
            "do" if step.argument.is_some_and(|steps| steps.items().iter().any(is_its_own)) => true,
            _ => step.chance.is_some() && !is_once,
        }
    }

    /// `target` is the current recipient too, unless the step has a `to`.
    pub fn each_scope(&self, step: &Step, scope: &Scope<'a>, each: Term<'a>) -> Scope<'a> {
        let mut scope = scope.with("it", each.clone());
        if step.to.is_none() && !self.is_for_seats(step) {
            scope.bind("target", each);
        }
        scope
    }

    fn is_for_seats(&self, step: &Step) -> bool {
        self.find(&self.catalog.effects, &step.name, step.name.pos).is_some_and(|(_, def)| {
            let kinds = || def.applies_to.iter().map(|kind| kind.as_str());
            kinds().any(|kind| kind == "seat")
                && kinds().all(|kind| matches!(kind, "seat" | "slot"))
        })
    }

    /// A `where` on one thing reads better as an `if`.
    fn recipient_and_test(&mut self, step: &Step<'a>, place: &Place<'a>) -> (Term<'a>, Term<'a>) {
        let recipient = self.recipient(step, place);
        if let (Term::Ref(id), Some(_)) = (&recipient, step.to)
            && let Term::Where(one, each, test) = self.referents[*id].thing.clone()
            && !self.referents[*id].is_told
            && !self.peek(&one).is_many()
        {
            let one = self.referable((*one).clone());
            self.referents[each] = Referent { thing: one.clone(), ..Referent::default() };
            return (one, (*test).clone());
        }
        (recipient, Term::Bool(true))
    }

    pub fn recipient(&mut self, step: &Step<'a>, place: &Place<'a>) -> Term<'a> {
        if let Some(to) = step.to {
            let to = self.term(to, &place.scope);
            return self.referable(to);
        }
        if self.is_for_seats(step) && self.peek(&place.recipient).kinds & !(SEAT | SLOT) != 0 {
            return Term::name("owner");
        }
        place.recipient.clone()
    }

    /// `for each enemy unit`, and the referent that is then `it`.
    pub fn for_each_of(&mut self, list: Term<'a>) -> (String, Term<'a>) {
        let each = Term::Ref(self.introduce(list.picked(Pick::Each)));
        (format!("for {}", self.say_first(&each, Case::Object).words), each)
    }

    fn repeated(&mut self, clauses: Vec<Clause>, times: &Term<'a>) -> Clause {
        let is_one =
            matches!(&clauses[..], [only] if !only.stands_alone && !only.words.contains(','));
        let mut clause = run_on(clauses);
        let (often, unknown) = match (times, per_item(times)) {
            (Term::Int(times), _) => (english::how_often(*times), String::new()),
            (_, Some(PerItem { base: None, factor: Term::Int(1), list })) => {
                (format!("once {}", self.for_each(list)), String::new())
            }
            _ => match self.amount(times) {
                words if is_constant(times) || !words.contains(' ') => {
                    (format!("{words} times"), String::new())
                }
                words => ("X times".into(), format!(", where X is {words}")),
            },
        };
        if is_one {
            clause.words = format!("{} {often}{unknown}", clause.words);
            return clause;
        }
        Clause::alone(format!("do this {often}{unknown}: {}", clause.words))
    }

    pub fn by_chance(
        &mut self,
        clauses: Vec<Clause>,
        chance: &Node,
        scope: &Scope<'a>,
    ) -> Vec<Clause> {
        let odds = match self.term(chance, scope) {
            Term::Decimal(crate::number::SCALE..) => return clauses,
            _ if clauses.is_empty() => return clauses,
            Term::Decimal(share) => {
                let percent = percent(share);
                let article = if percent.starts_with('8') || matches!(&percent[..], "11%" | "18%") {
                    "an"
                } else {
                    "a"
                };
                format!("{article} {percent} chance")
            }
            Term::Binary(crate::expr::Operator::Divide, share, whole)
                if matches!(*whole, Term::Int(100)) =>
            {
                format!("a chance ({}, in percent)", self.amount(&share))
            }
            other => format!("a chance ({})", self.amount(&other)),
        };
        let clause = run_on(clauses);
        let link = if clause.is_order { "to" } else { "that" };
        vec![Clause::alone(format!("there is {odds} {link} {}", clause.words))]
    }
}
