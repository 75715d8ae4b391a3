//! Saying the steps that are part of the language.

use super::amounts::percent;
use super::english;
use super::fill::Blanks;
use super::noun::{Noun, SEAT, Side};
use super::steps::{Clause, Place, run_on};
use super::template;
use super::term::{Pick, Scope, Term};
use super::things::Case;
use super::writer::Writer;
use crate::expr::Operator;
use crate::number::SCALE;
use crate::pack::{At, Name, Node, Step, Value};

pub const CONTROLS: &[&str] = &[
    "do",
    "one_of",
    "set",
    "change",
    "let",
    "ask",
    "run",
    "later",
    "raise",
    "set_event",
    "cancel_event",
    "queue",
    "when_idle",
];

impl<'a> Writer<'a> {
    /// None if the step is an effect. Names that it binds go into `outer`.
    pub fn control(
        &mut self,
        step: &Step<'a>,
        place: &Place<'a>,
        outer: &mut Place<'a>,
    ) -> Option<Vec<Clause>> {
        let name = CONTROLS.iter().find(|name| **name == step.name.value)?;
        let (items, entries) =
            step.argument.map_or((&[][..], &[][..]), |node| (node.items(), node.entries()));
        let get = |key: &str| step.argument?.get(key);
        let named = step.named.and_then(|name| name.scalar());
        if let Some(named) = &named {
            outer.scope.bind(named, Term::Outcome(english::the(named)));
        }
        Some(match *name {
            "do" => self.group(items, place),
            "queue" => self.steps(items, place),
            "when_idle" => Clause::under("afterwards", self.steps(items, place)),
            "one_of" => self.one_of(items, place),
            "let" => {
                for (name, value) in entries {
                    let term = self.term(value, &outer.scope);
                    let term = if self.is_thing(&term) { self.referable(term) } else { term };
                    outer.scope.bind(name, term);
                }
                Vec::new()
            }
            "set" | "change" => {
                let scope = self.each_scope(step, &place.scope, place.recipient.clone());
                let write =
                    |(key, value): &(Name, Node)| self.write(key, value, &scope, *name == "set");
                entries.iter().filter_map(write).collect()
            }
            "ask" => {
                let (clause, picks) = self.ask(step.argument?, &place.scope);
                named.into_iter().for_each(|named| outer.scope.bind(&named, picks.clone()));
                vec![clause]
            }
            "run" => self.run(step.argument?, &place.scope),
            "later" => {
                let conditions = get("trigger_conditions").map(Node::items).unwrap_or_default();
                let mut inner = place.clone();
                let lead = self.next_time(get("trigger")?, conditions, &mut inner.scope);
                let steps = get("effects").map(Node::items).unwrap_or_default();
                Clause::under(&lead, self.steps(steps, &inner))
            }
            "raise" => {
                let raised = self.raise(step.argument?, &place.scope);
                let then = get("then").filter(|steps| steps.scalar().is_none());
                let then = self.steps(then.map_or(&[][..], Node::items), place);
                raised.into_iter().chain(then).collect()
            }
            "set_event" => entries
                .iter()
                .map(|(field, value)| self.set_event(field, value, &place.scope))
                .collect(),
            _ => vec![Clause::order("prevent that".into())],
        })
    }

    fn group(&mut self, steps: &'a [Node], place: &Place<'a>) -> Vec<Clause> {
        let mut inner = place.clone();
        inner.scope.bind("target", place.recipient.clone());
        self.steps(steps, &inner)
    }

    fn one_of(&mut self, branches: &'a [Node], place: &Place<'a>) -> Vec<Clause> {
        let weight = |branch: &Node| {
            branch.get("weight").map_or(Term::Int(1), |weight| self.term(weight, &place.scope))
        };
        let weights: Vec<Term<'a>> = branches.iter().map(weight).collect();
        let whole =
            |weight: &Term| if let Term::Int(weight) = weight { Some(*weight) } else { None };
        let total =
            weights.iter().try_fold(0i64, |total, weight| total.checked_add(whole(weight)?));
        let is_even = weights.iter().all(|weight| weight.is_same(&weights[0]));
        let mut outcomes = Vec::new();
        for (branch, weight) in branches.iter().zip(&weights) {
            let steps = branch.get("effects").map(Node::items).unwrap_or_default();
            let words = run_on(self.group(steps, place)).words;
            let words = if words.is_empty() { "nothing".into() } else { words };
            let share = total
                .zip(whole(weight))
                .and_then(|(total, weight)| crate::number::divide(weight, total));
            outcomes.push(match share {
                _ if is_even => words,
                Some(share) => format!(
                    "{words} ({})",
                    percent((share + SCALE / 200) / (SCALE / 100) * (SCALE / 100))
                ),
                None => format!("{words} (weight {})", self.amount(weight)),
            });
        }
        vec![Clause::alone(format!("one at random: {}", outcomes.join("; or ")))]
    }

