//! Saying a question, and later its answer.

use onplay_language::kinds::Kinds;
use onplay_language::number::Math;
use onplay_language::schema::Names;
use onplay_language::tree::{Ask, May, Step};
use onplay_language::types::{Item, Ty};

use crate::bindings::Bindings;
use crate::clause::{Clause, run_on};
use crate::english;
use crate::labels::{Filling, fill_in};
use crate::noun::{Noun, Side};
use crate::term::{Core, Pick, Term};
use crate::things::Case;
use crate::writer::Writer;

/// How the answer to a question is spoken of.
#[derive(Debug, Clone)]
pub enum Question {
    /// `the chosen suit`.
    Word(String),
    /// Clauses for no and for yes: straight after the question, and further on.
    YesOrNo { at_once: [String; 2], later: [String; 2] },
}

impl<'a> Writer<'a> {
    /// The clause, and the answer. `is_named` is whether later steps can speak of that.
    pub fn ask(
        &mut self,
        ask: &'a Ask,
        is_named: bool,
        bindings: &mut Bindings<'a>,
    ) -> (Clause, Term<'a>) {
        let seat = self.term(&ask.seat, bindings);
        let among = self.term(&ask.among, bindings);
        let is_you = self.unaliased(&seat).is(Core::Owner);
        let subject = self.say(&seat, Case::Subject);
        let verb = |verb: &str| match is_you {
            true => verb.to_owned(),
            false if self.is_offering => format!("have {} {verb}", subject.words),
            false => subject.verb(&english::third_person(verb), verb),
        };
        let (chooses, answers) = (verb("choose"), verb("answer"));
        let (min, max) = self.how_many(ask, bindings);
        let (mut words, answer) = match (ask.item, &among) {
            (Item::YesOrNo, _) => {
                let (question, answer) = self.yes_or_no(ask, bindings);
                (format!("{answers} {question}"), answer)
            }
            (Item::Word(_), Term::Join(words)) => {
                let words = Vec::from_iter(words.iter().map(|word| self.amount(word)));
                let answer = self.chosen_word(ask.item.ty(), is_you);
                (format!("{chooses} {}", english::list(&words, "or")), answer)
            }
            (Item::Number, _) if ask.single_result().is_some() => {
                let is_wanted = is_named || ask.valid.is_some();
                let letter = if is_wanted { self.take_letter(bindings) } else { "" };
                let how_many = if matches!(min, Term::Int(0)) { "up to one" } else { "a" };
                let among = self.numbers_among(&among);
                let words = english::spaced([&chooses, how_many, "number", letter, &among]);
                (words, Term::Placeholder(letter))
            }
            _ => {
                let picks = self.picks(&seat, among, Pick::Chosen { min, max });
                let picked = self.say_first(&picks, Case::Object).words;
                let manner = if ask.reveals { "" } else { "without looking" };
                (english::spaced([&chooses, &picked, manner]), picks)
            }
        };
        if let Some(valid) = &ask.valid {
            bindings.bind(ask.picks, answer.clone());
            let test = self.term(valid, bindings);
            let test = self.condition(&test, true);
            words = if test.is_empty() { words } else { format!("{words}, such that {test}") };
        }
        let is_order = is_you || self.is_offering;
        (Clause { words, is_order, stands_alone: !is_order || ask.item == Item::YesOrNo }, answer)
    }

    fn picks(&mut self, seat: &Term<'a>, mut among: Term<'a>, pick: Pick<'a>) -> Term<'a> {
        let noun = self.peek(&among);
        let is_theirs = self.unaliased(seat).is(Core::Opponent)
            && noun.side == Some(Side::Enemy)
            && !noun.is_opaque;
        if is_theirs && !self.shows_zones(&noun) {
            let words = format!("their {}", self.bare(&Noun { side: None, ..noun }, true));
            among = Noun::opaque(words, Kinds::CARD, true).into();
        }
        Term::Referent(self.introduce(among.picked(pick)))
    }

    /// The fewest and the most picks.
    pub fn how_many(&mut self, ask: &'a Ask, bindings: &mut Bindings<'a>) -> (Term<'a>, Term<'a>) {
        let min = self.term(&ask.min, bindings);
        match self.term(&ask.max, bindings) {
            // Without a `max` it is the `min`, though at least 1, which goes without saying.
            Term::Arithmetic(Math::Max, most, least)
                if matches!(*least, Term::Int(1)) && !matches!(min, Term::Int(_)) =>
            {
                (min, (*most).clone())
            }
            max => (min, max),
        }
    }

    fn add_question(&mut self, question: Question) -> Term<'a> {
        self.just_asked = Some(self.questions.len());
        self.questions.push(question);
        Term::Answer(self.questions.len() - 1)
    }

