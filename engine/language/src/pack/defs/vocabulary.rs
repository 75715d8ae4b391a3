//! The names that abilities are written with: state, conditions, effects, targets and events.

use super::{At, Map, Name, Node, Reasons, SeenBy, Short, Steps, Timing};

/// Parameters or fields by name: a type, or `{type, default}`.
pub type Params = Map<At<Short<ParamDef>>>;

definition! {
    /// A parameter, or a field of an event.
    ParamDef {
        /// `int`, `decimal`, `bool`, `text`, `entity`, `card`, `stat`, `status`, `zone`, `ability`,
        /// `trigger`, `tag`, `list` (of entities), `numbers` (a list of them) or `{one_of: […]}`.
        r#type: Option<Node>,
        /// The words that it may be.
        one_of: Vec<Name>,
        /// Its value where it is not given. Without one, it must be.
        default: Option<Node>,
        /// A note for readers of the pack.
        doc: Option<String>,
    }
}

entry! {
    /// A number whose bonuses can expire or be silenced.
    StatDef {
        /// As it reads in rules text. `charge(s)` agrees with the number before it.
        name: Option<String>,
        /// What it means, for players: a UI shows this as it would a keyword's text.
        explanation: Option<String>,
        /// Its value where none is printed.
        default: i64,
        /// Its lowest value, applied last.
        min: Option<i64>,
        /// Its highest value, applied last.
        max: Option<i64>,
        /// Makes it a pool, with a current value and a maximum, `max_NAME`. The value says what a
        /// lower maximum does.
        pool: Option<Pool>,
        /// Keeps it out of views, as bookkeeping that any player could do.
        private: bool,
        /// What has the default: `seat`, `slot`, `card` or card types. For the rest it is 0.
        applies_to: Vec<Name>,
    }
}

choice! {
    /// What a pool does when its maximum falls.
    Pool {
        /// The current value is cut only if it is above the new maximum.
        Caps,
        /// The current value falls as much, so what is missing stays missing.
        KeepsLoss,
    }
}

entry! {
    /// A plain value, clamped at each write and untouched by silence.
    VarDef {
        /// As it reads in rules text. `charge(s)` agrees with the number before it.
        name: Option<String>,
        /// What it means, for players: a UI shows this as it would a keyword's text.
        explanation: Option<String>,
        /// Any parameter type. The default is `int`.
        r#type: Option<Node>,
        /// The words that it may be.
        one_of: Vec<Name>,
        /// Its first value.
        default: Option<Node>,
        /// Its lowest value.
        min: Option<Node>,
        /// Its highest value.
        max: Option<Node>,
        /// When it goes back to its first value.
        resets: VarReset,
        /// Who sees it on something that they can see. The default is `all`, unless it is `private`.
        seen_by: Option<SeenBy>,
        /// Keeps it out of views and of packs that extend this one, which may reuse its name. It is
        /// secret, unless it also says `seen_by: all`: then bots and previews may read it.
        private: bool,
        /// What has the default: `seat`, `slot`, `card` or card types. For the rest it is 0. With
        /// `game`, it is the game's own, and reads as `game.NAME`.
        applies_to: Vec<Name>,
    }
}

choice! {
    /// When a var goes back to its first value.
    VarReset {
        /// When its card resets.
        WithCard,
        /// Also when any turn ends.
        EachTurn,
        /// Never.
        Never,
    }
}

entry! {
    /// A field that is worked out from others. It reads as `X.NAME` and is shown in views.
    FieldDef {
        /// As it reads in rules text. `charge(s)` agrees with the number before it.
        name: Option<String>,
        /// What it means, for players: a UI shows this as it would a keyword's text.
        explanation: Option<String>,
        /// Its value for `it`.
        value: Option<Node>,
        /// The vars that are written when a match or `set` gives it a value.
        sets: Vec<Name>,
        /// What a player is told when a part of `value` stops an action, by that part as it is written.
        reasons: Reasons,
        /// What has it: `seat`, `slot`, `card` or card types. The default is everything.
        applies_to: Vec<Name>,
        /// Who sees it on something that they can see.
        seen_by: SeenBy,
    }
}

entry! {
    /// A named test of `it`.
    ConditionDef {
        /// Its parameters.
        params: Params,
        /// The expression that must hold.
        test: Option<Node>,
        /// What a player is told when a part of `test` stops an action, by that part as it is written.
        reasons: Reasons,
        /// `FILE.FUNCTION` in `scripts/`.
        lua: Option<Name>,
        /// A function that the host registers.
        host: Option<Name>,
        /// How it reads in rules text.
        text: Option<Node>,
    }
}

entry! {
    /// A named number, text, list or thing.
    ValueDef {
        /// Its parameters.
        params: Params,
        /// The expression.
        value: Option<Node>,
        /// What a player is told when a part of `value` stops an action, by that part as it is written.
        reasons: Reasons,
        /// `FILE.FUNCTION` in `scripts/`.
        lua: Option<Name>,
        /// A function that the host registers.
        host: Option<Name>,
        /// What it gives. Without it, a function gives a number, or what its place calls for.
        r#type: Option<Node>,
        /// How it reads in rules text.
        text: Option<Node>,
    }
}

