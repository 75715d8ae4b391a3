//! Cards, abilities and statuses.

use super::{AbilityRef, At, Map, Name, Node, Reasons, SeenBy, Short, Steps};

entry! {
    /// A card.
    CardDef {
        /// As shown to players. The default is made from the id.
        name: Option<String>,
        /// Its name for several copies, in rules text. A name that is its own plural gets no article.
        plural: Option<String>,
        /// One of the rule set's card types.
        r#type: Option<Name>,
        /// Rules text. The default is generated from the abilities.
        text: Option<String>,
        /// Words that `X is NAME` can test.
        tags: Vec<Name>,
        /// First values of stats and vars.
        stats: Map<Node>,
        /// Constants that this card's own abilities use by name, so that a patch can change them.
        numbers: Map<Node>,
        /// Statuses that it starts with: a list, or a map to stacks.
        statuses: Option<Node>,
        /// Conditions for playing it.
        requires: Vec<Node>,
        /// What a player is told when a part of `requires` fails, by that part as it is written.
        reasons: Reasons,
        /// Ids, or abilities written in place.
        abilities: Vec<AbilityRef>,
        /// The order in which `plan` picks among abilities.
        pattern: Option<At<PatternDef>>,
    }
}

entry! {
    /// One card for each combination of some values, and a deck of them all.
    FamilyDef {
        /// Each axis with its values: a list, `range(LOW, HIGH)`, or a map from each value to its
        /// properties.
        for_each: Map<Node>,
        /// Keeps just these values of an axis.
        only: Map<Node>,
        /// Each card's id, with `$(AXIS)` and `$(AXIS.PROPERTY)`. The default joins the values with `_`.
        id: Option<Name>,
        /// The keys of each card, with those placeholders anywhere.
        card: Option<Node>,
        /// The deck's name. The default is made from the family's id.
        name: Option<String>,
    }
}

entry! {
    /// What happens, when, and to whom.
    AbilityDef {
        /// Names an ability that is written in place.
        id: Option<Name>,
        /// As shown to players. The default is made from the id.
        name: Option<String>,
        /// Rules text. The default is generated.
        text: Option<String>,
        /// When: a named trigger, `{after: Event}` or `{before: Event}`. The default, `None`, runs
        /// only from a chain or `run`.
        trigger: Option<At<Short<RawTrigger>>>,
        /// The zones in which it listens. The default is the trigger's.
        active_in: Option<Vec<Name>>,
        /// Whether it joins the queue, runs as the event happens, or goes on the stack.
        timing: Option<At<Timing>>,
        /// All must hold when the event happens. `it` is the triggerer.
        trigger_conditions: Vec<Node>,
        /// `50%`, or a decimal from 0 to 1. Rolled after the conditions.
        chance: Option<Node>,
        /// How often it may trigger, for each card that has it.
        limit: Option<At<LimitDef>>,
        /// Lets `switch_off` name it where the pack does not write its id out, as in a script.
        switchable: bool,
        /// What using it pays: named costs, or any var, such as `self.charge: 1`.
        cost: Map<Node>,
        /// Order among `before` abilities and among `Ongoing` ones; low first.
        priority: i64,
        /// A named target or an expression. The default is `Self`.
        target: Option<Node>,
        /// For targets that ask: the candidates.
        among: Option<Node>,
        /// For targets that ask: how many, as `2` or `{min: 0, max: 2}`.
        choose: Option<Node>,
        /// For targets that ask: what the player is told.
        prompt: Option<String>,
        /// All must hold for a candidate, which is `it`.
        target_conditions: Vec<Node>,
        /// Applied in order to the candidates that are left.
        target_filters: Vec<Node>,
        /// The steps.
        effects: Steps,
        /// Abilities that run right after, each checking its own trigger conditions then.
        chain_abilities: Vec<AbilityRef>,
        /// What a player is told when a condition, a cost or `limit` fails, by that part as it is written.
        reasons: Reasons,
    }
}

definition! {
    /// An event to listen to, in place of a named trigger.
    RawTrigger {
        /// Runs once the event has happened.
        after: Option<Name>,
        /// Runs while the event is proposed, and may change or cancel it.
        before: Option<Name>,
    }
}

choice! {
    /// When an `after` ability runs.
    Timing {
        /// It joins the back of the queue.
        Queued,
        /// It runs as the event happens.
        Immediate,
        /// It waits on the stack, until `unstack` runs it.
        Stacked,
    }
}

definition! {
    /// How often an ability may trigger.
    LimitDef {
        /// At most this many times in one turn.
        per_turn: Option<i64>,
        /// At most this many times in one game.
        per_game: Option<i64>,
        /// Whose uses are counted together.
        by: LimitBy,
        /// When a card's count starts again.
        resets: LimitReset,
    }
}

choice! {
    /// Whose uses of an ability are counted together.
    LimitBy {
        /// Each card's own.
        Card,
        /// Those of all of a seat's cards.
        Seat,
    }
}

choice! {
    /// When the uses of an ability are forgotten.
    LimitReset {
        /// Never.
        Never,
        /// When its card leaves play.
        OnLeaving,
    }
}

definition! {
    /// The order in which a card picks its next ability: the opening, then a cycle or a table.
    PatternDef {
        /// Picked first, once each.
        opening: Vec<Node>,
        /// Then these, in order, again and again.
        cycle: Vec<Node>,
        /// Or one of these at random.
        table: Vec<At<PatternRow>>,
    }
}

definition! {
    /// One line of a pattern's table.
    PatternRow {
        /// The ability to pick.
        ability: Option<Node>,
        /// Its share of the roll. The default is 1.
        weight: Option<Node>,
        /// It is left out once it has been picked this many times running.
        max_in_a_row: Option<i64>,
        /// It counts only when the last pick was one of these.
        after: Vec<Node>,
        /// It counts only when this holds.
        r#if: Option<Node>,
    }
}

entry! {
    /// Stacks that carry abilities.
    StatusDef {
        /// As shown to players. The default is made from the id.
        name: Option<String>,
        /// What it does, in words. The default is generated.
        text: Option<String>,
        /// Whether it is had or not had, so that text shows no number of stacks.
        keyword: bool,
        /// The fewest stacks. The default is 0; a lower one lets stacks go negative.
        min: Option<i64>,
        /// The most stacks.
        max: Option<i64>,
        /// Who sees it on something that they can see.
        seen_by: SeenBy,
        /// What its holder has while it has any stacks.
        abilities: Vec<AbilityRef>,
    }
}

entry! {
    /// A tag. Declaring one is needed only where no card has it yet, or to give it words.
    TagDef {
        /// As it reads in rules text.
        name: Option<String>,
        /// As it reads for several cards.
        plural: Option<String>,
        /// A line that the text of every card with this tag gets.
        text: Option<String>,
        /// Makes that line a keyword, and says what it means.
        explanation: Option<String>,
        /// Lets it be gained and lost where no `add_tag` or `remove_tag` writes it out, as in a script.
        changes: bool,
    }
}
