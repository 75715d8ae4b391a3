//! The control steps, and the effects and filters that the engine itself carries out.

use super::{AskKey, BranchKey, LaterKey, MayKey, named};

/// Whether something may give a card another definition, and so another type. Only messages depend
/// on it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Redefines {
    #[default]
    No,
    /// It lets other abilities run, which might.
    Indirectly,
    Yes,
}

#[derive(Debug, Clone, Copy)]
pub struct ControlFacts {
    /// Whether it runs for each recipient, and so takes a `to`.
    pub has_recipients: bool,
    /// The keys of its map, if they are fixed.
    pub keys: &'static [&'static str],
    /// As an error message shows it.
    pub example: &'static str,
}

const fn for_each(keys: &'static [&'static str], example: &'static str) -> ControlFacts {
    ControlFacts { has_recipients: true, keys, example }
}

const fn once(keys: &'static [&'static str], example: &'static str) -> ControlFacts {
    ControlFacts { has_recipients: false, keys, example }
}

named! {
    /// A step that is not an effect. A pack's effect of the same name comes first.
    Control: ControlFacts {
        /// A group, run whole for each recipient, which is `it` inside.
        Do = "do" => for_each(&[], "do: [draw]"),
        /// A group for each seat. They are all asked at once, each out of the others' sight.
        Sealed = "sealed" => for_each(&[], "sealed: [{ask: {among: it.hand}}]"),
        /// Runs exactly one branch, rolled for each recipient.
        OneOf = "one_of" => for_each(BranchKey::NAMES, "{weight: 2, effects: [draw]}"),
        /// Writes vars or pools, as in `{self.charge: 3}`.
        Set = "set" => for_each(&[], "set: {self.charge: 1}"),
        /// Adds to vars or pools, as in `{self.charge: -1}`.
        Change = "change" => for_each(&[], "change: {self.charge: 1}"),
        /// Names values for later steps. Each may use the ones before it.
        Let = "let" => once(&[], "let: {blow: self.attack}"),
        /// Asks a seat to pick, and gives the picks.
        Ask = "ask" => once(AskKey::NAMES, "ask: {among: owner.hand}"),
        /// Asks a seat whether to run these steps, and gives its answer.
        May = "may" => once(MayKey::NAMES, "may: [draw]"),
        /// Runs an ability, with the same `self`.
        Run = "run" => once(&[], "run: grow"),
        /// Runs steps the next time that a trigger fires, with the names as they are now.
        Later = "later" =>
            once(LaterKey::NAMES, "later: {trigger: EndOfTurn, effects: [destroy]}"),
        /// Puts steps at the back of the queue, with the names as they are now.
        Queue = "queue" => once(&[], "queue: [draw]"),
        /// Runs steps once the queue is empty, with the names as they are now.
        WhenIdle = "when_idle" => once(&[], "when_idle: [draw]"),
        /// Raises an event, and gives its result.
        Raise = "raise" => once(&[], "raise: {event: Howl, howler: self}"),
        /// In a `before` ability, changes fields of the event.
        SetEvent = "set_event" => once(&[], "set_event: {amount: event.amount * 2}"),
        /// In a `before` ability, stops the event.
        CancelEvent = "cancel_event" => once(&[], "cancel_event"),
    }
}

#[derive(Debug, Clone, Copy)]
pub struct PrimitiveFacts {
    pub redefines: Redefines,
    /// Whether it does anything to its recipient. If so, it skips a seat that has lost.
    pub uses_recipient: bool,
    /// Whether the game may be over once it has run for all its recipients.
    pub may_end_game: bool,
}

const fn redefines(redefines: Redefines) -> PrimitiveFacts {
    PrimitiveFacts { redefines, uses_recipient: true, may_end_game: false }
}

const ENDS_GAME: PrimitiveFacts = PrimitiveFacts { may_end_game: true, ..redefines(Redefines::No) };

const HAS_NO_RECIPIENT: PrimitiveFacts =
    PrimitiveFacts { uses_recipient: false, ..redefines(Redefines::No) };

named! {
    /// An effect with a `builtin` key. Its parameters, doc and text are in `pack/primitives.yaml`,
    /// in the form that any effect has.
    Primitive: PrimitiveFacts {
        AddStat = "add_stat" => redefines(Redefines::No),
        SetStat = "set_stat" => redefines(Redefines::No),
        AddStatus = "add_status" => redefines(Redefines::No),
        RemoveStatus = "remove_status" => redefines(Redefines::No),
        AddAbility = "add_ability" => redefines(Redefines::No),
        AddTag = "add_tag" => redefines(Redefines::No),
        RemoveTag = "remove_tag" => redefines(Redefines::No),
        SwitchOff = "switch_off" => redefines(Redefines::No),
        Silence = "silence" => redefines(Redefines::No),
        Move = "move" => redefines(Redefines::Indirectly),
        Create = "create" => redefines(Redefines::No),
        Duplicate = "duplicate" => redefines(Redefines::No),
        Become = "become" => redefines(Redefines::Yes),
        BecomeCopy = "become_copy" => redefines(Redefines::Yes),
        TurnFaceDown = "turn_face_down" => redefines(Redefines::Yes),
        TurnFaceUp = "turn_face_up" => redefines(Redefines::Yes),
        Reveal = "reveal" => redefines(Redefines::No),
        Conceal = "conceal" => redefines(Redefines::No),
        Shuffle = "shuffle" => redefines(Redefines::No),
        Perform = "perform" => redefines(Redefines::Indirectly),
        Use = "use" => redefines(Redefines::Indirectly),
        Unstack = "unstack" => redefines(Redefines::Indirectly),
        Plan = "plan" => redefines(Redefines::No),
        Win = "win" => ENDS_GAME,
        Lose = "lose" => ENDS_GAME,
        EndByScore = "end_by_score" => HAS_NO_RECIPIENT,
        EndInDraw = "end_in_draw" => HAS_NO_RECIPIENT,
        NextTurn = "next_turn" => redefines(Redefines::No),
        ExtraTurn = "extra_turn" => redefines(Redefines::No),
        LetAct = "let_act" => redefines(Redefines::No),
        EndActions = "end_actions" => redefines(Redefines::No),
        Resolve = "resolve" => PrimitiveFacts { uses_recipient: false, ..redefines(Redefines::Indirectly) },
    }
}

named! {
    /// A filter with a `builtin` key, likewise.
    BuiltinFilter {
        Random = "random",
        First = "first",
        Last = "last",
        Highest = "highest",
        Lowest = "lowest",
        Duplicates = "duplicates",
    }
}
