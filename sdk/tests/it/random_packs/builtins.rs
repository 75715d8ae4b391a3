//! How each of the engine's functions, fields, lists, primitives and filters is written.
//!
//! Each has one or more templates, whose blanks `templates.rs` fills. A weight is a template's
//! share among those that can stand in the same place.

use std::sync::LazyLock;

use onplay_engine::builtins::{BuiltinField, BuiltinFilter, BuiltinList, Function, Primitive};

use super::parts::Part;
use super::world::Sort;

/// What an expression gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Number,
    Condition,
    Thing,
    Seat,
    /// A list of any things.
    List,
    Cards,
}

#[derive(Clone, Copy)]
pub struct Expression {
    pub gives: Type,
    pub weight: usize,
    pub template: &'static str,
    /// Whether it is also written where the scope is deep, as it holds no list, number or condition.
    pub is_simple: bool,
    pub rolls: bool,
    pub part: Option<Part>,
}

impl Expression {
    fn of(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }
}

fn spatial(gives: Type, weight: usize, template: &'static str) -> Expression {
    nested(gives, weight, template).of(Part::Boards)
}

fn nested(gives: Type, weight: usize, template: &'static str) -> Expression {
    Expression { gives, weight, template, is_simple: false, rolls: false, part: None }
}

fn simple(gives: Type, weight: usize, template: &'static str) -> Expression {
    Expression { is_simple: true, ..nested(gives, weight, template) }
}

pub fn function(function: Function) -> Vec<Expression> {
    use Type::*;
    let calls = match function {
        Function::Count => vec![nested(Number, 12, "count($list)")],
        Function::Any => vec![nested(Condition, 12, "any($list)")],
        Function::First => vec![nested(Cards, 6, "first($cards, $number)")],
        Function::Sum => vec![nested(Number, 2, "sum($list, $item_number)")],
        Function::Max => vec![nested(Number, 3, "max($number, $number)")],
        Function::MaxOver => vec![nested(Number, 2, "max($list, $item_number)")],
        Function::Min => vec![nested(Number, 3, "min($number, $number)")],
        Function::MinOver => vec![nested(Number, 2, "min($list, $item_number)")],
        Function::Each => vec![nested(List, 6, "each($list, $item_thing)")],
        Function::Distinct => vec![nested(List, 6, "distinct($list, $item_key)")],
        Function::Sort => vec![nested(List, 6, "sort($list, $item_number)")],
        Function::Abs => vec![nested(Number, 3, "abs($number)")],
        Function::Floor => vec![
            nested(Number, 6, "floor($number * (if $condition then 1.5 else 1))"),
            nested(Number, 6, "floor($number / 2 + $thing.ratio)"),
        ],
        Function::Roll => vec![nested(Number, 6, "random(0, $number)")],
        Function::RandomItem => vec![nested(Thing, 6, "random($list)")],
        Function::ThisTurn => vec![
            nested(Number, 6, "count(this_turn($event))"),
            nested(List, 6, "each(this_turn($event), $thing_of_event)"),
        ],
        Function::InOrder => vec![nested(List, 6, "in_order($list)")],
        Function::InPlay => vec![simple(Condition, 2, "in_play($thing)")],
        Function::LeftPlay => vec![simple(Condition, 2, "left_play($thing)")],
        Function::LastInPlay => vec![nested(Thing, 6, "last_in_play($thing)")],
        Function::Owned => vec![nested(Number, 2, "count(owned($seat) where it is c0)")],
        Function::Room => vec![nested(Number, 6, "room($seat, $zone)")],
        Function::Card => vec![nested(Condition, 1, "$thing.id == card(\"c0\")")],
        Function::Variant => vec![nested(Condition, 1, "variant($thing, \"_plus\") != none")],
        Function::RequirementsMet => vec![nested(Condition, 1, "requirements_met($thing)")],
        Function::AimsByTrigger => vec![nested(Condition, 1, "any(aims($thing, OnPlay))")],
        Function::AimsOfAbility => vec![nested(Condition, 1, "any(aims($thing, routine))")],
        Function::Listening => vec![nested(List, 2, "listening($manual_trigger)")],
        Function::Usable => vec![nested(Condition, 1, "any(usable($thing, $manual_trigger))")],
        Function::Uses => vec![nested(Condition, 1, "uses($thing.planned, twin)")],
        Function::Amount => vec![nested(Number, 3, "amount($thing, routine, twin)")],
        Function::Repeats => vec![nested(Number, 3, "repeats($thing, routine, twin)")],
        Function::Pow => vec![nested(Number, 6, "pow($number, abs($number))").of(Part::Values)],
        Function::Range => vec![
            nested(Number, 6, "sum(range(-1, min($number, 4)), it * it)").of(Part::Values),
            nested(Condition, 3, "$number in range(1, 2)").of(Part::Values),
        ],
        Function::Sees => vec![nested(Condition, 6, "sees($seat, $thing)").of(Part::CardState)],
        Function::SlotsIn => vec![spatial(List, 3, "(board + slots_in($seat, $board))")],
        Function::SlotAt => {
            vec![spatial(Thing, 6, "slot_at($seat, $board, $number, $number).card")]
        }
        Function::Distance => vec![spatial(Number, 8, "distance($spot, $spot)")],
        Function::Adjacent => vec![spatial(List, 3, "(board + adjacent($spot))")],
        Function::Around => vec![spatial(List, 3, "each(around($spot), it.card)")],
        Function::Within => vec![spatial(List, 3, "each(within($spot, $number), it.card)")],
        Function::Line => vec![spatial(List, 3, "each(line($spot, $spot), it.card)")],
        Function::Between => vec![spatial(Condition, 4, "any(between($spot, $spot))")],
        Function::Reachable => vec![spatial(Number, 4, "count(reachable($spot, $number))")],
        Function::ReachableOver => vec![spatial(
            Number,
            4,
            "count(reachable($spot, $number, slots where it.card is not wolf))",
        )],
    };
    calls.into_iter().map(|call| Expression { rolls: function.facts().rolls, ..call }).collect()
}

