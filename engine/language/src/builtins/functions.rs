//! The functions of expressions.

use super::named;
use Parameter::*;

/// What a function takes at one place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    /// A list of anything.
    List,
    /// A list of things in the game.
    Things,
    /// An expression that is worked out for each item of the list before it, as `it`.
    ForEach(PerItem),
    /// A whole number or a decimal.
    Number,
    Int,
    Thing,
    Seat,
    Zone,
    Definition,
    Ability,
    /// A trigger that is known as the pack is checked.
    Trigger,
    /// Such a trigger that has listeners: a `manual` one, or one that follows an event.
    HeardTrigger,
    EventName,
    EffectName,
    QuotedText,
}

/// What an expression gives for each item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PerItem {
    Number,
    /// A thing or a list.
    Things,
    /// One value of any type. It may not roll.
    Key,
}

#[derive(Debug, Clone, Copy)]
pub struct Facts {
    /// As the manual and error messages show a call.
    pub usage: &'static str,
    pub parameters: &'static [Parameter],
    /// Whether it comes before a condition or a value of the same name. A new function must not,
    /// or it would break the packs that use its name.
    pub is_reserved: bool,
    pub rolls: bool,
    /// Whether it can overflow, or runs code that can.
    pub may_fail: bool,
    /// Whether it serves those who write rules rather than cards. The manual lists these apart.
    pub is_for_rules: bool,
}

const fn takes(usage: &'static str, parameters: &'static [Parameter]) -> Facts {
    Facts {
        usage,
        parameters,
        is_reserved: false,
        rolls: false,
        may_fail: false,
        is_for_rules: false,
    }
}

impl Facts {
    const fn reserved(self) -> Self {
        Self { is_reserved: true, ..self }
    }

    const fn rolling(self) -> Self {
        Self { rolls: true, ..self }
    }

    const fn fallible(self) -> Self {
        Self { may_fail: true, ..self }
    }

    const fn for_rules(self) -> Self {
        Self { is_for_rules: true, ..self }
    }
}

