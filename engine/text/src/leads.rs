//! Saying when an ability happens: `when another friendly wolf dies`.

use onplay_language::ids::{EventId, TriggerId};
use onplay_language::pack::Node;
use onplay_language::syntax::template;
use onplay_language::tree::{Comparison, Listening};

use crate::bindings::Bindings;
use crate::english;
use crate::fill::Manner;
use crate::forms::{Form, FormTest};
use crate::noun::Side;
use crate::rough::Flaw;
use crate::term::{ReferentId, Term};
use crate::writer::Writer;

/// The words of a lead, and the conditions that they leave unsaid.
#[derive(Default)]
pub struct Lead<'a> {
    pub words: String,
    pub unsaid: Vec<Term<'a>>,
}

/// What a lead says of its event.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    EveryTime,
    NextTime,
    Until,
}

/// An event's field that holds a thing, and the tests that are about it.
struct Participant<'a> {
    name: &'a str,
    referent: ReferentId,
    is_triggerer: bool,
    tests: Vec<Term<'a>>,
    side: Option<Side>,
    /// The trigger's own words say which thing it is.
    is_implied: bool,
}

impl Participant<'_> {
    fn is_called(&self, name: &str) -> bool {
        name == self.name || (self.is_triggerer && name == "triggerer")
    }
}

impl Occasion {
    /// The word in the key of a trigger's own form for it.
    fn part_of_speech(self) -> Option<&'static str> {
        match self {
            Self::EveryTime => None,
            Self::NextTime => Some("next"),
            Self::Until => Some("until"),
        }
    }

    /// Turns `when it dies` into `the next time it dies` or `until it dies`.
    fn recast(self, lead: String) -> String {
        let (first, rest) = lead.split_once(' ').unwrap_or(("", &lead));
        let is_clause = matches!(first, "when" | "whenever" | "if" | "after");
        match self {
            Self::EveryTime => lead,
            Self::NextTime if is_clause => format!("the next time {rest}"),
            Self::NextTime => format!("once, {lead}"),
            Self::Until if is_clause || first == "at" => format!("until {rest}"),
            Self::Until => format!("until {lead}"),
        }
    }
}

