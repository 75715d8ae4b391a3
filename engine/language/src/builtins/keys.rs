//! The keys of the control steps that take a map of fixed keys.

use super::named;

named! {
    /// Of `ask`.
    AskKey {
        /// Who is asked. The default is the owner.
        Seat = "seat",
        /// The options: entities, card definitions or abilities.
        Among = "among",
        /// The fewest picks. The default is 1.
        Min = "min",
        /// The most picks. The default is 1.
        Max = "max",
        /// Whether the order of the picks matters.
        Ordered = "ordered",
        /// A condition on `picks` that the answer must meet.
        Valid = "valid",
        /// Good answers for bots, where all are too many to try.
        Candidates = "candidates",
        /// What the player is told.
        Prompt = "prompt",
    }
}

named! {
    /// Of `later`.
    LaterKey {
        /// When the steps run.
        Trigger = "trigger",
        /// All must hold then; otherwise it goes on waiting.
        TriggerConditions = "trigger_conditions",
        /// The steps.
        Effects = "effects",
    }
}

named! {
    /// Of each branch of `one_of`.
    BranchKey {
        /// Its share of the roll. The default is 1.
        Weight = "weight",
        /// The steps.
        Effects = "effects",
    }
}