    /// One entry of `set` or `change`; none for a private var.
    fn write(
        &mut self,
        key: &Name,
        value: &Node,
        scope: &Scope<'a>,
        is_set: bool,
    ) -> Option<Clause> {
        let key = At::new(Value::Text(key.value.clone()), key.pos);
        let (holder, field) = match self.term(&key, scope) {
            Term::Field(holder, field) => ((*holder).clone(), field),
            other => (scope.term("it"), other.word()?),
        };
        if self.var(&field).is_some_and(|var| var.private) {
            return None;
        }
        let value = self.term(value, scope);
        let is_you = self.plain(&holder).is("owner");
        let source = match (&value, is_set, value.without_minus().is_some()) {
            (Term::Bool(true), ..) => "$target (is/are) now $name",
            (Term::Bool(false), ..) => "$target (is/are) no longer $name",
            (_, true, _) => "set $target's $name to $value",
            (_, _, true) if is_you => "lose $-value $name",
            (_, _, true) => "$target lose(s) $-value $name",
            _ if is_you => "gain $value $name",
            _ => "$target gain(s) $value $name",
        };
        let mut blanks = Scope::default();
        blanks.bind("target", holder);
        blanks.bind("name", Term::Words(self.attribute_name(&field)));
        blanks.bind("value", value);
        let words = self.fill(&template::parse(source), &mut Blanks::new(&blanks));
        Some(Clause { is_order: !source.starts_with('$'), ..Clause::statement(words) })
    }

    fn ask(&mut self, ask: &Node, scope: &Scope<'a>) -> (Clause, Term<'a>) {
        let mut get = |key: &str| ask.get(key).map(|node| self.term(node, scope));
        let seat = get("seat").unwrap_or(Term::name("owner"));
        let among = get("among").unwrap_or(Term::Words("an answer".into()));
        let min = get("min").unwrap_or(Term::Int(1));
        let max = get("max").unwrap_or_else(|| {
            if matches!(min, Term::Int(0)) { Term::Int(1) } else { min.clone() }
        });
        let noun = self.peek(&among);
        let is_theirs =
            self.plain(&seat).is("opponent") && noun.side == Some(Side::Enemy) && !noun.is_opaque;
        let among = if is_theirs && !self.shows_zones(&noun) {
            Term::Many(format!("their {}", self.bare(&Noun { side: None, ..noun }, true)))
        } else {
            among
        };
        let picks = Term::Ref(self.introduce(among.picked(Pick::Chosen { min, max })));
        let is_order = self.plain(&seat).is("owner");
        let chooses = if is_order {
            "choose".into()
        } else {
            self.say(&seat, Case::Subject).verb("chooses", "choose")
        };
        let mut words = format!("{chooses} {}", self.say_first(&picks, Case::Object).words);
        if let Some(valid) = ask.get("valid") {
            let test =
                self.term(valid, &scope.with("picks", picks.clone()).with("it", picks.clone()));
            let test = self.condition(&test, true);
            words = if test.is_empty() { words } else { format!("{words}, such that {test}") };
        }
        (Clause { words, is_order, stands_alone: !is_order }, picks)
    }

    fn raise(&mut self, raise: &Node, scope: &Scope<'a>) -> Option<Clause> {
        let name = raise.get("event").unwrap_or(raise).name()?;
        let (id, event) = self.find(&self.catalog.events, &name, name.pos)?;
        let mut fields = scope.for_definition(Term::None);
        self.bind_arguments(
            &event.fields,
            Some(raise).filter(|raise| raise.scalar().is_none()),
            scope,
            &mut fields,
        );
        let form =
            event.text.as_ref().and_then(|text| self.form(text, &[], |test| fields.passes(test)));
        Some(match form {
            Some(form) => {
                Clause::statement(self.fill_clause(&form.parts, &mut Blanks::new(&fields)))
            }
            None => {
                Clause::order(format!("set off {}", english::with_article(&english::words(id))))
            }
        })
    }

    fn set_event(&mut self, field: &Name, value: &Node, scope: &Scope<'a>) -> Clause {
        let before = scope.term(&format!("event.{field}"));
        let name = match &before {
            Term::Much(name) => name.clone(),
            _ => english::the(field),
        };
        let is_before = |term: &Term| matches!(term, Term::Much(own) if *own == name);
        let value = self.term(value, scope);
        Clause::order(match &value {
            Term::Binary(Operator::Add, a, b) if is_before(a) || is_before(b) => {
                format!("increase {name} by {}", self.amount(if is_before(a) { b } else { a }))
            }
            Term::Binary(Operator::Subtract, a, b) if is_before(a) => {
                format!("reduce {name} by {}", self.amount(b))
            }
            Term::Binary(Operator::Multiply, factor, b) if is_before(b) => match **factor {
                Term::Int(2) => format!("double {name}"),
                Term::Decimal(share @ SCALE..) => {
                    format!("increase {name} by {}", percent(share - SCALE))
                }
                Term::Decimal(share @ 0..) => {
                    format!("reduce {name} by {}", percent(SCALE - share))
                }
                _ => format!("multiply {name} by {}", self.amount(factor)),
            },
            Term::Name(zone) | Term::Text(zone) if self.catalog.zones.get(zone).is_some() => {
                format!("change {name} to the {}", self.zone_name(zone))
            }
            _ if self.is_thing(&value) && self.peek(&value).kinds != SEAT => {
                format!("make {} {name} instead", self.amount(&value))
            }
            _ => format!("change {name} to {}", self.amount(&value)),
        })
    }
}