named! {
    /// Those that share a name are told apart by their arguments. A variant's comment says what it
    /// gives, and is its row in `docs/expressions.md`.
    Function: Facts {
        /// how many it holds
        Count = "count" => takes("count(LIST)", &[List]).reserved(),
        /// whether it holds anything
        Any = "any" => takes("any(LIST)", &[List]).reserved(),
        /// its first `N`
        First = "first" => takes("first(LIST, N)", &[List, Int]),
        /// the total of `EXPR`, with each as `it`
        Sum = "sum" =>
            takes("sum(LIST, EXPR)", &[List, ForEach(PerItem::Number)]).reserved().fallible(),
        /// the larger. It takes any number of them
        Max = "max" => takes("max(A, B)", &[Number, Number]).reserved(),
        /// the largest `EXPR`, with each as `it`; 0 for an empty list
        MaxOver = "max" =>
            takes("max(LIST, EXPR)", &[List, ForEach(PerItem::Number)]).reserved().fallible(),
        /// the smaller. It takes any number of them
        Min = "min" => takes("min(A, B)", &[Number, Number]).reserved(),
        /// the smallest `EXPR`, with each as `it`; 0 for an empty list
        MinOver = "min" =>
            takes("min(LIST, EXPR)", &[List, ForEach(PerItem::Number)]).reserved().fallible(),
        /// the things that `EXPR` gives with each as `it`, as one list: `each(this_turn(Death), it.card)`
        Each = "each" => takes("each(LIST, EXPR)", &[List, ForEach(PerItem::Things)]),
        /// the first with each value of `EXPR`: `count(distinct(owner.hand, it.cost))`
        Distinct = "distinct" => takes("distinct(LIST, EXPR)", &[List, ForEach(PerItem::Key)]),
        /// the list from the lowest `EXPR` to the highest, with each as `it`. Ties keep their order. `sort(board, -it.attack)[1]` is the strongest
        Sort = "sort" => takes("sort(LIST, EXPR)", &[List, ForEach(PerItem::Number)]),
        /// the number without its sign
        Abs = "abs" => takes("abs(A)", &[Number]).reserved().fallible(),
        /// the number, rounded down
        Floor = "floor" => takes("floor(A)", &[Number]),
        /// `A` to the power of `N`, which is a whole number from 0 up
        Pow = "pow" => takes("pow(A, N)", &[Number, Int]).fallible(),
        /// the whole numbers from `LOW` to `HIGH`, as a list
        Range = "range" => takes("range(LOW, HIGH)", &[Int, Int]).fallible(),
        /// a roll. Not allowed in a condition or an `Ongoing` ability: looking at a game never changes it
        Roll = "random" => takes("random(LOW, HIGH)", &[Int, Int]).reserved().rolling(),
        /// one of the list, by such a roll
        RandomItem = "random" => takes("random(LIST)", &[List]).reserved().rolling(),
        /// the events of that kind that have happened this turn, with their fields
        ThisTurn = "this_turn" => takes("this_turn(Event)", &[EventName]).reserved(),
        /// the same things, the active seat's first, and as they entered play
        InOrder = "in_order" => takes("in_order(LIST)", &[Things]),
        /// whether it is a seat, or a card that is in play now
        InPlay = "in_play" => takes("in_play(X)", &[Thing]),
        /// whether it is a card that has left play, and reads as it last was there
        LeftPlay = "left_play" => takes("left_play(X)", &[Thing]),
        /// the card as it last was in play, for an ability that has just moved it out and so follows it. `raise: {event: Death, card: last_in_play(it)}` lets the abilities that it had there hear of it
        LastInPlay = "last_in_play" => takes("last_in_play(X)", &[Thing]),
        /// the definition of each card in the seat's own zones but those that are `gone`, in the pack's order: `count(owned(owner) where it is pup)`
        Owned = "owned" => takes("owned(SEAT)", &[Seat]),
        /// how many more cards fit
        Room = "room" => takes("room(SEAT, ZONE)", &[Seat, Zone]),
        /// whether the seat sees the card; of one that is face down, whether it sees the face
        Sees = "sees" => takes("sees(SEAT, CARD)", &[Seat, Thing]),
        /// that seat's slots there, or all those of a shared zone
        SlotsIn = "slots_in" => takes("slots_in(SEAT, ZONE)", &[Seat, Zone]),
        /// the one of them at these [coordinates](boards.md), or `none`
        SlotAt = "slot_at" => takes("slot_at(SEAT, ZONE, COLUMN, ROW)", &[Seat, Zone, Int, Int]),
        /// how many steps apart two slots are. Here and below, a card stands for its slot
        Distance = "distance" => takes("distance(A, B)", &[Thing, Thing]),
        /// the slots that are one step away from it, or from any of a list
        Adjacent = "adjacent" => takes("adjacent(X)", &[Things]),
        /// the slots that touch it, or any of a list, also at a corner
        Around = "around" => takes("around(X)", &[Things]),
        /// the slots that are from 1 to `N` steps away
        Within = "within" => takes("within(X, N)", &[Thing, Int]),
        /// the slots after `A`, through `B` and on to the edge. It is empty unless they lie in a straight line
        Line = "line" => takes("line(A, B)", &[Thing, Thing]),
        /// those of them that come before `B`
        Between = "between" => takes("between(A, B)", &[Thing, Thing]),
        /// the slots that it can get to in up to `N` steps, over empty ones
        Reachable = "reachable" => takes("reachable(X, N)", &[Thing, Int]),
        /// the same, over just the listed ones, whether or not they are empty
        ReachableOver = "reachable" => takes("reachable(X, N, SLOTS)", &[Thing, Int, Things]),
        /// the definition with that id: `card("pup")`
        Card = "card" => takes("card(\"ID\")", &[Definition]),
        /// the definition whose id is X's with that ending, such as `"_plus"`, or `none`
        Variant = "variant" => takes("variant(X, \"ENDING\")", &[Thing, QuotedText]),
        /// whether its `requires`, and its type's, hold
        RequirementsMet = "requirements_met" =>
            takes("requirements_met(CARD)", &[Thing]).fallible().for_rules(),
        /// the legal targets of its abilities that have that trigger and are aimed with the action. A list of just `none` if it takes no target; empty if none is legal
        AimsByTrigger = "aims" =>
            takes("aims(CARD, TRIGGER)", &[Thing, Trigger]).fallible().for_rules(),
        /// the same, for one ability
        AimsOfAbility = "aims" =>
            takes("aims(CARD, ABILITY)", &[Thing, Ability]).fallible().for_rules(),
        /// what has an ability with that `manual` trigger
        Listening = "listening" => takes("listening(TRIGGER)", &[HeardTrigger]).for_rules(),
        /// those abilities of X with that trigger that it can use and pay for
        Usable = "usable" =>
            takes("usable(X, TRIGGER)", &[Thing, HeardTrigger]).fallible().for_rules(),
        /// whether one of the ability's own steps is that effect
        Uses = "uses" => takes("uses(ABILITY, EFFECT)", &[Ability, EffectName]).for_rules(),
        /// that step's first parameter, worked out now with X as `self`
        Amount = "amount" =>
            takes("amount(X, ABILITY, EFFECT)", &[Thing, Ability, EffectName]).fallible().for_rules(),
        /// that step's `times`, worked out likewise
        Repeats = "repeats" =>
            takes("repeats(X, ABILITY, EFFECT)", &[Thing, Ability, EffectName]).fallible().for_rules(),
    }
}
