//! Steps and filters.

use onplay_language::builtins::{AskKey, BranchKey, Control, LaterKey, MayKey};
use serde_json::Value;

use super::{Builder, either, key, link, list, map_of, nothing, object};
use crate::vocabulary::Term;

/// A key's name, the definition of what it holds, and what it means.
pub type Key = (&'static str, &'static str, &'static str);

/// The keys that may stand beside a step's name.
pub const BESIDE: &[Key] = &[
    ("times", "Expression", "Repeats the step. Everything in it is worked out afresh each time."),
    ("while", "Condition", "Repeats the step for as long as this holds. It is tested first."),
    ("to", "Target", "The recipients, in place of the ability's targets."),
    ("if", "Condition", "Tested for each recipient, which is `it`."),
    ("chance", "Expression", "`50%`, or a decimal from 0 to 1. Rolled for each recipient."),
    ("else", "Steps", "Steps for the recipients that fail `if` or `chance`."),
    ("as", "Text", "Names the result for later steps: numbers are summed, cards listed."),
];

/// The steps that are part of the language, not effects.
pub fn controls() -> Vec<Key> {
    let holds = |control| match control {
        Control::Do | Control::Queue | Control::WhenIdle | Control::Sealed => "Steps",
        Control::May => "May",
        Control::OneOf => "Branches",
        Control::Set | Control::Change | Control::Let | Control::SetEvent => "Assignments",
        Control::Ask => "Question",
        Control::Run => "Runnable",
        Control::Later => "Later",
        Control::Raise => "Raise",
        Control::CancelEvent => "Nothing",
    };
    Control::ALL.iter().map(|&control| (control.name(), holds(control), control.doc())).collect()
}

pub fn ask_keys() -> Vec<Key> {
    let holds = |key| match key {
        AskKey::Seat | AskKey::Among | AskKey::Candidates => "Target",
        AskKey::Min | AskKey::Max => "Expression",
        AskKey::Ordered | AskKey::Blind => "Flag",
        AskKey::Valid => "Condition",
        AskKey::Id | AskKey::Prompt | AskKey::YesOrNo => "Text",
        AskKey::OneOf => "Words",
    };
    AskKey::ALL.iter().map(|&key| (key.name(), holds(key), key.doc())).collect()
}

fn later_keys() -> Vec<Key> {
    let holds = |key| match key {
        LaterKey::Trigger => "Trigger",
        LaterKey::TriggerConditions => "Condition",
        LaterKey::Effects => "Steps",
    };
    LaterKey::ALL.iter().map(|&key| (key.name(), holds(key), key.doc())).collect()
}

pub fn may_keys() -> Vec<Key> {
    let holds = |key| match key {
        MayKey::Seat => "Target",
        MayKey::Id | MayKey::Prompt => "Text",
        MayKey::Effects => "Steps",
    };
    MayKey::ALL.iter().map(|&key| (key.name(), holds(key), key.doc())).collect()
}

fn branch_keys() -> Vec<Key> {
    let holds = |key| match key {
        BranchKey::Weight => "Expression",
        BranchKey::Effects => "Steps",
    };
    BranchKey::ALL.iter().map(|&key| (key.name(), holds(key), key.doc())).collect()
}

pub(super) fn keys(table: &[Key]) -> Vec<(String, Value)> {
    table.iter().map(|(name, holds, doc)| key(name, link(holds), doc)).collect()
}

impl Builder<'_> {
    /// One of `terms` with its arguments and `more` keys, or the bare name of one.
    fn call(&self, terms: &[Term], more: Vec<(String, Value)>, bare: &[Term]) -> Value {
        let named = terms.iter().map(|term| (term.name.clone(), self.arguments(term)));
        either([self.keyed(more.into_iter().chain(named)), self.name(&[terms, bare].concat())])
    }

    pub(super) fn define_steps(&mut self) {
        let words = self.words;
        let controls = controls();
        let bare = controls.iter().filter(|(_, holds, _)| *holds == "Nothing");
        let bare: Vec<Term> = bare.map(|(name, _, doc)| Term::new(name, doc)).collect();
        self.define(
            "Step",
            self.call(&words.effects, [keys(&controls), keys(BESIDE)].concat(), &bare),
        );
        self.define("Steps", list(link("Step")));
        self.define("Filter", self.call(&words.filters, Vec::new(), &[]));
        self.define("Branches", list(object(keys(&branch_keys()))));
        self.define("Assignments", map_of(link("Anything")));
        self.define("Question", object(keys(&ask_keys())));
        self.define("Runnable", either([link("Ability"), link("Computed")]));
        self.define("Later", object(keys(&later_keys())));
        self.define("May", either([object(keys(&may_keys())), link("Steps")]));
        self.define("Words", list(link("Text")));
        self.define("Nothing", nothing());
        let fields = words.events.iter().flat_map(|event| &event.params);
        let fields = fields.map(|field| key(&field.name, link("Target"), "A field of the event."));
        let event = key("event", link("Event"), "The event to raise.");
        let then =
            key("then", link("Steps"), "Steps to run if it happens. They see it as `event`.");
        let keys = [then].into_iter().chain(fields).chain([event]);
        self.define("Raise", either([self.keyed(keys), link("Event")]));
    }
}
