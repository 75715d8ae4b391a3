//! Steps and filters.

use serde_json::Value;

use super::{Builder, either, key, link, list, map_of, nothing, object};
use crate::vocabulary::Term;

/// The keys that may stand beside a step's name: what each holds, and what it means.
pub const BESIDE: &[(&str, &str, &str)] = &[
    ("times", "Expression", "Repeats the step. Everything in it is worked out afresh each time."),
    ("to", "Target", "The recipients, in place of the ability's targets."),
    ("if", "Condition", "Tested for each recipient, which is `it`."),
    ("chance", "Expression", "`50%`, or a decimal from 0 to 1. Rolled for each recipient."),
    ("else", "Steps", "Steps for the recipients that fail `if` or `chance`."),
    ("as", "Text", "Names the result for later steps: numbers are summed, cards listed."),
];

/// The steps that are part of the language, not effects.
pub const CONTROL: &[(&str, &str, &str)] = &[
    ("do", "Steps", "A group, run whole for each recipient, which is `it` inside."),
    ("one_of", "Branches", "Runs exactly one branch, rolled for each recipient."),
    ("set", "Assignments", "Writes vars or pools, as in `{self.charge: 3}`."),
    ("change", "Assignments", "Adds to vars or pools, as in `{self.charge: -1}`."),
    ("let", "Assignments", "Names values for later steps. Each may use the ones before it."),
    ("ask", "Question", "Asks a seat to pick, and gives the picks."),
    ("run", "Runnable", "Runs an ability, with the same `self`."),
    (
        "later",
        "Later",
        "Runs steps the next time that a trigger fires, with the names as they are now.",
    ),
    ("queue", "Steps", "Puts steps at the back of the queue, with the names as they are now."),
    ("when_idle", "Steps", "Runs steps once the queue is empty, with the names as they are now."),
    ("raise", "Raise", "Raises an event, and gives its result."),
    ("set_event", "Assignments", "In a `before` ability, changes fields of the event."),
    ("cancel_event", "Nothing", "In a `before` ability, stops the event."),
];

pub const QUESTION: &[(&str, &str, &str)] = &[
    ("seat", "Target", "Who is asked. The default is the owner."),
    ("among", "Target", "The options: entities, card definitions or abilities."),
    ("min", "Expression", "The fewest picks. The default is 1."),
    ("max", "Expression", "The most picks. The default is 1."),
    ("ordered", "Expression", "Whether the order of the picks matters."),
    ("valid", "Condition", "A condition on `picks` that the answer must meet."),
    ("candidates", "Target", "Good answers for bots, where all are too many to try."),
    ("prompt", "Text", "What the player is told."),
];

const LATER: &[(&str, &str, &str)] = &[
    ("trigger", "Trigger", "When the steps run."),
    ("trigger_conditions", "Condition", "All must hold then; otherwise it goes on waiting."),
    ("effects", "Steps", "The steps."),
];

const BRANCH: &[(&str, &str, &str)] = &[
    ("weight", "Expression", "Its share of the roll. The default is 1."),
    ("effects", "Steps", "The steps."),
];

pub(super) fn keys(table: &[(&str, &str, &str)]) -> Vec<(String, Value)> {
    table.iter().map(|(name, holds, doc)| key(name, link(holds), doc)).collect()
}

impl Builder<'_> {
    /// One of `terms` with its arguments and `more` keys, or the bare name of one.
    fn call(&self, terms: &[Term], more: Vec<(String, Value)>, bare: &[Term]) -> Value {
        let named = terms.iter().map(|term| (term.name.clone(), self.arguments(term)));
        either([self.keyed(named.chain(more)), self.name(&[terms, bare].concat())])
    }

    pub(super) fn define_steps(&mut self) {
        let words = self.words;
        let bare = CONTROL.iter().filter(|(_, holds, _)| *holds == "Nothing");
        let bare: Vec<Term> = bare
            .map(|(name, _, doc)| Term {
                name: (*name).into(),
                doc: (*doc).into(),
                ..Term::default()
            })
            .collect();
        self.define(
            "Step",
            self.call(&words.effects, [keys(CONTROL), keys(BESIDE)].concat(), &bare),
        );
        self.define("Steps", list(link("Step")));
        self.define("Filter", self.call(&words.filters, Vec::new(), &[]));
        self.define("Branches", list(object(keys(BRANCH))));
        self.define("Assignments", map_of(link("Anything")));
        self.define("Question", object(keys(QUESTION)));
        self.define("Runnable", either([link("Ability"), link("Computed")]));
        self.define("Later", object(keys(LATER)));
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
