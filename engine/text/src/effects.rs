//! Saying a step that names an effect.

use onplay_language::builtins::{BuiltinField, Primitive};
use onplay_language::kinds::Kinds;
use onplay_language::pack::Entry;
use onplay_language::pack::defs::{EffectDef, Params};
use onplay_language::syntax::template::{Part, blanks};
use onplay_language::tree::{EffectBody, EffectCall, Layer, Recipients, Step, StepKind};

use crate::amounts::as_it_is_now;
use crate::bindings::Bindings;
use crate::blanks::Blanks;
use crate::clause::Clause;
use crate::english;
use crate::fill::Manner;
use crate::forms::{Form, FormTest};
use crate::live::{self, Slot};
use crate::noun::{Count, Noun, Side};
use crate::rough::Flaw;
use crate::steps::{Saying, result_term};
use crate::term::{Core, Id, Pick, Property, Term};
use crate::things::Case;
use crate::writer::Writer;

/// An effect without `text` is spelt out if it has at most this many steps. More would swamp the
/// card's own.
const MOST_STEPS_SPELT_OUT: usize = 5;

/// An effect at one step, with the words that were chosen for it.
struct Worded<'a> {
    entry: &'a Entry<EffectDef>,
    /// Its parameters, and its recipient.
    blanks: Blanks<'a>,
    form: Option<Form<'a>>,
}

impl<'a> Worded<'a> {
    /// Its template's `< … >`, if all its numbers are constants.
    fn joinable(&self) -> Option<&[Part<'a>]> {
        let is_simple = |name: &str| self.blanks.get(name).is_some_and(Term::is_simple);
        self.form.as_ref()?.parts.iter().find_map(|part| match part {
            Part::Joinable(inner) if blanks(inner).iter().all(|blank| is_simple(blank.name)) => {
                Some(&inner[..])
            }
            _ => None,
        })
    }

    /// Its template outside `< … >`.
    fn surroundings(&self) -> Option<(&'a str, &'a str)> {
        let source = self.form.as_ref()?.source;
        Some((source.split_once('<')?.0, source.rsplit_once('>')?.1))
    }

    fn joins(&self, next: &Self) -> bool {
        let Some(form) = &self.form else { return false };
        let is_shared = |name: &str| match (self.blanks.term(name), next.blanks.term(name)) {
            (Term::Words(a), Term::Words(b)) => a == b,
            (a, b) => a.is_same(&b),
        };
        let outside = form.parts.iter().filter(|part| !matches!(part, Part::Joinable(_)));
        next.joinable().is_some()
            && self.surroundings() == next.surroundings()
            && is_shared("it")
            && outside
                .flat_map(|part| blanks(std::slice::from_ref(part)))
                .all(|blank| is_shared(blank.name))
    }
}

/// The effect and the recipients of a step that has no other keys.
fn as_bare_effect(step: &Step) -> Option<(&EffectCall, &Recipients)> {
    let StepKind::Effect(call) = &step.kind else { return None };
    let has_tests =
        step.condition.is_some() || step.chance.is_some() || step.repeats_while.is_some();
    let is_bare = !has_tests && step.times.is_none() && step.named.is_none();
    is_bare.then_some((call, step.recipients.as_deref()?))
}

impl<'a> Writer<'a> {
    pub fn effect(
        &mut self,
        call: &'a EffectCall,
        saying: &mut Saying<'_, 'a>,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let step = saying.step;
        let Some(recipients) = &step.recipients else { return Vec::new() };
        let worded = self.worded(call, recipients, &saying.recipient, bindings);
        let gives_ability = matches!(
            call.body,
            EffectBody::Primitive(Primitive::AddAbility, _) | EffectBody::Layer(Layer::Lends)
        );
        let is_own = bindings.possessor.source.is(Core::Source);
        let is_giving = std::mem::replace(&mut self.is_giving, gives_ability && is_own);
        let clauses = match &worded.form {
            Some(form) => vec![self.templated(&worded, form, saying, bindings)],
            None => self.spelt_out(call, &worded, bindings),
        };
        self.is_giving = is_giving;
        // Its `else` is for the recipients as the step speaks of them.
        bindings.bind(recipients.each.var, saying.recipient.clone());
        let text = worded.entry.def.text.as_ref();
        if let Some((_, var)) = &step.named
            && let Some(form) =
                text.and_then(|text| self.form_for(text, &["result"], &worded.blanks))
        {
            let words = self.aside(|writer| writer.fill(&form.parts, &worded.blanks));
            let are_several = step.times.as_ref().is_some_and(|times| times.constant() != Some(1))
                || step.repeats_while.is_some()
                || self.peek(&saying.recipient).is_many();
            bindings.bind(*var, result_term(step, words, are_several));
        }
        clauses
    }

