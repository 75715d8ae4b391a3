//! The rules sections: what a game is made of, and how a turn goes.

use super::{AbilityRef, At, Map, Name, Node, Reasons, Short, Steps, Timing};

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
        /// Built-in modules, or the paths of packs, that it takes in as well.
        modules: Vec<Name>,
        /// CSV and XLSX files in the pack's folder, with a card in each row.
        sheets: Vec<Name>,
        /// The game is a draw once this many turns have ended. The default is 1,000.
        max_turns: Option<At<i64>>,
        /// How many abilities and repeats one answer may set off. The default is 10,000.
        max_steps: Option<At<i64>>,
        /// What passing `max_steps` means.
        endless_loop: Option<EndlessLoop>,
        /// The score of the seat `it`: a whole number, given in the outcome and in reports.
        score: Option<Node>,
        /// Which score is the best. The default is `highest`.
        best_score: Option<At<BestScore>>,
        /// Among equal scores, the seat `it` with the highest of this wins at `end_by_score`.
        tie_break: Option<Node>,
        /// What bots aim at. The default is `win`.
        play_for: Option<At<PlayFor>>,
        /// The timing of abilities where neither they nor their trigger name one. The default is
        /// `queued`.
        timing: Option<Timing>,
        /// The order in which cards hear of an event, and are found by a check.
        listener_order: Option<ListenerOrder>,
        /// Whether one-off changes come before `Ongoing` ones, or all that set before all that add.
        layer_order: Option<LayerOrder>,
        /// Who orders the abilities that have triggered together.
        trigger_order: Option<Ordering>,
        /// Who orders the `before` abilities that apply to one event.
        replacement_order: Option<Ordering>,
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

choice! {
    /// The end of the scale at which a score is good.
    BestScore {
        /// More is better.
        Highest,
        /// Less is better, as with penalty points.
        Lowest,
    }
}

choice! {
    /// What a seat wants from a game.
    PlayFor {
        /// To win, by any margin.
        Win,
        /// The best score on average, as when a game is one hand of many.
        Score,
    }
}

choice! {
    /// The order of cards.
    ListenerOrder {
        /// Seat by seat, as they entered play.
        ByAge,
        /// Seat by seat, by zone, and then by slot or from the top.
        ByPlace,
        /// As they entered play, whoever holds them and whichever of them an event names.
        OldestFirst,
    }
}

choice! {
    /// How the changes to a stat add up.
    LayerOrder {
        /// One-off changes in the order in which they were made, and then `Ongoing` ones.
        OneOffFirst,
        /// The last `set_stat` gives the base, and every `add_stat` lies on top of that.
        SetsFirst,
    }
}

choice! {
    /// Who decides an order.
    Ordering {
        /// Nobody: it is that of the listeners.
        Fixed,
        /// A seat is asked.
        Chosen,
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
        /// Makes it take part only in the matches that name it.
        optional: bool,
        /// Seats with the same `team` win and lose together, and are not opponents.
        team: Option<Name>,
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
        /// Gives it numbered slots, each for one card. With `lanes`, so many in each.
        slots: Option<At<i64>>,
        /// Lays its slots out in columns and rows.
        grid: Option<At<GridDef>>,
        /// Gives it so many lanes, side by side.
        lanes: Option<At<i64>>,
        /// Whether its row, or each of its lanes, closes its gaps and makes room at any place.
        packed: bool,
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
        /// Whether a card that comes here goes to its `original_owner`, whoever holds it.
        returns_cards: bool,
        /// Whether its cards are out of the game. Nobody sees them, and no bot expects them back.
        gone: bool,
        /// Names a set of cards that keep to the zones with this name, such as a pool of locations.
        /// Bots deal hidden cards only within their stock.
        stock: Option<Name>,
        /// Makes it the stack: an ability with `timing: stacked` waits here, as a card of this id.
        stand_in: Option<Name>,
        /// Steps for each new stand-in, which is their target. `self` has the `ability`, and `aim`
        /// is what that is aimed at.
        on_stack: Steps,
    }
}

definition! {
    /// Slots in columns and rows. They are numbered row by row.
    GridDef {
        /// How many there are from left to right.
        columns: Option<At<i64>>,
        /// How many there are from top to bottom.
        rows: Option<At<i64>>,
        /// Which slots are one step apart.
        shape: GridShape,
    }
}

choice! {
    /// Which slots of a grid are one step apart.
    GridShape {
        /// Squares that share a side.
        Square,
        /// Squares that share a side or a corner.
        Diagonal,
        /// Hexagons. Each even row lies half a slot to the right.
        Hex,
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
        /// Tags that every such card has. With another type's id, it counts as that type too.
        tags: Vec<Name>,
        /// First values of stats and vars, for cards that do not print their own.
        stats: Map<Node>,
        /// Conditions for playing any such card.
        requires: Vec<Node>,
        /// What a player is told when a part of `requires` fails, by that part as it is written.
        reasons: Reasons,
        /// Abilities that every such card has. They are rules: nothing silences or prints them.
        abilities: Vec<AbilityRef>,
        /// All must hold for an event to set off one of the card's abilities; `trigger` is its
        /// trigger.
        trigger_conditions: Vec<Node>,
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
        /// Makes it a way to pass that does not end the stage. A host may have it taken by itself.
        pass: bool,
        /// Steps that run first whenever another action is taken, as to count passes afresh.
        on_other_actions: Steps,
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
        /// The seats that take its actions all at once, each out of the others' sight.
        sealed: Option<Node>,
        /// Has a test with `given` start here, and not in the first stage that has `actions`.
        tests_start_here: bool,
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
