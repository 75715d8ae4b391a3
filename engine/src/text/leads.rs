//! Saying when an ability happens: `when another friendly wolf dies`.

use super::english;
use super::fill::Blanks;
use super::forms::{Form, Test};
use super::lower::type_of;
use super::noun::Side;
use super::template;
use super::term::{Scope, Term};
use super::writer::Writer;
use crate::expr::Operator;
use crate::pack::defs::{EventDef, RawTrigger, TriggerDef};
use crate::pack::{At, Name, Node, Short};

/// A trigger, named or written out.
#[derive(Default, Clone, Copy)]
pub struct Moment<'a> {
    pub id: &'a str,
    pub trigger: Option<&'a TriggerDef>,
    event: Option<(&'a str, &'a EventDef)>,
    is_before: bool,
}

impl Moment<'_> {
    pub fn is_builtin(&self, name: &str) -> bool {
        self.trigger.and_then(|def| def.builtin.as_ref()).is_some_and(|own| own.value == name)
    }

    pub fn is_manual(&self) -> bool {
        self.trigger.is_some_and(|def| def.manual)
    }

    pub fn is_never(&self) -> bool {
        self.is_builtin("none") || (self.trigger.is_none() && self.event.is_none())
    }
}

/// An event's field that holds a thing, and the tests that are about it.
struct Field<'a> {
    name: &'a str,
    referent: usize,
    is_triggerer: bool,
    tests: Vec<Term<'a>>,
    side: Option<Side>,
}

impl Field<'_> {
    fn is_called(&self, name: &str) -> bool {
        name == self.name || (self.is_triggerer && name == "triggerer")
    }
}

/// The words of a lead, and the conditions that they leave unsaid.
pub struct Lead<'a> {
    pub words: String,
    pub unsaid: Vec<Term<'a>>,
}