    fn templated(
        &mut self,
        worded: &Worded<'a>,
        form: &Form<'a>,
        saying: &mut Saying<'_, 'a>,
        bindings: &mut Bindings<'a>,
    ) -> Clause {
        let mut followers = Vec::new();
        while let Some(next) = self.nested(|writer| writer.take_joining(worded, saying, bindings)) {
            followers.push(next);
        }
        let joined = followers.iter().filter_map(|next| Some((next.joinable()?, &next.blanks)));
        let copies = if let Some(Term::Int(copies)) = saying.times { Some(copies) } else { None };
        let mut manner = Manner {
            joined: joined.collect(),
            is_clause: true,
            is_step: true,
            copies,
            ..Manner::default()
        };
        let clause = self.step_clause(&form.parts, &worded.blanks, &mut manner);
        saying.times.take_if(|_| copies.is_some() && manner.copies.is_none());
        let is_passage = blanks(&form.parts).iter().any(|blank| blank.member == Some("text"));
        Clause { stands_alone: is_passage || clause.words.contains(". "), ..clause }
    }

    /// Takes the next step, if it can share this one's words.
    fn take_joining(
        &mut self,
        worded: &Worded<'a>,
        saying: &mut Saying<'_, 'a>,
        bindings: &mut Bindings<'a>,
    ) -> Option<Worded<'a>> {
        worded.joinable()?;
        let (_, own) = as_bare_effect(saying.step)?;
        let (next, later) = saying.rest.split_first()?;
        let (call, recipients) = as_bare_effect(next)?;
        let recipient = if self.have_same_to(own, recipients, bindings) {
            saying.recipient.clone()
        } else {
            self.recipient(recipients, bindings)
        };
        let own_address = self.path.pop();
        self.path.push(live::address(next));
        let next = self.worded(call, recipients, &recipient, bindings);
        self.path.pop();
        self.path.extend(own_address);
        worded.joins(&next).then(|| {
            *saying.rest = later;
            next
        })
    }

    /// Whether two steps' `to` come to the same words about the same things, with no roll.
    fn have_same_to(
        &mut self,
        first: &'a Recipients,
        second: &'a Recipients,
        bindings: &mut Bindings<'a>,
    ) -> bool {
        if !first.is_written || !second.is_written {
            return false;
        }
        let [first, second] = [first, second].map(|recipients| {
            let term = self.term(&recipients.all, bindings);
            let known = term.referents().filter(|id| self.referents[*id].pronoun.is_none());
            (known.collect::<Vec<_>>(), self.peek(&term))
        });
        first == second && !matches!(first.1.count, Count::Random(_))
    }

    fn worded(
        &mut self,
        call: &'a EffectCall,
        recipients: &'a Recipients,
        recipient: &Term<'a>,
        bindings: &mut Bindings<'a>,
    ) -> Worded<'a> {
        let entry = &self.catalog.effects[call.effect.index()];
        let params = &entry.def.params;
        let noun = self.peek(recipient);
        let mut bind = |writer: &mut Self, it: &Term<'a>| {
            bindings.bind(recipients.each.var, it.clone());
            let mut blanks = bindings.blanks().about(it.clone());
            writer.bind_arguments(params, &call.arguments, bindings, &mut blanks);
            blanks
        };
        let mut it = recipient.clone();
        if noun.is_many() {
            // Where a parameter depends on the recipient, they are spoken of one at a time.
            let each = self.introduce(recipient.clone().picked(Pick::Each));
            let trial = bind(self, &Term::Referent(each));
            if params.keys().any(|name| trial.is_given(name) && trial.term(name).mentions(each)) {
                it = Term::Referent(each);
            }
        }
        let mut blanks = bind(self, &it);
        self.add_present_numbers(params, &mut blanks);
        let lasting = self.lasting(&blanks, bindings);
        blanks.give("lasting", if lasting.is_empty() { Term::None } else { Term::Words(lasting) });
        if !params.contains_key("pile")
            && let Some(pile) = self.pile(call, &blanks, it, &noun)
        {
            blanks.give("pile", pile);
        }
        let recipient = self.unaliased(recipient);
        let passes = |test: FormTest| match test {
            _ if params.contains_key(test.name()) => self.passes(test, &blanks),
            FormTest::Holds("ongoing") => bindings.is_ongoing,
            FormTest::Holds("keyword") => params.keys().any(|name| match blanks.get(name) {
                Some(Term::Id(Id::Status(id))) => self.is_keyword(*id),
                Some(Term::Id(Id::Tag(id))) => self.tag_keyword(id).is_some(),
                _ => false,
            }),
            _ => self.recipient_passes(test, &recipient, &noun),
        };
        let form = entry.def.text.as_ref().and_then(|text| self.form(text, &[], passes));
        Worded { entry, blanks, form }
    }

    /// For the parameters of the step that is being written.
    pub fn add_present_numbers(&self, params: &Params, blanks: &mut Blanks<'a>) {
        for (place, name) in params.keys().enumerate().filter(|_| self.present.is_some()) {
            blanks.set_now(name, self.now(Slot::Argument(place)));
        }
    }

    fn recipient_passes(&self, test: FormTest, recipient: &Term<'a>, noun: &Noun) -> bool {
        match test {
            FormTest::Holds("you") => {
                recipient.is(Core::Owner) || noun.proper.as_deref() == Some("you")
            }
            FormTest::Holds("self") => recipient.is(Core::Source),
            FormTest::Holds("many") => noun.is_many(),
            FormTest::Equals("to", kind) => Kinds::of_sort(kind) == Some(noun.kinds),
            FormTest::Equals("from", id) => {
                matches!(noun.zones[..], [zone] if self.schema.zones[zone].id == id)
            }
            FormTest::Equals("side", "ally") => {
                noun.side == Some(Side::Ally) || recipient.is(Core::Source)
            }
            FormTest::Equals("side", "enemy") => noun.side == Some(Side::Enemy),
            _ => false,
        }
    }

    /// `$pile`, from the parameters `zone` and `seat`.
    fn pile(
        &self,
        call: &EffectCall,
        blanks: &Blanks<'a>,
        recipient: Term<'a>,
        noun: &Noun,
    ) -> Option<Term<'a>> {
        let Term::Id(Id::Zone(zone)) = blanks.get("zone")? else {
            return blanks.get("zone").cloned();
        };
        // Only a card in play is likely to have changed hands.
        let may_be_taken = noun.kinds == Kinds::CARD
            && !matches!(call.body, EffectBody::Primitive(Primitive::Duplicate, _))
            && (noun.zones.is_empty()
                || noun.zones.iter().any(|at| self.schema.zones[*at].is_in_play));
        let seat = match blanks.get("seat") {
            _ if may_be_taken && self.schema.zones[*zone].returns_cards => {
                self.property(recipient, Property::Builtin(BuiltinField::OriginalOwner))
            }
            None | Some(Term::None) if noun.kinds == Kinds::SEAT => recipient,
            None | Some(Term::None) => {
                self.property(recipient, Property::Builtin(BuiltinField::Owner))
            }
            Some(seat) => seat.clone(),
        };
        Some(Term::Pile(seat.into(), *zone))
    }

    /// `$lasting`, from the parameters `duration` and `until`.
    fn lasting(&mut self, blanks: &Blanks<'a>, bindings: &Bindings<'a>) -> String {
        let duration = match blanks.get("duration") {
            None | Some(Term::None | Term::Int(..=0)) => String::new(),
            Some(Term::Int(1)) => "this turn".into(),
            Some(Term::Int(2)) => "this turn and next".into(),
            Some(turns) => format!("for {} turns", self.aside(|writer| writer.amount(turns))),
        };
        match blanks.get("until") {
            Some(Term::Id(Id::Trigger(trigger))) => {
                english::spaced([&duration[..], &self.until(*trigger, bindings)])
            }
            _ => duration,
        }
    }

    /// Whether it is an effect without words, whose steps go to others, such as `it.deck`.
    pub fn spells_out_other_recipients(&self, step: &Step) -> bool {
        let StepKind::Effect(call) = &step.kind else { return false };
        let has_to = |step: &Step| step.recipients.as_ref().is_some_and(|to| to.is_written);
        self.catalog.effects[call.effect.index()].def.text.is_none()
            && matches!(&call.body, EffectBody::Steps(used) if used.body.content.steps.iter().any(has_to))
    }

    /// An effect that has no words: its steps, or else its id.
    fn spelt_out(
        &mut self,
        call: &'a EffectCall,
        worded: &Worded<'a>,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        match &call.body {
            EffectBody::Steps(used) if used.body.content.steps.len() <= MOST_STEPS_SPELT_OUT => {
                let mut inner = self.enter(used, bindings);
                self.steps(&used.body.content.steps, &mut inner)
            }
            EffectBody::Steps(_)
            | EffectBody::Primitive(..)
            | EffectBody::Layer(_)
            | EffectBody::Script(_)
            | EffectBody::Recursive { .. } => vec![self.by_id(call, worded)],
        }
    }

    /// `maul it for 2 (bleed 3)`.
    fn by_id(&mut self, call: &EffectCall, worded: &Worded<'a>) -> Clause {
        let mut words = english::words(&worded.entry.name);
        let recipient = worded.blanks.term("it");
        if !matches!(self.unaliased(&recipient), Term::Core(Core::Source | Core::Owner)) {
            words = format!("{words} {}", self.say_first(&recipient, Case::Object).words);
        }
        let arguments = worded.entry.def.params.keys().zip(&call.arguments);
        let given = arguments.filter(|(_, argument)| argument.is_given);
        let mut details = Vec::new();
        for (index, (name, argument)) in given.enumerate() {
            let printed = worded.blanks.term(name);
            let now = worded.blanks.now(name);
            let shown = as_it_is_now(&printed, now);
            let value = self.argument(&shown);
            let note = self.note_of(now.filter(|_| !printed.is_numeral()), false);
            let value = self.numeral(value, [&printed, &shown], false) + &note;
            if index == 0 && argument.value.ty.is_number() {
                words = format!("{words} for {value}");
            } else {
                details.push(format!("{} {value}", english::words(name)));
            }
        }
        if !details.is_empty() {
            words = format!("{words} ({})", details.join(", "));
        }
        Clause::order(self.rough(Flaw::Unworded("effects"), words))
    }
}