pub fn field(field: BuiltinField) -> Vec<Expression> {
    use Type::*;
    match field {
        BuiltinField::Id => vec![simple(Number, 1, "$thing.id.power")],
        BuiltinField::Type => vec![nested(Condition, 1, "$thing.type == self.type")],
        BuiltinField::Zone => vec![
            simple(Condition, 6, "$thing.zone == $zone"),
            simple(Condition, 1, "$thing.zone.in_play"),
        ],
        BuiltinField::Owner => vec![nested(Seat, 6, "$thing.owner")],
        BuiltinField::Slot => vec![nested(Thing, 5, "$thing.slot.card")],
        BuiltinField::Card => vec![nested(Thing, 1, "slots[1].card")],
        BuiltinField::Position => vec![simple(Number, 1, "$thing.position")],
        BuiltinField::Lost => vec![simple(Condition, 1, "$thing.owner.lost")],
        BuiltinField::Team => vec![nested(Seat, 2, "$thing.team")],
        BuiltinField::NextSeat => vec![nested(Seat, 1, "$thing.next_seat")],
        BuiltinField::Teammates => vec![simple(Number, 1, "count($thing.teammates)")],
        BuiltinField::Slots => vec![nested(List, 1, "(board + $seat.slots)")],
        BuiltinField::Neighbors => vec![nested(Cards, 6, "$thing.neighbors")],
        BuiltinField::OriginalOwner => {
            vec![nested(Seat, 6, "$thing.original_owner").of(Part::CardState)]
        }
        BuiltinField::FaceDown => {
            vec![simple(Condition, 4, "$thing.face_down").of(Part::CardState)]
        }
        BuiltinField::Face => vec![simple(Number, 2, "$thing.face.power").of(Part::CardState)],
        BuiltinField::Column => vec![simple(Number, 1, "$spot.column").of(Part::Boards)],
        BuiltinField::Row => vec![simple(Number, 1, "$spot.row").of(Part::Boards)],
        BuiltinField::Lane => vec![simple(Number, 1, "$spot.lane").of(Part::Boards)],
        BuiltinField::Opposite => vec![spatial(Thing, 4, "$spot.opposite.card")],
    }
}

pub fn list(list: BuiltinList) -> Vec<Expression> {
    use Type::*;
    match list {
        BuiltinList::Seats => vec![simple(Seat, 6, "seats[1]")],
        BuiltinList::Slots => vec![nested(List, 5, "(board + (slots where is_empty))")],
        BuiltinList::CardsInPlay => vec![nested(Cards, 3, "cards_in_play")],
        BuiltinList::EveryCard => vec![nested(Cards, 3, "every_card")],
        BuiltinList::EveryDefinition => {
            vec![nested(Condition, 1, "$thing.id in (every_definition where it is wolf)")]
        }
    }
}

pub static EXPRESSIONS: LazyLock<Vec<Expression>> = LazyLock::new(|| {
    let calls = Function::ALL.iter().copied().flat_map(function);
    let fields = BuiltinField::ALL.iter().copied().flat_map(field);
    calls.chain(fields).chain(BuiltinList::ALL.iter().copied().flat_map(list)).collect()
});

/// What the generator knows of a step's result.
#[derive(Clone, Copy, PartialEq)]
pub enum Gives {
    Nothing,
    Number,
    Things,
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub takes: Sort,
    pub weight: usize,
    pub template: &'static str,
    pub gives: Gives,
    pub part: Option<Part>,
}

fn effect(takes: Sort, weight: usize, template: &'static str) -> Effect {
    Effect { takes, weight, template, gives: Gives::Nothing, part: None }
}

fn of_card_state(weight: usize, template: &'static str) -> Effect {
    effect(Sort::Card, weight, template).of(Part::CardState)
}