impl<'a> Writer<'a> {
    pub fn moment(&self, trigger: Option<&At<Short<RawTrigger>>>) -> Moment<'a> {
        match trigger.map(|trigger| (&trigger.value, trigger.pos)) {
            None => Moment::default(),
            Some((Short::Name(name), pos)) => self.named_moment(&At::new(name.clone(), pos)),
            Some((Short::Full(raw), _)) => self.raw_moment(raw.after.as_ref(), raw.before.as_ref()),
        }
    }

    fn named_moment(&self, name: &Name) -> Moment<'a> {
        let Some((id, def)) = self.find(&self.catalog.triggers, name, name.pos) else {
            return Moment::default();
        };
        Moment {
            id,
            trigger: Some(def),
            ..self.raw_moment(def.after.as_ref(), def.before.as_ref())
        }
    }

    fn raw_moment(&self, after: Option<&Name>, before: Option<&Name>) -> Moment<'a> {
        let event =
            after.or(before).and_then(|name| self.find(&self.catalog.events, name, name.pos));
        Moment { event, is_before: before.is_some(), ..Moment::default() }
    }

    /// Binds `triggerer`, `it` and the event's fields, and says the moment in the part of speech `role`.
    pub fn lead(
        &mut self,
        moment: Moment<'a>,
        conditions: &[Node],
        scope: &mut Scope<'a>,
        role: Option<&str>,
    ) -> Lead<'a> {
        let mut fields = self.bind_event(moment, scope);
        let own_text = moment.trigger.and_then(|def| def.text.as_ref());
        let when = moment.trigger.and_then(|def| def.when.as_ref());
        let mut tests = when.map(|when| self.term(when, scope).conjuncts()).unwrap_or_default();
        let built_in = if own_text.is_some() { tests.len() } else { 0 };
        tests.extend(self.all_of(conditions, scope).conjuncts());
        for test in &tests {
            if let Some(field) = fields.iter_mut().find(|field| test.mentions(field.referent)) {
                field.tests.push(test.clone());
            }
        }
        for field in &mut fields {
            let test = Term::all(field.tests.clone());
            field.side = self
                .peek(&Term::Where(Term::Anything(None).into(), field.referent, test.into()))
                .side;
        }
        let passes = |test: Test| {
            fields.iter().filter(|field| field.is_called(test.name())).any(|field| match test {
                Test::Equals(_, "ally") => field.side == Some(Side::Ally),
                Test::Equals(_, "enemy") => field.side == Some(Side::Enemy),
                Test::Equals(_, name) => self.alias(field).is_some_and(|alias| alias.is(name)),
                _ => !field.tests.is_empty(),
            })
        };
        let form = |text: Option<&'a Node>, roles: &[&str]| self.form(text?, roles, passes);
        let special = role.and_then(|role| form(own_text, &[role]));
        let is_special = special.is_some();
        let own = special.or_else(|| form(own_text, &[]));
        let is_own = own.is_some();
        let form = own.or_else(|| form(moment.event.and_then(|(_, def)| def.text.as_ref()), &[]));
        let mut blanks = scope.for_definition(scope.term("it"));
        let mut said = Vec::new();
        for field in &fields {
            if self.describe_field(field, form.as_ref(), is_own) {
                said.push(field.referent);
            }
            blanks.bind_default(field.name, Term::Ref(field.referent));
            if !field.tests.is_empty() {
                blanks.bind(field.name, Term::Ref(field.referent));
            }
        }
        let subject =
            |test: &Term| fields.iter().map(|field| field.referent).find(|id| test.mentions(*id));
        let is_said = |test: &Term| subject(test).is_some_and(|id| said.contains(&id));
        let unsaid = tests.into_iter().skip(built_in).filter(|test| !is_said(test)).collect();
        let would = moment.is_before && !is_own;
        let words = form.map(|form| {
            self.fill_clause(&form.parts, &mut Blanks { would, ..Blanks::new(&blanks) })
        });
        self.name_fields(&fields, &said, own_text);
        let words = match (words, moment.event) {
            (Some(words), _) if is_own => words,
            (Some(words), _) => format!("{} {words}", if would { "if" } else { "when" }),
            (None, Some((id, _))) => {
                let event = english::with_article(&english::words(id));
                if would {
                    format!("if there would be {event}")
                } else {
                    format!("when there is {event}")
                }
            }
            (None, None) if moment.is_manual() => english::words(moment.id),
            (None, None) => String::new(),
        };
        Lead { words: if is_special { words } else { recast(words, role) }, unsaid }
    }

    fn bind_event(&mut self, moment: Moment<'a>, scope: &mut Scope<'a>) -> Vec<Field<'a>> {
        let mut fields = Vec::new();
        let text = moment.event.and_then(|(_, def)| def.text.as_ref());
        for (name, param) in moment.event.into_iter().flat_map(|(_, def)| &def.fields) {
            let term = if type_of(param) == "entity" {
                let referent = self.introduce(Term::Anything(None));
                fields.push(Field {
                    name,
                    referent,
                    is_triggerer: false,
                    tests: Vec::new(),
                    side: None,
                });
                Term::Ref(referent)
            } else {
                let form = text
                    .and_then(|text| self.form(text, &["again"], |test| test == Test::Holds(name)));
                Term::Much(form.map_or_else(|| english::the(name), |form| form.source.into()))
            };
            scope.bind(&format!("event.{name}"), term);
        }
        if moment.trigger.is_some() && !moment.is_never() {
            let triggerer = moment.trigger.and_then(|def| def.triggerer.as_ref());
            let triggerer = triggerer.map_or(scope.term("self"), |node| self.term(node, scope));
            for field in &mut fields {
                field.is_triggerer = triggerer.is_same(&Term::Ref(field.referent));
            }
            scope.bind("triggerer", triggerer);
        }
        let it = scope.get("triggerer").cloned().unwrap_or_else(|| scope.term("self"));
        scope.bind("it", it);
        fields
    }

    /// What a field is known to be, by a test such as `event.card == self`.
    fn alias(&self, field: &Field<'a>) -> Option<Term<'a>> {
        field.tests.iter().find_map(|test| {
            let test =
                if let Term::Defined(defined) = test { defined.meaning.as_ref()? } else { test };
            let Term::Binary(Operator::Equal, a, b) = test else { return None };
            let own = Term::Ref(field.referent);
            let other = [(a, b), (b, a)].into_iter().find(|(a, _)| a.is_same(&own))?.1;
            (self.is_thing(other) && !other.mentions(field.referent)).then(|| (**other).clone())
        })
    }

    /// Works a field's tests into its words. False if the lead does not say them.
    fn describe_field(&mut self, field: &Field<'a>, form: Option<&Form<'a>>, is_own: bool) -> bool {
        let blanks = form.map(|form| template::blanks(&form.parts)).unwrap_or_default();
        let blank = blanks.iter().find(|blank| field.is_called(blank.name));
        let key_says = |values: &[&str]| {
            let mut tests =
                form.into_iter().flat_map(|form| form.key.split_whitespace()).map(Test::parse);
            tests.any(|test| matches!(test, Test::Equals(name, value) if field.is_called(name) && values.contains(&value)))
        };
        if let Some(alias) = self.alias(field) {
            let is_said = blank.is_some() || key_says(&["self", "owner", "opponent"]);
            if is_said || is_own {
                self.referents[field.referent].thing = alias;
            }
            return is_said && field.tests.len() == 1;
        }
        let by_name = [("seat", "player"), ("card", "card")]
            .into_iter()
            .find(|(name, _)| *name == field.name);
        let anything =
            Term::Anything(blank.and_then(|blank| blank.noun).or(by_name.map(|(_, noun)| noun)));
        let referent = &mut self.referents[field.referent];
        referent.is_sideless = key_says(&["ally", "enemy"]);
        referent.thing = match blank {
            Some(_) => {
                Term::Where(anything.into(), field.referent, Term::all(field.tests.clone()).into())
            }
            None => anything,
        };
        blank.is_some()
    }

    /// Gives the fields the words by which the steps will speak of them.
    fn name_fields(&mut self, fields: &[Field<'a>], said: &[usize], text: Option<&'a Node>) {
        for field in fields {
            let own = self
                .plain_form(text, &["triggerer"])
                .filter(|_| field.is_triggerer)
                .map(String::from);
            let by_name = || english::the(field.name);
            let again = own.or_else(|| (!said.contains(&field.referent)).then(by_name));
            let referent = &mut self.referents[field.referent];
            (referent.is_told, referent.again) = (true, again);
        }
    }

    /// The lead of a `later` step.
    pub fn next_time(
        &mut self,
        trigger: &Node,
        conditions: &[Node],
        scope: &mut Scope<'a>,
    ) -> String {
        let event = |key: &str| trigger.get(key).and_then(Node::name);
        let moment = match trigger.name() {
            Some(name) => self.named_moment(&name),
            None => self.raw_moment(event("after").as_ref(), event("before").as_ref()),
        };
        let it = scope.term("it");
        let lead = self.lead(moment, conditions, scope, Some("next"));
        scope.bind("it", it);
        self.with_conditions(lead, "if")
    }

    pub fn until(&mut self, trigger: &Name, scope: &Scope<'a>) -> String {
        let moment = self.named_moment(trigger);
        self.aside(|writer| {
            writer.latest = None;
            writer.lead(moment, &[], &mut scope.clone(), Some("until")).words
        })
    }

    pub fn with_conditions(&mut self, lead: Lead<'a>, link: &str) -> String {
        let test = Term::all(lead.unsaid);
        let condition = if matches!(test, Term::Bool(true)) {
            String::new()
        } else {
            self.condition(&test, true)
        };
        match (lead.words.as_str(), condition.as_str()) {
            (words, "") => words.into(),
            ("", _) => format!("{link} {condition}"),
            (words, _) if words.starts_with("if ") => format!("{words} and {condition}"),
            (words, _) if words.ends_with(':') => format!("{words} {link} {condition}"),
            (words, _) => format!("{words}, {link} {condition}"),
        }
    }
}

/// Turns `when it dies` into `the next time it dies` or `until it dies`.
fn recast(lead: String, role: Option<&str>) -> String {
    let (first, rest) = lead.split_once(' ').unwrap_or(("", &lead));
    let is_clause = matches!(first, "when" | "whenever" | "if" | "after");
    match role {
        Some("next") if is_clause => format!("the next time {rest}"),
        Some("next") => format!("once, {lead}"),
        Some(_) if is_clause || first == "at" => format!("until {rest}"),
        Some(_) => format!("until {lead}"),
        None => lead,
    }
}
