//! What a designer runs: bots, tests and studies.

use super::{At, Map, Name, Node};

entry! {
    /// A pack's own bot, which takes the option with the best score and breaks ties at random.
    BotDef {
        /// The score of an option, by the id of its action. The action's parameters are names in it.
        /// A list of preferences ranks its first parameter.
        scores: Map<Node>,
        /// The score of an option whose action is not in `scores`; `action` is that action's id.
        score: Option<Node>,
        /// The score of `it` as a pick, or a list of preferences, by who asks: `CARD`, a question's
        /// `id`, or `CARD.ID`. For yes or no it is a condition.
        answers: Map<Node>,
        /// The score of `it` as a pick in any other question. Without it, those are answered at random.
        pick: Option<Node>,
        /// Lists of preferences by name, for use in its other lists. Each entry is `NAME`,
        /// `NAME if CONDITION` or `reversed LIST`, the best first.
        lists: Map<Node>,
        /// In place of `score`: `FILE.FUNCTION` in `scripts/`, given `action` and its parameters.
        lua: Option<Name>,
    }
}

definition! {
    /// A scenario: set up, act, expect.
    TestDef {
        /// A note for readers of the pack.
        doc: Option<String>,
        /// Who has what, shaped like a match. No set-up runs.
        given: Option<Node>,
        /// In place of `given`: a match, by id or written out. Set-up runs, as in a game.
        r#match: Option<Node>,
        /// Actions, answers and expectations, in order.
        steps: Vec<Node>,
        /// Sets the generator.
        seed: Option<i64>,
        /// Repeats the test on this many seeds.
        seeds: Option<At<i64>>,
        /// Anything; handed to the host untouched.
        meta: Option<Node>,
    }
}

entry! {
    /// A goal for `onplay balance`, and the numbers that it may change.
    StudyDef {
        /// The matches that must all meet the goal.
        matches: Vec<Name>,
        /// What fair means.
        goal: GoalDef,
        /// The bots that must all meet the goal, each with the keys of `goal` that differ for it.
        /// Without it, the matches' own bots play.
        bots: Map<GoalDef>,
        /// `CARD.STAT: [lowest, highest]`. One of the card's `numbers` may stand for the stat.
        tune: Map<At<Vec<i64>>>,
        /// `CARD.STAT: N`, for a tuned number that goes up from its lowest in steps of N.
        step: Map<At<i64>>,
        /// Comparisons that must stay true, such as `ogre.attack > pup.attack`.
        keep: Vec<Name>,
    }
}

definition! {
    /// What every match of a study should show.
    GoalDef {
        /// The first seat's share of the games. The default is 0.5.
        win_rate: Option<At<f64>>,
        /// How far from that it may be. The default is 0.02.
        within: Option<At<f64>>,
        /// The lowest and highest mean number of turns.
        turns: Option<At<Vec<f64>>>,
    }
}
