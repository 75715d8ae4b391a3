//! The rules sections: what a game is made of, and how a turn goes.

use super::{AbilityRef, At, Map, Name, Node, Reasons, Short, Steps};

definition! {
    /// The pack's title page.
    GameDef {
        /// The version of the pack format: 1, which is also the default.
        format: Option<At<i64>>,
        /// As shown to players. The default is that of the pack that it extends, or `Untitled`.
        name: Option<String>,
        /// A note for readers of the pack.
        doc: Option<String>,
        /// A built-in rule set, or the path of another pack.
        extends: Option<Name>,
        /// The game is a draw once this many turns have ended. The default is 1,000.
        max_turns: Option<At<i64>>,
        /// How many abilities and repeats one answer may set off. The default is 10,000.
        max_steps: Option<At<i64>>,
        /// What passing `max_steps` means.
        endless_loop: Option<EndlessLoop>,
        /// What a seat is told when it may not act at all: `over`, `not_your_turn`, `waiting`,
        /// `question` and `stage`.
        reasons: Reasons,
        /// Anything; handed to the host untouched.
        meta: Option<Node>,
    }
}

choice! {
    /// What an endless loop means.
    EndlessLoop {
        /// The answer fails, and the game stays as it was.
        Error,
        /// The game ends in a draw.
        Draw,
    }
}

entry! {
    /// A place at the table.
    SeatDef {
        /// As shown to players. The default is made from the id.
        name: Option<String>,
        /// First values of stats and vars.
        stats: Map<Node>,
        /// Statuses that it starts with: a list, or a map to stacks.
        statuses: Option<Node>,
        /// Ids, or abilities written in place.
        abilities: Vec<AbilityRef>,
        /// Makes it a seat that only holds cards, and gets no turns.
        passive: bool,
    }
}

entry! {
    /// A place for cards. Each seat has its own, unless it is `shared`.
    ZoneDef {
        /// As it reads in rules text.
        name: Option<String>,
        /// Who sees the cards in it.
        seen_by: SeenBy,
        /// Whether its cards are in play: their abilities listen, and leaving is remembered.
        in_play: bool,
        /// Makes it one pile for all seats.
        shared: bool,
        /// Gives it numbered slots, each for one card.
        slots: Option<At<i64>>,
        /// The most cards that it holds.
        limit: Option<At<i64>>,
        /// Where a card goes if it is full. Without this, the card does not move.
        overflow: Option<Name>,
        /// The end at which a card joins it.
        joins: End,
        /// When its cards become as printed.
        resets: Vec<ZoneReset>,
        /// Steps for a card that a `before` ability sent here, on its way to another zone.
        on_redirect: Steps,
    }
}

choice! {
    /// Who may see something.
    SeenBy {
        /// Every seat.
        All,
        /// The seat that holds it.
        Owner,
        /// No seat.
        Nobody,
    }
}

choice! {
    /// An end of a pile.
    End {
        /// After the last card.
        Bottom,
        /// Before the first card.
        Top,
    }
}

choice! {
    /// A moment at which a zone's cards become as printed.
    ZoneReset {
        /// As they enter it.
        OnEntering,
        /// As they leave it, unless they stay in play.
        OnLeaving,
    }
}

entry! {
    /// A kind of card.
    CardTypeDef {
        /// As it reads in rules text.
        name: Option<String>,
        /// As it reads for several cards.
        plural: Option<String>,
        /// The stats that every such card must print.
        needs: Vec<Name>,
        /// Says that these rules never put such a card in play, so that `check` warns of an ability
        /// on it that would listen only there.
        never_in_play: bool,
        /// First values of stats and vars, for cards that do not print their own.
        stats: Map<Node>,
        /// Conditions for playing any such card.
        requires: Vec<Node>,
        /// What a player is told when a part of `requires` fails, by that part as it is written.
        reasons: Reasons,
        /// Abilities that every such card has. They are rules: nothing silences or prints them.
        abilities: Vec<AbilityRef>,
        /// Steps that run as soon as one of the card's abilities triggers; `trigger` is its trigger.
        on_trigger: Steps,
    }
}

entry! {
    /// Something that an ability's `cost` may name. Its value there is `amount`.
    CostDef {
        /// The type of `amount`: `int` (the default) or `bool`.
        r#type: Option<Node>,
        /// Whether `self` can pay it.
        test: Option<Node>,
        /// What a player is told when a part of `test` fails, by that part as it is written.
        reasons: Reasons,
        /// The steps that pay it.
        r#do: Steps,
        /// How it reads in rules text, with `$amount`.
        text: Option<Node>,
    }
}

entry! {
    /// Something that a seat may do on its turn. `self` and `owner` are that seat.
    ActionDef {
        /// As shown to players. The default is made from the id.
        name: Option<String>,
        /// It is offered only when this holds.
        r#if: Option<Node>,
        /// What is picked with it, in order: a list to pick from, or `{among, …}`. Each may use the
        /// ones before it.
        params: Map<At<Short<ActionParamDef>>>,
        /// Its steps.
        r#do: Steps,
        /// Makes it the way to pass: it ends the `actions` step, and eager bots take it last.
        ends_turn: bool,
        /// An option's label, with `$PARAMETER`.
        text: Option<String>,
        /// What a player is told when a part of `if` or of a parameter fails, by that part as it is
        /// written. `no PARAMETER` is for one with nothing to pick.
        reasons: Reasons,
    }
}

definition! {
    /// Something that is picked with an action.
    ActionParamDef {
        /// The list to pick from.
        among: Option<Node>,
        /// When this holds and the list is empty, the action is offered with `none`.
        optional: Option<Node>,
        /// Keeps it from multiplying the options: it is `none` unless the answer names one.
        unlisted: bool,
    }
}

definition! {
    /// One stage of a turn. The queue empties after each.
    PhaseDef {
        /// Names it, so that saves outlive a change in the number of `actions` stages.
        id: Option<Name>,
        /// It is skipped unless this holds.
        r#if: Option<Node>,
        /// Steps, with the active seat as `self`.
        r#do: Steps,
        /// The active seat takes these until one ends the stage, or none is possible.
        actions: Vec<Name>,
        /// Anything; handed to the host untouched.
        meta: Option<Node>,
    }
}

entry! {
    /// Something that the game looks for after each ability, until nothing changes.
    CheckDef {
        /// What it finds, which is taken the active seat's first and as they entered play.
        each: Option<Node>,
        /// Steps for all that it found, during which `Ongoing` abilities are not worked out anew.
        together: Steps,
        /// Steps after those, for all that it found, as they were.
        then: Steps,
        /// Whether cards that leave play in `together` still listen during `then`.
        see_each_other: bool,
    }
}