impl Effect {
    fn of(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    fn giving(self, gives: Gives) -> Self {
        Self { gives, ..self }
    }

    /// An `Ongoing` ability may use just the effects that can be given a duration.
    pub fn suits_ongoing(&self) -> bool {
        self.template.contains("$lasting")
    }
}

pub fn primitive(primitive: Primitive) -> Vec<Effect> {
    use Gives::{Number, Things};
    use Sort::{Any, Card, Seat};
    match primitive {
        Primitive::AddStat => {
            vec![effect(Any, 20, "add_stat: {stat: $stat, value: '$number'$lasting}")]
        }
        Primitive::SetStat => {
            vec![effect(Any, 10, "set_stat: {stat: $stat, value: '$number'$lasting}")]
        }
        Primitive::AddStatus => {
            vec![effect(Any, 10, "add_status: {status: $status, value: '$number'$lasting}")]
        }
        Primitive::RemoveStatus => vec![effect(Any, 5, "remove_status: $status").giving(Number)],
        Primitive::AddAbility => vec![effect(Any, 10, "add_ability: {ability: $ability$lasting}")],
        Primitive::Silence => vec![effect(Any, 5, "silence: ")],
        Primitive::Move => {
            let in_full = "move: {zone: $zone, seat: '$destination', position: $position}";
            vec![
                effect(Card, 30, "move: $zone").giving(Things),
                effect(Card, 10, in_full).giving(Things),
                effect(Card, 15, "move: {zone: $board, seat: '$slot'}").of(Part::Boards),
            ]
        }
        Primitive::Create => {
            let template = "create: {card: $card_id, zone: $zone, position: $position}";
            vec![effect(Seat, 10, template).giving(Things)]
        }
        Primitive::Duplicate => vec![effect(Card, 3, "duplicate: $zone").giving(Things)],
        Primitive::Become => vec![
            effect(Card, 3, "become: $card_id"),
            effect(Card, 10, "become: {card: $card_id, keep: $flag}"),
        ],
        Primitive::Shuffle => vec![effect(Seat, 2, "shuffle: deck")],
        Primitive::Perform => vec![effect(Any, 2, "perform: routine")],
        Primitive::Use => vec![effect(Card, 2, "use: 'usable(it, $manual_trigger)[1]'")],
        Primitive::Plan => vec![effect(Card, 2, "plan: ")],
        Primitive::Win => vec![effect(Seat, 1, "win: ")],
        Primitive::Lose => vec![effect(Seat, 2, "lose: ")],
        Primitive::EndByScore => vec![effect(Seat, 1, "end_by_score: ").of(Part::Results)],
        Primitive::EndInDraw => vec![effect(Seat, 1, "end_in_draw: ").of(Part::Results)],
        Primitive::NextTurn => vec![effect(Seat, 1, "next_turn: ")],
        Primitive::EndActions => vec![effect(Seat, 1, "end_actions: ")],
        Primitive::Resolve => vec![effect(Seat, 2, "resolve: ")],
        Primitive::AddTag => vec![of_card_state(10, "add_tag: {tag: $tag$lasting}")],
        Primitive::RemoveTag => vec![of_card_state(8, "remove_tag: {tag: $tag$lasting}")],
        Primitive::SwitchOff => vec![
            of_card_state(6, "switch_off: {ability: none$lasting}"),
            of_card_state(4, "switch_off: {ability: $ability$lasting}"),
        ],
        Primitive::BecomeCopy => {
            vec![of_card_state(10, "become_copy: {of: '$cards[1]', for_good: $flag}")]
        }
        Primitive::TurnFaceDown => {
            vec![of_card_state(12, "turn_face_down: {back: $card_id, known: $flag}")]
        }
        Primitive::TurnFaceUp => vec![of_card_state(6, "turn_face_up: ")],
        Primitive::Reveal => {
            vec![of_card_state(5, "reveal: "), of_card_state(7, "reveal: '$seat'")]
        }
        Primitive::Conceal => vec![of_card_state(4, "conceal: ")],
        Primitive::Unstack => vec![effect(Card, 4, "unstack: ").of(Part::Responses)],
        Primitive::ExtraTurn => vec![effect(Seat, 6, "extra_turn: ").of(Part::Switches)],
        Primitive::LetAct => vec![effect(Seat, 8, "let_act: ").of(Part::Responses)],
    }
}

pub static EFFECTS: LazyLock<Vec<Effect>> =
    LazyLock::new(|| Primitive::ALL.iter().copied().flat_map(primitive).collect());

/// None if it rolls and may not.
pub fn filter(filter: BuiltinFilter, may_roll: bool) -> Option<&'static str> {
    match filter {
        BuiltinFilter::Random => may_roll.then_some("random: 2"),
        BuiltinFilter::First => Some("first: 2"),
        BuiltinFilter::Last => Some("last: 1"),
        BuiltinFilter::Highest => Some("highest: it.power"),
        BuiltinFilter::Lowest => Some("lowest: it.hp"),
        BuiltinFilter::Duplicates => Some("duplicates"),
    }
}