impl<'a> Writer<'a> {
    fn trigger_text(&self, trigger: TriggerId) -> Option<&'a Node> {
        self.catalog.triggers[trigger.entry()?].def.text.as_ref()
    }

    /// The words of a trigger that follows no event, if it has any.
    pub fn eventless_lead(
        &mut self,
        text: Option<&'a Node>,
        bindings: &Bindings<'a>,
    ) -> Option<String> {
        let form = self.form(text?, &[], |_| false)?;
        let blanks = bindings.blanks().with("triggerer", bindings.possessor.source.clone());
        Some(self.fill_clause(&form.parts, &blanks))
    }

    pub fn manual_lead(&mut self, trigger: TriggerId, bindings: &Bindings<'a>) -> String {
        let text = self.trigger_text(trigger);
        let follows_its_like = std::mem::take(&mut self.trigger_above) == trigger;
        let again = self.plain_form(text, &["again"]).filter(|_| follows_its_like);
        let words = again.map(String::from).or_else(|| self.eventless_lead(text, bindings));
        words.unwrap_or_else(|| english::words(&self.schema.triggers[trigger].id))
    }

    /// Also gives terms to the event's fields and the triggerer.
    pub fn lead(
        &mut self,
        listening: &'a Listening,
        occasion: Occasion,
        bindings: &mut Bindings<'a>,
    ) -> Lead<'a> {
        let (mut participants, triggerer) = self.bind_event(listening, bindings);
        let own_text = self.trigger_text(listening.trigger);
        let when = listening.when.as_ref().map(|when| self.term(when, bindings));
        let mut tests = when.map(|when| when.conjuncts()).unwrap_or_default();
        // A trigger's own words are taken to say its `when`.
        let said_by_trigger = if own_text.is_some() { tests.len() } else { 0 };
        tests.extend(self.conditions(&listening.conditions, bindings).conjuncts());
        self.share_out(&tests[..said_by_trigger], &mut participants);
        participants
            .iter_mut()
            .for_each(|participant| participant.is_implied = alias(participant).is_some());
        self.share_out(&tests[said_by_trigger..], &mut participants);

        let passes = |test: FormTest| {
            let mut called = participants.iter().filter(|found| found.is_called(test.name()));
            called.any(|participant| self.participant_passes(participant, test))
        };
        let form = |text: Option<&'a Node>, wanted: &[&str]| self.form(text?, wanted, passes);
        let for_occasion = occasion.part_of_speech().and_then(|word| form(own_text, &[word]));
        let needs_recasting = for_occasion.is_none();
        let own = for_occasion.or_else(|| form(own_text, &[]));
        let is_own = own.is_some();
        let form = own.or_else(|| form(self.event_text(listening.event), &[]));

        let mut blanks = bindings.blanks().with("triggerer", triggerer);
        let mut said = Vec::new();
        for participant in &participants {
            if self.describe(participant, form.as_ref(), is_own) {
                said.push(participant.referent);
            }
            let term = Term::Referent(participant.referent);
            blanks.set(participant.name, term, !participant.tests.is_empty());
        }
        let is_said = |test: &Term| {
            let about = participants.iter().find(|found| test.mentions(found.referent));
            about.is_some_and(|participant| said.contains(&participant.referent))
                || self.is_trivial(test)
        };
        let unsaid =
            tests.into_iter().skip(said_by_trigger).filter(|test| !is_said(test)).collect();

        let would = listening.is_before && !is_own;
        let mut manner = Manner { would, is_clause: true, ..Manner::default() };
        let words = form.map(|form| self.fill_as(&form.parts, &blanks, &mut manner));
        self.name_participants(&participants, &said, own_text);
        let words = match words {
            Some(words) if is_own => words,
            Some(words) => format!("{} {words}", if would { "if" } else { "when" }),
            None if would => format!("if there would be {}", self.unworded_event(listening.event)),
            None => format!("when there is {}", self.unworded_event(listening.event)),
        };
        Lead { words: if needs_recasting { occasion.recast(words) } else { words }, unsaid }
    }

    /// `a howl`, or `a "howled" event`.
    pub fn unworded_event(&mut self, event: EventId) -> String {
        let id = english::words(&self.schema.events[event].id);
        if !english::is_participle(&id) && !id.starts_with("on ") {
            return english::with_article(&id);
        }
        self.rough(Flaw::Unworded("events"), format!("{} \"{id}\" event", english::article(&id)))
    }

    /// Whether it only says that a participant is what the lead has called it.
    fn is_trivial(&self, test: &Term<'a>) -> bool {
        let meaning =
            if let Term::Named(named) = test { named.meaning.as_ref() } else { Some(test) };
        matches!(meaning, Some(Term::Compare(Comparison::Equal, a, b)) if self.unaliased(a).is_same(&self.unaliased(b)))
    }

    /// Gives the participants, and the triggerer.
    fn bind_event(
        &mut self,
        listening: &'a Listening,
        bindings: &mut Bindings<'a>,
    ) -> (Vec<Participant<'a>>, Term<'a>) {
        let mut participants = Vec::new();
        let text = self.event_text(listening.event);
        let fields = &self.schema.events[listening.event].fields;
        for ((name, ty), var) in fields.iter().zip(&listening.fields) {
            let term = if ty.is_entity() {
                let referent = self.introduce(Term::Anything(None));
                let tests = Vec::new();
                participants.push(Participant {
                    name,
                    referent,
                    is_triggerer: false,
                    tests,
                    side: None,
                    is_implied: false,
                });
                Term::Referent(referent)
            } else {
                let is_about_it = |test: FormTest| test == FormTest::Holds(name);
                let form = text.and_then(|text| self.form(text, &["again"], is_about_it));
                let words = form.map_or_else(|| english::the(name), |form| form.source.into());
                // Only a number that the event's own words count can be `that many`.
                if text.is_some() { Term::Mentioned(words) } else { Term::Described(words) }
            };
            bindings.bind(*var, term);
        }
        let Some(binding) = &listening.triggerer else {
            return (participants, bindings.possessor.source.clone());
        };
        let triggerer = self.term(&binding.value, bindings);
        bindings.bind(binding.var, triggerer.clone());
        for participant in &mut participants {
            participant.is_triggerer = triggerer.is_same(&Term::Referent(participant.referent));
        }
        (participants, triggerer)
    }

    /// Gives each test to the first participant that it mentions.
    fn share_out(&mut self, tests: &[Term<'a>], participants: &mut [Participant<'a>]) {
        for test in tests {
            let about = participants.iter_mut().find(|found| test.mentions(found.referent));
            about.into_iter().for_each(|participant| participant.tests.push(test.clone()));
        }
        for participant in participants {
            participant.side = self.peek(&narrowed(participant, None)).side;
        }
    }

    fn participant_passes(&self, participant: &Participant<'a>, test: FormTest) -> bool {
        match test {
            FormTest::Equals(_, "ally") => participant.side == Some(Side::Ally),
            FormTest::Equals(_, "enemy") => participant.side == Some(Side::Enemy),
            FormTest::Equals(_, word) => {
                alias(participant).and_then(|alias| self.spelling(&alias)).as_deref() == Some(word)
            }
            FormTest::Holds(_) | FormTest::IsNegative(_) => !participant.tests.is_empty(),
        }
    }

    /// Works a participant's tests into its words. False if the lead does not say them.
    fn describe(
        &mut self,
        participant: &Participant<'a>,
        form: Option<&Form<'a>>,
        is_own: bool,
    ) -> bool {
        let blanks = form.map(|form| template::blanks(&form.parts)).unwrap_or_default();
        let blank = blanks.iter().find(|blank| participant.is_called(blank.name));
        let key_says = |words: &[&str]| {
            let key = form.into_iter().flat_map(|form| form.key.split_whitespace());
            key.map(FormTest::parse).any(|test| match test {
                FormTest::Equals(name, word) => {
                    participant.is_called(name) && words.contains(&word)
                }
                FormTest::Holds(_) | FormTest::IsNegative(_) => false,
            })
        };
        let referent = &mut self.referents[participant.referent];
        if let Some(alias) = alias(participant) {
            let is_said = blank.is_some() || key_says(&["self", "owner", "opponent"]);
            if is_said || is_own && participant.is_implied {
                referent.thing = alias;
            }
            return is_said && participant.tests.len() == 1;
        }
        let noun = blank.and_then(|blank| blank.noun).or(match participant.name {
            "seat" => Some("player"),
            "card" => Some("card"),
            _ => None,
        });
        referent.is_sideless = key_says(&["ally", "enemy"]);
        referent.thing =
            if blank.is_some() { narrowed(participant, noun) } else { Term::Anything(noun) };
        blank.is_some()
    }

    /// Gives the participants the words by which the steps will speak of them.
    fn name_participants(
        &mut self,
        participants: &[Participant<'a>],
        said: &[ReferentId],
        text: Option<&'a Node>,
    ) {
        for participant in participants {
            let own = self.plain_form(text, &["triggerer"]).filter(|_| participant.is_triggerer);
            let by_name =
                || (!said.contains(&participant.referent)).then(|| english::the(participant.name));
            let referent = &mut self.referents[participant.referent];
            referent.is_told = true;
            referent.again = own.map(String::from).or_else(by_name);
        }
    }

    /// The lead of a `later` step.
    pub fn next_time(&mut self, listening: &'a Listening, bindings: &mut Bindings<'a>) -> String {
        let lead = self.lead(listening, Occasion::NextTime, bindings);
        self.with_conditions(lead, "if")
    }

    pub fn until(&mut self, trigger: TriggerId, outer: &Bindings<'a>) -> String {
        let Some((_, body)) = self.tree.untils.iter().find(|(id, _)| *id == trigger) else {
            return format!("until {}", english::words(&self.schema.triggers[trigger].id));
        };
        let mut bindings = outer.possessor.bindings(body, None);
        self.aside(|writer| {
            writer.latest = None;
            writer.lead(&body.content, Occasion::Until, &mut bindings).words
        })
    }

    pub fn with_conditions(&mut self, lead: Lead<'a>, link: &str) -> String {
        let condition = match Term::all(lead.unsaid) {
            Term::Bool(true) => String::new(),
            test => self.condition(&test, true),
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

/// Anything of that noun that passes the participant's tests.
fn narrowed<'a>(participant: &Participant<'a>, noun: Option<&'a str>) -> Term<'a> {
    let test = Term::all(participant.tests.clone());
    Term::Where(Term::Anything(noun).into(), participant.referent, test.into())
}

/// What a participant is known to be, by a test such as `event.card == self`.
fn alias<'a>(participant: &Participant<'a>) -> Option<Term<'a>> {
    participant.tests.iter().find_map(|test| {
        let test = if let Term::Named(named) = test { named.meaning.as_ref()? } else { test };
        let Term::Compare(Comparison::Equal, a, b) = test else { return None };
        let own = Term::Referent(participant.referent);
        let other = [(a, b), (b, a)].into_iter().find(|(a, _)| a.is_same(&own))?.1;
        (other.is_thing() && !other.mentions(participant.referent)).then(|| (**other).clone())
    })
}