    /// The question in quotes, and its answer.
    fn yes_or_no(&mut self, ask: &'a Ask, bindings: &mut Bindings<'a>) -> (String, Term<'a>) {
        let prompt = fill_in(&ask.prompt, |name, member| {
            let (key, member) = match member {
                Some(field) if name == "event" => (format!("event.{field}"), None),
                _ => (name.to_owned(), member),
            };
            let (_, value) = ask.blanks.iter().find(|(known, _)| *known == key)?;
            let mut term = self.term(value, bindings);
            if let Some(field) = member.and_then(|name| self.names().field(name, Names::TOP)) {
                term = self.property(term, field.into());
            }
            Some(match term {
                Term::Int(number) => Filling::Number(number),
                term => Filling::Names(vec![self.aside(|writer| writer.amount(&term))]),
            })
        });
        let question = match prompt {
            words if words.is_empty() => "yes or no".into(),
            words => format!("\"{words}\""),
        };
        let at_once = ["no", "yes"].map(|word| format!("the answer is {word}"));
        let later = ["no", "yes"].map(|word| format!("the answer to {question} was {word}"));
        (question, self.add_question(Question::YesOrNo { at_once, later }))
    }

    /// It is called after a var that can hold it, if just one can.
    fn chosen_word(&mut self, ty: Ty, is_yours: bool) -> Term<'a> {
        let attrs = &self.schema.attrs;
        let fitting = attrs.ids().filter(|cell| attrs[*cell].ty == ty && !attrs[*cell].is_private);
        self.add_question(Question::Word(match Vec::from_iter(fitting)[..] {
            [var] => format!("the chosen {}", self.cell_unit(var).one),
            _ if is_yours => "your choice".into(),
            _ => "their choice".into(),
        }))
    }

    pub fn answer_words(&self, question: usize) -> String {
        let is_word = |other: &&Question| matches!(other, Question::Word(_));
        match self.questions.get(question) {
            Some(Question::Word(_)) if self.questions.iter().filter(is_word).count() > 1 => {
                let place = self.questions[..=question].iter().filter(is_word).count();
                format!("the {} choice", english::ordinal(place as i64))
            }
            Some(Question::Word(words)) => words.clone(),
            _ => format!("whether {}", self.answer_condition(question, true)),
        }
    }

    pub fn answer_condition(&self, question: usize, is_yes: bool) -> String {
        let Some(Question::YesOrNo { at_once, later }) = self.questions.get(question) else {
            return String::new();
        };
        let clauses = if self.just_asked == Some(question) { at_once } else { later };
        clauses[usize::from(is_yes)].clone()
    }

    /// `you may draw a card`, `your opponent may have you draw a card`.
    pub fn may(
        &mut self,
        step: &'a Step,
        may: &'a May,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let seat = self.term(&may.ask.seat, bindings);
        let is_you = self.unaliased(&seat).is(Core::Owner);
        let subject = self.say(&seat, Case::Subject).words;
        let was_offering = std::mem::replace(&mut self.is_offering, true);
        let mut clauses = self.steps(&may.steps, bindings);
        self.is_offering = was_offering;

        let are_orders = clauses.iter().all(|clause| clause.is_order && !clause.stands_alone);
        let themselves = format!("have {subject} ");
        for clause in clauses.iter_mut().filter(|_| are_orders && !is_you) {
            clause.words = match clause.words.strip_prefix(&themselves) {
                Some(own) => own.replace(&english::possessive(&subject), "their"),
                None if clause.words.starts_with("have ") => continue,
                None => format!("have you {}", clause.words),
            };
        }
        let steps = run_on(clauses).words;
        let (offer, deed) = match (are_orders, is_you) {
            _ if steps.is_empty() => ("say yes".to_owned(), "say yes"),
            (true, _) => (steps.clone(), steps.as_str()),
            (false, true) => (format!("do this: {steps}"), "do that"),
            (false, false) => (format!("have this happen: {steps}"), "have that happen"),
        };
        let who = if is_you { "you" } else { "they" };
        let answer = self.add_question(Question::YesOrNo {
            at_once: ["don't", "do"].map(|verb| format!("{who} {verb}")),
            later: ["not to", "to"].map(|to| format!("{subject} chose {to} {deed}")),
        });
        step.named.iter().for_each(|(_, var)| bindings.bind(*var, answer.clone()));
        let is_silent = steps.is_empty() && step.named.is_none();
        Vec::from_iter((!is_silent).then(|| Clause::alone(format!("{subject} may {offer}"))))
    }
}
