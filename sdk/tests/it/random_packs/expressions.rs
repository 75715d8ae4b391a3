//! Random expressions of each type.

use super::world::{Event, Sort};
use super::writer::Writer;

/// The names that may be used at some place in a pack.
#[derive(Clone, Default)]
pub struct Scope {
    pub it: Option<Sort>,
    pub things: Vec<(String, Sort)>,
    pub lists: Vec<String>,
    pub numbers: Vec<String>,
    pub event: Option<&'static Event>,
    /// In a `before` ability.
    pub is_proposed: bool,
    pub may_roll: bool,
    pub is_ongoing: bool,
    /// How many expressions or steps it lies in. Past a few, only the simplest are picked.
    pub depth: usize,
}

impl Scope {
    pub fn acting() -> Self {
        Self { may_roll: true, ..Self::default() }
    }

    pub fn inner(&self) -> Self {
        Self { depth: self.depth + 1, ..self.clone() }
    }

    pub fn looking(&self) -> Self {
        Self { may_roll: false, ..self.clone() }
    }

    pub fn with_it(&self, sort: Sort) -> Self {
        Self { it: Some(sort), ..self.clone() }
    }

    /// For what is worked out with each item of a list.
    fn of_items(&self) -> Self {
        self.inner().looking().with_it(Sort::Any)
    }
}