entry! {
    /// A way to narrow or reorder a list of candidates.
    FilterDef {
        /// Its parameters.
        params: Params,
        /// An expression that makes the new list out of `targets`.
        value: Option<Node>,
        /// Other filters, applied in order.
        filters: Vec<Node>,
        /// `FILE.FUNCTION` in `scripts/`.
        lua: Option<Name>,
        /// A function that the host registers.
        host: Option<Name>,
        /// For the engine's own definitions.
        #[doc(hidden)]
        builtin: Option<Name>,
        /// How it reads in rules text.
        text: Option<Node>,
    }
}

entry! {
    /// A named step.
    EffectDef {
        /// Its parameters. The first may be given alone, as in `draw: 2`.
        params: Params,
        /// The recipients that it does not skip: `seat`, `slot`, `card`, `definition`, card types,
        /// or a stat for all that must have it. The default is anything in the game.
        applies_to: Vec<Name>,
        /// Whether it still reaches a card that has left play and not moved since.
        reaches: bool,
        /// Its steps, run for each recipient, which is `it`.
        r#do: Option<Steps>,
        /// What it gives. The default is its last step's result.
        result: Option<Node>,
        /// `FILE.FUNCTION` in `scripts/`.
        lua: Option<Name>,
        /// A function that the host registers.
        host: Option<Name>,
        /// The type that its function gives. The default is `int`.
        r#type: Option<Node>,
        /// For the engine's own definitions.
        #[doc(hidden)]
        builtin: Option<Name>,
        /// How it reads in rules text, with `$target` and `$PARAMETER`.
        text: Option<Node>,
        /// For live text, what a parameter comes to: an expression, or `EVENT.FIELD` of the event
        /// that its steps raise.
        comes_to: Map<Node>,
    }
}

entry! {
    /// A named target.
    TargetDef {
        /// The thing or the list.
        value: Option<Node>,
        /// Makes it a target that the owner picks, and says when.
        asks: Option<Asks>,
        /// For one that asks: the candidates, unless the ability has its own `among`.
        among: Option<Node>,
        /// For one that asks: what must hold for a candidate, whatever the ability says.
        conditions: Vec<Node>,
        /// For one that asks: what the candidates go through last, after the ability's own filters.
        filters: Vec<Node>,
        /// What a player is told when a part of it leaves a target out, by that part as it is written.
        reasons: Reasons,
        /// For the engine's own definitions.
        #[doc(hidden)]
        builtin: Option<Name>,
        /// How it reads in rules text.
        text: Option<Node>,
    }
}

choice! {
    /// When a target is picked.
    Asks {
        /// As the ability resolves.
        OnResolving,
        /// As the ability resolves, showing the owner candidates that are otherwise hidden.
        Revealing,
        /// As part of the action.
        WithAction,
        /// As the ability resolves, among its `chain_abilities`; only the picked ones run.
        ForChain,
    }
}

entry! {
    /// A named moment at which abilities run.
    TriggerDef {
        /// The event that it follows.
        after: Option<Name>,
        /// The event that it may change or cancel.
        before: Option<Name>,
        /// Makes it one that only `use` sets off, paying the ability's `cost`.
        manual: bool,
        /// What must hold of the event and `self`.
        when: Option<Node>,
        /// What `triggerer` is. The default is `self`.
        triggerer: Option<Node>,
        /// The field of the event that holds the target picked with the action.
        aim: Option<Name>,
        /// For live text: the zone that the action has moved the card to by the time that it fires.
        card_in: Option<Node>,
        /// The zones in which its abilities listen, or `all`. The default is the zones in play.
        active_in: Option<Vec<Name>>,
        /// The card types on which it can fire, if not all. `check` warns of it on any other.
        only_for: Vec<Name>,
        /// The default timing of its abilities. Without it, that is the game's.
        timing: Option<Timing>,
        /// For the engine's own definitions.
        #[doc(hidden)]
        builtin: Option<Name>,
        /// How it reads in rules text.
        text: Option<Node>,
    }
}

entry! {
    /// Something that is proposed, may be changed, happens, and is heard.
    EventDef {
        /// What it carries.
        fields: Params,
        /// It goes no further once this holds.
        void_when: Option<Node>,
        /// Fields that hold a card: it stops if a `before` ability moves that card, or empties the field.
        void_if_moved: Vec<Name>,
        /// New values for its fields, set after the `before` abilities.
        adjust: Map<Node>,
        /// What its happening does.
        r#do: Steps,
        /// Tested after `do`. Unless it holds, the event has not happened, and nothing hears of it.
        done_if: Option<Node>,
        /// What `raise` gives if it happened. The default is `true`.
        result: Option<Node>,
        /// Which abilities may listen to it.
        takes: Takes,
        /// How it reads in rules text and in logs.
        text: Option<Node>,
    }
}

choice! {
    /// Which abilities an event takes.
    Takes {
        /// Both `before` and `after` abilities.
        Both,
        /// Only `before` abilities.
        Before,
        /// Only `after` abilities.
        After,
    }
}

entry! {
    /// A read-only file for scripts.
    DataDef {
        /// Its path in the pack.
        file: Option<Name>,
        /// How it is read. The default is `table` for `.yaml`, `.yml` and `.json`, else `lines`.
        format: Option<DataFormat>,
    }
}

choice! {
    /// How a data file is read.
    DataFormat {
        /// An array of its lines.
        Lines,
        /// A searchable list of words, one a line, in lower case; blank lines and `#` comments are skipped.
        Words,
        /// YAML or JSON.
        Table,
        /// One text.
        Text,
    }
}
