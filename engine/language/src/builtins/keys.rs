//! The keys of the control steps that take a map of fixed keys.

use super::named;

named! {
    /// Of `ask`.
    AskKey {
        /// A name by which a bot's `answers` know the question.
        Id = "id",
        /// Who is asked. The default is the owner.
        Seat = "seat",
        /// The options: entities, card definitions, abilities or numbers.
        Among = "among",
        /// In place of `among`: words, of which it gives one.
        OneOf = "one_of",
        /// In place of `among`: a question, which gives `true` or `false`.
        YesOrNo = "yes_or_no",
        /// Whether the options that the seat does not see stay hidden from it.
        Blind = "blind",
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
    /// Of `may`, where it is more than its steps.
    MayKey {
        /// A name by which a bot's `answers` know the question.
        Id = "id",
        /// Who is asked. The default is the owner.
        Seat = "seat",
        /// What the player is asked.
        Prompt = "prompt",
        /// The steps.
        Effects = "effects",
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