impl Writer<'_> {
    /// One of so many forms, or of the first `leaves` where the scope is deep already.
    fn form(&mut self, scope: &Scope, leaves: usize, all: usize) -> usize {
        self.below(if scope.depth >= 3 { leaves } else { all })
    }

    pub fn zone(&mut self) -> &'static str {
        self.choices.pick(self.world.zones)
    }

    pub fn stat(&mut self) -> &'static str {
        self.choices.pick(self.world.stats)
    }

    pub fn status(&mut self) -> &'static str {
        let own = ["s0", "s1", "s2"];
        self.choices.pick(&[&own, &own, self.world.statuses].concat())
    }

    pub fn card_id(&mut self) -> String {
        format!("c{}", self.below(self.recipe.cards.len()))
    }

    pub fn event(&mut self) -> &'static Event {
        &self.world.events[self.below(self.world.events.len())]
    }

    pub fn seat(&mut self, scope: &Scope) -> String {
        match self.form(scope, 5, 6) {
            0 | 2 => "owner".into(),
            1 => "opponent".into(),
            3 => "active".into(),
            4 => "seats[1]".into(),
            _ => format!("{}.owner", self.thing(&scope.inner()).0),
        }
    }

    /// A card, a seat, a slot or none.
    pub fn thing(&mut self, scope: &Scope) -> (String, Sort) {
        let inner = &scope.inner();
        let text = match self.form(scope, 8, 15) {
            0..=2 if let Some(sort) = scope.it => return ("it".into(), sort),
            3..=5 if !scope.things.is_empty() => return self.choices.pick(&scope.things),
            7 => return (self.seat(inner), Sort::Seat),
            8 | 9 => format!("{}.pal", self.thing(inner).0),
            10 => format!("{}[{}]", self.list(inner).0, self.choices.pick(&[1, -1, 2])),
            11 if scope.may_roll => format!("random({})", self.list(inner).0),
            12 => format!("last_in_play({})", self.thing(inner).0),
            13 => {
                let (test, then) = (self.condition(inner), self.thing(inner).0);
                format!("(if {test} then {then} else {})", self.thing(inner).0)
            }
            14 => format!("{}.slot.card", self.thing(inner).0),
            _ => "self".into(),
        };
        (text, Sort::Any)
    }

    pub fn cards(&mut self, scope: &Scope) -> String {
        let inner = &scope.inner();
        match self.form(scope, 4, 10) {
            0 => "board".into(),
            1 | 2 => format!("{}.{}", self.seat(inner), self.zone()),
            3 => self.zone().into(),
            4 | 5 => format!("({} where {})", self.cards(inner), self.condition(&scope.of_items())),
            6 => format!("first({}, {})", self.cards(inner), self.number(inner)),
            7 => format!("{}.neighbors", self.thing(inner).0),
            8 => self.choices.pick(&["Strong", "every_card"]).into(),
            _ => format!("({} + {})", self.cards(inner), self.cards(inner)),
        }
    }

    pub fn fighters(&mut self, scope: &Scope) -> String {
        match self.below(5) {
            0 => "board".into(),
            1 => format!("{}.board", self.seat(scope)),
            2 => self.seat(scope),
            3 => "(board + seats)".into(),
            _ => format!("((seats + board) where {})", self.choices.pick(&["is_ally", "is_enemy"])),
        }
    }

    pub fn list(&mut self, scope: &Scope) -> (String, Sort) {
        let (inner, items) = (&scope.inner(), &scope.of_items());
        let text = match self.form(scope, 7, 16) {
            4 if !scope.lists.is_empty() => self.choices.pick(&scope.lists),
            5 => return (self.choices.pick(&["seats", "opponents"]).into(), Sort::Seat),
            6 => "(board + seats)".into(),
            7 => format!("({} where {})", self.list(inner).0, self.condition(items)),
            8 => format!("({} + {})", self.list(inner).0, self.thing(inner).0),
            9 => format!("in_order({})", self.list(inner).0),
            10 => format!("each({}, {})", self.list(inner).0, self.thing(items).0),
            11 => {
                let key = self.choices.pick(&["it", "it.id", "it.power", "it.owner"]);
                format!("distinct({}, {key})", self.list(inner).0)
            }
            12 if let Event { name, things: [field, ..], .. } = self.event() => {
                format!("each(this_turn({name}), it.{field})")
            }
            13 => "(board + (slots where is_empty))".into(),
            14 => {
                let list = self.list(inner).0;
                format!("({list} where x -> x.power > {})", self.number(&inner.looking()))
            }
            _ => return (self.cards(scope), Sort::Card),
        };
        (text, Sort::Any)
    }

    pub fn vast_number(&mut self) -> &'static str {
        self.choices.pick(&[
            "2147483648",
            "-2147483648",
            "4294967297",
            "9223372036854",
            "9223372036854775807",
            "-9223372036854775807",
        ])
    }

    pub fn number(&mut self, scope: &Scope) -> String {
        let (inner, items) = (&scope.inner(), &scope.of_items());
        match self.form(scope, 8, 24) {
            1 if self.recipe.has_vast_numbers => self.vast_number().into(),
            3 if self.recipe.has_vast_numbers => format!("{}.scars", self.thing(inner).0),
            2 => self.choices.pick(&["3", "0", "-1", "-2", "-3", "5"]).into(),
            3 if !scope.numbers.is_empty() => self.choices.pick(&scope.numbers),
            4 | 5 => format!("{}.{}", self.thing(inner).0, self.stat()),
            6 => {
                let fields = ["n", "might", "max_hp", "position", "scars", "secret", "id.power"];
                format!("{}.{}", self.thing(inner).0, self.choices.pick(&fields))
            }
            7 => format!("{}.{}", self.thing(inner).0, self.status()),
            8 | 9 => format!("count({})", self.list(inner).0),
            10 => {
                let (fold, list) = (self.choices.pick(&["sum", "max", "min"]), self.list(inner).0);
                format!("{fold}({list}, {})", self.number(items))
            }
            11 | 12 => {
                let (a, sign) = (self.number(inner), self.choices.pick(&["+", "-", "*", "+", "-"]));
                format!("({a} {sign} {})", self.number(inner))
            }
            13 => {
                let (a, sign) = (self.number(inner), self.choices.pick(&["//", "%"]));
                let by = if self.one_in(4) { self.number(inner) } else { "2".into() };
                format!("({a} {sign} {by})")
            }
            14 if scope.may_roll => format!("random(0, {})", self.number(inner)),
            15 => {
                let (test, then) = (self.condition(inner), self.number(inner));
                format!("(if {test} then {then} else {})", self.number(inner))
            }
            16 => {
                let (a, test) = (self.number(inner), self.condition(inner));
                format!("floor({a} * (if {test} then 1.5 else 1))")
            }
            17 => format!("floor({} / 2 + {}.ratio)", self.number(inner), self.thing(inner).0),
            18 => format!("count(this_turn({}))", self.event().name),
            19 => format!("room({}, {})", self.seat(inner), self.zone()),
            20 => format!("{}({})", self.choices.pick(&["abs", "twice"]), self.number(inner)),
            21 => {
                let (bound, a) = (self.choices.pick(&["min", "max"]), self.number(inner));
                format!("{bound}({a}, {})", self.number(inner))
            }
            22 => self.choices.pick(&["turn", "rank(self)"]).into(),
            23 => {
                let (function, of) = (self.choices.pick(&["amount", "repeats"]), self.thing(inner));
                format!("{function}({}, routine, twin)", of.0)
            }
            1 => "2".into(),
            _ => "1".into(),
        }
    }

    pub fn condition(&mut self, scope: &Scope) -> String {
        let inner = &scope.inner().looking();
        match self.form(scope, 9, 20) {
            1 | 2 => {
                let names = [self.world.types, &["wolf", "owl", "seat", "card", "slot", "c0"]];
                format!("{} is {}", self.thing(inner).0, self.choices.pick(&names.concat()))
            }
            3 => {
                let (a, sign) = (self.thing(inner).0, self.choices.pick(&["==", "!="]));
                format!("{a} {sign} {}", self.choices.pick(&["self", "owner", "none", "self.pal"]))
            }
            4 if scope.it.is_some() => {
                self.choices.pick(&["is_ally", "is_enemy", "is_other", "is_wild"]).into()
            }
            5 => format!("{} has {}", self.thing(inner).0, self.status()),
            6 => format!("{}.zone == {}", self.thing(inner).0, self.zone()),
            7 => {
                let function = self.choices.pick(&["in_play", "left_play", "is_wild"]);
                format!("{function}({})", self.thing(inner).0)
            }
            8 => {
                let fields =
                    ["flag", "mood == wild", "zone.in_play", "owner.lost", "model == none"];
                format!("{}.{}", self.thing(inner).0, self.choices.pick(&fields))
            }
            9..=12 => {
                let (a, join) = (self.condition(inner), self.choices.pick(&["or", "and"]));
                format!("({a} {join} {})", self.condition(inner))
            }
            13 => format!("not ({})", self.condition(inner)),
            14 | 15 => format!("any({})", self.list(inner).0),
            16 => format!("{} in {}", self.thing(inner).0, self.list(inner).0),
            17 => {
                let tests = [
                    "requirements_met(@)",
                    "variant(@, \"_plus\") != none",
                    "uses(@.planned, twin)",
                    "@.id == card(\"c0\")",
                    "@.type == self.type",
                    "@.id in (every_definition where it is wolf)",
                ];
                self.choices.pick(&tests).replace('@', &self.thing(inner).0)
            }
            _ => {
                let signs = [">", "<", ">=", "<=", "==", "!="];
                let (a, sign) = (self.number(inner), self.choices.pick(&signs));
                format!("{a} {sign} {}", self.number(inner))
            }
        }
    }
}
